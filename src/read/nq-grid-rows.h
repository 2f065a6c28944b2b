/* Finds what may be rows of a grid in one line of text. */

#pragma once

#include "read/nq-grid-fields.h"

typedef struct
{
  guint line;
  guint first_cell;
  int width;
  int n_closed; /* brackets that closed since the row before */
  gboolean follows_comma;
} NqGridRow;

typedef struct
{
  GArray *rows;        /* NqGridRow */
  GArray *cells;       /* NqMark */
  NqMark latest_empty; /* the empty square of the latest grid */
  GArray *fields;
  int n_closed;
} NqGridRows;

void nq_grid_rows_init (NqGridRows *self);
void nq_grid_rows_clear (NqGridRows *self);

/* Appends the rows in a line, and returns whether it had any. */
gboolean nq_grid_rows_scan (NqGridRows *self, NqSpan text, guint line);

static inline const NqMark *
nq_grid_rows_get_cells (const NqGridRows *self, const NqGridRow *row)
{
  return &g_array_index (self->cells, NqMark, row->first_cell);
}

gboolean nq_grid_rows_is_uniform (const NqGridRows *self, const NqGridRow *row);
gboolean nq_grid_rows_has_mark (const NqGridRows *self, const NqGridRow *row, NqMark mark);
gboolean nq_grid_rows_has_queen (const NqGridRows *self, const NqGridRow *row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqGridRows, nq_grid_rows_clear)
