/* Finds the lesson's trace lines in a text. */

#pragma once

#include "core/board/nq-square.h"

typedef enum
{
  NQ_TRACE_FIND,      /* "Find Quene in col:C, row:R" */
  NQ_TRACE_DECIDE,    /* ">>Decide col:C" */
  NQ_TRACE_ROLL_BACK, /* ">>Roll back to col:C" */
  NQ_TRACE_END,       /* no line: the search is over */
} NqTraceKind;

typedef struct
{
  NqTraceKind kind;
  NqSquare square; /* the row is 0 where the line has none */
  guint line;      /* of the text, from 1 */
} NqTraceLine;

/* A new array of NqTraceLine. */
GArray *nq_trace_lines_find (const char *text);

/* A new string: the line as the classroom program spells it, without its indent. */
char *nq_trace_line_to_string (const NqTraceLine *self);
