/* Shows one board large, with its coordinates. */

#pragma once

#include "core/board/nq-symmetry.h"
#include "render/nq-painter.h"

#include <adwaita.h>

#define NQ_TYPE_BOARD_VIEW (nq_board_view_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardView, nq_board_view, NQ, BOARD_VIEW, GtkWidget)

/* Holds a reference to @scene. */
void nq_board_view_set_scene (NqBoardView *self, NqScene *scene, NqCoordinates coordinates);

/* Owned by the view; NULL before the first is set. */
NqScene *nq_board_view_get_scene (NqBoardView *self);

/* Where the squares are, for a view that has a scene. */
NqBoardFrame nq_board_view_get_frame (NqBoardView *self);

/* Brings the scene in as if a rotation, or a mirror in an axis, had just made it. */
void nq_board_view_play_symmetry (NqBoardView *self, NqSymmetry symmetry);
void nq_board_view_cheer (NqBoardView *self);

/* Draws the axis of a mirror, or the centre of a turn; nothing for the identity. */
void nq_board_view_set_axis (NqBoardView *self, NqSymmetry symmetry);

/* Shows the queen of @from at a point, until she is dropped. */
void nq_board_view_drag (NqBoardView *self, NqSquare from, double x, double y);
void nq_board_view_drop (NqBoardView *self);
