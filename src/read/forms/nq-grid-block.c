#include "read/forms/nq-grid-block.h"

#include <stdlib.h>

#define MAX_BOARD_MARKS 3
#define MAX_TALLIED 64
#define MAX_LABELS 4
#define MAX_ACROSS 100

/* Any mark but the empty ones is a queen, unless there are sure queens: then only those are. */
typedef struct
{
  NqMark empty[2];
  NqMark kinds; /* of any mark */
  int n_marks;
  gboolean all_numbers;
  gint64 n_queens;
} Legend;

typedef struct
{
  NqMark mark;
  int count;
} Tally;

static NqMark
get_cell (const NqGridBlock *block, int row, int column)
{
  return nq_grid_rows_get_cells (block->all, &block->rows[row])[column];
}

static int
get_width (const NqGridBlock *block)
{
  return block->rows[0].width;
}

static int
count_on_first_line (const NqGridBlock *block)
{
  int count = 1;

  while (count < block->n_rows && block->rows[count].line == block->rows[0].line)
    count++;
  return count;
}

/* Row labels differ from line to line, where a column of a board has three marks at most. */
static gboolean
is_numbering (const NqGridBlock *block, int column)
{
  int stride = count_on_first_line (block);

  if (block->n_rows <= (NQ_MIN_PLAIN_SIZE - 1) * stride)
    return FALSE;

  for (int i = 0; i < NQ_MIN_PLAIN_SIZE; i++)
    for (int j = 0; j < i; j++)
      if (get_cell (block, i * stride, column) == get_cell (block, j * stride, column))
        return FALSE;
  return TRUE;
}

/* A log prefix, as the dash of "- . Q . .", is not found in the board, which has two other marks.
 */
static gboolean
is_prefix (const NqGridBlock *block, int column)
{
  gboolean has_two_others = FALSE;

  for (int i = 0; i < block->n_rows; i++)
    {
      NqGridRow rest = { .first_cell = block->rows[i].first_cell + (column == 0),
                         .width = get_width (block) - 1 };
      NqMark mark = get_cell (block, i, column);

      if ((mark & NQ_MARK_QUEEN) || nq_grid_rows_has_mark (block->all, &rest, mark))
        return FALSE;
      has_two_others |= !nq_grid_rows_is_uniform (block->all, &rest);
    }
  return has_two_others && block->n_rows > 1;
}

static void
trim_labels (NqGridBlock *block, gboolean on_left)
{
  for (int n = 0; n < MAX_LABELS && get_width (block) > NQ_MIN_PLAIN_SIZE; n++)
    {
      int column = on_left ? 0 : get_width (block) - 1;

      if (!is_numbering (block, column) && !is_prefix (block, column))
        return;
      for (int i = 0; i < block->n_rows; i++)
        {
          block->rows[i].first_cell += on_left;
          block->rows[i].width--;
        }
    }
}

static int
compare_tallies (gconstpointer a, gconstpointer b)
{
  return ((const Tally *) b)->count - ((const Tally *) a)->count;
}

/* Ranks the marks from the most common down, and returns how many there are. */
static int
rank_marks (const NqGridBlock *block, Tally tallies[MAX_TALLIED])
{
  int n_marks = 0;

  for (int row = 0; row < block->n_rows; row++)
    for (int column = 0; column < get_width (block); column++)
      {
        NqMark mark = get_cell (block, row, column);
        int place = 0;

        while (place < n_marks && tallies[place].mark != mark)
          place++;
        if (place == MAX_TALLIED)
          continue;
        if (place == n_marks)
          tallies[n_marks++].mark = mark;
        tallies[place].count++;
      }
  qsort (tallies, n_marks, sizeof *tallies, compare_tallies);
  return n_marks;
}

/* On a chequered board an empty square never has its like beside it. */
static gboolean
alternate (const NqGridBlock *block, NqMark first, NqMark second)
{
  for (int row = 0; row < block->n_rows; row++)
    for (int column = 1; column < get_width (block); column++)
      {
        NqMark mark = get_cell (block, row, column);

        if ((mark == first || mark == second) && mark == get_cell (block, row, column - 1))
          return FALSE;
      }
  return TRUE;
}

static gboolean
is_queen (const Legend *legend, NqMark mark)
{
  if (legend->kinds & NQ_MARK_QUEEN)
    return (mark & NQ_MARK_QUEEN) != 0;
  return mark != legend->empty[0] && mark != legend->empty[1];
}

static Legend
find_legend (const NqGridBlock *block)
{
  Tally tallies[MAX_TALLIED] = { 0 };
  Legend legend = { .n_marks = rank_marks (block, tallies), .all_numbers = TRUE };

  legend.empty[0] = legend.empty[1] = tallies[0].mark;
  if (legend.n_marks > 1 && alternate (block, tallies[0].mark, tallies[1].mark))
    legend.empty[1] = tallies[1].mark;

  for (int i = 0; i < legend.n_marks; i++)
    {
      legend.kinds |= tallies[i].mark;
      legend.all_numbers &= (tallies[i].mark & NQ_MARK_NUMBER) != 0;
    }
  for (int i = 0; i < legend.n_marks; i++)
    if (is_queen (&legend, tallies[i].mark))
      legend.n_queens += tallies[i].count;
  return legend;
}

/* Lists of row numbers can be repetitive too, if they are very wrong: "1 1 1 2". */
static gboolean
is_number_list (const NqGridBlock *block, const Legend *legend)
{
  gboolean is_square = block->n_rows % get_width (block) == 0;

  if (!legend->all_numbers)
    return FALSE;
  if (legend->empty[0] != legend->empty[1] || (legend->empty[0] & NQ_MARK_ABOVE_ONE))
    return TRUE;
  if (legend->n_queens == 0)
    return !is_square;
  return (legend->kinds & NQ_MARK_ABOVE_ONE)
         && !(is_square && legend->n_queens <= block->n_rows + 1);
}

/* Boards side by side, or a whole board on a line, may have no gap to tell the rows apart. Then a
 * row holds several queens. Returns how many rows it is. */
static int
count_pieces (const NqGridBlock *block, const Legend *legend, int wanted_size)
{
  int width = get_width (block);
  int n_pieces = (legend->n_queens + block->n_rows / 2) / block->n_rows;

  /* A whole board on a line may have a queen too few or too many. */
  for (int near = MAX (n_pieces - 1, NQ_MIN_PLAIN_SIZE), last = n_pieces + 1; near <= last; near++)
    if ((gint64) near * near == width)
      n_pieces = near;
  if (wanted_size > 0)
    n_pieces = width / wanted_size;

  if (n_pieces < 2 || block->n_rows % width == 0 || width % n_pieces != 0)
    return 1;

  int size = width / n_pieces;

  return size >= NQ_MIN_PLAIN_SIZE && (gint64) block->n_rows * n_pieces % size == 0 ? n_pieces : 1;
}

static NqGridRow *
cut_rows (NqGridBlock *block, int n_pieces)
{
  NqGridRow *rows = g_new (NqGridRow, (gsize) block->n_rows * n_pieces);

  for (int i = 0; i < block->n_rows * n_pieces; i++)
    {
      rows[i] = block->rows[i / n_pieces];
      rows[i].width /= n_pieces;
      rows[i].first_cell += i % n_pieces * rows[i].width;
    }
  block->n_rows *= n_pieces;
  return block->rows = rows;
}

/* Adds a board of @n_rows from row @first on. With boards side by side, they are @stride apart. */
static void
add_board (const NqGridBlock *block, const Legend *legend, int first, int n_rows, int stride,
           NqCandidate candidate, NqCandidates *candidates)
{
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < get_width (block); column++)
      if (is_queen (legend, get_cell (block, first + row * stride, column)))
        nq_candidates_add_queen (candidates, column, row);

  candidate.first_token = block->rows[first].first_token;
  candidate.last_token = block->rows[first + (n_rows - 1) * stride].last_token;
  nq_candidates_add (candidates, block->all->tokens, candidate);
}

/* Rows with nothing to part them make a board of each square's worth. */
static void
add_stack (const NqGridBlock *block, const Legend *legend, int first, int end,
           NqCandidate candidate, NqCandidates *candidates)
{
  int height = get_width (block) + (end - first == get_width (block) + 1);

  for (int top = first; top < end; top += height)
    {
      NqCandidate board = candidate;

      if ((end - first) % height != 0 && top + height <= end)
        board.role = NQ_DOUBT_UNDIVIDED;
      add_board (block, legend, top, MIN (height, end - top), 1, board, candidates);
    }
}

/* Brackets part the boards if some rows have more closed before them than others. Failing that,
 * line ends do, if a line holds about a board. */
static void
add_in_turn (const NqGridBlock *block, const Legend *legend, NqCandidate candidate,
             NqCandidates *candidates)
{
  int fewest_closed = G_MAXINT, most_closed = 0, first = 0;

  for (int i = 1; i < block->n_rows; i++)
    {
      fewest_closed = MIN (fewest_closed, block->rows[i].n_closed);
      most_closed = MAX (most_closed, block->rows[i].n_closed);
    }

  gboolean by_line = most_closed <= fewest_closed && get_width (block) >= NQ_MIN_PLAIN_SIZE
                     && ABS (count_on_first_line (block) - get_width (block)) <= 1;

  for (int i = 1; i <= block->n_rows; i++)
    if (i == block->n_rows || block->rows[i].n_closed > fewest_closed
        || (by_line && block->rows[i].line != block->rows[i - 1].line))
      {
        add_stack (block, legend, first, i, candidate, candidates);
        first = i;
      }
}

/* How many boards stand side by side, if every line has that many rows. */
static int
count_across (const NqGridBlock *block)
{
  int across = count_on_first_line (block);

  if (across > MAX_ACROSS || block->n_rows % ((gint64) across * get_width (block)) != 0)
    return 1;
  for (int i = 1; i < block->n_rows; i++)
    if ((block->rows[i].line != block->rows[i - 1].line) != (i % across == 0))
      return 1;
  return across;
}

/* Several rows on a line are boards side by side, or the rows of one board in turn. Where both fit,
 * both are proposed, and commas between the rows speak for the second. */
static void
add_boards (const NqGridBlock *block, const Legend *legend, NqCandidate candidate,
            NqCandidates *candidates)
{
  int size = get_width (block), across = count_across (block);
  gboolean has_commas = across > 1 && block->rows[1].after_comma;

  candidate.is_guess = across > 1 && !has_commas;
  if (across == 1 || across % size == 0 || has_commas)
    add_in_turn (block, legend, candidate, candidates);

  candidate.is_guess = has_commas;
  candidate.family = nq_hash_mix (candidate.family, 1);
  for (int band = 0; band < block->n_rows && across > 1; band += across * size)
    for (int i = 0; i < across; i++)
      add_board (block, legend, band + i, size, across, candidate, candidates);
}

/* Rows that make no whole number of squares. */
static void
add_remains (const NqGridBlock *block, const Legend *legend, NqCandidate candidate,
             NqCandidates *candidates)
{
  int width = get_width (block), height = block->n_rows;
  gboolean is_sure = (legend->kinds & NQ_MARK_QUEEN) && legend->n_marks <= MAX_BOARD_MARKS
                     && 2 * legend->n_queens < (gint64) width * height;

  if (legend->n_queens == 0 && (height < NQ_MIN_PLAIN_SIZE || 2 * height <= width))
    return;

  candidate.needs_family = height < 3 && !is_sure;
  if (candidate.needs_family && legend->n_queens != height)
    return;

  if (legend->n_queens == 0)
    candidate.role = NQ_DOUBT_NO_QUEENS;
  else if (block->is_ragged)
    candidate.role = NQ_DOUBT_RAGGED_GRID;
  else if (2 * height <= width)
    candidate.role = NQ_DOUBT_NOT_SQUARE;

  if (nq_role_is_doubt (candidate.role))
    add_board (block, legend, 0, height, 1, candidate, candidates);
  else
    add_boards (block, legend, candidate, candidates);
}

void
nq_grid_block_propose (NqGridBlock block, NqCandidates *candidates)
{
  trim_labels (&block, TRUE);
  trim_labels (&block, FALSE);

  Legend legend = find_legend (&block);
  int n_pieces = count_pieces (&block, &legend, candidates->options.size);

  if (n_pieces > 1 && legend.all_numbers && (legend.kinds & NQ_MARK_ABOVE_ONE))
    return;

  g_autofree NqGridRow *pieces = n_pieces > 1 ? cut_rows (&block, n_pieces) : NULL;
  int width = get_width (&block);
  NqCandidate candidate = { .family = nq_hash_mix (legend.empty[0] + legend.empty[1], width),
                            .size = MIN (width, G_MAXINT16),
                            .style.form = NQ_FORM_GRID };

  if (is_number_list (&block, &legend) || (width == 1 && (block.n_rows > 1 || block.is_ragged)))
    return;

  if (block.n_rows % width == 0)
    add_boards (&block, &legend, candidate, candidates);
  else if (width >= NQ_MIN_PLAIN_SIZE)
    add_remains (&block, &legend, candidate, candidates);
}
