#include "render/nq-diagram-well.h"

/* In ems. */
#define MIN_PITCH 1.22
#define MAX_PITCH 2.6

NqWell
nq_well_new (cairo_t *cr, PangoLayout *layout, const NqDiagramLook *look, NqBox box, int n_levels,
             int top)
{
  double least = MIN_PITCH * MAX (look->min_text_size, 1);
  double pitch = MAX (MIN ((box.height - 2) / n_levels, MAX_PITCH * look->text_size), least);
  int n_shown = CLAMP ((int) ((box.height - 1) / pitch), 1, n_levels);
  int first = CLAMP (top + 1 - n_shown, 0, n_levels - n_shown);

  return (NqWell){ cr,
                   layout,
                   look,
                   { box.x, box.y + box.height - 2 - n_shown * pitch, box.width, n_shown * pitch },
                   pitch,
                   first,
                   first + n_shown,
                   { MIN (look->text_size, pitch / MIN_PITCH), FALSE, PANGO_ALIGN_CENTER } };
}

NqBox
nq_well_get_slot (const NqWell *self, double level)
{
  double gap = MIN (0.08 * self->pitch, 3);

  return (NqBox){ self->box.x + 2 + gap,
                  self->box.y + self->box.height - 1 - (level - self->first + 1) * self->pitch,
                  self->box.width - 4 - 2 * gap, self->pitch - 1.5 * gap };
}

/* The floor is dashed where the stack goes on below it. */
void
nq_well_paint_walls (const NqWell *self)
{
  NqBox box = self->box;
  double dash = 5;

  nq_set_color (self->cr, self->look->palette->ink, 0.5 * self->look->palette->faint);
  cairo_set_line_width (self->cr, 1.5);
  for (int side = 0; side <= 1; side++)
    {
      cairo_move_to (self->cr, box.x + side * box.width, box.y + self->pitch / 2);
      cairo_line_to (self->cr, box.x + side * box.width, box.y + box.height);
    }
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, &dash, self->first > 0, 0);
  cairo_move_to (self->cr, box.x, box.y + box.height);
  cairo_rel_line_to (self->cr, box.width, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
nq_well_show_beside (const NqWell *self, int level, double x, double width, const char *text)
{
  NqBox slot = nq_well_get_slot (self, level);

  nq_show_line (self->cr, self->layout, text, (NqBox){ x, slot.y, width, slot.height },
                self->style);
}

void
nq_well_paint_entry (const NqWell *self, double level, const char *text, NqColor color,
                     gboolean is_strong)
{
  const NqPalette *palette = self->look->palette;
  NqBox slot = nq_well_get_slot (self, level);

  nq_shape_rounded_box (self->cr, slot, MIN (slot.height / 4, 6));
  nq_set_color (self->cr, color, is_strong ? 1 : 0.16);
  cairo_fill (self->cr);
  nq_set_color (self->cr, is_strong ? palette->background : palette->ink, 1);
  nq_show_line (self->cr, self->layout, text, slot, self->style);
}

void
nq_well_paint_ghost (const NqWell *self, double level, const char *text, NqColor color)
{
  NqBox slot = nq_well_get_slot (self, level);
  double dash = 3;

  nq_set_color (self->cr, color, 1);
  nq_shape_rounded_box (self->cr, slot, MIN (slot.height / 4, 6));
  cairo_set_line_width (self->cr, 1.2);
  cairo_set_dash (self->cr, &dash, 1, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
  nq_show_line (self->cr, self->layout, text, slot, self->style);
}
