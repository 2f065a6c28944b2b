/* Boards as text. Only the textbook heading depends on the locale. */

#pragma once

#include "core/board/nq-position.h"

/* Formats that spell out every square grow with the square of the size. */
#define NQ_MAX_PICTURE_SIZE 5000

typedef enum
{
  NQ_FORMAT_ROWS,
  NQ_FORMAT_GRID,
  NQ_FORMAT_TEXTBOOK,
  NQ_FORMAT_CHESS,
  NQ_FORMAT_FEN,
  NQ_FORMAT_JSON,
  NQ_FORMAT_CSV,
  NQ_N_FORMATS
} NqFormat;

/* A board to write, with its queens ordered by column. A number of 0 means that it has none. */
typedef struct
{
  int size;
  const NqSquare *queens;
  guint n_queens;
  guint number;
  guint class_number;
} NqEntry;

/* The names of the formats in the order of NqFormat, then NULL. */
extern const char *const nq_format_names[NQ_N_FORMATS + 1];

/* Rows, JSON and CSV need exactly one queen in each column. */
gboolean nq_format_can_write (NqFormat format, const NqEntry *entry);

/* Whether the text shows which number, or which class, a board has. */
gboolean nq_format_shows_number (NqFormat format);
gboolean nq_format_shows_class (NqFormat format);

/* A list is its start, its entries with @position counting from 0, and its end. */
void nq_format_append_start (NqFormat format, GString *text, int size);
void nq_format_append_entry (NqFormat format, GString *text, const NqEntry *entry, guint position);
void nq_format_append_end (NqFormat format, GString *text, guint n_entries);

/* A list of this one board, without blank space around it. Free it with g_free(). */
char *nq_format_to_string (NqFormat format, const NqEntry *entry);

/* Chess squares with a space between them. Free it with g_free(). */
char *nq_position_to_string (const NqPosition *self);

/* Adds the squares in @text, as nq_square_parse() reads them, between commas or spaces. The error
 * names the first that is malformed or off the board. */
gboolean nq_position_parse (NqPosition *self, const char *text, GError **error);
