/* The translated words that name solutions and steps, on screen and on paper alike. Functions that
 * return char * give a new string. */

#pragma once

#include "core/board/nq-symmetry.h"
#include "core/lesson/nq-stepper.h"

#define NQ_PSEUDOCODE_LINES 12

typedef struct
{
  int indent;
  const char *text;
} NqCodeLine;

char *nq_caption_solution (guint number);
char *nq_caption_class (guint class_number);

/* "Solution 37, class 6". */
char *nq_caption_solution_and_class (guint number, guint class_number);

/* "92 solutions, 12 unique". */
char *nq_caption_totals (guint total, guint unique);

/* "8 members", or "4 members · Unchanged by a half turn". */
char *nq_caption_members (const NqClass *class);

/* "92 = 11×8 + 4": how the classes of each size add up to the total. */
char *nq_caption_class_sum (guint total, guint half_turn, guint quarter_turn);

/* "Row 3, column 5". */
char *nq_caption_square (NqSquare square, int size, NqCoordinates coordinates);

/* One sentence on the step just taken. @number is that of the solution, or 0 if it is not known. */
char *nq_caption_step (const NqStepper *stepper, NqCoordinates coordinates, guint number);

NqCodeLine nq_pseudocode_get_line (int line);
int nq_pseudocode_find_step (const NqStepper *stepper);
