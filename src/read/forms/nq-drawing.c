/* Boards that do not split into cells, because empty squares are spaces, a spreadsheet's empty
 * fields or shades of any width. Only how far along its line a queen stands tells her column. */

#include "read/forms/nq-forms.h"

#include <string.h>

#define MAX_MARKS 3
#define MAX_SHADED_WIDTH 256
#define MAX_ROWS 4096
#define MAX_LINE_BYTES 16384

typedef struct
{
  gunichar mark;
  int x;
  int row;
} Spot;

typedef struct
{
  NqTokens *tokens;
  gboolean is_east_asian; /* █ and ★ fill two cells, as on a Chinese console */
  gboolean has_wide_marks;
  gunichar marks[MAX_MARKS];
  int counts[MAX_MARKS];
  gunichar above[MAX_SHADED_WIDTH];
  GArray *spots;      /* Spot */
  GArray *row_starts; /* guint tokens, with one more for the end */
} Drawing;

static gboolean
is_filler (gunichar character)
{
  return nq_is_bar (character) || (character < 0x80 && strchr (" \t,;\"'[]", character) != NULL);
}

/* Returns the mark's place in the drawing's alphabet, or -1 if it cannot have one. */
static int
find_mark (Drawing *self, gunichar mark)
{
  gboolean is_letter = mark < 0x80 ? g_ascii_isalnum (mark) : g_unichar_isalnum (mark);

  if (is_letter && !nq_is_queen_mark (mark) && (mark >= 0x80 || strchr ("XxOo", mark) == NULL))
    return -1;

  for (int i = 0; i < MAX_MARKS; i++)
    {
      if (self->counts[i] == 0)
        self->marks[i] = mark;
      if (self->marks[i] == mark)
        return i;
    }
  return -1;
}

/* A row's number or letter may stand at either end, and its line has no cells between bars.
 * Returns the token after the line, or 0 if it is no row. */
static guint
find_line_end (NqTokens *tokens, guint first)
{
  guint end = first, n_blanks = 0;

  do
    {
      const NqToken *token = nq_tokens_get (tokens, end++);

      n_blanks += token->kind == NQ_TOKEN_BLANK && nq_token_get_follower (token) != '"';
      if (token->kind == NQ_TOKEN_END || n_blanks > 1 || end - first > MAX_SHADED_WIDTH
          || token->length > MAX_LINE_BYTES)
        return 0;
      if (token->kind == NQ_TOKEN_NUMBER && end > first + 1
          && !nq_tokens_get (tokens, end)->starts_line)
        return 0;
    }
  while (!nq_tokens_get (tokens, end)->starts_line);
  return end;
}

static gboolean
is_label (const NqToken *token, const char *at)
{
  return g_ascii_isdigit (*at)
         || (at == token->text && token->length == 1 && *at >= 'A' && g_ascii_tolower (*at) <= 'n'
             && g_ascii_isalpha (*at));
}

/* No shade of a chequered board stands above its like. One queen may, if the board is wrong. */
static gboolean
add_row (Drawing *self, guint first)
{
  const NqToken *token = nq_tokens_get (self->tokens, first);
  const char *next = token->text;
  gunichar line[MAX_SHADED_WIDTH] = { 0 };
  int counts[MAX_MARKS], row = self->row_starts->len - 1, x = 0, n_alike = 0;
  guint n_spots = self->spots->len;
  gboolean is_row = TRUE, has_label = FALSE;

  memcpy (counts, self->counts, sizeof counts);
  while (next > self->tokens->text && next[-1] != '\n')
    next--;

  for (; *next != '\n' && is_row; next = g_utf8_next_char (next))
    {
      gunichar character = nq_peek (next);
      gboolean is_wide = character >= 0x80 && g_unichar_iswide_cjk (character);

      if (is_label (token, next))
        has_label = TRUE;
      else if (!is_filler (character))
        {
          int place = find_mark (self, character);

          if (x < MAX_SHADED_WIDTH && !nq_is_queen_mark (character))
            {
              n_alike += self->above[x] == character;
              line[x] = character;
            }
          is_row = place >= 0 && n_alike <= 1 && x < MAX_LINE_BYTES;
          self->counts[MAX (place, 0)]++;
          g_array_append_vals (self->spots, &(Spot){ character, x, row }, 1);
        }
      self->has_wide_marks |= is_wide;
      x += 1 + (is_wide && self->is_east_asian);
    }

  /* A line of one mark is a rule, and a bare number is a heading unless it is amid the rows. */
  guint n_added = self->spots->len - n_spots;

  if (n_added == 0)
    is_row &= has_label && row > 0 && nq_tokens_get (self->tokens, first + 1)->starts_line
              && nq_tokens_get (self->tokens, g_array_index (self->row_starts, guint, 0))->kind
                     == NQ_TOKEN_NUMBER;
  else if (n_added > 2 && n_added == token->length && token->kind == NQ_TOKEN_MARKS)
    is_row &= token->text[strspn (token->text, (char[]){ *token->text, 0 })] > ' ';

  if (is_row)
    memcpy (self->above, line, sizeof line);
  else
    {
      memcpy (self->counts, counts, sizeof counts);
      g_array_set_size (self->spots, n_spots);
    }
  return is_row;
}

/* The queen is a sure mark, or else the rarest. Returns 0 if the other marks are two plain shades,
 * which have a cell each, as in "Q # . #". */
static gunichar
find_queen_mark (const Drawing *self, gboolean *is_shaded)
{
  const Spot *spots = (Spot *) self->spots->data;
  int queen = -1, n_marks = 0;
  gboolean has_wide_shade = FALSE;

  for (int i = 0; i < MAX_MARKS && self->counts[i] > 0; i++, n_marks++)
    if (queen < 0 || nq_is_queen_mark (self->marks[i])
        || (self->counts[i] < self->counts[queen] && !nq_is_queen_mark (self->marks[queen])))
      queen = i;
  for (guint i = 1; i < self->spots->len; i++)
    has_wide_shade |= spots[i].mark == spots[i - 1].mark && spots[i].x == spots[i - 1].x + 1
                      && spots[i].row == spots[i - 1].row;

  *is_shaded = n_marks > 1;
  if (queen < 0 || (n_marks == MAX_MARKS && !has_wide_shade))
    return 0;

  gunichar mark = self->marks[queen];

  return mark >= 0x80 || strchr ("Qq*Xx#@Oo", mark) != NULL ? mark : 0;
}

static int
greatest_common_divisor (int a, int b)
{
  return b == 0 ? a : greatest_common_divisor (b, a % b);
}

/* Keeps the spots of @mark alone and turns their places into columns. Returns how many it takes. */
static int
find_columns (GArray *spots, gunichar mark)
{
  Spot *queens = (Spot *) spots->data;
  int left = G_MAXINT, pitch = 0, width = 0;
  guint n_queens = 0;

  for (guint i = 0; i < spots->len; i++)
    if (queens[i].mark == mark)
      queens[n_queens++] = queens[i];
  g_array_set_size (spots, n_queens);

  for (guint i = 0; i < n_queens; i++)
    left = MIN (left, queens[i].x);
  for (guint i = 0; i < n_queens; i++)
    pitch = greatest_common_divisor (queens[i].x - left, pitch);
  for (guint i = 0; i < n_queens; i++)
    {
      queens[i].x = (queens[i].x - left) / MAX (pitch, 1);
      width = MAX (width, queens[i].x + 1);
    }
  return width;
}

/* Returns how many rows it has dealt with. */
static int
propose_boards (Drawing *self, NqCandidates *candidates)
{
  int n_rows = self->row_starts->len - 1;
  gboolean is_shaded;
  gunichar mark = find_queen_mark (self, &is_shaded);
  int width = find_columns (self->spots, mark);
  int n_queens = self->spots->len;
  NqCandidate candidate = { .family = 2 * mark + self->is_east_asian,
                            .style.form = NQ_FORM_GRID,
                            .is_guess = !is_shaded };

  /* Marks under one another are the bullets or the frame of some text. */
  if (n_queens < 2 || (width < 3 && !nq_is_queen_mark (mark)) || n_queens > 2 * n_rows)
    return n_rows;
  if (n_rows == MAX_ROWS && width <= n_rows)
    n_rows -= n_rows % width;

  int height = width >= NQ_MIN_PLAIN_SIZE && n_rows % width == 0 ? width : n_rows;

  if (n_rows < NQ_MIN_PLAIN_SIZE || width > height + 1 || (height > 2 * width && width > 1))
    {
      candidate.role = NQ_DOUBT_NOT_SQUARE;
      candidate.needs_family = is_shaded || !nq_is_queen_mark (mark);
    }

  candidate.size = MAX (height, width);
  for (int top = 0, i = 0; top < n_rows; top += height)
    {
      const Spot *queens = (Spot *) self->spots->data;

      for (; i < n_queens && queens[i].row < top + height; i++)
        nq_candidates_add_queen (candidates, queens[i].x, queens[i].row - top);
      candidate.first_token = g_array_index (self->row_starts, guint, top);
      candidate.last_token = g_array_index (self->row_starts, guint, top + height) - 1;
      nq_candidates_add (candidates, self->tokens, candidate);
    }
  return n_rows;
}

/* Returns the token after the drawing. */
static guint
propose (Drawing *self, guint first, NqCandidates *candidates)
{
  g_autoptr (GArray) spots = self->spots = g_array_new (FALSE, FALSE, sizeof (Spot));
  g_autoptr (GArray) row_starts = self->row_starts = g_array_new (FALSE, FALSE, sizeof (guint));
  guint first_line = nq_tokens_get (self->tokens, first)->line;

  g_array_append_val (row_starts, first);
  for (guint row = 0, start = first, end; row < MAX_ROWS; row++, start = end)
    {
      end = find_line_end (self->tokens, start);
      if (end == 0 || nq_tokens_get (self->tokens, start)->line != first_line + row
          || !add_row (self, start))
        break;
      g_array_append_val (row_starts, end);
    }
  return g_array_index (row_starts, guint, propose_boards (self, candidates));
}

guint
nq_propose_drawing (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  if (!nq_tokens_get (tokens, first)->starts_line || find_line_end (tokens, first) == 0)
    return first + 1;

  Drawing drawing = { tokens };
  guint end = propose (&drawing, first, candidates);

  if (drawing.has_wide_marks)
    {
      guint wide_end = propose (&(Drawing){ tokens, .is_east_asian = TRUE }, first, candidates);

      end = MAX (end, wide_end);
    }
  return MAX (end, first + 1);
}
