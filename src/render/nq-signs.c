#include "render/nq-signs.h"

#include "core/text/nq-text.h"

#include <math.h>

#define MIN_RING_PIXELS 5
#define MIN_BADGE_PIXELS 26
#define RING_RADIUS 0.43
#define BADGE_RADIUS 0.14

/* In a smaller square, 1,141,190 would be too small to read. */
#define FULL_COUNT_CELL 48

typedef struct
{
  cairo_t *cr;
  const NqPalette *palette;
  double x; /* the centre of the square */
  double y;
  double cell;
  double pixels;
} Spot;

static Spot
get_spot (cairo_t *cr, NqBox box, const NqBoardFrame *frame, const NqPalette *palette)
{
  return (Spot){ cr,          palette,      box.x + box.width / 2, box.y + box.height / 2,
                 frame->cell, frame->pixels };
}

/* @width is a share of the square, but never less than a pixel. */
static void
stroke (const Spot *spot, NqColor color, double opacity, double width)
{
  nq_set_color (spot->cr, color, opacity);
  cairo_set_line_width (spot->cr, spot->cell * MAX (width, 1 / spot->pixels));
  cairo_stroke (spot->cr);
}

static void
fill (const Spot *spot, NqColor color, double opacity)
{
  nq_set_color (spot->cr, color, opacity);
  cairo_fill (spot->cr);
}

static void
tint (const Spot *spot, NqColor color, double opacity)
{
  cairo_rectangle (spot->cr, spot->x - spot->cell / 2, spot->y - spot->cell / 2, spot->cell,
                   spot->cell);
  fill (spot, color, opacity);
}

static void
paint_ring (const Spot *spot, NqColor color)
{
  nq_shape_circle (spot->cr, spot->x, spot->y, RING_RADIUS * spot->cell);
  fill (spot, spot->palette->background, 0.6);
  nq_shape_circle (spot->cr, spot->x, spot->y, RING_RADIUS * spot->cell);
  stroke (spot, color, 1, 0.05);
}

static void
paint_box (const Spot *spot, NqColor color, gboolean is_dashed)
{
  double side = 0.9 * spot->cell;
  double dash = 0.115 * spot->cell;

  cairo_set_dash (spot->cr, &dash, is_dashed, 0);
  nq_shape_rounded_box (spot->cr, (NqBox){ spot->x - side / 2, spot->y - side / 2, side, side },
                        0.12 * side);
  stroke (spot, color, 1, 0.055);
  cairo_set_dash (spot->cr, NULL, 0, 0);
}

static void
paint_ghost (const Spot *spot, NqColor color, double opacity)
{
  nq_shape_queen (spot->cr, spot->x, spot->y, 0.82 * spot->cell, spot->pixels);
  fill (spot, color, opacity);
}

/* Fills a disc in a corner, and returns its spot, which is as wide as the disc. */
static Spot
paint_badge (const Spot *spot, int across, int down, NqColor color)
{
  double offset = (0.48 - BADGE_RADIUS) * spot->cell;
  Spot badge = { spot->cr,
                 spot->palette,
                 spot->x + across * offset,
                 spot->y + down * offset,
                 2 * BADGE_RADIUS * spot->cell,
                 2 * BADGE_RADIUS * spot->pixels };

  nq_shape_circle (spot->cr, badge.x, badge.y, badge.cell / 2);
  fill (spot, color, 1);
  return badge;
}

static void
paint_warning (const Spot *spot)
{
  Spot badge = paint_badge (spot, 1, -1, spot->palette->danger);

  cairo_move_to (spot->cr, badge.x, badge.y - 0.27 * badge.cell);
  cairo_line_to (spot->cr, badge.x, badge.y + 0.03 * badge.cell);
  cairo_move_to (spot->cr, badge.x, badge.y + 0.26 * badge.cell);
  cairo_line_to (spot->cr, badge.x, badge.y + 0.27 * badge.cell);
  stroke (&badge, spot->palette->background, 1, 0.15);
}

static void
paint_padlock (const Spot *spot)
{
  Spot badge = paint_badge (spot, 1, 1, spot->palette->accent);

  cairo_rectangle (spot->cr, badge.x - 0.23 * badge.cell, badge.y - 0.06 * badge.cell,
                   0.46 * badge.cell, 0.34 * badge.cell);
  fill (&badge, spot->palette->background, 1);
  cairo_arc (spot->cr, badge.x, badge.y - 0.12 * badge.cell, 0.14 * badge.cell, 0.9 * G_PI,
             2.1 * G_PI);
  stroke (&badge, spot->palette->background, 1, 0.09);
}

void
nq_paint_queen_ground (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                       const NqPalette *palette)
{
  Spot spot = get_spot (cr, box, frame, palette);

  if (flags & NQ_QUEEN_LOCKED)
    {
      tint (&spot, palette->accent, 0.18);
      if (frame->pixels < MIN_BADGE_PIXELS)
        paint_box (&spot, palette->accent, FALSE);
    }
  if ((flags & NQ_QUEEN_IN_CONFLICT) && frame->pixels >= MIN_RING_PIXELS)
    paint_ring (&spot, palette->danger);
}

void
nq_paint_queen_badges (cairo_t *cr, NqBox box, NqQueenFlags flags, const NqBoardFrame *frame,
                       const NqPalette *palette)
{
  Spot spot = get_spot (cr, box, frame, palette);

  if (frame->pixels < MIN_BADGE_PIXELS)
    return;
  if (flags & NQ_QUEEN_IN_CONFLICT)
    paint_warning (&spot);
  if (flags & NQ_QUEEN_LOCKED)
    paint_padlock (&spot);
}

static void
paint_hatching (const Spot *spot)
{
  double left = spot->x - spot->cell / 2, top = spot->y - spot->cell / 2;

  tint (spot, spot->palette->queen, 0.08);
  for (int i = 1; i < 8; i += 2)
    {
      double reach = i * spot->cell / 4;

      cairo_move_to (spot->cr, left + MAX (reach - spot->cell, 0), top + MIN (reach, spot->cell));
      cairo_line_to (spot->cr, left + MIN (reach, spot->cell), top + MAX (reach - spot->cell, 0));
    }
  cairo_set_line_cap (spot->cr, CAIRO_LINE_CAP_BUTT);
  stroke (spot, spot->palette->queen, 0.45 * spot->palette->faint, 0.022);
  cairo_set_line_cap (spot->cr, CAIRO_LINE_CAP_ROUND);
}

static void
paint_count (const Spot *spot, PangoLayout *layout, guint count, guint highest)
{
  NqBox box = { spot->x - 0.46 * spot->cell, spot->y - spot->cell / 2, 0.92 * spot->cell,
                spot->cell };
  NqCountText text =
      spot->cell < FULL_COUNT_CELL ? nq_count_to_brief_text (count) : nq_count_to_text (count);

  if (count > 0)
    tint (spot, spot->palette->success, 0.04 + 0.5 * count / highest * count / highest);
  nq_set_color (spot->cr, spot->palette->queen, count > 0 ? 1 : 0.7 * spot->palette->faint);
  nq_show_line (spot->cr, layout, text.text, box,
                (NqTextStyle){ round ((count > 0 ? 0.36 : 0.28) * spot->cell),
                               count > 0 && count < 1000, PANGO_ALIGN_CENTER });
}

static void
paint_sign (const Spot *spot, NqSignKind kind)
{
  const NqPalette *palette = spot->palette;
  Spot badge;

  switch (kind)
    {
    case NQ_SIGN_SHADED:
      paint_hatching (spot);
      break;
    case NQ_SIGN_CROSSED:
      nq_shape_cross (spot->cr, spot->x, spot->y, 0.2 * spot->cell);
      stroke (spot, palette->queen, palette->faint, 0.075);
      break;
    case NQ_SIGN_HINT:
      paint_ghost (spot, palette->accent, 0.55);
      paint_box (spot, palette->accent, TRUE);
      break;
    case NQ_SIGN_TAKE_BACK:
      paint_box (spot, palette->danger, TRUE);
      badge = paint_badge (spot, -1, -1, palette->danger);
      nq_shape_cross (spot->cr, badge.x, badge.y, 0.19 * badge.cell);
      stroke (&badge, palette->background, 1, 0.13);
      break;
    case NQ_SIGN_TRIED:
      nq_shape_cross (spot->cr, spot->x, spot->y, 0.1 * spot->cell);
      stroke (spot, palette->queen, 0.55 * palette->faint, 0.04);
      break;
    case NQ_SIGN_SAFE:
      paint_box (spot, palette->success, FALSE);
      nq_shape_tick (spot->cr, spot->x, spot->y, 0.22 * spot->cell);
      stroke (spot, palette->success, 1, 0.09);
      break;
    case NQ_SIGN_REJECTED:
      paint_ring (spot, palette->danger);
      nq_shape_cross (spot->cr, spot->x, spot->y, 0.16 * spot->cell);
      stroke (spot, palette->danger, 1, 0.09);
      break;
    case NQ_SIGN_POPPED:
      paint_ghost (spot, palette->queen, 0.25);
      paint_box (spot, palette->queen, TRUE);
      break;
    case NQ_SIGN_COUNT:
      break;
    }
}

void
nq_paint_signs (cairo_t *cr, const NqScene *scene, const NqBoardFrame *frame,
                const NqPalette *palette, gboolean above)
{
  g_autoptr (PangoLayout) layout = NULL;
  guint highest = 1;

  for (guint i = 0; i < scene->signs->len; i++)
    highest = MAX (highest, g_array_index (scene->signs, NqSign, i).count);

  for (guint i = 0; i < scene->signs->len; i++)
    {
      NqSign sign = g_array_index (scene->signs, NqSign, i);
      Spot spot = get_spot (cr, nq_board_frame_get_box (frame, sign.square), frame, palette);

      if (above != (sign.kind == NQ_SIGN_TAKE_BACK || sign.kind == NQ_SIGN_REJECTED))
        continue;

      if (sign.kind == NQ_SIGN_COUNT && layout == NULL)
        layout = nq_text_layout_new (cr);
      if (sign.kind == NQ_SIGN_COUNT)
        paint_count (&spot, layout, sign.count, highest);
      else
        paint_sign (&spot, sign.kind);
    }
}
