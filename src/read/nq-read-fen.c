/* Recognizes FEN: ranks between slashes, with a number for each stretch of empty squares. */

#include "read/nq-source.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_fen_character (char character)
{
  return g_ascii_isdigit (character) || character == '/' || character == 'Q' || character == 'q';
}

/* Reads up to the next slash, and returns the rank's width. With a @source it adds the queens. */
static int
read_rank (const char **next, const char *end, int row, NqSource *source)
{
  int width = 0, n_empty = 0;

  for (; *next < end && **next != '/'; (*next)++)
    {
      if (g_ascii_isdigit (**next))
        {
          n_empty = MIN (10 * n_empty + (**next - '0'), G_MAXINT16);
          continue;
        }
      width = MIN (width + n_empty + 1, G_MAXINT16);
      n_empty = 0;
      if (source != NULL)
        nq_source_add_queen (source, width - 1, row);
    }
  (*next)++;
  return width + n_empty;
}

static gboolean
read_word (NqSource *source, guint line, NqSpan word)
{
  gboolean has_queen = FALSE, has_zero = FALSE, is_even = TRUE;
  int n_ranks = 0, size = 0;

  for (const char *next = word.start; next < word.end; next++)
    {
      has_queen |= g_ascii_isalpha (*next);
      has_zero |= *next == '0' && (next == word.start || !g_ascii_isdigit (next[-1]));
    }
  for (const char *next = word.start; next < word.end; n_ranks++)
    {
      int width = read_rank (&next, word.end, n_ranks, NULL);

      is_even &= n_ranks == 0 || width == size;
      size = width;
    }

  /* With zeros it is a grid, and without a queen a date or a fraction, unless it is square. */
  gboolean is_square = is_even && n_ranks == size;
  gboolean is_cut_short = is_even && size >= NQ_MIN_PLAIN_SIZE;

  if (has_zero || n_ranks < (has_queen && (is_square || is_cut_short) ? 2 : NQ_MIN_PLAIN_SIZE)
      || (!has_queen && !is_square))
    return FALSE;

  if (!is_even)
    {
      nq_source_doubt (source, line, _ ("the ranks of this FEN differ in length"));
      return TRUE;
    }

  for (int row = 0; word.start < word.end; row++)
    read_rank (&word.start, word.end, row, source);
  nq_source_end_board (source, line, size, (NqStyle){ NQ_FORM_FEN });
  return TRUE;
}

void
nq_read_fen (NqSource *source)
{
  for (guint line = 0; line < source->n_lines && !nq_source_should_stop (source, line); line++)
    {
      NqSpan rest = nq_source_get_line (source, line);
      const char *slash;

      while ((slash = memchr (rest.start, '/', rest.end - rest.start)) != NULL)
        {
          NqSpan word = { slash, slash };

          while (word.start > rest.start && is_fen_character (word.start[-1]))
            word.start--;
          while (is_fen_character (*word.end))
            word.end++;
          rest.start = word.end;

          /* A FEN may be the end of an address. */
          while (word.start < word.end && *word.start == '/')
            word.start++;
          if (read_word (source, line, word))
            nq_source_use_lines (source, line, line);
        }
    }
}
