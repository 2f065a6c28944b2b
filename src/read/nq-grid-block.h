/* A block of equally wide rows: which of its marks are queens, and how it falls into boards. */

#pragma once

#include "read/nq-grid-rows.h"

typedef struct
{
  NqGridRows *all;
  NqGridRow *rows;
  int n_rows;
  gboolean touches_other_rows; /* a row of another width lies directly before or after it */
} NqGridBlock;

/* Adds the block's boards to @source, or a doubt, or nothing if it is no grid. */
void nq_grid_block_read (NqGridBlock block, NqSource *source);
