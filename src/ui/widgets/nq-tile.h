/* A small board with a caption. Lists keep hundreds alive, so it is a single widget. */

#pragma once

#include "render/nq-scene.h"

#include <gtk/gtk.h>

/* The style sheet's padding and margin around a tile, both sides together. */
#define NQ_TILE_PADDING 16

typedef enum
{
  NQ_BADGE_NONE,
  NQ_BADGE_FOUND,
  NQ_BADGE_WRONG,
  NQ_BADGE_REPEATED,
  NQ_BADGE_MISSING
} NqBadge;

typedef struct
{
  NqScene *scene;
  const char *title;
  const char *short_title; /* for where the title does not fit; may be NULL */
  const char *note;        /* may be NULL */
  NqBadge badge;
  const char *widest_title; /* of the list, so that all its tiles shorten alike; may be NULL */
} NqTileContent;

#define NQ_TYPE_TILE (nq_tile_get_type ())
G_DECLARE_FINAL_TYPE (NqTile, nq_tile, NQ, TILE, GtkWidget)

/* Unless its @role is GTK_ACCESSIBLE_ROLE_IMG, its parent is what a screen reader names. */
NqTile *nq_tile_new (int side, int n_note_lines, GtkAccessibleRole role);

/* Copies what it needs. NULL empties the tile. */
void nq_tile_set_content (NqTile *self, const NqTileContent *content);

/* What a screen reader calls it. Owned by the tile. */
const char *nq_tile_get_name (NqTile *self);

void nq_tile_set_side (NqTile *self, int side);

/* The height of a tile in @widget, without padding. */
int nq_tile_get_height_for (GtkWidget *widget, int side, int n_note_lines);
