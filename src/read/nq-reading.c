#include "read/nq-decode.h"
#include "read/nq-source.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (nq - read - error - quark, nq_read_error)

gboolean
nq_reading_accepts (const guint8 *bytes, gsize length, GError **error)
{
  if (length > NQ_MAX_TEXT_BYTES)
    g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_TOO_LARGE,
                 _ ("The text is longer than the limit of %d MB"), NQ_MAX_TEXT_MEGABYTES);
  else if (nq_decode_is_binary (bytes, length))
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_BINARY,
                         _ ("This is binary data, not text"));
  else
    return TRUE;
  return FALSE;
}

GArray *
nq_reading_list_queens (const NqReading *self, const NqReadBoard *board)
{
  GArray *queens = g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), board->n_queens);

  for (guint i = 0; i < board->n_queens; i++)
    {
      NqSquare queen = nq_reading_get_queen (self, board, i);

      if (nq_square_is_on_board (queen, board->size))
        g_array_append_val (queens, queen);
    }
  return queens;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const NqReadBoard *first = a;
  const NqReadBoard *second = b;

  return (first->line > second->line) - (first->line < second->line);
}

/* Whether @b is @a again, perhaps with rows for columns, with its ranks the other way up, or
 * counted from 0 where its values did not show that. */
static gboolean
shows_same_board (const NqReading *self, const NqReadBoard *a, const NqReadBoard *b)
{
  if (b->style.form == NQ_FORM_GRID && a->style.form != NQ_FORM_GRID)
    return shows_same_board (self, b, a);

  g_autoptr (GArray) wanted = nq_reading_list_queens (self, a);

  for (int variant = 0; variant < 8; variant++)
    {
      g_autoptr (GArray) queens = nq_reading_list_queens (self, b);
      gboolean is_same = queens->len == wanted->len;

      for (guint i = 0; i < queens->len; i++)
        {
          NqSquare *queen = &g_array_index (queens, NqSquare, i);

          if (variant & 4)
            queen->row += queen->row + 1 < b->size;
          if (variant & 1)
            *queen = (NqSquare){ queen->row, queen->column };
          if (variant & 2)
            queen->row = b->size - 1 - queen->row;
        }
      g_array_sort (queens, nq_square_compare);

      for (guint i = 0; i < queens->len && is_same; i++)
        is_same = nq_square_equal (g_array_index (queens, NqSquare, i),
                                   g_array_index (wanted, NqSquare, i));
      if (is_same)
        return TRUE;
    }
  return FALSE;
}

/* Many programs print each board twice, as numbers and as a picture. That is one board, and the
 * picture says which way up it is. Returns, for each board that is left, whether it had an echo. */
static guint8 *
merge_echoes (NqReading *self)
{
  NqReadBoard *boards = (NqReadBoard *) self->boards->data;
  guint8 *had_echo = g_new0 (guint8, self->boards->len);
  guint forms_of_latest = 0, n_kept = 0;

  for (guint i = 0; i < self->boards->len; i++)
    {
      NqReadBoard *latest = &boards[MAX (n_kept, 1) - 1];
      guint form = 1U << boards[i].style.form;

      if (n_kept == 0 || (forms_of_latest & form) || latest->size != boards[i].size
          || !shows_same_board (self, latest, &boards[i]))
        {
          boards[n_kept++] = boards[i];
          forms_of_latest = form;
          continue;
        }

      had_echo[n_kept - 1] = TRUE;
      forms_of_latest |= form;
      if (boards[i].style.form == NQ_FORM_GRID)
        *latest = boards[i];
    }
  g_array_set_size (self->boards, n_kept);
  return had_echo;
}

/* Where boards have echoes and the others all come in two forms, those were meant to be the same.
 */
static void
doubt_false_echoes (NqSource *source, const guint8 *had_echo)
{
  const NqReadBoard *boards = (NqReadBoard *) source->reading->boards->data;
  const NqReadBoard *first_false = NULL;
  guint n_boards = source->reading->boards->len;
  gboolean has_echoes = FALSE;

  for (guint i = 0; i < n_boards; i += had_echo[i] ? 1 : 2)
    if (had_echo[i])
      has_echoes = TRUE;
    else if (i + 1 == n_boards || had_echo[i + 1]
             || boards[i].style.form == boards[i + 1].style.form)
      return;
    else if (first_false == NULL)
      first_false = &boards[i];

  if (has_echoes && first_false != NULL)
    nq_source_doubt (source, first_false->line - 1,
                     _ ("this board is printed in two forms, which do not agree"));
}

static void
number_lines_as_written (NqSource *source)
{
  NqReadBoard *boards = (NqReadBoard *) source->reading->boards->data;

  for (guint i = 0; i < source->reading->boards->len; i++)
    boards[i].line = nq_source_get_written_line (source, boards[i].line - 1) + 1;
}

static gboolean
recognize (NqSource *source)
{
  static void (*const recognizers[]) (NqSource *) = { nq_read_fen, nq_read_chequered_grids,
                                                      nq_read_grids, nq_read_spaced_grids,
                                                      nq_read_numbers };
  guint n_recognizers = G_N_ELEMENTS (recognizers);

  for (guint i = 0; i < n_recognizers; i++)
    {
      recognizers[i](source);
      if (nq_monitor_should_stop (source->monitor))
        return FALSE;
      nq_monitor_report (source->monitor, (i + 1.0) / (n_recognizers + 1));
    }

  g_array_sort (source->reading->boards, compare_lines);

  g_autofree guint8 *had_echo = merge_echoes (source->reading);

  doubt_false_echoes (source, had_echo);
  number_lines_as_written (source);
  for (guint line = 0; line < source->n_lines; line++)
    source->reading->n_skipped_lines +=
        !source->line_is_used[line] && !nq_span_is_blank (nq_source_get_line (source, line));
  return TRUE;
}

NqReading *
nq_reading_new (GBytes *bytes, NqReadOptions options, const NqMonitor *monitor, GError **error)
{
  g_return_val_if_fail (options.size >= 0 && options.size <= NQ_MAX_READ_SIZE, NULL);

  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  const char *encoding = NULL;

  if (length > 0 && !nq_reading_accepts (data, length, error))
    return NULL;

  GString *text = length > 0 ? nq_decode (data, length, &encoding) : g_string_new (NULL);
  g_auto (NqSource) source;

  nq_source_init (&source, text, options, monitor);
  source.reading->encoding = encoding;

  if (!recognize (&source))
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_STOPPED, _ ("Cancelled"));
  else if (source.doubt_is_limit)
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_TOO_LARGE, source.reading->doubt);
  else if (source.reading->boards->len > 0)
    return g_steal_pointer (&source.reading);
  else if (source.reading->doubt != NULL)
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD, source.reading->doubt);
  else if (source.reading->n_skipped_lines == 0)
    g_set_error_literal (error, NQ_READ_ERROR, NQ_READ_ERROR_EMPTY, _ ("The text is empty"));
  else
    g_set_error_literal (
        error, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD,
        _ ("No board found: the text holds no lists of numbers, pairs, grids, chess squares or FEN"));
  return NULL;
}

void
nq_reading_free (NqReading *self)
{
  g_array_unref (self->boards);
  g_array_unref (self->queens);
  g_free (self->doubt);
  g_free (self);
}
