/* Recognizes grids: gathers neighbouring rows, drops the rules among them, and hands each block of
 * equally wide rows on. */

#include "read/nq-grid-block.h"

/* Borders or blank lines may lie between two rows, but not more than this far apart. */
#define MAX_LINE_STEP 4
#define MIN_EMPTY_BOARD_ROWS 3

static NqGridRow *
get_row (const NqGridRows *all, guint i)
{
  return &g_array_index (all->rows, NqGridRow, i);
}

/* A row of one mark is an empty row if a row of its width beside it has that mark too, be that a
 * row with a queen or more empty ones. Otherwise it is a rule. */
static guint
drop_rules_from (NqGridRows *all, guint first, guint *n_kept)
{
  const NqGridRow *row = get_row (all, first);
  NqMark mark = nq_grid_rows_get_cells (all, row)[0];
  gboolean is_kept = !nq_grid_rows_is_uniform (all, row) || (mark & NQ_MARK_QUEEN);
  guint end = first + 1;

  while (!is_kept && end < all->rows->len && get_row (all, end)->width == row->width
         && nq_grid_rows_is_uniform (all, get_row (all, end))
         && nq_grid_rows_has_mark (all, get_row (all, end), mark))
    end++;

  const NqGridRow *neighbours[] = { *n_kept > 0 ? get_row (all, *n_kept - 1) : NULL,
                                    end < all->rows->len ? get_row (all, end) : NULL };

  is_kept |= end - first >= MIN_EMPTY_BOARD_ROWS;
  for (guint i = 0; i < G_N_ELEMENTS (neighbours); i++)
    is_kept |= neighbours[i] != NULL && neighbours[i]->width == row->width
               && nq_grid_rows_has_mark (all, neighbours[i], mark);

  for (guint i = first; i < end && is_kept; i++)
    *get_row (all, (*n_kept)++) = *get_row (all, i);
  return end;
}

static void
drop_rules (NqGridRows *all)
{
  guint n_kept = 0;

  for (guint i = 0; i < all->rows->len;)
    i = drop_rules_from (all, i, &n_kept);
  g_array_set_size (all->rows, n_kept);
}

/* Dashes may be both the empty square and a rule of the board's width. A rule comes after every
 * square's worth of rows, or before. Returns how many rows are left without them. */
static int
drop_periodic_rules (const NqGridRows *all, NqGridRow *rows, int n_rows)
{
  int period = rows[0].width + 1;
  int phase = nq_grid_rows_is_uniform (all, &rows[0]) ? 0 : period - 1;
  int n_kept = 0;

  if (n_rows < period || (n_rows + 1) % period > 2
      || nq_grid_rows_is_uniform (all, &rows[phase == 0]))
    return n_rows;

  for (int i = phase; i < n_rows; i += period)
    if (!nq_grid_rows_is_uniform (all, &rows[i])
        || (nq_grid_rows_get_cells (all, &rows[i])[0] & (NQ_MARK_NUMBER | NQ_MARK_QUEEN)))
      return n_rows;

  for (int i = 0; i < n_rows; i++)
    if (i % period != phase)
      rows[n_kept++] = rows[i];
  return n_kept;
}

static NqMark
get_kinds (const NqGridRows *all, const NqGridRow *row, gboolean *all_numbers)
{
  const NqMark *cells = nq_grid_rows_get_cells (all, row);
  NqMark kinds = 0;

  *all_numbers = TRUE;
  for (int i = 0; i < row->width; i++)
    {
      kinds |= cells[i];
      *all_numbers &= (cells[i] & NQ_MARK_NUMBER) != 0;
    }
  return kinds;
}

/* A list of row numbers beside its picture is no row of that picture. */
static gboolean
is_list_beside (const NqGridRows *all, const NqGridRow *row, const NqGridRow *other)
{
  gboolean is_numbers, other_is_numbers;
  NqMark kinds = get_kinds (all, row, &is_numbers);

  get_kinds (all, other, &other_is_numbers);
  return is_numbers && !other_is_numbers && (kinds & NQ_MARK_ABOVE_ONE);
}

/* A block goes on while the rows are as wide, and as far apart, as its first ones. */
static guint
find_block_end (const NqGridRows *all, guint first)
{
  guint block_step = 0;
  guint end = first + 1;

  for (; end < all->rows->len && get_row (all, end)->width == get_row (all, first)->width; end++)
    {
      guint step = get_row (all, end)->line - get_row (all, end - 1)->line;

      if (is_list_beside (all, get_row (all, end), get_row (all, end - 1))
          || is_list_beside (all, get_row (all, end - 1), get_row (all, end)))
        break;
      if (block_step == 0)
        block_step = step;
      if (step > block_step)
        break;
    }
  return end;
}

static gboolean
touch (const NqGridRows *all, guint before, guint after)
{
  const NqGridRow *first = get_row (all, before);
  const NqGridRow *second = get_row (all, after);

  return second->line - first->line <= 1 && first->width != second->width
         && ABS (first->width - second->width) <= 2;
}

static void
read_gathered_rows (NqGridRows *all, NqSource *source)
{
  gboolean touches_previous = FALSE;

  drop_rules (all);
  for (guint first = 0, end; first < all->rows->len; first = end)
    {
      end = find_block_end (all, first);

      gboolean touches_next = end < all->rows->len && touch (all, end - 1, end);
      NqGridRow *rows = get_row (all, first);

      nq_grid_block_read ((NqGridBlock){ all, rows, drop_periodic_rules (all, rows, end - first),
                                         touches_previous || touches_next },
                          source);
      touches_previous = touches_next;
    }
  g_array_set_size (all->rows, 0);
  g_array_set_size (all->cells, 0);
}

/* Whether a line with no row in it ends the rows gathered so far. */
static gboolean
ends_rows (const NqGridRows *all, NqSpan text, guint line)
{
  guint n_rows = all->rows->len;
  guint last_line = get_row (all, n_rows - 1)->line;

  if (nq_span_is_blank (text) && n_rows >= 2 && last_line - get_row (all, n_rows - 2)->line <= 1)
    return TRUE;

  for (const char *next = text.start; next < text.end; next++)
    if (g_ascii_isdigit (*next))
      return TRUE;
  return line - last_line >= MAX_LINE_STEP || nq_span_has_letter (text);
}

void
nq_read_grids (NqSource *source)
{
  g_auto (NqGridRows) all;

  nq_grid_rows_init (&all);
  for (guint line = 0; line < source->n_lines && !nq_source_should_stop (source, line); line++)
    {
      NqSpan text = nq_source_get_line (source, line);
      gboolean has_rows = !source->line_is_used[line] && nq_grid_rows_scan (&all, text, line);

      if (!has_rows && all.rows->len > 0 && ends_rows (&all, text, line))
        read_gathered_rows (&all, source);
    }
  read_gathered_rows (&all, source);
}
