/* Finds the boards in whatever a program printed. docs/checking.md describes the method. */

#pragma once

#include "core/board/nq-square.h"
#include "core/work/nq-monitor.h"

#define NQ_MAX_TEXT_MEGABYTES 256
#define NQ_MAX_TEXT_BYTES ((gsize) NQ_MAX_TEXT_MEGABYTES * 1000 * 1000)
#define NQ_MAX_READ_SIZE 1000

#define NQ_READ_ERROR (nq_read_error_quark ())

typedef enum
{
  NQ_READ_ERROR_EMPTY,
  NQ_READ_ERROR_BINARY,
  NQ_READ_ERROR_TOO_LARGE,
  NQ_READ_ERROR_NO_BOARD,
  NQ_READ_ERROR_STOPPED,
} NqReadError;

typedef enum
{
  NQ_BASE_AUTO,
  NQ_BASE_ZERO,
  NQ_BASE_ONE
} NqBase;

/* What the place in a list, or the first number of a pair, stands for. */
typedef enum
{
  NQ_ORDER_AUTO,
  NQ_ORDER_BY_COLUMN,
  NQ_ORDER_BY_ROW
} NqOrder;

/* All zeros leaves everything to the reader. */
typedef struct
{
  int size;
  NqBase base;
  NqOrder order;
} NqReadOptions;

typedef enum
{
  NQ_FORM_LIST,
  NQ_FORM_DIGITS,
  NQ_FORM_PAIRS,
  NQ_FORM_CHESS,
  NQ_FORM_GRID,
  NQ_FORM_FEN
} NqForm;

/* How a board was written. */
typedef struct
{
  guint8 form; /* NqForm */
  guint8 by_row : 1;
  guint8 first_base : 1;  /* of a pair's first number */
  guint8 second_base : 1; /* of its second, and of the numbers in a list */
  guint8 n_labels : 3;    /* numbers beside a list that are not part of it */
} NqStyle;

/* Half the size of an NqSquare, since a text can hold millions. It may lie off the board. */
typedef struct
{
  gint16 column;
  gint16 row;
} NqReadQueen;

typedef struct
{
  guint line; /* where it starts, from 1 */
  guint first_queen;
  guint n_queens;
  guint16 size;
  NqStyle style;
} NqReadBoard;

typedef struct
{
  GArray *boards; /* NqReadBoard, in the order of the text; never empty */
  GArray *queens; /* NqReadQueen; each board's are different, and ordered by column */
  guint n_skipped_lines;
  const char *encoding; /* NULL for UTF-8 */
  char *doubt;          /* why there can be no clean verdict, naming the line; or NULL */
} NqReading;

GQuark nq_read_error_quark (void);

/* Refuses a text by its start and its length so far, so that endless input ends early. */
gboolean nq_reading_accepts (const guint8 *bytes, gsize length, GError **error);

NqReading *nq_reading_new (GBytes *bytes, NqReadOptions options, const NqMonitor *monitor,
                           GError **error);
void nq_reading_free (NqReading *self);

static inline const NqReadBoard *
nq_reading_get_board (const NqReading *self, guint position)
{
  return &g_array_index (self->boards, NqReadBoard, position);
}

static inline NqSquare
nq_reading_get_queen (const NqReading *self, const NqReadBoard *board, guint i)
{
  NqReadQueen queen = g_array_index (self->queens, NqReadQueen, board->first_queen + i);

  return (NqSquare){ queen.column, queen.row };
}

/* A new array of NqSquare: those of the board's queens that stand on it. */
GArray *nq_reading_list_queens (const NqReading *self, const NqReadBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)
