/* Recognizes lists, digit strings, pairs and chess squares. The nq-runs files find the boards;
 * this one settles their size and where they count from. */

#include "core/check/nq-runs.h"

#include <glib/gi18n.h>
#include <string.h>

#define CLASSIC_SIZE 8
#define MIN_SETTLED_GROUP 3
#define MIN_CRAMPED 8

enum
{
  FIRST,
  SECOND,
  N_AXES
};

/* How many boards of one form and size have a 0, and how many the size itself, on each axis. */
typedef struct
{
  guint from_zero[N_AXES];
  guint from_one[N_AXES];
} Votes;

static gboolean
is_list (const NqRun *run)
{
  return run->form == NQ_FORM_LIST || run->form == NQ_FORM_DIGITS;
}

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

      if (!is_list (run) || nq_run_get_queen (run, numbers, run->count - 1).row != 0)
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

  for (guint i = 2; i < runs->len; i++)
    {
      int size = all[i - 1].size;
      gboolean is_last = i + 1 == runs->len;
      gboolean is_among =
          all[i - 2].size == size && (is_last ? all[i].size < size : all[i + 1].size == size);

      if (is_among && !all[i].is_solution && ABS ((int) all[i].count - size) == 1)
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

static void
size_runs (GArray *runs, const NqNumbers *numbers, NqSource *source)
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
  doubt_lone_smaller_solution (runs, source);
}

static Votes *
get_votes (Votes *all, const NqRun *run)
{
  return &all[2 * run->size + (run->form == NQ_FORM_PAIRS)];
}

static void
vote (Votes *votes, const NqRun *run, const NqNumbers *numbers)
{
  NqExtent extent = nq_run_get_extent (run, numbers);
  gboolean has_unplaced_end = is_list (run) && !run->is_solution && extent.high.row == run->size;

  votes->from_zero[FIRST] += extent.low.column == 0;
  votes->from_zero[SECOND] += extent.low.row == 0 && !has_unplaced_end;
  votes->from_one[FIRST] += extent.high.column == run->size;
  votes->from_one[SECOND] += extent.high.row == run->size;
}

static int
choose_base (const Votes *votes, int axis, NqBase wanted)
{
  if (wanted != NQ_BASE_AUTO)
    return wanted == NQ_BASE_ONE;
  return votes->from_one[axis] >= votes->from_zero[axis];
}

/* A pair is (row, column), unless the words before its first number say otherwise. */
static gboolean
is_by_row (const NqRun *run, const NqNumbers *numbers, NqOrder wanted)
{
  if (wanted != NQ_ORDER_AUTO)
    return wanted == NQ_ORDER_BY_ROW;
  if (run->form != NQ_FORM_PAIRS)
    return FALSE;

  NqSpan before = nq_numbers_get_text_before (numbers, run->first);
  const char *start = before.end - MIN (before.end - before.start, 12);
  g_autofree char *label = g_ascii_strdown (start, before.end - start);

  return strstr (label, "col") == NULL && strstr (label, "x=") == NULL
         && strstr (label, "\"x\"") == NULL;
}

static NqStyle
choose_style (const NqRun *run, const Votes *votes, const NqNumbers *numbers, NqReadOptions options)
{
  if (run->form == NQ_FORM_CHESS)
    return (NqStyle){ .form = NQ_FORM_CHESS,
                      .first_base = 1,
                      .second_base = choose_base (votes, SECOND, NQ_BASE_AUTO) };

  return (NqStyle){
    .form = run->form,
    .by_row = is_by_row (run, numbers, options.order),
    .first_base = run->form == NQ_FORM_PAIRS && choose_base (votes, FIRST, options.base),
    .second_base = choose_base (votes, SECOND, options.base),
    .n_labels = run->n_labels,
  };
}

static void
add_board (const NqRun *run, NqStyle style, const NqNumbers *numbers, NqSource *source)
{
  gboolean is_on_board = TRUE;

  for (guint i = 0; i < run->count; i++)
    {
      NqSquare written = nq_run_get_queen (run, numbers, i);
      NqSquare queen = { written.column - style.first_base, written.row - style.second_base };

      is_on_board &= nq_square_is_on_board (queen, run->size);
      if (is_list (run) && queen.row < 0 && queen.column < run->size)
        continue;

      if (run->form == NQ_FORM_CHESS)
        nq_source_add_queen (source, queen.column, run->size - 1 - queen.row);
      else if (style.by_row)
        nq_source_add_queen (source, queen.row, queen.column);
      else
        nq_source_add_queen (source, queen.column, queen.row);
    }
  nq_source_end_board (source, run->line, run->size, style);
  nq_source_use_lines (
      source, run->line,
      nq_source_find_line (source, run->line, numbers->all[nq_run_get_last_number (run)].start));

  if (run->is_solution && (int) run->count == run->size && !is_on_board
      && source->options.base == NQ_BASE_AUTO)
    nq_source_doubt (
        source, run->line,
        _ ("this is a solution only if it counts from another number than the rest; set that (--base)"));
}

static GArray *
find_boards (const NqNumbers *numbers, NqSource *source)
{
  g_autoptr (GArray) found = nq_runs_find (numbers, source);
  GArray *runs = nq_runs_refine (found, numbers, source);

  nq_runs_select (runs, numbers, source);
  return runs;
}

void
nq_read_numbers (NqSource *source)
{
  g_auto (NqNumbers) numbers;

  nq_numbers_init (&numbers, source);

  g_autoptr (GArray) runs = find_boards (&numbers, source);
  g_autofree Votes *votes = g_new0 (Votes, 2 * (NQ_MAX_READ_SIZE + 2));

  size_runs (runs, &numbers, source);
  for (guint i = 0; i < runs->len; i++)
    {
      const NqRun *run = &g_array_index (runs, NqRun, i);

      vote (get_votes (votes, run), run, &numbers);
    }

  for (guint i = 0; i < runs->len && !nq_source_should_stop (source, i); i++)
    {
      const NqRun *run = &g_array_index (runs, NqRun, i);

      add_board (run, choose_style (run, get_votes (votes, run), &numbers, source->options),
                 &numbers, source);
    }
}
