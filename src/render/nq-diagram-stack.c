#include "render/nq-diagrams.h"

#include <glib/gi18n.h>

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  const NqDiagramLook *look;
  int size;
  NqBox well; /* the open-topped box that holds the entries */
  double pitch;
  NqTextStyle style;
} Stack;

/* @level may lie between two slots while an entry moves. */
static NqBox
get_slot (const Stack *stack, double level)
{
  double gap = MIN (0.08 * stack->pitch, 2);

  return (NqBox){ stack->well.x + 2 + gap,
                  stack->well.y + stack->well.height - 1 - (level + 1) * stack->pitch,
                  stack->well.width - 4 - 2 * gap, stack->pitch - 1.5 * gap };
}

static void
show_row (const Stack *stack, NqBox slot, int row)
{
  /* Translators: an entry on the stack, which is the row of one queen. Keep it short. */
  g_autofree char *text = g_strdup_printf (
      _ ("row %s"), nq_row_label (row, stack->size, stack->look->coordinates).text);

  nq_show_line (stack->cr, stack->layout, text, slot, stack->style);
}

static void
paint_entry (const Stack *stack, double level, int row, NqColor color, gboolean is_top)
{
  const NqPalette *palette = stack->look->palette;
  NqBox slot = get_slot (stack, level);

  nq_shape_rounded_box (stack->cr, slot, MIN (slot.height / 4, 6));
  nq_set_color (stack->cr, color, is_top ? 1 : 0.2);
  cairo_fill (stack->cr);
  nq_set_color (stack->cr, is_top ? palette->background : palette->ink, 1);
  show_row (stack, slot, row);
}

static void
paint_popped_entry (const Stack *stack, double level, int row)
{
  const NqPalette *palette = stack->look->palette;
  NqBox slot = get_slot (stack, level);
  double dash = 3;

  nq_set_color (stack->cr, palette->danger, 1);
  nq_shape_rounded_box (stack->cr, slot, MIN (slot.height / 4, 6));
  cairo_set_line_width (stack->cr, 1.2);
  cairo_set_dash (stack->cr, &dash, 1, 0);
  cairo_stroke (stack->cr);
  cairo_set_dash (stack->cr, NULL, 0, 0);
  show_row (stack, slot, row);
}

/* Beside the well: down for a push, up for a pop. */
static void
paint_arrow (const Stack *stack, double level, int down, NqColor color)
{
  NqBox slot = get_slot (stack, level);
  double x = stack->well.x + stack->well.width + 0.7 * stack->look->text_size,
         y = slot.y + slot.height / 2;
  double reach = 0.45 * stack->look->text_size;

  cairo_move_to (stack->cr, x, y - down * reach);
  cairo_line_to (stack->cr, x, y + down * reach);
  cairo_move_to (stack->cr, x - 0.7 * reach, y + down * 0.2 * reach);
  cairo_line_to (stack->cr, x, y + down * reach);
  cairo_line_to (stack->cr, x + 0.7 * reach, y + down * 0.2 * reach);
  nq_set_color (stack->cr, color, 1);
  cairo_set_line_width (stack->cr, reach / 3);
  cairo_stroke (stack->cr);
}

static void
paint_well (const Stack *stack, double left)
{
  NqBox well = stack->well;

  nq_set_color (stack->cr, stack->look->palette->ink, stack->look->palette->faint);
  cairo_move_to (stack->cr, well.x, well.y);
  cairo_rel_line_to (stack->cr, 0, well.height);
  cairo_rel_line_to (stack->cr, well.width, 0);
  cairo_rel_line_to (stack->cr, 0, -well.height);
  cairo_set_line_width (stack->cr, 2);
  cairo_stroke (stack->cr);

  for (int column = 0; column < stack->size; column++)
    {
      NqBox slot = get_slot (stack, column);

      nq_show_line (stack->cr, stack->layout,
                    nq_column_label (column, stack->look->coordinates).text,
                    (NqBox){ left, slot.y, well.x - left - 2, slot.height },
                    (NqTextStyle){ 0.9 * stack->style.size, FALSE, PANGO_ALIGN_CENTER });
    }
}

void
nq_paint_stack (cairo_t *cr, const NqStepper *stepper, NqBox box, const NqDiagramLook *look,
                double progress)
{
  g_autoptr (PangoLayout) layout = nq_text_layout_new (cr);
  const NqPalette *palette = look->palette;
  double pitch = MIN ((box.height - 4) / (stepper->size + 0.7), 2.6 * look->text_size);
  double margin = 1.35 * look->text_size;
  NqBox well = { box.x + margin, box.y + box.height - 2 - stepper->size * pitch,
                 box.width - 2 * margin, stepper->size * pitch };
  Stack stack = { cr,
                  layout,
                  look,
                  stepper->size,
                  well,
                  pitch,
                  { MIN (look->text_size, 0.72 * pitch), FALSE, PANGO_ALIGN_CENTER } };
  int top = stepper->depth - 1;

  if (pitch <= 2 || well.width <= 12)
    return;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_well (&stack, box.x);

  for (int column = 0; column <= top; column++)
    {
      double fall = column == top && stepper->step == NQ_STEP_PUSH
                        ? (1 - progress) * (stepper->size - column - 0.4)
                        : 0;

      paint_entry (&stack, column + fall, nq_rows_get (stepper->stack, column),
                   stepper->step == NQ_STEP_SOLVED ? palette->success : palette->accent,
                   column == top);
    }

  if (stepper->step == NQ_STEP_PUSH)
    paint_arrow (&stack, top, 1, palette->accent);
  if (stepper->step == NQ_STEP_POP)
    {
      paint_popped_entry (&stack, top + 1 + 0.6 * progress, stepper->row);
      paint_arrow (&stack, top + 1 + 0.6 * progress, -1, palette->danger);
    }
  cairo_restore (cr);
}
