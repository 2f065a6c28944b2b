/* Recognizes grids whose empty squares show nothing: spaces, or a spreadsheet's empty fields. Only
 * how far along its line a queen stands tells her column. */

#include "read/nq-source.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_filler (gunichar character)
{
  return character < 0x80 ? strchr (" \t,;|\"'[]", (int) character) != NULL
                          : character >= 0x2500 && character <= 0x257f;
}

static gboolean
may_be_queen (gunichar character)
{
  return nq_is_queen_mark (character)
         || (character < 0x80 ? strchr ("*Xx#@Oo", (int) character) != NULL
                              : !g_unichar_isalnum (character));
}

/* Appends the line's queens, if it holds nothing but filler and one or two of the same mark. */
static gboolean
scan_line (NqSpan text, int row, gunichar *mark, GArray *queens)
{
  guint first = queens->len;
  int x = 0;

  for (const char *next = text.start; next < text.end; next = g_utf8_next_char (next), x++)
    {
      gunichar character = g_utf8_get_char (next);

      if (is_filler (character))
        continue;

      if ((row > 0 || queens->len > first ? character != *mark : !may_be_queen (character))
          || queens->len == first + 2)
        {
          g_array_set_size (queens, first);
          return FALSE;
        }
      *mark = character;
      g_array_append_vals (queens, &(NqSquare){ x, row }, 1);
    }
  return queens->len > first;
}

static void
add_boards (NqSource *source, guint line, int n_rows, NqSquare *queens, guint n_queens,
            gunichar mark)
{
  int width = nq_squares_find_columns (queens, n_queens);
  int size = width >= NQ_MIN_PLAIN_SIZE && n_rows % width == 0 ? width : n_rows;
  guint next = 0;

  /* Marks under one another are the bullets or the frame of some text. */
  if (width < 3 && !nq_is_queen_mark (mark))
    return;

  nq_source_use_lines (source, line, line + n_rows - 1);
  if (width > size + 1 || (size > 2 * width && width > 1))
    {
      nq_source_doubt (source, line, _ ("these rows do not divide into square boards"));
      return;
    }

  for (int top = 0; top < n_rows; top += size)
    {
      for (; next < n_queens && queens[next].row < top + size; next++)
        nq_source_add_queen (source, queens[next].column, queens[next].row - top);
      nq_source_end_board (source, line + top, MAX (size, width), (NqStyle){ NQ_FORM_GRID });
    }
}

void
nq_read_spaced_grids (NqSource *source)
{
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint line = 0; line < source->n_lines && !nq_source_should_stop (source, line);)
    {
      gunichar mark = 0;
      guint end = line;

      g_array_set_size (queens, 0);
      while (end < source->n_lines && !source->line_is_used[end]
             && scan_line (nq_source_get_line (source, end), end - line, &mark, queens))
        end++;

      if (end - line >= NQ_MIN_PLAIN_SIZE)
        add_boards (source, line, end - line, (NqSquare *) queens->data, queens->len, mark);
      else if (end - line >= 2 && nq_is_queen_mark (mark))
        nq_source_doubt (source, line, _ ("these rows do not divide into square boards"));
      line = MAX (end, line + 1);
    }
}
