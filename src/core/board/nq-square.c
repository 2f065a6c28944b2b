#include "core/board/nq-square.h"

#define N_LETTERS 26
#define MAX_PARSED 1000000000

NqLine
nq_square_line_between (NqSquare a, NqSquare b)
{
  int across = b.column - a.column;
  int down = b.row - a.row;

  if (across == 0)
    return down == 0 ? NQ_LINE_NONE : NQ_LINE_COLUMN;
  if (down == 0)
    return NQ_LINE_ROW;
  if (down == across)
    return NQ_LINE_FALLING;
  return down == -across ? NQ_LINE_RISING : NQ_LINE_NONE;
}

int
nq_square_compare (gconstpointer a, gconstpointer b)
{
  const NqSquare *first = a;
  const NqSquare *second = b;

  return first->column != second->column ? first->column - second->column
                                         : first->row - second->row;
}

static NqLabel
number_label (int number)
{
  NqLabel label;

  g_snprintf (label.text, sizeof label.text, "%d", number);
  return label;
}

NqLabel
nq_column_label (int column, NqCoordinates coordinates)
{
  NqLabel label = { 0 };
  int length = 0;

  if (coordinates != NQ_COORDINATES_CHESS)
    return number_label (coordinates == NQ_COORDINATES_FROM_ONE ? column + 1 : column);

  for (int rest = column; rest >= 0; rest = rest / N_LETTERS - 1)
    label.text[length++] = 'a' + rest % N_LETTERS;
  g_strreverse (label.text);
  return label;
}

NqLabel
nq_row_label (int row, int size, NqCoordinates coordinates)
{
  if (coordinates == NQ_COORDINATES_CHESS)
    return number_label (size - row);
  return number_label (coordinates == NQ_COORDINATES_FROM_ONE ? row + 1 : row);
}

NqLabel
nq_square_name (NqSquare square, int size)
{
  NqLabel name = nq_column_label (square.column, NQ_COORDINATES_CHESS);
  NqLabel rank = nq_row_label (square.row, size, NQ_COORDINATES_CHESS);

  g_strlcat (name.text, rank.text, sizeof name.text);
  return name;
}

/* Both readers saturate, so that an absurd coordinate is off the board and not an overflow. */
static gboolean
read_number (const char **text, int *number)
{
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit (**text); (*text)++)
    *number = MIN ((gint64) *number * 10 + (**text - '0'), MAX_PARSED);
  return *text != start;
}

static gboolean
read_file (const char **text, int *file)
{
  const char *start = *text;

  for (*file = 0; g_ascii_isalpha (**text); (*text)++)
    *file = MIN ((gint64) *file * N_LETTERS + (g_ascii_tolower (**text) - 'a' + 1), MAX_PARSED);
  return *text != start;
}

gboolean
nq_square_parse (const char *text, int size, NqSquare *square)
{
  int first, second;

  g_return_val_if_fail (text != NULL && square != NULL, FALSE);

  if (read_file (&text, &first))
    {
      if (!read_number (&text, &second))
        return FALSE;
      *square = (NqSquare){ .column = first - 1, .row = size - second };
    }
  else
    {
      if (!read_number (&text, &first) || *text++ != ':' || !read_number (&text, &second))
        return FALSE;
      *square = (NqSquare){ .column = second - 1, .row = first - 1 };
    }
  return *text == '\0';
}
