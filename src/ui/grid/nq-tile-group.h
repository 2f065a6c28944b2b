/* A card with a heading and up to NQ_GROUP_CAPACITY tiles. */

#pragma once

#include "ui/grid/nq-tile.h"

#define NQ_TYPE_TILE_GROUP (nq_tile_group_get_type ())
G_DECLARE_FINAL_TYPE (NqTileGroup, nq_tile_group, NQ, TILE_GROUP, GtkWidget)

NqTileGroup *nq_tile_group_new (void);

/* @remark shows if there is room. */
void nq_tile_group_set_heading (NqTileGroup *self, const char *title, const char *remark);

/* Shows that many tiles. A group that is not full is marked. */
void nq_tile_group_set_length (NqTileGroup *self, guint length);

/* Owned by the group. */
NqTile *nq_tile_group_get_tile (NqTileGroup *self, guint place);

void nq_tile_group_set_layout (NqTileGroup *self, const NqGridLayout *layout);
