#include "read/nq-source.h"

#include "core/text/nq-text.h"
#include "read/nq-html.h"
#include "read/nq-unfold.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define MAX_QUOTED_CHARS 40

void
nq_source_init (NqSource *self, GString *text, NqReadOptions options, const NqMonitor *monitor)
{
  *self = (NqSource){ .options = options, .monitor = monitor };
  self->origins = g_array_new (FALSE, FALSE, sizeof (guint));

  GString *shown = nq_html_render (text, self->origins);

  if (shown != NULL)
    {
      self->written = text;
      text = shown;
    }
  self->text = text;

  nq_unfold (text);
  if (text->len == 0 || text->str[text->len - 1] != '\n')
    g_string_append_c (text, '\n');

  self->line_starts = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint start = 0;; start = strchr (text->str + start, '\n') - text->str + 1)
    {
      g_array_append_val (self->line_starts, start);
      if (start == text->len)
        break;
    }
  self->n_lines = self->line_starts->len - 1;
  self->line_is_used = g_new0 (guint8, self->n_lines);

  self->reading = g_new0 (NqReading, 1);
  self->reading->boards = g_array_new (FALSE, FALSE, sizeof (NqReadBoard));
  self->reading->queens = g_array_new (FALSE, FALSE, sizeof (NqReadQueen));
}

void
nq_source_clear (NqSource *self)
{
  g_string_free (self->text, TRUE);
  if (self->written != NULL)
    g_string_free (self->written, TRUE);
  g_array_unref (self->origins);
  g_array_unref (self->line_starts);
  g_free (self->line_is_used);
  g_clear_pointer (&self->reading, nq_reading_free);
}

NqSpan
nq_source_get_line (const NqSource *self, guint line)
{
  const guint *starts = &g_array_index (self->line_starts, guint, line);

  return (NqSpan){ self->text->str + starts[0], self->text->str + starts[1] - 1 };
}

guint
nq_source_get_written_line (const NqSource *self, guint line)
{
  return line < self->origins->len ? g_array_index (self->origins, guint, line) : line;
}

guint
nq_source_find_line (const NqSource *self, guint first_line, guint offset)
{
  guint low = first_line, high = MIN (first_line + 2, self->n_lines);

  /* It is nearly always that line or the next. */
  if (g_array_index (self->line_starts, guint, high) <= offset)
    high = self->n_lines;

  while (high - low > 1)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (self->line_starts, guint, middle) <= offset)
        low = middle;
      else
        high = middle;
    }
  return low;
}

void
nq_source_use_lines (NqSource *self, guint first, guint last)
{
  memset (self->line_is_used + first, TRUE, last - first + 1);
}

void
nq_source_add_queen (NqSource *self, int column, int row)
{
  NqReadQueen queen = { CLAMP (column, G_MININT16, G_MAXINT16),
                        CLAMP (row, G_MININT16, G_MAXINT16) };

  g_array_append_val (self->reading->queens, queen);
}

static int
compare_queens (gconstpointer a, gconstpointer b)
{
  const NqReadQueen *first = a;
  const NqReadQueen *second = b;

  return nq_square_compare (&(NqSquare){ first->column, first->row },
                            &(NqSquare){ second->column, second->row });
}

/* Returns how many different queens there are. */
static guint
sort_queens (NqReadQueen *queens, guint n_queens)
{
  guint n_kept = 1;

  while (n_kept < n_queens && compare_queens (&queens[n_kept - 1], &queens[n_kept]) < 0)
    n_kept++;
  if (n_kept == n_queens)
    return n_queens;

  qsort (queens, n_queens, sizeof *queens, compare_queens);
  n_kept = 1;
  for (guint i = 1; i < n_queens; i++)
    if (compare_queens (&queens[n_kept - 1], &queens[i]) != 0)
      queens[n_kept++] = queens[i];
  return n_kept;
}

void
nq_source_end_board (NqSource *self, guint line, int size, NqStyle style)
{
  GArray *boards = self->reading->boards;
  GArray *queens = self->reading->queens;
  NqReadBoard board = { .line = line + 1,
                        .size = self->options.size != 0 ? self->options.size : size,
                        .style = style };

  if (boards->len > 0)
    {
      const NqReadBoard *previous = nq_reading_get_board (self->reading, boards->len - 1);

      board.first_queen = previous->first_queen + previous->n_queens;
    }

  if (size > NQ_MAX_READ_SIZE)
    nq_source_refuse_size (self, line);
  else if (queens->len > board.first_queen)
    board.n_queens = sort_queens (&g_array_index (queens, NqReadQueen, board.first_queen),
                                  queens->len - board.first_queen);

  g_array_set_size (queens, board.first_queen + board.n_queens);
  g_array_append_val (boards, board);
}

static NqSpan
get_line_as_written (const NqSource *self, guint line)
{
  if (self->written == NULL)
    return nq_source_get_line (self, line);

  const char *start = self->written->str;

  for (guint n_before = nq_source_get_written_line (self, line); n_before > 0; n_before--)
    start = strchr (start, '\n') + 1;
  return (NqSpan){ start, start + strcspn (start, "\n") };
}

void
nq_source_doubt (NqSource *self, guint line, const char *reason)
{
  if (self->doubt_is_limit || (self->reading->doubt != NULL && self->doubt_line <= line))
    return;

  NqSpan span = get_line_as_written (self, line);
  g_autofree char *start =
      g_strndup (span.start, MIN (span.end - span.start, 8 * MAX_QUOTED_CHARS));
  g_autofree char *quoted =
      nq_text_make_printable (g_strstrip (g_strdelimit (start, "\t", ' ')), MAX_QUOTED_CHARS);

  g_free (self->reading->doubt);
  /* Translators: a line number, the start of that line, and what is wrong with it. */
  self->reading->doubt = g_strdup_printf (
      _ ("Line %u (“%s”): %s"), nq_source_get_written_line (self, line) + 1, quoted, reason);
  self->doubt_line = line;
}

void
nq_source_refuse_size (NqSource *self, guint line)
{
  if (self->doubt_is_limit)
    return;

  g_autofree char *reason = g_strdup_printf (_ ("this board is larger than the limit of %d×%d"),
                                             NQ_MAX_READ_SIZE, NQ_MAX_READ_SIZE);

  g_clear_pointer (&self->reading->doubt, g_free);
  nq_source_doubt (self, line, reason);
  self->doubt_is_limit = TRUE;
}

gboolean
nq_span_is_blank (NqSpan span)
{
  while (span.start < span.end && g_ascii_isspace (*span.start))
    span.start++;
  return span.start == span.end;
}

gboolean
nq_span_has_letter (NqSpan span)
{
  for (const char *next = span.start; next < span.end; next = g_utf8_next_char (next))
    if ((guchar) *next < 0x80 ? g_ascii_isalpha (*next)
                              : g_unichar_isalpha (g_utf8_get_char (next)))
      return TRUE;
  return FALSE;
}

gboolean
nq_is_queen_mark (gunichar character)
{
  if (character < 0x80)
    return character == 'Q' || character == 'q';
  return g_utf8_strchr ("♛♕♚♔👑👸后皇", -1, character) != NULL;
}

gboolean
nq_squares_solve (const NqSquare *squares, guint n_squares)
{
  guint8 taken[6 * NQ_MAX_READ_SIZE];
  int size = n_squares;
  NqSquare base = { 1, 1 };

  if (n_squares == 0 || n_squares > NQ_MAX_READ_SIZE)
    return FALSE;

  for (int i = 0; i < size; i++)
    {
      base.column &= squares[i].column != 0;
      base.row &= squares[i].row != 0;
    }

  memset (taken, FALSE, 6 * size);
  for (int i = 0; i < size; i++)
    {
      NqSquare queen = { squares[i].column - base.column, squares[i].row - base.row };

      if (!nq_square_is_on_board (queen, size) || taken[queen.column]++ || taken[size + queen.row]++
          || taken[2 * size + queen.column + queen.row]++
          || taken[5 * size + queen.column - queen.row]++)
        return FALSE;
    }
  return TRUE;
}

static int
greatest_common_divisor (int a, int b)
{
  return b == 0 ? a : greatest_common_divisor (b, a % b);
}

int
nq_squares_find_columns (NqSquare *queens, guint n_queens)
{
  int left = G_MAXINT, pitch = 0, width = 0;

  for (guint i = 0; i < n_queens; i++)
    left = MIN (left, queens[i].column);
  for (guint i = 0; i < n_queens; i++)
    pitch = greatest_common_divisor (queens[i].column - left, pitch);
  for (guint i = 0; i < n_queens; i++)
    {
      queens[i].column = (queens[i].column - left) / MAX (pitch, 1);
      width = MAX (width, queens[i].column + 1);
    }
  return width;
}
