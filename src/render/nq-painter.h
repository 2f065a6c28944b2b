/* The one painter of boards, for the screen and for files. */

#pragma once

#include "render/nq-scene.h"
#include "render/nq-shapes.h"

/* Where the squares go. */
typedef struct
{
  double x;
  double y;
  double cell;
  double pixels; /* device pixels a square; a large number on paper */
  double gutter; /* room for the coordinates, left and below */
} NqBoardFrame;

/* A moment in an animation. All zeros is rest. */
typedef struct
{
  double turn;   /* clockwise, in radians */
  double fold_x; /* from 0 to 1, which is mirrored left to right */
  double fold_y;
  double cheer; /* from 0 to 1: how far a wave has run through the queens */
} NqMotion;

/* A queen on her way to another square. */
typedef struct
{
  gboolean is_active;
  NqSquare from;
  double x;
  double y;
} NqDrag;

typedef struct
{
  const NqPalette *palette;
  NqCoordinates coordinates;
  NqMotion motion;
  NqDrag drag;
} NqLook;

/* Centres a board in @box. A @scale of device pixels a unit makes the squares whole pixels; pass 0
 * for vector output. */
NqBoardFrame nq_board_frame_fit (int size, NqBox box, double scale, gboolean with_coordinates);

NqBox nq_board_frame_get_box (const NqBoardFrame *self, NqSquare square);

/* The square under a point. It may be off the board. */
NqSquare nq_board_frame_get_square (const NqBoardFrame *self, double x, double y);

void nq_paint_board (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                     const NqLook *look);

/* The signs of one layer: below the queens or above them. Part of nq_paint_board(). */
void nq_paint_signs (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                     const NqPalette *palette, gboolean above);

/* The ring, the warning and the padlock that go with a queen's flags. Likewise. */
void nq_paint_queen_ground (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                            const NqPalette *palette);
void nq_paint_queen_badges (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                            const NqPalette *palette);
