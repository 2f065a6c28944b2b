#include "render/nq-axis.h"

/* In halves of the board's side. */
#define ARROW_RADIUS 0.3
#define ARROW_HEAD 0.06
#define CENTRE_RADIUS 0.028
#define LINE_WIDTH 0.016

static void
paint_turn (cairo_t *cr, int n_quarters)
{
  double end = -G_PI_2 + n_quarters * G_PI_2;

  nq_shape_circle (cr, 0, 0, CENTRE_RADIUS);
  cairo_fill (cr);
  cairo_arc (cr, 0, 0, ARROW_RADIUS, -G_PI_2, end);
  cairo_rotate (cr, end);
  cairo_move_to (cr, ARROW_RADIUS - ARROW_HEAD, -0.8 * ARROW_HEAD);
  cairo_line_to (cr, ARROW_RADIUS, 0);
  cairo_line_to (cr, ARROW_RADIUS + 0.75 * ARROW_HEAD, -ARROW_HEAD);
  cairo_stroke (cr);
}

static void
paint_mirror (cairo_t *cr, double x, double y)
{
  cairo_set_dash (cr, (double[]){ 3.5 * LINE_WIDTH, 3 * LINE_WIDTH }, 2, 0);
  cairo_move_to (cr, -x, -y);
  cairo_line_to (cr, x, y);
  cairo_stroke (cr);
}

void
nq_paint_axis (cairo_t *cr, NqSymmetry symmetry, int size, const NqBoardFrame *frame,
               const NqPalette *palette)
{
  static const struct
  {
    int x, y;
  } ends[NQ_N_SYMMETRIES] = { [NQ_SYMMETRY_MIRROR_LEFT_RIGHT] = { 0, 1 },
                              [NQ_SYMMETRY_MIRROR_TOP_BOTTOM] = { 1, 0 },
                              [NQ_SYMMETRY_MIRROR_FALLING] = { 1, 1 },
                              [NQ_SYMMETRY_MIRROR_RISING] = { 1, -1 } };

  double half = size * frame->cell / 2;

  if (symmetry == NQ_SYMMETRY_IDENTITY)
    return;

  cairo_save (cr);
  cairo_translate (cr, frame->x + half, frame->y + half);
  cairo_scale (cr, half, half);
  cairo_set_line_width (cr, MAX (LINE_WIDTH, 3 / (size * frame->pixels)));
  nq_set_color (cr, palette->accent, 1);
  if (symmetry <= NQ_SYMMETRY_ROTATE_270)
    paint_turn (cr, symmetry);
  else
    paint_mirror (cr, ends[symmetry].x, ends[symmetry].y);
  cairo_restore (cr);
}
