/* A board of up to 16×16 with one queen in each column, packed into a word. */

#pragma once

#include "core/board/nq-square.h"

#define NQ_MAX_SIZE 16

/* Four bits a column, the first column in the highest bits and unused columns zero. Comparing
 * two of these as numbers therefore gives the order in which the search finds them. */
typedef guint64 NqRows;

typedef struct
{
  int size;
  NqRows rows;
} NqSolution;

static inline int
nq_rows_shift (int column)
{
  return 4 * (NQ_MAX_SIZE - 1 - column);
}

static inline int
nq_rows_get (NqRows rows, int column)
{
  return (rows >> nq_rows_shift (column)) & 0xf;
}

/* The bits that put the queen of @column in @row. */
static inline NqRows
nq_rows_of_queen (int column, int row)
{
  return (NqRows) row << nq_rows_shift (column);
}

/* Orders NqRows values, as qsort() wants. */
int nq_rows_compare (gconstpointer a, gconstpointer b);

/* Sorts an array of NqRows and drops the repeats. */
void nq_rows_sort_distinct (GArray *array);

/* Whether a sorted array of NqRows holds @rows. */
gboolean nq_rows_contain (const GArray *array, NqRows rows);

/* @queens has one for each column, from the left. */
NqSolution nq_solution_from_queens (int size, const NqSquare *queens);

/* Fills @queens, which has room for one a column, from the left. */
void nq_solution_get_queens (NqSolution self, NqSquare *queens);

/* Whether every row is on the board and no two queens attack each other. */
gboolean nq_solution_is_valid (NqSolution self);
