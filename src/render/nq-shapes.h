/* The shapes and text that the painters share. Shapes add to the path and take their centre. */

#pragma once

#include "render/nq-palette.h"

#include <pango/pangocairo.h>

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} NqBox;

typedef struct
{
  double size;
  gboolean is_bold;
  PangoAlignment alignment;
} NqTextStyle;

void nq_set_color (cairo_t *cr, NqColor color, double opacity);

/* A queen for a square of @side. She is plainer when that is only a few @pixels wide. */
void nq_shape_queen (cairo_t *cr, double x, double y, double side, double pixels);

void nq_shape_rounded_box (cairo_t *cr, NqBox box, double radius);
void nq_shape_circle (cairo_t *cr, double x, double y, double radius);
void nq_shape_star (cairo_t *cr, double x, double y, double radius);

/* These two are for stroking. */
void nq_shape_cross (cairo_t *cr, double x, double y, double radius);
void nq_shape_tick (cairo_t *cr, double x, double y, double radius);

/* A layout for the two functions below. Unreference it when done. */
PangoLayout *nq_text_layout_new (cairo_t *cr);

/* The size of the text that @layout holds, which is the last that it showed. */
NqBox nq_text_layout_measure (PangoLayout *layout);

/* Shows one line, centred on the box's height, and smaller than asked if it would not fit. */
void nq_show_line (cairo_t *cr, PangoLayout *layout, const char *text, NqBox box,
                   NqTextStyle style);

/* Shows wrapped text from the top of the box. */
void nq_show_paragraph (cairo_t *cr, PangoLayout *layout, const char *text, NqBox box,
                        NqTextStyle style);
