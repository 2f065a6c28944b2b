/* Finds the boards in whatever a program printed, and says what each line was taken for.
 * docs/checking.md describes the method. */

#pragma once

#include "core/work/nq-monitor.h"
#include "read/nq-read-types.h"

#define NQ_MAX_TEXT_MEGABYTES 256
#define NQ_MAX_TEXT_BYTES ((gsize) NQ_MAX_TEXT_MEGABYTES * 1000 * 1000)

#define NQ_READ_ERROR (nq_read_error_quark ())

typedef enum
{
  NQ_READ_ERROR_EMPTY,
  NQ_READ_ERROR_BINARY,
  NQ_READ_ERROR_TOO_LARGE,
  NQ_READ_ERROR_NO_BOARD,
  NQ_READ_ERROR_STOPPED,
} NqReadError;

/* Why there can be no verdict. */
typedef struct
{
  guint line; /* from 1; 0 if nothing is in doubt */
  NqRole role;
  char *quote; /* the start of that line, safe to print */
} NqDoubt;

typedef struct
{
  NqReadBoard *boards; /* in the order of the text */
  guint n_boards;
  NqReadQueen *queens; /* each board's are different, and ordered by column */
  guint8 *roles;       /* an NqRole for each line */
  guint n_lines;
  guint n_skipped_lines;
  const char *encoding; /* NULL for UTF-8 */

  /* The first doubt. In a text with neither doubts nor boards, the first noise that came close. */
  NqDoubt doubt;
} NqReading;

GQuark nq_read_error_quark (void);

/* Refuses a text by its start and its length so far, so that endless input ends early. */
gboolean nq_reading_accepts (const guint8 *bytes, gsize length, GError **error);

/* A text with no board in it is no error. */
NqReading *nq_reading_new (GBytes *bytes, NqReadOptions options, const NqMonitor *monitor,
                           GError **error);
void nq_reading_free (NqReading *self);

/* The UTF-8 text whose lines a reading of @bytes counts. @encoding may be NULL. */
GString *nq_reading_decode (GBytes *bytes, const char **encoding);

static inline NqSquare
nq_reading_get_queen (const NqReading *self, const NqReadBoard *board, guint i)
{
  NqReadQueen queen = self->queens[board->first_queen + i];

  return (NqSquare){ queen.column, queen.row };
}

/* @line counts from 1. */
static inline NqRole
nq_reading_get_role (const NqReading *self, guint line)
{
  return self->roles[line - 1];
}

/* A new array of NqSquare: those of the board's queens that stand on it. */
GArray *nq_reading_list_queens (const NqReading *self, const NqReadBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReading, nq_reading_free)
