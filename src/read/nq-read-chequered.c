/* Recognizes chequered grids that do not split into fields: those whose light squares are spaces,
 * and those whose squares are several characters wide. No mark of such a grid stands above its
 * like, and the queens' places on their lines tell their columns. */

#include "read/nq-source.h"

#define MAX_LINE_CHARS 256
#define MAX_MARKS 2

typedef struct
{
  gunichar marks[MAX_MARKS];
  gunichar above[MAX_LINE_CHARS];
  gboolean has_wide_marks;
  GArray *queens;
} Picture;

static gboolean
is_frame (gunichar character)
{
  return character == ' ' || character == '|' || (character >= '0' && character <= '9')
         || (character >= 0x2500 && character <= 0x257f);
}

static gboolean
admit_mark (Picture *picture, gunichar mark)
{
  for (int i = 0; i < MAX_MARKS && !g_unichar_isalpha (mark); i++)
    {
      if (picture->marks[i] == 0)
        picture->marks[i] = mark;
      if (picture->marks[i] == mark)
        return TRUE;
    }
  return FALSE;
}

/* Adds a line to the picture, or returns FALSE and leaves the picture to be discarded. */
static gboolean
add_line (Picture *picture, NqSpan text, int row)
{
  gunichar previous = 0;
  int x = 0, n_marks = 0, n_changes = 0;

  for (const char *next = text.start; next < text.end; next = g_utf8_next_char (next), x++)
    {
      gunichar character = g_utf8_get_char (next);

      if (x == MAX_LINE_CHARS)
        return FALSE;

      if (nq_is_queen_mark (character))
        g_array_append_vals (picture->queens, &(NqSquare){ x, row }, 1);
      else if (!is_frame (character))
        {
          if (!admit_mark (picture, character) || picture->above[x] == character)
            return FALSE;
          picture->has_wide_marks |= character == previous;
          n_marks++;
        }
      n_changes += x > 0 && character != previous;
      picture->above[x] = previous = character;
    }

  while (x < MAX_LINE_CHARS && picture->above[x] != 0)
    picture->above[x++] = 0;

  /* A line of one mark is a rule. */
  return n_marks > 0 && n_changes > 0;
}

/* Returns how many lines from @first on make such a picture. */
static guint
scan_picture (const NqSource *source, guint first, GArray *queens)
{
  Picture picture = { .queens = queens };
  gboolean is_irregular = FALSE;
  guint n_rows = 0, n_queens = 0;

  g_array_set_size (queens, 0);
  while (first + n_rows < source->n_lines && n_rows < MAX_LINE_CHARS
         && !source->line_is_used[first + n_rows]
         && add_line (&picture, nq_source_get_line (source, first + n_rows), n_rows))
    {
      is_irregular = picture.has_wide_marks || picture.marks[1] == 0;
      n_queens = queens->len;
      n_rows++;
    }

  g_array_set_size (queens, n_queens);
  return is_irregular ? n_rows : 0;
}

static gboolean
starts_picture (NqSpan text)
{
  for (const char *next = text.start; next < text.end; next++)
    if (*next != ' ' && !g_ascii_isdigit (*next))
      return TRUE;
  return FALSE;
}

void
nq_read_chequered_grids (NqSource *source)
{
  g_autoptr (GArray) queens = g_array_new (FALSE, FALSE, sizeof (NqSquare));

  for (guint line = 0; line < source->n_lines && !nq_source_should_stop (source, line); line++)
    {
      int size = starts_picture (nq_source_get_line (source, line))
                     ? scan_picture (source, line, queens)
                     : 0;

      if (size < NQ_MIN_PLAIN_SIZE || ABS ((int) queens->len - size) > 2
          || nq_squares_find_columns ((NqSquare *) queens->data, queens->len) > size)
        continue;

      for (guint i = 0; i < queens->len; i++)
        nq_source_add_queen (source, g_array_index (queens, NqSquare, i).column,
                             g_array_index (queens, NqSquare, i).row);
      nq_source_end_board (source, line, size, (NqStyle){ NQ_FORM_GRID });
      nq_source_use_lines (source, line, line + size - 1);
    }
}
