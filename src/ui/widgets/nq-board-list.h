/* A scrolling grid or list of boards over a lazy model, with at most one item selected.
 *
 * It emits "selected" when the user selects a position, "activated" when they open one, and
 * "fitted" after a change of its side, width or length. */

#pragma once

#include "ui/widgets/nq-tile.h"

#include <adwaita.h>

/* GTK stops scrolling a list whose height in pixels does not fit an int. */
#define NQ_MAX_LIST_HEIGHT 2.0e9

typedef struct
{
  int side; /* of a board */
  int n_columns;
} NqListFit;

/* What the items look like. Each function gets the data given with it. */
typedef struct
{
  gboolean is_grid; /* of tiles; otherwise a list of rows, which lay out the columns themselves */
  GtkWidget *(*create) (gpointer data);
  void (*bind) (GtkWidget *cell, gpointer item, guint position, NqListFit fit, gpointer data);

  /* The largest layout that @side, the width and NQ_MAX_LIST_HEIGHT allow. */
  NqListFit (*fit) (GtkWidget *list, int side, int width, guint n_items);

  /* The part of a selected row to keep in view, for rows that may be taller than the list. */
  GtkWidget *(*get_highlight) (GtkWidget *cell);
} NqListStyle;

#define NQ_TYPE_BOARD_LIST (nq_board_list_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardList, nq_board_list, NQ, BOARD_LIST, AdwBin)

/* For the style of a grid whose cells are tiles with one line of note. */
GtkWidget *nq_tile_grid_create (gpointer data);
NqListFit nq_tile_grid_fit (GtkWidget *list, int side, int width, guint n_items);

/* @style must outlive the list. @name is for screen readers. */
NqBoardList *nq_board_list_new (const NqListStyle *style, gpointer data, const char *name);

/* With NULL it lets go of every board. */
void nq_board_list_set_model (NqBoardList *self, GListModel *model);

/* The side asked for. Boards are smaller if the list would be too wide or too tall. */
void nq_board_list_set_side (NqBoardList *self, int side);

/* The layout that asking for @side would give. */
NqListFit nq_board_list_get_fit (NqBoardList *self, int side);

/* Selects a position and scrolls to it, without emitting "selected". */
void nq_board_list_select (NqBoardList *self, guint position);

/* Binds the living cells again, after a change that the model does not tell of. */
void nq_board_list_refresh (NqBoardList *self);
void nq_board_list_refresh_item (NqBoardList *self, guint position);
