/* The pointer and touch on the Play board: clicks, drags of queens, and strokes of crosses. */

#pragma once

#include "ui/play/nq-play-board.h"

/* The gestures last as long as @board. */
void nq_play_pointer_attach (NqPlayBoard *board);
