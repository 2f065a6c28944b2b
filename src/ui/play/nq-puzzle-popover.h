/* Offers the puzzles that a size has, with the player's results. It activates "play.puzzle",
 * "play.nauck" or "play.free". */

#pragma once

#include "model/nq-workspace.h"

#include <gtk/gtk.h>

#define NQ_TYPE_PUZZLE_POPOVER (nq_puzzle_popover_get_type ())
G_DECLARE_FINAL_TYPE (NqPuzzlePopover, nq_puzzle_popover, NQ, PUZZLE_POPOVER, GtkPopover)

/* Call it once. The popover holds a reference. */
void nq_puzzle_popover_set_workspace (NqPuzzlePopover *self, NqWorkspace *workspace);

/* The difficulty in the settings, or the hardest below it that the workspace's size has. */
NqDifficulty nq_get_preferred_difficulty (NqWorkspace *workspace);
