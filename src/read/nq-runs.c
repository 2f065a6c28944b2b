#include "read/nq-runs.h"

#include <string.h>

NqExtent
nq_run_get_extent (const NqRun *self, const NqNumbers *numbers)
{
  NqExtent extent = { { G_MAXINT, G_MAXINT }, { 0, 0 } };

  for (guint i = 0; i < self->count; i++)
    {
      NqSquare queen = nq_run_get_queen (self, numbers, i);

      if (queen.column < 0 || queen.row < 0)
        continue;
      extent.low =
          (NqSquare){ MIN (extent.low.column, queen.column), MIN (extent.low.row, queen.row) };
      extent.high =
          (NqSquare){ MAX (extent.high.column, queen.column), MAX (extent.high.row, queen.row) };
    }
  return extent;
}

guint
nq_run_get_last_number (const NqRun *self)
{
  return self->first + (self->count - 1) * self->stride + (self->form == NQ_FORM_PAIRS);
}

gboolean
nq_run_is_bracketed (const NqRun *self, const NqNumbers *numbers)
{
  NqSpan before = nq_numbers_get_gap (numbers, self->first);
  NqSpan after = nq_numbers_get_gap (numbers, nq_run_get_last_number (self) + 1);

  while (before.end > before.start && before.end[-1] == ' ')
    before.end--;
  while (after.start < after.end && *after.start == ' ')
    after.start++;
  return before.end > before.start && after.start < after.end
         && strchr ("([{", before.end[-1]) != NULL && strchr (")]}", *after.start) != NULL;
}

gboolean
nq_run_fits (const NqRun *self, const NqNumbers *numbers, int size)
{
  NqExtent extent = nq_run_get_extent (self, numbers);

  return extent.high.column + (extent.low.column == 0) <= size
         && extent.high.row + (extent.low.row == 0) <= size;
}

gboolean
nq_run_solves (const NqRun *self, const NqNumbers *numbers)
{
  NqSquare queens[NQ_MAX_READ_SIZE];

  if (self->count > NQ_MAX_READ_SIZE)
    return FALSE;

  for (guint i = 0; i < self->count; i++)
    queens[i] = nq_run_get_queen (self, numbers, i);
  return nq_squares_solve (queens, self->count);
}

static guint
hash_group (gconstpointer data)
{
  const NqRun *run = data;

  return 31 * run->family + run->count;
}

static gboolean
in_same_group (gconstpointer a, gconstpointer b)
{
  const NqRun *first = a;
  const NqRun *second = b;

  return first->family == second->family && first->count == second->count
         && first->form == second->form;
}

GPtrArray *
nq_runs_group (GArray *runs)
{
  g_autoptr (GHashTable) by_run = g_hash_table_new (hash_group, in_same_group);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < runs->len; i++)
    {
      NqRun *run = &g_array_index (runs, NqRun, i);
      GPtrArray *group = g_hash_table_lookup (by_run, run);

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_hash_table_insert (by_run, run, group);
          g_ptr_array_add (groups, group);
        }
      g_ptr_array_add (group, run);
    }
  return groups;
}
