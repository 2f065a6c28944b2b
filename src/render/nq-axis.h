/* What a symmetry turns around, or mirrors in. */

#pragma once

#include "core/board/nq-symmetry.h"
#include "render/nq-board-frame.h"

/* A dashed axis, or the centre with an arrow as long as the turn. It goes below the queens. */
void nq_paint_axis (cairo_t *cr, NqSymmetry symmetry, int size, const NqBoardFrame *frame,
                    const NqPalette *palette);
