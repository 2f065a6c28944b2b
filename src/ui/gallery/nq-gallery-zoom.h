/* The gallery's zoom, as the settings hold it. */

#pragma once

#include "core/search/nq-range.h"
#include "ui/grid/nq-board-grid.h"

NqGridZoom nq_gallery_zoom_get (GSettings *settings);

/* The level whose boards are the next larger (@step 1) or smaller (-1) in @grid, or -1 if none is.
 * A narrow window makes some levels alike, and a short list grows past others. */
int nq_gallery_zoom_find_level (NqBoardGrid *grid, GSettings *settings, int step);
void nq_gallery_zoom_step (NqBoardGrid *grid, GSettings *settings, int step);
