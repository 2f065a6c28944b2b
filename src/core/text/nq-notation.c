#include "core/text/nq-notation.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#define CLASSIC_SIZE 8

const char *const nq_format_names[NQ_N_FORMATS + 1] = { "rows", "grid", "textbook", "chess",
                                                        "fen",  "json", "csv",      NULL };

gboolean
nq_format_can_write (NqFormat format, const NqEntry *entry)
{
  if (format != NQ_FORMAT_ROWS && format != NQ_FORMAT_JSON && format != NQ_FORMAT_CSV)
    return TRUE;

  for (guint i = 0; i < entry->n_queens; i++)
    if (entry->queens[i].column != (int) i)
      return FALSE;
  return (int) entry->n_queens == entry->size;
}

gboolean
nq_format_shows_number (NqFormat format)
{
  return format == NQ_FORMAT_TEXTBOOK || nq_format_shows_class (format);
}

gboolean
nq_format_shows_class (NqFormat format)
{
  return format == NQ_FORMAT_JSON || format == NQ_FORMAT_CSV;
}

/* printf() would take most of the time of a long list. */
static inline void
append_number (GString *text, guint number)
{
  char digits[10];
  int length = 0;

  do
    digits[length++] = '0' + number % 10;
  while ((number /= 10) != 0);

  while (length > 0)
    g_string_append_c (text, digits[--length]);
}

static void
append_number_or (GString *text, guint number, const char *none)
{
  if (number != 0)
    append_number (text, number);
  else
    g_string_append (text, none);
}

static void
append_rows (GString *text, const NqEntry *entry, const char *separator)
{
  for (guint i = 0; i < entry->n_queens; i++)
    {
      for (const char *next = separator; i > 0 && *next != '\0'; next++)
        g_string_append_c (text, *next);
      append_number (text, entry->queens[i].row + 1);
    }
}

/* The marks for a queen and for an empty square are equally long. */
static void
append_picture (GString *text, const NqEntry *entry, const char *indent, const char *queen,
                const char *empty)
{
  gsize start = text->len;
  gsize mark_length = strlen (queen);
  g_autoptr (GString) line = g_string_new (indent);
  gsize indent_length = line->len;

  for (int column = 0; column < entry->size; column++)
    g_string_append_len (line, empty, mark_length);
  g_string_append_c (line, '\n');

  for (int row = 0; row < entry->size; row++)
    g_string_append_len (text, line->str, line->len);
  for (guint i = 0; i < entry->n_queens; i++)
    {
      NqSquare square = entry->queens[i];
      gsize offset = square.row * line->len + indent_length + square.column * mark_length;

      g_string_overwrite_len (text, start + offset, queen, mark_length);
    }
}

static void
append_textbook (GString *text, const NqEntry *entry)
{
  g_string_append_c (text, '\n');
  if (entry->number == 0)
    /* Translators: heads a board that has no solution number. */
    g_string_append_printf (text, C_ ("textbook heading", "%d queens"), entry->size);
  else if (entry->size == CLASSIC_SIZE)
    /* Translators: students compare this with their own program's output. */
    g_string_append_printf (text, C_ ("textbook heading", "8 queens, solution %u"), entry->number);
  else
    /* Translators: the board size, then the number of the solution. */
    g_string_append_printf (text, C_ ("textbook heading", "%d queens, solution %u"), entry->size,
                            entry->number);
  g_string_append_c (text, '\n');
  append_picture (text, entry, "\t", "<q>", "<->");
}

static void
append_chess (GString *text, const NqEntry *entry)
{
  for (guint i = 0; i < entry->n_queens; i++)
    {
      if (i > 0)
        g_string_append_c (text, ' ');
      g_string_append (text, nq_column_label (entry->queens[i].column, NQ_COORDINATES_CHESS).text);
      append_number (text, entry->size - entry->queens[i].row);
    }
}

static int
compare_by_row (gconstpointer a, gconstpointer b)
{
  const NqSquare *first = a;
  const NqSquare *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static void
append_fen (GString *text, const NqEntry *entry)
{
  g_autofree NqSquare *queens = g_memdup2 (entry->queens, entry->n_queens * sizeof *queens);
  guint next = 0;

  if (queens != NULL)
    qsort (queens, entry->n_queens, sizeof *queens, compare_by_row);

  for (int row = 0; row < entry->size; row++)
    {
      int column = 0;

      if (row > 0)
        g_string_append_c (text, '/');
      for (; queens != NULL && next < entry->n_queens && queens[next].row == row; next++)
        {
          append_number_or (text, queens[next].column - column, "");
          g_string_append_c (text, 'Q');
          column = queens[next].column + 1;
        }
      append_number_or (text, entry->size - column, "");
    }
}

static void
append_json (GString *text, const NqEntry *entry)
{
  g_string_append (text, "  {\"number\": ");
  append_number_or (text, entry->number, "null");
  g_string_append (text, ", \"class\": ");
  append_number_or (text, entry->class_number, "null");
  g_string_append (text, ", \"rows\": [");
  append_rows (text, entry, ", ");
  g_string_append (text, "]}");
}

static void
append_csv (GString *text, const NqEntry *entry)
{
  append_number_or (text, entry->number, "");
  g_string_append_c (text, ',');
  append_number_or (text, entry->class_number, "");
  g_string_append_c (text, ',');
  append_rows (text, entry, ",");
}

void
nq_format_append_start (NqFormat format, GString *text, int size)
{
  if (format == NQ_FORMAT_JSON)
    g_string_append_c (text, '[');
  if (format != NQ_FORMAT_CSV)
    return;

  g_string_append (text, "number,class");
  for (int column = 1; column <= size; column++)
    {
      g_string_append (text, ",column");
      append_number (text, column);
    }
  g_string_append_c (text, '\n');
}

void
nq_format_append_entry (NqFormat format, GString *text, const NqEntry *entry, guint position)
{
  g_return_if_fail (nq_format_can_write (format, entry));

  switch (format)
    {
    case NQ_FORMAT_GRID:
      if (position > 0)
        g_string_append_c (text, '\n');
      append_picture (text, entry, "", "Q", ".");
      return;
    case NQ_FORMAT_TEXTBOOK:
      append_textbook (text, entry);
      return;
    case NQ_FORMAT_JSON:
      g_string_append (text, position > 0 ? ",\n" : "\n");
      append_json (text, entry);
      return;
    case NQ_FORMAT_ROWS:
      append_rows (text, entry, " ");
      break;
    case NQ_FORMAT_CHESS:
      append_chess (text, entry);
      break;
    case NQ_FORMAT_FEN:
      append_fen (text, entry);
      break;
    case NQ_FORMAT_CSV:
      append_csv (text, entry);
      break;
    default:
      g_return_if_reached ();
    }
  g_string_append_c (text, '\n');
}

void
nq_format_append_end (NqFormat format, GString *text, guint n_entries)
{
  if (format == NQ_FORMAT_JSON)
    g_string_append (text, n_entries > 0 ? "\n]\n" : "]\n");
}

char *
nq_format_to_string (NqFormat format, const NqEntry *entry)
{
  GString *text = g_string_new (NULL);

  nq_format_append_start (format, text, entry->size);
  nq_format_append_entry (format, text, entry, 0);
  nq_format_append_end (format, text, 1);
  return g_strstrip (g_string_free (text, FALSE));
}

char *
nq_position_to_string (const NqPosition *self)
{
  g_autoptr (GArray) queens = nq_position_list (self);

  return nq_format_to_string (NQ_FORMAT_CHESS,
                              &(NqEntry){ self->size, (NqSquare *) queens->data, queens->len });
}

gboolean
nq_position_parse (NqPosition *self, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t", -1);

  for (char **word = words; *word != NULL; word++)
    {
      NqSquare square;

      if (**word == '\0')
        continue;

      if (!nq_square_parse (*word, self->size, &square))
        {
          g_set_error (error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_INVALID,
                       _ ("'%s' is not a square; write b4, or row:column as in 5:2"), *word);
          return FALSE;
        }
      if (!nq_square_is_on_board (square, self->size))
        {
          g_set_error (
              error, G_NUMBER_PARSER_ERROR, G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS,
              /* Translators: a square, the last square in chess notation, and the size twice. */
              _ ("%s is off the board, which runs from a1 to %s, or 1:1 to %d:%d"), *word,
              nq_square_name ((NqSquare){ self->size - 1, 0 }, self->size).text, self->size,
              self->size);
          return FALSE;
        }
      nq_position_add (self, square);
    }
  return TRUE;
}
