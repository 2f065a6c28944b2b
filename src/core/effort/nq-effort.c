#include "core/effort/nq-effort.h"

#include "core/effort/nq-placements.h"

static NqBigCount
count_boards (NqMethod method, int size)
{
  NqBigCount boards = nq_big_count_new (1);

  for (int queen = 0; queen < size; queen++)
    if (method == NQ_METHOD_ANY_SQUARES)
      boards = nq_big_count_scale (boards, size * size - queen, queen + 1);
    else if (method == NQ_METHOD_ONE_A_COLUMN)
      boards = nq_big_count_scale (boards, size, 1);
    else
      boards = nq_big_count_scale (boards, size - queen, 1);
  return boards;
}

gboolean
nq_efforts_get (const NqEfforts *self, NqMethod method, int size, NqBigCount *work)
{
  g_return_val_if_fail (method < NQ_N_METHODS && size >= 1 && size <= NQ_MAX_SIZE, FALSE);

  if (!nq_method_is_search (method))
    {
      *work = count_boards (method, size);
      return TRUE;
    }

  guint64 placements = self->placements[size][method - NQ_FIRST_SEARCH];

  *work = nq_big_count_new (placements);
  return placements > 0;
}

/* The searches run in order of size, so the last of them stands for all before it. */
gboolean
nq_efforts_are_complete (const NqEfforts *self, int reach)
{
  g_return_val_if_fail (reach >= 1 && reach <= NQ_MAX_SIZE, TRUE);

  return self->placements[reach][NQ_N_SEARCHES - 1] > 0;
}

gboolean
nq_efforts_measure_next (NqEfforts *self, const NqMonitor *monitor)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    for (int search = 0; search < NQ_N_SEARCHES; search++)
      if (self->placements[size][search] == 0)
        return nq_count_placements (NQ_FIRST_SEARCH + search, size, &self->placements[size][search],
                                    monitor);
  g_return_val_if_reached (FALSE);
}

gboolean
nq_efforts_complete (NqEfforts *self, int reach, const NqMonitor *monitor)
{
  while (!nq_efforts_are_complete (self, reach))
    if (!nq_efforts_measure_next (self, monitor))
      return FALSE;
  return TRUE;
}
