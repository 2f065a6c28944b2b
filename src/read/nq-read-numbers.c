/* Recognizes lists, digit strings, pairs and chess squares. The nq-runs files find the boards
 * and their sizes; this one settles where they count from. */

#include "read/nq-runs.h"

#include <glib/gi18n.h>
#include <string.h>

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

static Votes *
get_votes (Votes *all, const NqRun *run)
{
  return &all[2 * run->size + (run->form == NQ_FORM_PAIRS)];
}

static void
vote (Votes *votes, const NqRun *run, const NqNumbers *numbers)
{
  NqExtent extent = nq_run_get_extent (run, numbers);
  gboolean has_unplaced_end =
      nq_run_is_list (run) && !run->is_solution && extent.high.row == run->size;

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
      if (nq_run_is_list (run) && queen.row < 0 && queen.column < run->size)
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

  nq_runs_size (runs, &numbers, source);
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
