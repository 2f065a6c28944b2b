#include "render/nq-board-frame.h"

#include <math.h>

#define VECTOR_PIXELS_A_UNIT 8

static NqBoardFrame
fit_beside_gutter (int size, NqBox box, double scale, double gutter)
{
  double side = MIN (box.width, box.height);
  NqBoardFrame self = { .cell = MAX (side - gutter, 1) / size, .gutter = gutter };

  if (scale > 0 && self.cell * scale >= NQ_MIN_CHEQUERED_PIXELS)
    self.cell = floor (self.cell * scale) / scale;

  self.pixels = self.cell * (scale > 0 ? scale : VECTOR_PIXELS_A_UNIT);
  self.x = box.x + (box.width + gutter - size * self.cell) / 2;
  self.y = box.y + (box.height - gutter - size * self.cell) / 2;
  if (scale > 0)
    {
      self.x = round (self.x * scale) / scale;
      self.y = round (self.y * scale) / scale;
    }
  return self;
}

NqBoardFrame
nq_board_frame_fit_labelled (int size, NqBox box, double scale, double text_size)
{
  double side = MIN (box.width, box.height);
  double gutter = MIN (MAX (CLAMP (side / 20, 16, 40), text_size / NQ_COORDINATE_SHARE), side / 8);

  return fit_beside_gutter (size, box, scale, gutter * (size >= 100 ? 1.4 : 1));
}

NqBoardFrame
nq_board_frame_fit (int size, NqBox box, double scale, gboolean with_coordinates)
{
  if (with_coordinates)
    return nq_board_frame_fit_labelled (size, box, scale, 0);
  return fit_beside_gutter (size, box, scale, 0);
}

NqBox
nq_board_frame_get_box (const NqBoardFrame *self, NqSquare square)
{
  return (NqBox){ self->x + square.column * self->cell, self->y + square.row * self->cell,
                  self->cell, self->cell };
}

NqSquare
nq_board_frame_get_square (const NqBoardFrame *self, double x, double y)
{
  return (NqSquare){ (int) floor ((x - self->x) / self->cell),
                     (int) floor ((y - self->y) / self->cell) };
}
