/* Settles the size of each board. Its number of queens tells that only if the board is right. */

#include "read/nq-runs.h"

#include <glib/gi18n.h>

#define CLASSIC_SIZE 8
#define MIN_SETTLED_GROUP 3
#define MIN_CRAMPED 8

/* The size that the coordinates ask for. */
static int
get_needed_size (const NqRun *run, const NqNumbers *numbers)
{
  NqExtent extent = nq_run_get_extent (run, numbers);

  return MAX (extent.high.column + (extent.low.column == 0),
              extent.high.row + (extent.low.row == 0));
}

/* A 0 at the end of every list is a missing queen, not a sign of counting from 0. */
static gboolean
ends_unplaced (const GPtrArray *group, const NqNumbers *numbers)
{
  for (guint i = 0; i < group->len; i++)
    {
      const NqRun *run = g_ptr_array_index (group, i);

      if (!nq_run_is_list (run) || nq_run_get_queen (run, numbers, run->count - 1).row != 0)
        return FALSE;
    }
  return TRUE;
}

/* A loop that runs one too far prints a solution and then something else. */
static gboolean
has_one_too_many (const GPtrArray *group, const NqNumbers *numbers)
{
  for (guint i = 0; i < group->len; i++)
    {
      NqRun run = *(const NqRun *) g_ptr_array_index (group, i);
      NqExtent extent = nq_run_get_extent (&run, numbers);

      if (extent.high.row + (extent.low.row == 0) >= (int) run.count)
        return FALSE;

      run.count--;
      if (run.count < NQ_MIN_PLAIN_SIZE || !nq_run_solves (&run, numbers))
        return FALSE;
    }
  return group->len > 1;
}

/* A group's boards are as large as they have queens, unless many of them need more room. */
static int
choose_group_size (const GPtrArray *group, const NqNumbers *numbers)
{
  int count = ((const NqRun *) g_ptr_array_index (group, 0))->count;
  int needed = 0, lead = 0;
  guint n_cramped = 0;

  if (has_one_too_many (group, numbers))
    return count - 1;

  for (guint i = 0; i < group->len; i++)
    {
      int this_needed = get_needed_size (g_ptr_array_index (group, i), numbers);

      if (this_needed <= count || this_needed > 2 * count + 2)
        continue;

      n_cramped++;
      if (lead == 0)
        needed = this_needed;
      lead += this_needed == needed ? 1 : -1;
    }

  gboolean is_cramped =
      2 * n_cramped > group->len || (3 * n_cramped > group->len && n_cramped >= MIN_CRAMPED);

  if (!is_cramped || ends_unplaced (group, numbers))
    return count;
  return count == CLASSIC_SIZE && group->len < MIN_SETTLED_GROUP ? count : needed;
}

/* A group is settled by its solutions, or by being many. Any other is marked with a negative size,
 * and may be boards of a neighbour's size with too few or too many queens. */
static void
size_groups (GArray *runs, const NqNumbers *numbers)
{
  g_autoptr (GPtrArray) groups = nq_runs_group (runs);

  for (guint i = 0; i < groups->len; i++)
    {
      GPtrArray *group = g_ptr_array_index (groups, i);
      const NqRun *first = g_ptr_array_index (group, 0);
      int size = MIN (choose_group_size (group, numbers), NQ_MAX_READ_SIZE + 1);
      guint n_solutions = 0, n_full = 0;

      for (guint j = 0; j < group->len; j++)
        {
          const NqRun *run = g_ptr_array_index (group, j);
          NqExtent extent = nq_run_get_extent (run, numbers);

          n_solutions += run->is_solution;
          n_full += extent.high.row + (extent.low.row == 0) == size;
        }

      gboolean is_settled = first->count == 1 || n_solutions > 0
                            || (group->len >= MIN_SETTLED_GROUP && n_full > 0)
                            || (n_full == 2 && (int) first->count == size);

      for (guint j = 0; j < group->len; j++)
        ((NqRun *) g_ptr_array_index (group, j))->size = is_settled ? size : -size;
    }
}

static gboolean
is_short_or_long_for (const NqRun *run, const NqNumbers *numbers, int size)
{
  NqExtent extent = nq_run_get_extent (run, numbers);
  gboolean fills_own_size = extent.high.row + (extent.low.row == 0) == (int) run->count
                            && nq_run_fits (run, numbers, run->count);

  if (size <= 1 || (int) run->count > size + size / 2)
    return FALSE;
  if (fills_own_size)
    return (int) run->count == size - 1 && run->count >= NQ_MIN_PLAIN_SIZE;
  return extent.high.row <= size || (int) run->count == size;
}

/* Where one size gives way to the next, a heading such as "N = 5" or the values tell which a board
 * has. Returns 0 if they do not. */
static int
size_at_boundary (const NqRun *run, const NqNumbers *numbers, int before, int after)
{
  guint first = run->first - run->n_leading;
  int heading = first > 0 ? numbers->all[first - 1].value : 0;

  if (before == after)
    return 0;
  if (heading == -run->size && heading != before && nq_run_fits (run, numbers, heading))
    return heading;
  return after > before && (int) run->count < after && get_needed_size (run, numbers) == after
             ? after
             : 0;
}

/* Whether its values ask for one more queen, which a board next to it has. */
static gboolean
is_short_for_neighbour (GArray *runs, guint i, const NqNumbers *numbers)
{
  const NqRun *run = &g_array_index (runs, NqRun, i);
  guint size = run->count + 1;

  return get_needed_size (run, numbers) == (int) size && size <= NQ_MAX_READ_SIZE
         && ((i > 0 && run[-1].count == size) || (i + 1 < runs->len && run[1].count == size));
}

static void
size_strays (GArray *runs, const NqNumbers *numbers)
{
  g_autofree gint16 *size_after = g_new0 (gint16, runs->len + 1);
  NqRun *all = (NqRun *) runs->data;
  int before = 0;

  for (guint i = runs->len; i-- > 0;)
    size_after[i] = all[i].size > 0 ? all[i].size : size_after[i + 1];

  for (guint i = 0; i < runs->len; i++)
    {
      NqRun *run = &all[i];
      int after = size_after[i];
      int told = run->size < 0 ? size_at_boundary (run, numbers, before, after) : 0;

      if (run->size > 0)
        before = run->size;
      else if (told > 0)
        run->size = told;
      else if ((before > 0 && before == after) || is_short_or_long_for (run, numbers, before))
        run->size = before;
      else if (is_short_or_long_for (run, numbers, after)
               && ((int) run->count != after - 1 || before == 0
                   || !nq_run_fits (run, numbers, run->count)))
        run->size = after;
      else if (is_short_for_neighbour (runs, i, numbers))
        run->size = run->count + 1;
      else
        run->size = -run->size;
    }
}

/* In a text of several sizes, a board with a queen too few or too many has the length of another
 * size's boards. It belongs with those around it. */
static void
size_odd_ones_out (GArray *runs)
{
  NqRun *all = (NqRun *) runs->data;

  for (guint i = 1; i < runs->len; i++)
    {
      int size = all[i - 1].size;
      gboolean follows_two = i > 1 && all[i - 2].size == size;
      gboolean is_among = i + 1 == runs->len
                              ? follows_two && all[i].size < size
                              : all[i + 1].size == size && (follows_two || all[i - 1].is_solution);

      if (is_among && !all[i].is_solution && ABS ((int) all[i].count - size) == 1)
        all[i].size = size;
    }
}

/* Whether @size is on a line between board @i and the one before it, as in "N = 5". */
static gboolean
is_headed_by (const NqRun *all, guint i, const NqNumbers *numbers, int size)
{
  guint line_start = g_array_index (numbers->source->line_starts, guint, all[i].line);

  for (guint j = i > 0 ? nq_run_get_last_number (&all[i - 1]) + 1 : 0;
       j < all[i].first && numbers->all[j].start < line_start; j++)
    if (numbers->all[j].value == size)
      return TRUE;
  return FALSE;
}

static gboolean
is_one_queen_off (const NqRun *run, const NqNumbers *numbers, int size)
{
  NqExtent extent = nq_run_get_extent (run, numbers);

  return ABS ((int) run->count - size) == 1 && extent.high.row + (extent.low.row == 0) <= size;
}

/* The first or last board of a size has only one neighbour of that size. The place of the heading
 * tells to which side it belongs. */
static void
size_by_headings (GArray *runs, const NqNumbers *numbers)
{
  NqRun *all = (NqRun *) runs->data;

  for (guint i = 0; i + 1 < runs->len; i++)
    {
      int before = i > 0 ? all[i - 1].size : 0;
      int after = all[i + 1].size;

      if (before == after || all[i].is_solution)
        continue;

      gboolean follows_heading = is_headed_by (all, i, numbers, after);
      int size = follows_heading ? after : before;

      if (follows_heading != is_headed_by (all, i + 1, numbers, after) && size > 0
          && !is_headed_by (all, i, numbers, all[i].size)
          && is_one_queen_off (&all[i], numbers, size))
        all[i].size = size;
    }
}

/* A board that lost its last queen may be a solution of the size below. */
static void
doubt_lone_smaller_solution (GArray *runs, NqSource *source)
{
  const NqRun *odd_one = NULL;
  int size = runs->len > 2 ? g_array_index (runs, NqRun, 0).size : 0;

  for (guint i = 0; i < runs->len; i++)
    {
      const NqRun *run = &g_array_index (runs, NqRun, i);

      if (run->size == size)
        continue;
      if (odd_one != NULL || run->size != size - 1 || !run->is_solution || i + 1 == runs->len)
        return;
      odd_one = run;
    }

  if (odd_one != NULL)
    nq_source_doubt (
        source, odd_one->line,
        _ ("this is a smaller solution, or a board with a queen missing; set the size (--size)"));
}

void
nq_runs_size (GArray *runs, const NqNumbers *numbers, NqSource *source)
{
  if (source->options.size > 0)
    {
      for (guint i = 0; i < runs->len; i++)
        g_array_index (runs, NqRun, i).size = source->options.size;
      return;
    }

  size_groups (runs, numbers);
  size_strays (runs, numbers);
  size_odd_ones_out (runs);
  size_by_headings (runs, numbers);
  doubt_lone_smaller_solution (runs, source);
}
