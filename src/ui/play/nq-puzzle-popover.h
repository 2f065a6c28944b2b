/* Offers the puzzles that a size has, and activates "play.puzzle" or "play.nauck". */

#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_PUZZLE_POPOVER (nq_puzzle_popover_get_type ())
G_DECLARE_FINAL_TYPE (NqPuzzlePopover, nq_puzzle_popover, NQ, PUZZLE_POPOVER, GtkPopover)

void nq_puzzle_popover_set_size (NqPuzzlePopover *self, int size);
