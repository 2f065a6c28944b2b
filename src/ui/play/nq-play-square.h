/* One square of the Play board. It draws only its focus and hover; "activate" toggles its queen. */

#pragma once

#include "core/board/nq-square.h"

#include <gtk/gtk.h>

#define NQ_TYPE_PLAY_SQUARE (nq_play_square_get_type ())
G_DECLARE_FINAL_TYPE (NqPlaySquare, nq_play_square, NQ, PLAY_SQUARE, GtkWidget)

NqPlaySquare *nq_play_square_new (NqSquare place);
NqSquare nq_play_square_get_place (NqPlaySquare *self);

/* Its accessible name. Screen readers hear of it only if it has changed. */
void nq_play_square_set_name (NqPlaySquare *self, const char *name);
