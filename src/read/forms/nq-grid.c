/* Grids of cells. This gathers neighbouring rows, drops the rules among them, and hands on each
 * block of equally wide rows. */

#include "read/forms/nq-forms.h"
#include "read/forms/nq-grid-block.h"

/* Borders or blank lines may lie between two rows, but not more than this far apart. */
#define MAX_LINE_STEP 4
#define MIN_EMPTY_BOARD_ROWS 3

static gboolean
is_like (const NqGridRows *all, const NqGridRow *row, const NqGridRow *uniform)
{
  return row->width == uniform->width
         && nq_grid_rows_has_mark (all, row, nq_grid_rows_get_cells (all, uniform)[0]);
}

/* A row of one mark is an empty row if a row of its width beside it has that mark too, be that a
 * row with a queen or more empty ones. Otherwise it is a rule. */
static void
drop_rules (NqGridRows *all)
{
  NqGridRow *rows = nq_grid_rows_get (all, 0);
  guint n_kept = 0;

  for (guint first = 0, end; first < all->rows->len; first = end)
    {
      NqGridRow row = rows[first];
      gboolean is_kept =
          !nq_grid_rows_is_uniform (all, &row) || nq_grid_rows_count (all, &row, NQ_MARK_QUEEN) > 0;

      for (end = first + 1; !is_kept && end < all->rows->len; end++)
        if (!is_like (all, &rows[end], &row) || !nq_grid_rows_is_uniform (all, &rows[end]))
          break;

      if (is_kept || end - first >= MIN_EMPTY_BOARD_ROWS
          || (n_kept > 0 && is_like (all, &rows[n_kept - 1], &row))
          || (end < all->rows->len && is_like (all, &rows[end], &row)))
        for (guint i = first; i < end; i++)
          rows[n_kept++] = rows[i];
    }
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
        || nq_grid_rows_count (all, &rows[i], NQ_MARK_NUMBER | NQ_MARK_QUEEN) > 0)
      return n_rows;

  for (int i = 0; i < n_rows; i++)
    if (i % period != phase)
      rows[n_kept++] = rows[i];
  return n_kept;
}

/* The list "1 3 1 2" above ". Q . ." is no row of that picture. */
static gboolean
is_list_beside (const NqGridRows *all, const NqGridRow *row, const NqGridRow *other)
{
  return nq_grid_rows_count (all, row, NQ_MARK_ABOVE_ONE) > 0
         && nq_grid_rows_count (all, row, NQ_MARK_NUMBER) == row->width
         && nq_grid_rows_count (all, other, NQ_MARK_NUMBER) < other->width;
}

/* A block goes on while the rows are as wide, and as far apart, as its first ones. */
static guint
find_block_end (const NqGridRows *all, guint first)
{
  guint block_step = 0, end = first + 1;

  for (; end < all->rows->len; end++)
    {
      const NqGridRow *row = nq_grid_rows_get (all, end);
      guint step = row->line - row[-1].last_line;

      if (block_step == 0)
        block_step = step;
      if (row->width != row[-1].width || step > block_step || is_list_beside (all, row, row - 1)
          || is_list_beside (all, row - 1, row))
        break;
    }
  return end;
}

static gboolean
is_ragged_at (const NqGridRows *all, guint i)
{
  if (i == 0 || i == all->rows->len)
    return FALSE;

  const NqGridRow *row = nq_grid_rows_get (all, i);

  return row->line - row[-1].last_line <= 1 && row->width != row[-1].width
         && ABS (row->width - row[-1].width) <= 2;
}

static void
propose_blocks (NqGridRows *all, NqCandidates *candidates)
{
  gboolean starts_ragged = FALSE;

  drop_rules (all);
  for (guint first = 0, end; first < all->rows->len; first = end)
    {
      end = find_block_end (all, first);

      gboolean ends_ragged = is_ragged_at (all, end);
      NqGridRow *rows = nq_grid_rows_get (all, first);
      int n_rows = drop_periodic_rules (all, rows, end - first);

      nq_grid_block_propose ((NqGridBlock){ all, rows, n_rows, starts_ragged || ends_ragged },
                             candidates);
      starts_ragged = ends_ragged;
    }
}

/* Whether the line of @token is too far from the rows so far to go on with them. */
static gboolean
is_apart (const NqGridRows *all, const NqToken *token)
{
  const NqGridRow *last = nq_grid_rows_get (all, all->rows->len - 1);
  gboolean is_single_spaced = all->rows->len >= 2 && last->line - last[-1].last_line <= 1;

  return token->kind == NQ_TOKEN_END || token->line - last->last_line > MAX_LINE_STEP
         || (token->after_blank_line && is_single_spaced);
}

static gboolean
is_border (NqTokens *tokens, guint first, guint end)
{
  for (guint i = first; i < end; i++)
    if (nq_tokens_get (tokens, i)->kind < NQ_TOKEN_MARKS)
      return FALSE;
  return TRUE;
}

guint
nq_propose_grids (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (NqGridRow));
  g_autoptr (GArray) cells = g_array_sized_new (FALSE, FALSE, sizeof (NqMark), 64);
  NqGridRows all = { tokens, rows, cells };
  const char *start = nq_tokens_get (tokens, first)->text;
  guint next = nq_grid_rows_scan (&all, first);

  if (rows->len == 0)
    return next;

  while (!is_apart (&all, nq_tokens_get (tokens, next))
         && !nq_grid_rows_is_full (&all, nq_tokens_get (tokens, next)->text - start))
    {
      guint line_start = next, n_rows = rows->len;

      next = nq_grid_rows_scan (&all, line_start);
      if (rows->len == n_rows && !is_border (tokens, line_start, next))
        break;
    }
  propose_blocks (&all, candidates);
  return next;
}
