/* What the two pictures of the stack share: an open-topped box of levels, from the bottom up. */

#pragma once

#include "render/nq-diagrams.h"

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const NqDiagramLook *look;
  NqBox box;
  double pitch;
  int first; /* the lowest level shown: above 0 when not all of them fit */
  int end;   /* the level above the highest shown */
  NqTextStyle style;
} NqWell;

/* Stands on the bottom of @box, and shows level @top whatever else it has to leave out. */
NqWell nq_well_new (cairo_t *cr, PangoLayout *layout, const NqDiagramLook *look, NqBox box,
                    int n_levels, int top);

/* @level may lie between two slots while an entry moves. */
NqBox nq_well_get_slot (const NqWell *self, double level);

void nq_well_paint_walls (const NqWell *self);

/* Shows @text in the current colour, level with a slot but from @x and @width wide. */
void nq_well_show_beside (const NqWell *self, int level, double x, double width, const char *text);

void nq_well_paint_entry (const NqWell *self, double level, const char *text, NqColor color,
                          gboolean is_strong);

/* An entry that is leaving, or has left. */
void nq_well_paint_ghost (const NqWell *self, double level, const char *text, NqColor color);
