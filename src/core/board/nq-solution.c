#include "core/board/nq-solution.h"

#include <stdlib.h>

int
nq_rows_compare (gconstpointer a, gconstpointer b)
{
  NqRows first = *(const NqRows *) a;
  NqRows second = *(const NqRows *) b;

  return (first > second) - (first < second);
}

void
nq_rows_sort_distinct (GArray *array)
{
  NqRows *rows = (NqRows *) array->data;
  guint n_kept = 0;

  g_array_sort (array, nq_rows_compare);
  for (guint i = 0; i < array->len; i++)
    if (n_kept == 0 || rows[i] != rows[n_kept - 1])
      rows[n_kept++] = rows[i];
  g_array_set_size (array, n_kept);
}

gboolean
nq_rows_contain (const GArray *array, NqRows rows)
{
  return array->len > 0
         && bsearch (&rows, array->data, array->len, sizeof rows, nq_rows_compare) != NULL;
}

NqSolution
nq_solution_from_queens (int size, const NqSquare *queens)
{
  NqSolution self = { .size = size };

  for (int column = 0; column < size; column++)
    self.rows |= nq_rows_of_queen (column, queens[column].row);
  return self;
}

void
nq_solution_get_queens (NqSolution self, NqSquare *queens)
{
  for (int column = 0; column < self.size; column++)
    queens[column] = (NqSquare){ column, nq_rows_get (self.rows, column) };
}

gboolean
nq_solution_is_valid (NqSolution self)
{
  guint32 rows = 0, falling = 0, rising = 0;

  for (int column = 0; column < self.size; column++)
    {
      int row = nq_rows_get (self.rows, column);
      guint32 queen = 1U << row;

      if (row >= self.size || (queen & (rows | falling | rising)) != 0)
        return FALSE;
      rows |= queen;
      falling = (falling | queen) << 1;
      rising = (rising | queen) >> 1;
    }
  return TRUE;
}
