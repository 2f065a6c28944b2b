/* What the recognizers share: the text, which lines are explained, and the boards so far. */

#pragma once

#include "read/nq-reading.h"

/* Smaller boards look like too many other things, and need more evidence. */
#define NQ_MIN_PLAIN_SIZE 4

typedef struct
{
  const char *start;
  const char *end;
} NqSpan;

/* Lines count from 0 here, and are those of @text. */
typedef struct
{
  GString *text;
  GString *written;    /* the HTML that @text is rendered from, or NULL */
  GArray *origins;     /* with HTML, the line of @written for each line of @text */
  GArray *line_starts; /* guint offsets, with one more for the end */
  guint n_lines;
  guint8 *line_is_used;
  NqReadOptions options;
  const NqMonitor *monitor;
  NqReading *reading;
  guint doubt_line;
  gboolean doubt_is_limit; /* the doubt is a board beyond NQ_MAX_READ_SIZE */
} NqSource;

/* Takes the decoded @text over. */
void nq_source_init (NqSource *self, GString *text, NqReadOptions options,
                     const NqMonitor *monitor);
void nq_source_clear (NqSource *self);

NqSpan nq_source_get_line (const NqSource *self, guint line);

/* Where the user finds a line in their file. */
guint nq_source_get_written_line (const NqSource *self, guint line);

/* The line that holds a byte, which is @first_line or a later one. */
guint nq_source_find_line (const NqSource *self, guint first_line, guint offset);

void nq_source_use_lines (NqSource *self, guint first, guint last);

/* For loops over lines or numbers: asks the monitor only now and then. */
static inline gboolean
nq_source_should_stop (const NqSource *self, guint turn)
{
  return turn % 4096 == 0 && nq_monitor_should_stop (self->monitor);
}

/* Add a board's queens in any order, then end it. A size set by the user overrides @size. */
void nq_source_add_queen (NqSource *self, int column, int row);
void nq_source_end_board (NqSource *self, guint line, int size, NqStyle style);

/* Records why there can be no clean verdict. The one on the earliest line stands. */
void nq_source_doubt (NqSource *self, guint line, const char *reason);
void nq_source_refuse_size (NqSource *self, guint line);

gboolean nq_span_is_blank (NqSpan span);

/* Whether there is a letter of any script. */
gboolean nq_span_has_letter (NqSpan span);

/* Q, ♛ and the like: marks that are never an empty square. */
gboolean nq_is_queen_mark (gunichar character);

/* Whether the squares are a solution, once each axis is shifted to start at 0 from 0 or 1. */
gboolean nq_squares_solve (const NqSquare *squares, guint n_squares);

/* Turns places on a line into columns, and returns how many columns that takes. */
int nq_squares_find_columns (NqSquare *queens, guint n_queens);

/* The recognizers, in the order they run. Each leaves alone the lines that are used. */
void nq_read_fen (NqSource *source);
void nq_read_chequered_grids (NqSource *source);
void nq_read_grids (NqSource *source);
void nq_read_spaced_grids (NqSource *source);
void nq_read_numbers (NqSource *source);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqSource, nq_source_clear)
