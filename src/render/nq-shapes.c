#include "render/nq-shapes.h"

#include <math.h>

#define MIN_DETAILED_PIXELS 15
#define MIN_CROWN_PIXELS 6

typedef struct
{
  double x;
  double y;
} Point;

void
nq_set_color (cairo_t *cr, NqColor color, double opacity)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0,
                         (color & 0xff) / 255.0, opacity);
}

void
nq_shape_rounded_box (cairo_t *cr, NqBox box, double radius)
{
  double left = box.x + radius, right = box.x + box.width - radius;
  double top = box.y + radius, bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
nq_shape_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* The queens are drawn on a square of side 1 around the origin. */
static void
add_detailed_queen (cairo_t *cr)
{
  static const Point tips[] = {
    { -0.335, -0.165 }, { -0.18, -0.27 }, { 0, -0.315 }, { 0.18, -0.27 }, { 0.335, -0.165 }
  };
  static const Point dips[] = {
    { -0.185, 0.085 }, { -0.07, 0.06 }, { 0.07, 0.06 }, { 0.185, 0.085 }
  };
  const double half_tip = 0.012;

  cairo_move_to (cr, -0.215, 0.185);
  cairo_line_to (cr, tips[0].x - half_tip, tips[0].y);
  for (guint i = 0; i < G_N_ELEMENTS (dips); i++)
    {
      cairo_line_to (cr, tips[i].x + half_tip, tips[i].y);
      cairo_curve_to (cr, dips[i].x - 0.005, dips[i].y, dips[i].x + 0.005, dips[i].y,
                      tips[i + 1].x - half_tip, tips[i + 1].y);
    }
  cairo_line_to (cr, tips[4].x + half_tip, tips[4].y);
  cairo_line_to (cr, 0.215, 0.185);
  cairo_curve_to (cr, 0.09, 0.155, -0.09, 0.155, -0.215, 0.185);

  for (guint i = 0; i < G_N_ELEMENTS (tips); i++)
    nq_shape_circle (cr, tips[i].x, tips[i].y, 0.052);

  cairo_move_to (cr, -0.21, 0.222);
  cairo_curve_to (cr, -0.09, 0.193, 0.09, 0.193, 0.21, 0.222);
  cairo_curve_to (cr, 0.205, 0.275, 0.275, 0.29, 0.275, 0.335);
  cairo_curve_to (cr, 0.275, 0.385, -0.275, 0.385, -0.275, 0.335);
  cairo_curve_to (cr, -0.275, 0.29, -0.205, 0.275, -0.21, 0.222);
}

static void
add_plain_queen (cairo_t *cr)
{
  static const Point outline[] = { { -0.3, 0.34 },  { -0.42, -0.26 }, { -0.18, -0.02 }, { 0, -0.4 },
                                   { 0.18, -0.02 }, { 0.42, -0.26 },  { 0.3, 0.34 } };

  cairo_new_sub_path (cr);
  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x, outline[i].y);
  cairo_close_path (cr);
}

void
nq_shape_queen (cairo_t *cr, double x, double y, double side, double pixels)
{
  /* However small her square, she stays a dot that can be seen. */
  double dot = MAX (1, 1.5 / pixels);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, side, side);

  if (pixels >= MIN_DETAILED_PIXELS)
    add_detailed_queen (cr);
  else if (pixels >= MIN_CROWN_PIXELS)
    add_plain_queen (cr);
  else
    cairo_rectangle (cr, -dot / 2, -dot / 2, dot, dot);

  cairo_restore (cr);
}

void
nq_shape_star (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : 0.48 * radius;

      cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
    }
  cairo_close_path (cr);
}

void
nq_shape_cross (cairo_t *cr, double x, double y, double radius)
{
  cairo_move_to (cr, x - radius, y - radius);
  cairo_line_to (cr, x + radius, y + radius);
  cairo_move_to (cr, x + radius, y - radius);
  cairo_line_to (cr, x - radius, y + radius);
}

void
nq_shape_tick (cairo_t *cr, double x, double y, double radius)
{
  cairo_move_to (cr, x - radius, y);
  cairo_line_to (cr, x - 0.3 * radius, y + 0.7 * radius);
  cairo_line_to (cr, x + radius, y - 0.7 * radius);
}

PangoLayout *
nq_text_layout_new (cairo_t *cr)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);

  /* Rounded positions would space the letters badly once a page is scaled. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

static void
set_font (PangoLayout *layout, NqTextStyle style)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Adwaita Sans,Cantarell,Sans");
  pango_font_description_set_absolute_size (font, MAX (style.size, 1) * PANGO_SCALE);
  pango_font_description_set_weight (font, style.is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

NqBox
nq_text_layout_measure (PangoLayout *layout)
{
  int width, height;

  pango_layout_get_size (layout, &width, &height);
  return (NqBox){ 0, 0, pango_units_to_double (width), pango_units_to_double (height) };
}

void
nq_show_line (cairo_t *cr, PangoLayout *layout, const char *text, NqBox box, NqTextStyle style)
{
  pango_layout_set_width (layout, -1);
  pango_layout_set_text (layout, text, -1);
  set_font (layout, style);

  NqBox extent = nq_text_layout_measure (layout);

  if (extent.width > box.width)
    {
      style.size = floor (2 * style.size * box.width / extent.width) / 2;
      set_font (layout, style);
      extent = nq_text_layout_measure (layout);
    }

  /* PangoAlignment runs left, centre, right. */
  cairo_move_to (cr, box.x + (box.width - extent.width) * style.alignment / 2,
                 box.y + (box.height - extent.height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
nq_show_paragraph (cairo_t *cr, PangoLayout *layout, const char *text, NqBox box, NqTextStyle style)
{
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_alignment (layout, style.alignment);
  pango_layout_set_text (layout, text, -1);
  set_font (layout, style);
  cairo_move_to (cr, box.x, box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
