/* Shows a solution on a tile, the same way in every part of the gallery. */

#pragma once

#include "model/nq-workspace.h"
#include "ui/widgets/nq-tile.h"

/* With @for_class, the tile is starred if the player has found any member of the class. */
void nq_tile_show_solution (NqTile *tile, NqWorkspace *workspace, NqSolution solution,
                            const char *note, gboolean for_class);
