/* The one painter of boards, for the screen and for files. */

#pragma once

#include "core/board/nq-symmetry.h"
#include "render/nq-board-frame.h"
#include "render/nq-scene.h"

/* A moment in an animation. All zeros is rest. */
typedef struct
{
  double turn;      /* clockwise, in radians */
  double fold;      /* from 0 to 1, which is mirrored */
  double fold_axis; /* the mirror's angle, clockwise from the horizontal */
  double cheer;     /* from 0 to 1: how far a wave has run through the queens */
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
  NqSymmetry axis; /* whose axis or centre is drawn */
} NqLook;

void nq_paint_board (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                     const NqLook *look);
