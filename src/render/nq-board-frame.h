/* Where the squares of a drawn board are. */

#pragma once

#include "core/board/nq-square.h"
#include "render/nq-shapes.h"

/* Smaller squares are not told apart. */
#define NQ_MIN_CHEQUERED_PIXELS 3

/* The size of the coordinates' text, as a share of the gutter. */
#define NQ_COORDINATE_SHARE 0.6

typedef struct
{
  double x;
  double y;
  double cell;
  double pixels; /* device pixels a square; a large number on paper */
  double gutter; /* room for the coordinates, left and below */
} NqBoardFrame;

/* Centres a board in @box. A @scale of device pixels a unit makes the squares whole pixels; pass 0
 * for vector output. */
NqBoardFrame nq_board_frame_fit (int size, NqBox box, double scale, gboolean with_coordinates);

/* The same, with room for coordinates whose text is at least @text_size high. */
NqBoardFrame nq_board_frame_fit_labelled (int size, NqBox box, double scale, double text_size);

NqBox nq_board_frame_get_box (const NqBoardFrame *self, NqSquare square);

/* The square under a point. It may be off the board. */
NqSquare nq_board_frame_get_square (const NqBoardFrame *self, double x, double y);
