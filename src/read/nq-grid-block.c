#include "read/nq-grid-block.h"

#include <glib/gi18n.h>

#define MAX_BOARD_MARKS 3
#define MAX_TALLIED 64

/* Any mark but the empty ones is a queen, unless there are sure queens: then only those are. */
typedef struct
{
  gboolean has_sure_queens;
  NqMark empty[2];
  int n_marks;
  gboolean all_numbers;
  gboolean has_above_one;
  gint64 n_queens;
} Legend;

typedef struct
{
  NqMark mark;
  gint64 count;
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

/* A log prefix is not found in the board, which has two other marks. */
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
trim_labels (NqGridBlock *block)
{
  for (int side = 0; side < 2; side++)
    for (int n_trimmed = 0; n_trimmed < 4 && get_width (block) > NQ_MIN_PLAIN_SIZE; n_trimmed++)
      {
        int column = side == 0 ? 0 : get_width (block) - 1;

        if (!is_numbering (block, column) && !is_prefix (block, column))
          break;

        for (int i = 0; i < block->n_rows; i++)
          {
            block->rows[i].first_cell += side == 0;
            block->rows[i].width--;
          }
      }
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

  for (int i = 1; i < n_marks; i++)
    for (int j = i; j > 0 && tallies[j].count > tallies[j - 1].count; j--)
      {
        Tally moved = tallies[j];

        tallies[j] = tallies[j - 1];
        tallies[j - 1] = moved;
      }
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
  return legend->has_sure_queens ? (mark & NQ_MARK_QUEEN) != 0
                                 : mark != legend->empty[0] && mark != legend->empty[1];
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
      legend.has_sure_queens |= (tallies[i].mark & NQ_MARK_QUEEN) != 0;
      legend.has_above_one |= (tallies[i].mark & NQ_MARK_ABOVE_ONE) != 0;
      legend.all_numbers &= (tallies[i].mark & NQ_MARK_NUMBER) != 0;
    }
  for (int i = 0; i < legend.n_marks; i++)
    legend.n_queens += is_queen (&legend, tallies[i].mark) ? tallies[i].count : 0;
  return legend;
}

/* Lists of row numbers can be repetitive too, if they are very wrong. */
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
  return legend->has_above_one && !(is_square && legend->n_queens <= block->n_rows + 1);
}

/* Boards side by side, or a whole board on a line, may have no gap to tell the rows apart. Then a
 * row holds several queens. Returns the rows, cut up if so. */
static GArray *
cut_long_rows (const NqGridBlock *block, const Legend *legend, int wanted_size)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (NqGridRow));
  int width = get_width (block);
  int n_pieces = wanted_size > 0 ? width / wanted_size
                                 : (legend->n_queens + block->n_rows / 2) / block->n_rows;

  /* A whole board on a line may have a queen too few or too many. */
  for (int near = MAX (n_pieces - 1, NQ_MIN_PLAIN_SIZE), last = n_pieces + 1;
       near <= last && wanted_size == 0; near++)
    if ((gint64) near * near == width)
      n_pieces = near;

  if (n_pieces < 2 || block->n_rows % width == 0 || width % n_pieces != 0
      || width / n_pieces < NQ_MIN_PLAIN_SIZE
      || (gint64) block->n_rows * n_pieces % (width / n_pieces) != 0)
    n_pieces = 1;

  for (int i = 0; i < block->n_rows; i++)
    for (int piece = 0; piece < n_pieces; piece++)
      {
        NqGridRow row = block->rows[i];

        row.width /= n_pieces;
        row.first_cell += piece * row.width;
        g_array_append_val (rows, row);
      }
  return rows;
}

static void
list_queens (const NqGridBlock *block, const Legend *legend, int first, int n_rows, int stride,
             GArray *queens)
{
  g_array_set_size (queens, 0);
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < get_width (block); column++)
      if (is_queen (legend, get_cell (block, first + row * stride, column)))
        g_array_append_vals (queens, &(NqSquare){ column, row }, 1);
}

/* With @across boards side by side, the rows of one are that far apart. */
static int
count_solutions (const NqGridBlock *block, const Legend *legend, int across)
{
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));
  int size = get_width (block);
  int n_solutions = 0;

  for (int band = 0; band + (gint64) across * size <= block->n_rows; band += across * size)
    for (int i = 0; i < across; i++)
      {
        list_queens (block, legend, band + i, size, across, queens);
        n_solutions +=
            (int) queens->len == size && nq_squares_solve ((NqSquare *) queens->data, size);
      }
  return n_solutions;
}

/* Several rows on a line are boards side by side, or else the rows of one board in turn. */
static int
count_boards_across (const NqGridBlock *block, const Legend *legend)
{
  int across = count_on_first_line (block);

  if (across == 1 || block->n_rows % ((gint64) across * get_width (block)) != 0)
    return 1;

  for (int i = 1; i < block->n_rows; i++)
    if ((block->rows[i].line != block->rows[i - 1].line) != (i % across == 0))
      return 1;

  if (across % get_width (block) != 0 && !block->rows[1].follows_comma)
    return across;

  int advantage = count_solutions (block, legend, across) - count_solutions (block, legend, 1);

  return advantage > 0 || (advantage == 0 && !block->rows[1].follows_comma) ? across : 1;
}

static void
add_board (const NqGridBlock *block, const Legend *legend, int first, int n_rows, int stride,
           NqSource *source)
{
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  list_queens (block, legend, first, n_rows, stride, queens);
  for (guint i = 0; i < queens->len; i++)
    nq_source_add_queen (source, g_array_index (queens, NqSquare, i).column,
                         g_array_index (queens, NqSquare, i).row);
  nq_source_end_board (source, block->rows[first].line, get_width (block),
                       (NqStyle){ NQ_FORM_GRID });
}

/* Rows with nothing to part them make a board of each square's worth. */
static void
add_stack (NqGridBlock stack, const Legend *legend, NqSource *source)
{
  int size = get_width (&stack);
  int n_whole = stack.n_rows / size;
  gboolean has_stray_row = stack.n_rows == size + 1;

  if (stack.n_rows % size != 0 && !has_stray_row && count_solutions (&stack, legend, 1) < n_whole)
    nq_source_doubt (source, stack.rows[0].line, _ ("these rows do not divide into square boards"));

  for (int first = 0; first < stack.n_rows; first += size + has_stray_row)
    add_board (&stack, legend, first, MIN (size + has_stray_row, stack.n_rows - first), 1, source);
}

/* Brackets part the boards if some rows have more closed before them than others. Failing that,
 * line ends do, if a line holds about a board. */
static void
add_sequence (const NqGridBlock *block, const Legend *legend, NqSource *source)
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
        add_stack ((NqGridBlock){ block->all, block->rows + first, i - first }, legend, source);
        first = i;
      }
}

static gboolean
continues_grids (const NqGridBlock *block, const Legend *legend, const NqSource *source)
{
  const NqReading *reading = source->reading;
  const NqReadBoard *latest =
      reading->boards->len > 0 ? nq_reading_get_board (reading, reading->boards->len - 1) : NULL;

  return latest != NULL && latest->style.form == NQ_FORM_GRID && latest->size == get_width (block)
         && legend->empty[0] == block->all->latest_empty;
}

typedef enum
{
  FATE_NOISE,
  FATE_DOUBT,
  FATE_BOARDS
} Fate;

static Fate
judge (const NqGridBlock *block, const Legend *legend, const NqSource *source, const char **reason)
{
  int width = get_width (block);
  int height = block->n_rows;

  if (width < NQ_MIN_PLAIN_SIZE)
    return height % width == 0 && (width > 1 || (height == 1 && !block->touches_other_rows))
               ? FATE_BOARDS
               : FATE_NOISE;
  if (is_number_list (block, legend))
    return FATE_NOISE;
  if (height % width == 0)
    return FATE_BOARDS;

  if (legend->n_queens == 0)
    {
      *reason =
          _ ("these rows hold no queens; a web page may have swallowed the mark, as it does <q>");
      return height >= NQ_MIN_PLAIN_SIZE && 2 * height > width ? FATE_DOUBT : FATE_NOISE;
    }

  gboolean is_sure = legend->has_sure_queens && legend->n_marks <= MAX_BOARD_MARKS
                     && 2 * legend->n_queens < (gint64) width * height;

  if (height < 3 && !is_sure
      && !(continues_grids (block, legend, source) && legend->n_queens == height))
    return FATE_NOISE;

  *reason = block->touches_other_rows ? _ ("the rows of this grid differ in length")
                                      : _ ("these rows do not divide into square boards");
  return !block->touches_other_rows
                 && (2 * height > width || continues_grids (block, legend, source))
             ? FATE_BOARDS
             : FATE_DOUBT;
}

void
nq_grid_block_read (NqGridBlock block, NqSource *source)
{
  trim_labels (&block);

  Legend legend = find_legend (&block);
  g_autoptr (GArray) rows = cut_long_rows (&block, &legend, source->options.size);
  const char *reason = NULL;

  if (legend.all_numbers && legend.has_above_one && (int) rows->len != block.n_rows)
    return;

  block.rows = (NqGridRow *) rows->data;
  block.n_rows = rows->len;

  Fate fate = judge (&block, &legend, source, &reason);
  if (fate == FATE_NOISE)
    return;

  nq_source_use_lines (source, block.rows[0].line, block.rows[block.n_rows - 1].line);
  if (fate == FATE_DOUBT)
    {
      nq_source_doubt (source, block.rows[0].line, reason);
      return;
    }

  block.all->latest_empty = legend.empty[0];

  int across = count_boards_across (&block, &legend);
  int size = get_width (&block);

  if (across == 1)
    add_sequence (&block, &legend, source);
  else
    for (int band = 0; band < block.n_rows; band += across * size)
      for (int i = 0; i < across; i++)
        add_board (&block, &legend, band + i, size, across, source);
}
