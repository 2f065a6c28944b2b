/* A block of equally wide rows: which of its marks are queens, and how it falls into boards. */

#pragma once

#include "read/forms/nq-grid-rows.h"

typedef struct
{
  const NqGridRows *all;
  NqGridRow *rows;
  int n_rows;
  gboolean is_ragged; /* a row of nearly its width lies directly before or after it */
} NqGridBlock;

/* Proposes the block's boards, or a doubt, or nothing if it is no grid. */
void nq_grid_block_propose (NqGridBlock block, NqCandidates *candidates);
