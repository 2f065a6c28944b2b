#include "ui/grid/nq-grid-layout.h"

#define MARGIN 8
#define BOTTOM_MARGIN 4
#define GROUP_GAP 8
#define MIN_MEMBER_SIDE 64
#define MAX_WHOLE_PIXEL_SIZE 16

/* Lines break between words, so two of them hold less than twice what one does. */
#define TWO_LINES 1.6

/* A board under this many lines high has no note, which would outweigh it. */
#define LINES_FOR_A_NOTE 4.4

NqTileShape
nq_tile_shape_new (int side, const NqCaptionSizes *captions)
{
  NqTileShape self = { side, CLAMP (side / 16, 4, 10) };
  int room = MAX (side + self.padding, captions->short_width);

  self.has_long_title = captions->title_width <= room;
  if (captions->note_width > 0 && side >= LINES_FOR_A_NOTE * captions->title_height)
    {
      if (captions->note_width <= room)
        self.n_note_lines = 1;
      else if (captions->note_width <= TWO_LINES * room)
        self.n_note_lines = 2;
    }

  self.width = room + self.padding;
  self.height = side + 3 * self.padding / 2 + captions->title_height
                + self.n_note_lines * captions->note_height;
  return self;
}

static int
get_side_step (const NqGridRoom *room)
{
  return room->board_size <= MAX_WHOLE_PIXEL_SIZE ? MAX (room->board_size, 1) : 1;
}

static int
round_side (const NqGridRoom *room, int side)
{
  return MAX (side / get_side_step (room), 1) * get_side_step (room);
}

/* A layout whose items have their size, and no place yet. */
static NqGridLayout
size_items (const NqGridRoom *room, int side, int n_member_columns)
{
  NqGridLayout self = { nq_tile_shape_new (side, &room->captions), 0, n_member_columns };

  self.item_width = self.column_pitch = self.tile.width;
  self.item_height = self.row_pitch = self.tile.height;
  if (!room->has_groups)
    return self;

  self.heading_height = room->captions.title_height + self.tile.padding + NQ_GROUP_PADDING;
  self.item_width = n_member_columns * self.tile.width + 2 * NQ_GROUP_PADDING;
  self.item_height = self.heading_height + NQ_GROUP_CAPACITY / n_member_columns * self.tile.height
                     + NQ_GROUP_PADDING;
  self.column_pitch = self.item_width + GROUP_GAP;
  self.row_pitch = self.item_height + GROUP_GAP;
  return self;
}

static int
count_columns (const NqGridRoom *room, const NqGridLayout *layout)
{
  return (room->width - 2 * MARGIN) / layout->column_pitch;
}

static guint
divide_up (guint total, guint part)
{
  return (total + part - 1) / part;
}

/* Spare room goes between the items, up to a point, and the rest around them. */
static void
place_items (const NqGridRoom *room, NqGridLayout *self, int n_columns)
{
  int spare = (room->width - 2 * MARGIN) / n_columns - self->column_pitch;
  int extra = CLAMP (spare, 0, self->column_pitch / (room->has_groups ? 4 : 6));

  self->n_columns = n_columns;
  self->n_rows = divide_up (room->n_items, n_columns);
  self->column_pitch += extra;
  if (room->has_groups)
    self->item_width += extra;
  self->left = (room->width - (n_columns - 1) * self->column_pitch - self->item_width) / 2;
}

static NqGridLayout
shrink_to_width (const NqGridRoom *room, int side, int n_member_columns)
{
  NqGridLayout self = size_items (room, round_side (room, side), n_member_columns);

  while (count_columns (room, &self) < 1 && self.tile.side > get_side_step (room))
    self = size_items (room, self.tile.side - get_side_step (room), n_member_columns);
  return self;
}

/* The members of a group shrink by up to a third before they take more lines. */
static NqGridLayout
size_groups (const NqGridRoom *room, int side)
{
  int least = round_side (room, MAX (side * 2 / 3, MIN (side, MIN_MEMBER_SIDE)));
  NqGridLayout self = shrink_to_width (room, side, NQ_GROUP_CAPACITY);

  while (self.n_member_columns > 2 && (self.tile.side < least || count_columns (room, &self) < 1))
    self = shrink_to_width (room, side, self.n_member_columns / 2);
  return self;
}

NqGridLayout
nq_grid_layout_new (const NqGridRoom *room, int side)
{
  NqGridLayout self = room->has_groups ? size_groups (room, side) : shrink_to_width (room, side, 1);
  guint n_items = MAX (room->n_items, 1);
  guint n_rows = divide_up (n_items, MAX (count_columns (room, &self), 1));

  /* No more columns than those rows need: twelve come as 6 and 6, not 11 and 1. */
  place_items (room, &self, divide_up (n_items, n_rows));
  return self;
}

/* Boards may be a tenth smaller for the sake of a full last row, and more so to avoid an orphan. */
static double
score (const NqGridRoom *room, int side, int n_columns)
{
  guint n_holes = divide_up (room->n_items, n_columns) * n_columns - room->n_items;

  if (n_holes == 0)
    return side;
  return side * (0.95 - 0.35 * n_holes / n_columns);
}

static void
try_to_fit (const NqGridRoom *room, NqGridLayout items, NqGridLayout *best, double *best_score)
{
  guint n_rows = MAX (room->height - BOTTOM_MARGIN, 0) / items.row_pitch;

  for (int n_columns = MIN (count_columns (room, &items), (int) room->n_items);
       n_columns > 0 && n_columns * n_rows >= room->n_items; n_columns--)
    if (score (room, items.tile.side, n_columns) >= *best_score)
      {
        *best_score = score (room, items.tile.side, n_columns);
        *best = items;
        place_items (room, best, n_columns);
      }
}

gboolean
nq_grid_layout_fit (const NqGridRoom *room, int least_side, NqGridLayout *layout)
{
  double best_score = 0;

  for (int side = round_side (room, MIN (room->width, room->height));
       side >= MAX (least_side, best_score) && side > 0; side -= get_side_step (room))
    {
      if (!room->has_groups)
        try_to_fit (room, size_items (room, side, 1), layout, &best_score);
      for (int n = NQ_GROUP_CAPACITY; room->has_groups && n >= 2; n /= 2)
        try_to_fit (room, size_items (room, side, n), layout, &best_score);
    }
  if (best_score == 0)
    return FALSE;

  int spare = (room->height - BOTTOM_MARGIN) / layout->n_rows - layout->row_pitch;

  layout->row_pitch += MIN (spare, room->has_groups ? GROUP_GAP : layout->row_pitch / 8);
  layout->top = (room->height - (int) nq_grid_layout_get_height (layout)) / 2;
  return TRUE;
}

double
nq_grid_layout_get_height (const NqGridLayout *self)
{
  if (self->n_rows == 0)
    return 0;
  return self->top + (self->n_rows - 1.0) * self->row_pitch + self->item_height + BOTTOM_MARGIN;
}

double
nq_grid_layout_get_item_top (const NqGridLayout *self, guint item)
{
  guint row = item / self->n_columns;

  return self->top + (double) row * self->row_pitch;
}

int
nq_grid_layout_get_item_left (const NqGridLayout *self, guint item)
{
  return self->left + item % self->n_columns * self->column_pitch;
}

guint
nq_grid_layout_get_row_at (const NqGridLayout *self, double y)
{
  return CLAMP ((y - self->top) / self->row_pitch, 0, MAX (self->n_rows, 1) - 1);
}
