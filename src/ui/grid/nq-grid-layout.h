/* Works out how large the boards of a grid are, and where each goes. It is plain arithmetic, in
 * pixels. An item of the grid is one tile, or a group of up to eight under a heading. */

#pragma once

#include <glib.h>

#define NQ_GROUP_CAPACITY 8
#define NQ_GROUP_PADDING 4

/* The room that the longest captions of a list take. */
typedef struct
{
  int title_width; /* "Solution 92" */
  int short_width; /* "92" */
  int note_width;  /* on one line; 0 if there are no notes */
  int title_height;
  int note_height;
} NqCaptionSizes;

typedef struct
{
  guint n_items;
  gboolean has_groups;
  int board_size; /* so that squares come out as whole pixels */
  int width;
  int height;
  NqCaptionSizes captions;
} NqGridRoom;

typedef struct
{
  int side; /* of the board */
  int padding;
  gboolean has_long_title;
  int n_note_lines;
  int width;
  int height;
} NqTileShape;

typedef struct
{
  NqTileShape tile;
  int heading_height;   /* 0 without groups */
  int n_member_columns; /* 1 without groups */
  int item_width;
  int item_height;

  int n_columns;
  guint n_rows;
  int column_pitch;
  int row_pitch;
  int left;
  int top;
} NqGridLayout;

/* A tile with a board of @side, and as much of its caption as fits under that. */
NqTileShape nq_tile_shape_new (int side, const NqCaptionSizes *captions);

/* As many columns as fit, of boards that are smaller than @side only if they must be. */
NqGridLayout nq_grid_layout_new (const NqGridRoom *room, int side);

/* The whole list at once, in even rows. FALSE if the boards would be smaller than @least_side. */
gboolean nq_grid_layout_fit (const NqGridRoom *room, int least_side, NqGridLayout *layout);

double nq_grid_layout_get_height (const NqGridLayout *self);
double nq_grid_layout_get_item_top (const NqGridLayout *self, guint item);
int nq_grid_layout_get_item_left (const NqGridLayout *self, guint item);

/* The row at a height. It is one of the list's, unless that is empty. */
guint nq_grid_layout_get_row_at (const NqGridLayout *self, double y);
