/* The widgets for the stretch of a list that is in view. They are used again as it scrolls. */

#pragma once

#include "ui/grid/nq-tile-group.h"

/* A tile of a grid. Without groups, the member is 0. */
typedef struct
{
  guint item;
  guint member;
} NqGridPlace;

#define NQ_NO_PLACE ((NqGridPlace){ GTK_INVALID_LIST_POSITION })

typedef struct
{
  /* Fills an NqTile; or an NqTileGroup, if the source has the second function. */
  void (*bind) (GtkWidget *cell, gpointer item, guint position, gpointer data);
  guint (*count_members) (gpointer item);

  gboolean selects_first; /* a click opens only a board that is selected already */
} NqGridSource;

typedef struct
{
  GtkWidget *parent;
  GListModel *model; /* not owned; may be NULL */
  const NqGridSource *source;
  gpointer data;

  GPtrArray *widgets; /* for the items from the first on */
  guint first;
  gboolean are_stale; /* each is to be bound again */
} NqGridCells;

/* Makes the widgets show @n_items from @first. */
void nq_grid_cells_show (NqGridCells *self, guint first, guint n_items);

/* NULL if that tile is not in view. */
NqTile *nq_grid_cells_get_tile (const NqGridCells *self, NqGridPlace place);

/* NQ_NO_PLACE unless @widget is one of the tiles. */
NqGridPlace nq_grid_cells_find (const NqGridCells *self, GtkWidget *widget);

guint nq_grid_cells_count_members (const NqGridCells *self, guint item);
