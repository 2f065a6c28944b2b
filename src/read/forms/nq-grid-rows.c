#include "read/forms/nq-grid-rows.h"

#include "core/board/nq-bits.h"

#include <string.h>

#define N_KIND_BITS 3
#define MAX_CELL_CHARS 3
#define MAX_PACKED_MARKS 3
#define MAX_OTHER_FIELDS 24
#define MAX_ROW_BYTES 8000000
#define FULL_BYTES 1000000

/* Tokens with no gap between them. */
typedef struct
{
  guint first, last;
  const NqToken *token; /* the first */
  gsize n_bytes;
  int length;  /* in characters */
  NqMark mark; /* 0 if it cannot be one cell */
} Field;

static NqMark
get_kind (gunichar character)
{
  if (character >= '0' && character <= '9')
    return character > '1' ? NQ_MARK_NUMBER | NQ_MARK_ABOVE_ONE : NQ_MARK_NUMBER;
  return nq_is_queen_mark (character) ? NQ_MARK_QUEEN : 0;
}

static NqMark
mark_character (gunichar character)
{
  return character << N_KIND_BITS | get_kind (character);
}

static gboolean
is_value_word (const Field *field)
{
  static const char *const words[] = { "true", "false", "none", "null", "nil", "queen", "empty" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (field->n_bytes == strlen (words[i]) && nq_token_starts_with (field->token, words[i]))
      return TRUE;
  return FALSE;
}

/* A cell is a few characters that are not a word, or a word that programs print for a value. */
static NqMark
mark_field (const Field *field)
{
  const char *text = field->token->text;
  gboolean is_word = field->length > MAX_CELL_CHARS;
  gunichar letter = 0;
  NqMark kind = 0, hash = 0;

  if (field->length == 1)
    return mark_character (nq_peek (text));
  if (is_word && !is_value_word (field))
    return 0;

  for (const char *next = text; next < text + field->n_bytes; next = g_utf8_next_char (next))
    {
      gunichar character = nq_peek (next);

      hash = nq_hash_mix (hash, character);
      kind |= get_kind (character);
      if (!g_ascii_isdigit (*next) && g_unichar_isalpha (character))
        {
          is_word |= letter != 0 && letter != character;
          letter = character;
        }
    }
  if (g_ascii_isdigit (text[0]) && g_ascii_isdigit (text[1]))
    kind |= NQ_MARK_ABOVE_ONE;
  return is_word && !is_value_word (field) ? 0 : (hash | 1U << 27) << N_KIND_BITS | kind;
}

/* A blank that is not @blank_length wide is no cell. */
static Field
read_field (NqTokens *tokens, guint first, int blank_length)
{
  Field field = { first, first, nq_tokens_get (tokens, first) };

  field.n_bytes = field.token->length;
  while (nq_tokens_get (tokens, field.last + 1)->is_glued && field.n_bytes < MAX_ROW_BYTES / 4)
    field.n_bytes += nq_tokens_get (tokens, ++field.last)->length;
  for (gsize i = 0; i < field.n_bytes; i++)
    field.length += (field.token->text[i] & 0xc0) != 0x80;

  if (field.token->kind == NQ_TOKEN_BLANK)
    field.mark = field.length == blank_length ? mark_character (' ') : 0;
  else if (field.token->kind != NQ_TOKEN_END)
    field.mark = mark_field (&field);
  return field;
}

/* The space between two bordered boards looks like a blank cell, but is rare or of another width.
 * Returns the width of the line's blank cells, or -1. */
static int
measure_blanks (NqTokens *tokens, guint first)
{
  int n_blanks = 0, n_tokens = 0, length = -1, lead = 0;

  for (; n_tokens < NQ_TOKEN_BATCH; n_tokens++)
    {
      const NqToken *token = nq_tokens_get (tokens, first + n_tokens);

      if (n_tokens > 0 && token->starts_line && (!token->in_brackets || n_tokens > 8))
        break;
      if (token->kind != NQ_TOKEN_BLANK)
        continue;
      n_blanks++;
      if (lead == 0)
        length = token->length;
      lead += (int) token->length == length ? 1 : -1;
    }
  return 5 * n_blanks < n_tokens ? -1 : length;
}

/* Whether @b follows the field before it as @a does. Cells of different widths may be padded on
 * either side. */
static gboolean
has_same_gap (const Field a[2], const Field b[2])
{
  int padding_change = b[1].token->gap_width - a[1].token->gap_width;

  if (a[1].token->gap != 0 || b[1].token->gap != 0)
    return a[1].token->gap == b[1].token->gap;
  if (b[1].token->starts_line)
    return TRUE;

  padding_change -= b[1].token->is_wrapped + b[0].token->is_wrapped;
  padding_change += a[1].token->is_wrapped + a[0].token->is_wrapped;
  return padding_change == 0 || padding_change + b[0].length - a[0].length == 0
         || padding_change + b[1].length - a[1].length == 0
         || b[1].token->gap_width == a[1].token->gap_width;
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

/* Stops counting at a few. */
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

gboolean
nq_grid_rows_is_uniform (const NqGridRows *self, const NqGridRow *row)
{
  return count_marks (nq_grid_rows_get_cells (self, row), row->width) == 1;
}

gboolean
nq_grid_rows_has_mark (const NqGridRows *self, const NqGridRow *row, NqMark mark)
{
  for (int i = 0; i < row->width; i++)
    if (nq_grid_rows_get_cells (self, row)[i] == mark)
      return TRUE;
  return FALSE;
}

int
nq_grid_rows_count (const NqGridRows *self, const NqGridRow *row, NqMark kind)
{
  int count = 0;

  for (int i = 0; i < row->width; i++)
    count += (nq_grid_rows_get_cells (self, row)[i] & kind) != 0;
  return count;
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

/* Makes a row of the cells from @first_cell on, or takes them back. */
static gboolean
end_row (NqGridRows *self, guint first_cell, const Field *first, const Field *last)
{
  NqGridRow row = { first->first,
                    last->last,
                    first->token->line,
                    last->token->line,
                    first_cell,
                    self->cells->len - first_cell,
                    first->token->n_closed,
                    first->token->after_comma };

  if (is_framed (self, &row))
    {
      row.first_cell++;
      row.width -= 2;
    }

  const NqMark *cells = nq_grid_rows_get_cells (self, &row);
  gboolean has_queen = nq_grid_rows_count (self, &row, NQ_MARK_QUEEN) > 0;
  gboolean is_row = row.width >= NQ_MIN_PLAIN_SIZE ? is_repetitive (cells, row.width) : has_queen;

  if (!is_row || (first == last && count_marks (cells, row.width) > MAX_PACKED_MARKS + has_queen))
    {
      self->cells->len = first_cell;
      return FALSE;
    }

  if (!nq_grid_rows_is_uniform (self, &row))
    {
      self->n_full = row.width == self->full_width ? self->n_full + 1 : 1;
      self->full_width = row.width;
    }
  g_array_append_val (self->rows, row);
  return TRUE;
}

/* Borders, words, figures and serial numbers have few characters too, but are no rows. */
static gboolean
may_be_packed_row (NqTokens *tokens, const Field *field)
{
  const char *text = field->token->text, *end = text + field->n_bytes;
  gsize n_digits = strspn (text, "0123456789");
  gsize n_dots = strspn (text + n_digits, ".");
  char after_dots = text[n_digits + n_dots];
  guint32 letters = 0;

  /* "+----+" */
  if (text[0] == '+' && text[1] != '+' && end[-1] == '+' && text + strspn (text, "+-=") == end)
    return FALSE;

  /* "0.0101", "1..6" and "1..11," */
  if (n_digits > 0 && g_ascii_isdigit (after_dots)
      && (n_dots == 1 || (n_dots == 2 && (after_dots != text[0] || *end == ','))))
    return FALSE;

  /* "0010:", "0010.", "#0010" and "Solution 0010" */
  if (n_digits == field->n_bytes && field->first > 0 && field->token->gap == 0
      && !field->token->starts_line
      && nq_tokens_get (tokens, field->first - 1)->kind == NQ_TOKEN_WORD
      && g_ascii_isalpha (nq_tokens_get (tokens, field->first - 1)->text[1]))
    return FALSE;
  if (n_digits > 2 && (text[n_digits] == ':' || (n_dots == 1 && text + n_digits + 1 == end)))
    return FALSE;
  if (text[0] == '#' && field->last == field->first + 1
      && nq_tokens_get (tokens, field->last)->value > 0 && field->token->length == 1)
    return FALSE;

  /* Three letters make a row only if programs use them as marks: "Roll" and "Queen" are words. */
  for (const char *next = text; next < end; next++)
    if (g_ascii_isalpha (*next))
      letters |= 1U << (g_ascii_tolower (*next) - 'a');
  return field->token->kind != NQ_TOKEN_BLANK && field->token->kind != NQ_TOKEN_FIGURE
         && field->n_bytes <= MAX_ROW_BYTES
         && (nq_bits_count (letters) <= 2 || text + strspn (text, "QXOBWqxobw.") >= end);
}

static void
add_packed_row (NqGridRows *self, const Field *field)
{
  guint first_cell = self->cells->len;
  const char *next = field->token->text;

  if (!may_be_packed_row (self->tokens, field))
    return;

  g_array_set_size (self->cells, first_cell + field->length);
  for (int i = 0; i < field->length; i++, next = g_utf8_next_char (next))
    g_array_index (self->cells, NqMark, first_cell + i) = mark_character (nq_peek (next));
  end_row (self, first_cell, field, field);
}

/* Adds the row that starts with @first, if one does. Returns the token to go on from. */
static guint
add_row (NqGridRows *self, Field first, int blank_length)
{
  Field start[2] = { first }, latest[2] = { first, first };
  guint first_cell = self->cells->len;
  int width = 0;

  for (Field next = first; next.mark != 0 && next.token->text - first.token->text < MAX_ROW_BYTES;
       next = read_field (self->tokens, next.last + 1, blank_length))
    {
      /* Node and NumPy wrap a row inside its brackets. */
      gboolean is_wrapped = first.token->after_opener && next.token->in_brackets;

      if (width > 0 && next.token->starts_line && !is_wrapped)
        break;
      if (width > 1 && !has_same_gap (start, (Field[]){ latest[1], next }))
        break;
      if (width++ == 1)
        start[1] = next;
      latest[0] = latest[1];
      latest[1] = next;
      g_array_append_val (self->cells, next.mark);
    }

  /* The rows of tiny boards are told from prose by being all there is on the line. */
  gboolean fills_line =
      first.token->starts_line && nq_tokens_get (self->tokens, latest[1].last + 1)->starts_line;

  if (width >= NQ_MIN_PLAIN_SIZE)
    return end_row (self, first_cell, &first, &latest[1]) ? latest[1].last + 1 : latest[1].first;
  if (fills_line && (width > 1 || (width == 1 && first.length == 1))
      && end_row (self, first_cell, &first, &latest[1]))
    return latest[1].last + 1;

  self->cells->len = first_cell;
  if (first.length >= NQ_MIN_PLAIN_SIZE || (fills_line && width == 1))
    add_packed_row (self, &first);
  return first.last + 1;
}

/* A counter, a word or a rule beside a row may look like a row too. Only the best width stays,
 * and any row with a sure queen. */
static void
drop_bystanders (NqGridRows *self, guint first)
{
  gint64 best_rank = 0;
  int best_width = 0;
  guint n_kept = first;

  for (guint i = first; i < self->rows->len; i++)
    {
      const NqGridRow *row = nq_grid_rows_get (self, i);
      gint64 kind = 2 * (nq_grid_rows_count (self, row, NQ_MARK_QUEEN) > 0)
                    + !nq_grid_rows_is_uniform (self, row);
      gint64 rank = MIN (kind, 2) << 32 | row->width;

      if (rank > best_rank)
        {
          best_rank = rank;
          best_width = row->width;
        }
    }

  for (guint i = first; i < self->rows->len; i++)
    {
      const NqGridRow *row = nq_grid_rows_get (self, i);

      if (row->width == best_width || nq_grid_rows_count (self, row, NQ_MARK_QUEEN) > 0)
        *nq_grid_rows_get (self, n_kept++) = *row;
    }
  g_array_set_size (self->rows, n_kept);
}

gboolean
nq_grid_rows_is_full (const NqGridRows *self, gsize n_bytes)
{
  if (n_bytes < FULL_BYTES || n_bytes > MAX_ROW_BYTES || self->rows->len == 0)
    return n_bytes >= FULL_BYTES;

  const NqGridRow *last = nq_grid_rows_get (self, self->rows->len - 1);
  guint n_beside = 1;

  while (n_beside < MIN (self->rows->len, (guint) last->width)
         && last[-(int) n_beside].line == last->line)
    n_beside++;
  return self->n_full % ((guint64) last->width * n_beside) == 0;
}

guint
nq_grid_rows_scan (NqGridRows *self, guint first)
{
  const char *start = nq_tokens_get (self->tokens, first)->text;
  int blank_length = measure_blanks (self->tokens, first);
  guint first_row = self->rows->len, first_cell = self->cells->len, next = first;

  do
    next = add_row (self, read_field (self->tokens, next, blank_length), blank_length);
  while (!nq_tokens_get (self->tokens, next)->starts_line
         && !nq_grid_rows_is_full (self, nq_tokens_get (self->tokens, next)->text - start));

  /* In a long line of other things, a few fields look like rows by chance. */
  if (next - first > MAX_OTHER_FIELDS + 2 * (self->cells->len - first_cell))
    g_array_set_size (self->rows, first_row);
  if (self->rows->len > first_row + 1)
    drop_bystanders (self, first_row);
  return next;
}
