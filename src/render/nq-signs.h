/* The marks on a board's squares, for nq_paint_board(). */

#pragma once

#include "render/nq-board-frame.h"
#include "render/nq-scene.h"

/* The signs of one layer: below the queens or above them. */
void nq_paint_signs (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                     const NqPalette *palette, gboolean above);

/* The ring, the warning and the padlock that go with a queen's flags. */
void nq_paint_queen_ground (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                            const NqPalette *palette);
void nq_paint_queen_badges (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                            const NqPalette *palette);
