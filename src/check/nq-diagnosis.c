#include "check/nq-diagnosis.h"

#include "core/board/nq-bits.h"
#include "core/board/nq-symmetry.h"
#include "core/search/nq-index-reader.h"
#include "core/search/nq-sweep.h"

#define FAR NQ_MAX_SIZE

/* A faulty solver: how many columns back it looks along each line, and what it leaves out. */
typedef struct
{
  NqCause cause;
  int row_reach;
  int falling_reach;
  int rising_reach;
  gboolean skips_last_column;
  gboolean skips_last_row;
} Bug;

static const Bug bugs[] = {
  { NQ_CAUSE_ONE_DIAGONAL, FAR, 0, FAR },
  { NQ_CAUSE_ONE_DIAGONAL, FAR, FAR, 0 },
  { NQ_CAUSE_NO_DIAGONALS, FAR, 0, 0 },
  { NQ_CAUSE_NEIGHBOUR_ONLY, FAR, 1, 1 },
  { NQ_CAUSE_NEIGHBOUR_ONLY, 1, 1, 1 },
  { NQ_CAUSE_LAST_LINE_SKIPPED, FAR, FAR, FAR, TRUE },
  { NQ_CAUSE_LAST_LINE_SKIPPED, FAR, FAR, FAR, TRUE, TRUE },
};

/* The program's own search may run along the rows, or up the chess ranks. */
typedef enum
{
  VIEW_AS_READ,
  VIEW_TRANSPOSED,
  VIEW_FLIPPED
} View;

typedef struct
{
  const Bug *bug;
  int n_columns;
  int n_rows;
  const GArray *boards;
  guint n_matched;
  const NqMonitor *monitor;
} Replay;

static gboolean
get_rows (const NqReading *reading, const NqReadBoard *board, View view, int n_columns,
          NqRows *rows)
{
  guint32 columns = 0;

  *rows = 0;
  for (guint i = 0; i < board->n_queens; i++)
    {
      NqSquare queen = nq_reading_get_queen (reading, board, i);

      if (!nq_square_is_on_board (queen, board->size))
        return FALSE;
      if (view == VIEW_TRANSPOSED)
        queen = (NqSquare){ queen.row, queen.column };
      if (view == VIEW_FLIPPED)
        queen.row = board->size - 1 - queen.row;

      /* A column that is never searched keeps the row that its variable started with. */
      if (queen.column >= n_columns && queen.row == 0)
        continue;
      if (columns >> queen.column & 1)
        return FALSE;

      columns |= 1U << queen.column;
      *rows |= nq_rows_of_queen (queen.column, queen.row);
    }
  return columns == nq_bits_below (n_columns);
}

/* The different boards, in order, if each has one queen in each of the first @n_columns. */
static GArray *
list_boards (const NqEvidence *evidence, View view, int n_columns)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (NqRows));

  for (guint i = 0; i < evidence->boards->len; i++)
    {
      const NqReadBoard *board =
          nq_reading_get_board (evidence->reading, g_array_index (evidence->boards, guint, i));
      NqRows rows;

      if (!get_rows (evidence->reading, board, view, n_columns, &rows))
        return NULL;
      g_array_append_val (boards, rows);
    }
  nq_rows_sort_distinct (boards);
  return g_steal_pointer (&boards);
}

/* Runs the faulty solver for as long as it prints the same boards. */
static gboolean
replay_from (Replay *replay, NqRows rows, int column)
{
  const Bug *bug = replay->bug;
  guint32 open = nq_bits_below (replay->n_rows);

  if (column == replay->n_columns)
    return replay->n_matched < replay->boards->len
           && g_array_index (replay->boards, NqRows, replay->n_matched++) == rows;
  if (column == replay->n_columns / 2 && nq_monitor_should_stop (replay->monitor))
    return FALSE;

  for (int distance = 1; distance <= column; distance++)
    {
      guint32 queen = 1U << nq_rows_get (rows, column - distance);

      open &= ~(distance <= bug->row_reach ? queen : 0);
      open &= ~(distance <= bug->falling_reach ? queen << distance : 0);
      open &= ~(distance <= bug->rising_reach ? queen >> distance : 0);
    }

  for (; open != 0; open &= open - 1)
    if (!replay_from (replay, rows | nq_rows_of_queen (column, nq_bits_first (open)), column + 1))
      return FALSE;
  return TRUE;
}

static NqCause
explain_invalid (const NqEvidence *evidence, View view, const NqMonitor *monitor)
{
  int size = nq_index_get_size (evidence->index);
  g_autoptr (GArray) whole = list_boards (evidence, view, size);
  g_autoptr (GArray) shortened = list_boards (evidence, view, size - 1);

  for (const Bug *bug = bugs; bug < bugs + G_N_ELEMENTS (bugs); bug++)
    {
      const GArray *boards = bug->skips_last_column ? shortened : whole;
      Replay replay = {
        bug, size - bug->skips_last_column, size - bug->skips_last_row, boards, 0, monitor
      };

      if (boards != NULL && size > 1 && replay_from (&replay, 0, 0)
          && replay.n_matched == boards->len)
        return bug->cause;
    }
  return NQ_CAUSE_UNKNOWN;
}

static gboolean
is_one_of_each_pair (const GArray *boards, int size, NqSymmetry mirror)
{
  for (guint i = 0; i < boards->len; i++)
    if (nq_rows_contain (
            boards,
            nq_solution_transform ((NqSolution){ size, g_array_index (boards, NqRows, i) }, mirror)
                .rows))
      return FALSE;
  return TRUE;
}

/* Whether the missing solutions are exactly those with a queen in the last row of some column. */
static gboolean
lacks_one_last_square (const GArray *boards, int size, guint n_missing, const NqMonitor *monitor)
{
  guint32 columns_seen = 0;

  for (guint i = 0; i < boards->len; i++)
    for (int column = 0; column < size; column++)
      columns_seen |= (nq_rows_get (g_array_index (boards, NqRows, i), column) == size - 1)
                      << column;

  guint32 unseen = nq_bits_below (size) & ~columns_seen;
  if (nq_bits_count (unseen) != 1)
    return FALSE;

  NqRegion region = nq_region_new (size);
  NqTally tally = { 0 };

  nq_region_fix (&region, (NqSquare){ nq_bits_first (unseen), size - 1 });
  return nq_sweep (&region, NULL, NULL, &tally, monitor) && tally.solutions == n_missing;
}

static NqCause
explain_missing (const NqEvidence *evidence, View view, const NqMonitor *monitor)
{
  int size = nq_index_get_size (evidence->index);
  guint total = nq_index_get_length (evidence->index, NQ_LISTING_ALL);
  guint n_classes = nq_index_get_length (evidence->index, NQ_LISTING_UNIQUE);
  g_autoptr (GArray) boards = list_boards (evidence, view, size);
  g_autoptr (NqIndexReader) reader = nq_index_reader_new (evidence->index, NQ_READER_BROWSING);

  NqRows last = g_array_index (boards, NqRows, boards->len - 1);
  gboolean is_start_of_list =
      nq_index_reader_get (reader, NQ_LISTING_ALL, boards->len).rows == last;

  if (is_start_of_list && boards->len == 1)
    return NQ_CAUSE_STOPPED_EARLY;
  if (boards->len == n_classes && evidence->n_classes_covered == n_classes)
    return NQ_CAUSE_ONE_PER_CLASS;

  if (2 * boards->len == total
      && (is_one_of_each_pair (boards, size, NQ_SYMMETRY_MIRROR_TOP_BOTTOM)
          || is_one_of_each_pair (boards, size, NQ_SYMMETRY_MIRROR_LEFT_RIGHT)))
    return NQ_CAUSE_MIRROR_HALF;

  /* On an odd board, a loop over half of the first column takes or leaves the whole middle row. */
  int next_row =
      nq_rows_get (nq_index_reader_get (reader, NQ_LISTING_ALL, boards->len + 1).rows, 0);

  if (is_start_of_list && next_row > nq_rows_get (last, 0)
      && (next_row == size / 2 || next_row == (size + 1) / 2))
    return NQ_CAUSE_MIRROR_HALF;
  if (lacks_one_last_square (boards, size, total - boards->len, monitor))
    return NQ_CAUSE_LAST_SQUARE_SKIPPED;
  return is_start_of_list ? NQ_CAUSE_STOPPED_EARLY : NQ_CAUSE_UNKNOWN;
}

NqCause
nq_diagnose (const NqEvidence *evidence, const NqMonitor *monitor)
{
  NqStyle style =
      nq_reading_get_board (evidence->reading, g_array_index (evidence->boards, guint, 0))->style;
  gboolean is_list = style.form == NQ_FORM_LIST || style.form == NQ_FORM_DIGITS;
  NqCause cause = NQ_CAUSE_UNKNOWN;

  for (View view = VIEW_AS_READ; view <= VIEW_FLIPPED && cause == NQ_CAUSE_UNKNOWN; view++)
    {
      /* A list shows the order of its search; a picture does not. */
      if (is_list ? view != (style.by_row ? VIEW_TRANSPOSED : VIEW_AS_READ)
                  : view == VIEW_FLIPPED && style.form != NQ_FORM_CHESS)
        continue;

      cause = evidence->n_invalid > 0 ? explain_invalid (evidence, view, monitor)
                                      : explain_missing (evidence, view, monitor);
    }
  return cause;
}

const char *
nq_cause_get_name (NqCause cause)
{
  static const char *const names[] = {
    [NQ_CAUSE_ONE_DIAGONAL] = "one-diagonal",
    [NQ_CAUSE_NO_DIAGONALS] = "no-diagonals",
    [NQ_CAUSE_NEIGHBOUR_ONLY] = "neighbour-only",
    [NQ_CAUSE_LAST_LINE_SKIPPED] = "last-line-skipped",
    [NQ_CAUSE_LAST_SQUARE_SKIPPED] = "last-square-skipped",
    [NQ_CAUSE_MIRROR_HALF] = "mirror-half",
    [NQ_CAUSE_ONE_PER_CLASS] = "one-per-class",
    [NQ_CAUSE_STOPPED_EARLY] = "stopped-early",
  };

  return names[cause];
}
