/* The labels of a board's rows and columns, for nq_paint_board(). */

#pragma once

#include "render/nq-board-frame.h"
#include "render/nq-scene.h"

void nq_paint_coordinates (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                           const NqPalette *palette, NqCoordinates coordinates);
