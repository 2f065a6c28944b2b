/* A row is either short fields with equal gaps (". . Q ." or "|   | Q |"), or one field with a
 * cell for each character. */

#include "read/nq-grid-rows.h"

#include "core/board/nq-bits.h"

#include <string.h>

#define MAX_PACKED_MARKS 3
#define MAX_OTHER_FIELDS 24

void
nq_grid_rows_init (NqGridRows *self)
{
  *self = (NqGridRows){ .rows = g_array_new (FALSE, FALSE, sizeof (NqGridRow)),
                        .cells = g_array_new (FALSE, FALSE, sizeof (NqMark)),
                        .fields = g_array_new (FALSE, FALSE, sizeof (NqField)) };
}

void
nq_grid_rows_clear (NqGridRows *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->cells);
  g_array_unref (self->fields);
}

/* Whether the field at @b follows the one before it as the field at @a does. Cells of different
 * widths may be padded on either side. */
static gboolean
has_same_gap (const NqField *a, const NqField *b)
{
  int pitch_change = (b->x - b[-1].x) - (a->x - a[-1].x);
  int padding_change = pitch_change - (b[-1].length - a[-1].length);

  if (a->gap != 0 || b->gap != 0)
    return a->gap == b->gap;
  return pitch_change == 0 || padding_change == 0 || padding_change + (b->length - a->length) == 0;
}

/* Most of a row is empty squares, all alike or chequered. */
static gboolean
is_repetitive (const NqMark *cells, int width)
{
  int n_repeats = 0;

  for (int i = 1; i < width; i++)
    n_repeats += cells[i] == cells[i - 1] || (i >= 2 && cells[i] == cells[i - 2]);
  return n_repeats >= MAX (1, (width - 3) / 3);
}

static int
count_marks (const NqMark *cells, int width)
{
  NqMark seen[MAX_PACKED_MARKS + 2];
  guint n_seen = 0;

  for (int i = 0; i < width && n_seen < G_N_ELEMENTS (seen); i++)
    {
      guint place = 0;

      while (place < n_seen && seen[place] != cells[i])
        place++;
      if (place == n_seen)
        seen[n_seen++] = cells[i];
    }
  return n_seen;
}

/* As in "#..Q.#": the same mark at both ends, and two others between them. */
static gboolean
is_framed (const NqGridRows *self, const NqGridRow *row)
{
  const NqMark *cells = nq_grid_rows_get_cells (self, row);
  NqGridRow inside = { .first_cell = row->first_cell + 1, .width = row->width - 2 };

  return inside.width >= NQ_MIN_PLAIN_SIZE && cells[0] == cells[row->width - 1]
         && !(cells[0] & (NQ_MARK_QUEEN | NQ_MARK_NUMBER))
         && !nq_grid_rows_has_mark (self, &inside, cells[0])
         && !nq_grid_rows_is_uniform (self, &inside);
}

/* Makes a row of the cells from @row.first_cell on, or takes them back. */
static gboolean
end_row (NqGridRows *self, NqGridRow row, gboolean is_packed)
{
  row.width = self->cells->len - row.first_cell;
  if (is_framed (self, &row))
    {
      row.first_cell++;
      row.width -= 2;
    }

  const NqMark *cells = nq_grid_rows_get_cells (self, &row);
  gboolean is_row = row.width >= NQ_MIN_PLAIN_SIZE ? is_repetitive (cells, row.width)
                                                   : nq_grid_rows_has_queen (self, &row);

  if (is_row && is_packed)
    is_row =
        count_marks (cells, row.width) <= MAX_PACKED_MARKS + nq_grid_rows_has_queen (self, &row);

  if (is_row)
    g_array_append_val (self->rows, row);
  else
    g_array_set_size (self->cells, row.first_cell);
  return is_row;
}

static gboolean
add_spaced_row (NqGridRows *self, const NqField *fields, int n_fields, guint line)
{
  NqGridRow row = { line, self->cells->len, 0, fields[0].n_closed, fields[0].follows_comma };

  g_array_set_size (self->cells, row.first_cell + n_fields);
  for (int i = 0; i < n_fields; i++)
    g_array_index (self->cells, NqMark, row.first_cell + i) = fields[i].mark;
  return end_row (self, row, FALSE);
}

static gboolean
is_border (const NqField *field)
{
  const char *text = field->text.start;

  return text[0] == '+' && field->text.end[-1] == '+'
         && strspn (text, "+-=") == (gsize) field->length && strspn (text, "+") < 2;
}

/* Three letters make a row only if programs use them as marks: "Roll" and "Queen" are words. */
static gboolean
is_word (const NqField *field)
{
  guint32 letters = 0;

  for (const char *next = field->text.start; next < field->text.end; next++)
    if (g_ascii_isalpha (*next))
      letters |= 1U << (g_ascii_tolower (*next) - 'a');
  return nq_bits_count (letters) > 2
         && strspn (field->text.start, "QXOBWqxobw.") < (gsize) field->length;
}

/* As in "0.0101", "1..6" and "1..11,". */
static gboolean
is_figure (const NqField *field)
{
  const char *text = field->text.start;
  gsize n_digits = strspn (text, "0123456789");
  gsize n_dots = strspn (text + n_digits, ".");
  char after = text[n_digits + n_dots];

  return n_digits > 0 && g_ascii_isdigit (after)
         && (n_dots == 1 || (n_dots == 2 && (after != text[0] || *field->text.end == ',')));
}

static void
add_packed_row (NqGridRows *self, const NqField *field, guint line)
{
  NqGridRow row = { line, self->cells->len, 0, field->n_closed, field->follows_comma };
  guint cell = row.first_cell;

  if (field->text.start == field->text.end || is_border (field) || is_word (field)
      || is_figure (field))
    return;

  g_array_set_size (self->cells, cell + field->length);
  for (const char *next = field->text.start; next < field->text.end; next = g_utf8_next_char (next))
    g_array_index (self->cells, NqMark, cell++) = nq_mark_character (g_utf8_get_char (next));
  end_row (self, row, TRUE);
}

static int
measure_run (const NqField *fields, int n_fields)
{
  int length = 0;

  while (length < n_fields && fields[length].mark != 0
         && (length < 2 || has_same_gap (&fields[1], &fields[length])))
    length++;
  return length;
}

static void
find_rows (NqGridRows *self, const NqField *fields, int n_fields, guint line)
{
  for (int i = 0; i < n_fields;)
    {
      int length = measure_run (&fields[i], n_fields - i);

      /* The rows of tiny boards are told from prose by being all there is on the line. */
      if (length == n_fields && length < NQ_MIN_PLAIN_SIZE && (length > 1 || fields[0].length == 1)
          && add_spaced_row (self, fields, length, line))
        return;

      if (length >= NQ_MIN_PLAIN_SIZE)
        i += add_spaced_row (self, &fields[i], length, line) ? length : length - 1;
      else
        {
          if (fields[i].length >= NQ_MIN_PLAIN_SIZE || (n_fields == 1 && fields[i].mark != 0))
            add_packed_row (self, &fields[i], line);
          i++;
        }
    }
}

/* A counter, a word or a rule beside a row may look like a row too. Only the best width stays,
 * and any row with a sure queen. */
static void
drop_bystanders (NqGridRows *self, guint first)
{
  NqGridRow *rows = (NqGridRow *) self->rows->data;
  gint64 best_rank = 0;
  int best_width = 0;
  guint n_kept = first;

  for (guint i = first; i < self->rows->len; i++)
    {
      gint64 kind =
          nq_grid_rows_has_queen (self, &rows[i]) ? 2 : !nq_grid_rows_is_uniform (self, &rows[i]);
      gint64 rank = kind << 32 | rows[i].width;

      if (rank > best_rank)
        {
          best_rank = rank;
          best_width = rows[i].width;
        }
    }

  for (guint i = first; i < self->rows->len; i++)
    if (rows[i].width == best_width || nq_grid_rows_has_queen (self, &rows[i]))
      rows[n_kept++] = rows[i];
  g_array_set_size (self->rows, n_kept);
}

/* In a long line of other things, a few fields look like rows by chance. */
static gboolean
are_outnumbered (const NqGridRows *self, guint first)
{
  guint n_cells = self->cells->len - g_array_index (self->rows, NqGridRow, first).first_cell;

  return self->fields->len > MAX_OTHER_FIELDS + 2 * n_cells;
}

gboolean
nq_grid_rows_scan (NqGridRows *self, NqSpan text, guint line)
{
  guint first = self->rows->len;

  nq_split_fields (text, self->fields, &self->n_closed);
  find_rows (self, (NqField *) self->fields->data, self->fields->len, line);
  if (self->rows->len > first && are_outnumbered (self, first))
    g_array_set_size (self->rows, first);
  if (self->rows->len > first + 1)
    drop_bystanders (self, first);
  return self->rows->len > first;
}

gboolean
nq_grid_rows_is_uniform (const NqGridRows *self, const NqGridRow *row)
{
  return count_marks (nq_grid_rows_get_cells (self, row), row->width) == 1;
}

gboolean
nq_grid_rows_has_mark (const NqGridRows *self, const NqGridRow *row, NqMark mark)
{
  const NqMark *cells = nq_grid_rows_get_cells (self, row);

  for (int i = 0; i < row->width; i++)
    if (cells[i] == mark)
      return TRUE;
  return FALSE;
}

gboolean
nq_grid_rows_has_queen (const NqGridRows *self, const NqGridRow *row)
{
  const NqMark *cells = nq_grid_rows_get_cells (self, row);

  for (int i = 0; i < row->width; i++)
    if (cells[i] & NQ_MARK_QUEEN)
      return TRUE;
  return FALSE;
}
