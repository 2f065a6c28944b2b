/* What may be rows of a grid: short fields with equal gaps (". . Q ." or "|   | Q |"), or one field
 * with a cell for each character. */

#pragma once

#include "read/forms/nq-candidates.h"

/* What a cell shows: equal texts give equal marks. The low bits say what kind of text it is. */
typedef guint32 NqMark;

#define NQ_MARK_QUEEN 0x1U
#define NQ_MARK_NUMBER 0x2U
#define NQ_MARK_ABOVE_ONE 0x4U

typedef struct
{
  guint first_token, last_token;
  guint line, last_line;
  guint first_cell;
  int width;
  guint8 n_closed; /* brackets since the row before */
  guint8 after_comma;
} NqGridRow;

typedef struct
{
  NqTokens *tokens;
  GArray *rows;  /* NqGridRow */
  GArray *cells; /* NqMark */
  guint n_full;  /* the latest rows of more than one mark and of one width */
  int full_width;
} NqGridRows;

/* Appends the rows from token @first to the end of its line, or of the brackets that a row wraps
 * in. It stops sooner in a very long line. Returns the next token. */
guint nq_grid_rows_scan (NqGridRows *self, guint first);

static inline NqGridRow *
nq_grid_rows_get (const NqGridRows *self, guint i)
{
  return &g_array_index (self->rows, NqGridRow, i);
}

static inline const NqMark *
nq_grid_rows_get_cells (const NqGridRows *self, const NqGridRow *row)
{
  return &g_array_index (self->cells, NqMark, row->first_cell);
}

gboolean nq_grid_rows_is_uniform (const NqGridRows *self, const NqGridRow *row);
gboolean nq_grid_rows_has_mark (const NqGridRows *self, const NqGridRow *row, NqMark mark);

/* How many of the row's marks are of a @kind such as NQ_MARK_QUEEN. */
int nq_grid_rows_count (const NqGridRows *self, const NqGridRow *row, NqMark kind);

/* Whether it is time to hand over the rows, which came from @n_bytes of text. */
gboolean nq_grid_rows_is_full (const NqGridRows *self, gsize n_bytes);
