#include "export/nq-document-slides.h"

#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"
#include "render/nq-diagrams.h"
#include "render/nq-step-scene.h"

#include <glib/gi18n.h>

#define GAP 30.0
#define SENTENCE_HEIGHT 100.0
#define COUNTER_HEIGHT 44.0
#define STACK_WIDTH 150.0
#define PANEL_WIDTH 290.0

static void
paint_counters (cairo_t *cr, PangoLayout *layout, const NqCounters *counters, NqBox box)
{
  const NqPalette *palette = nq_palette_get (NQ_THEME_PAPER);
  const char *names[] = { _ ("Squares tested"), _ ("Pushes"), _ ("Pops"), _ ("Solutions") };
  guint n_counters = G_N_ELEMENTS (names);
  const guint64 values[] = { counters->tests, counters->pushes, counters->pops,
                             counters->solutions };

  for (guint i = 0; i < n_counters; i++)
    {
      double y = box.y + box.height - (n_counters - i) * COUNTER_HEIGHT;

      nq_set_color (cr, palette->ink, 1);
      nq_show_line (cr, layout, NQ_GROUPED (values[i]), (NqBox){ box.x, y + 6, box.width, 22 },
                    (NqTextStyle){ 16, TRUE, PANGO_ALIGN_RIGHT });
      nq_set_color (cr, palette->ink, palette->faint);
      nq_show_line (cr, layout, names[i], (NqBox){ box.x, y + 28, box.width, 14 },
                    (NqTextStyle){ 10, FALSE, PANGO_ALIGN_RIGHT });
    }
}

static void
paint_page (NqDocument *self, cairo_t *cr, PangoLayout *layout, guint page)
{
  const NqStepper *stepper = &g_array_index ((GArray *) self->data, NqStepper, page);
  NqDiagramLook look = { nq_palette_get (NQ_THEME_PAPER), self->export.coordinates, 14 };
  g_autoptr (NqScene) scene = nq_scene_new_for_step (stepper);
  g_autofree char *step =
      g_strdup_printf (_ ("Step %s"), NQ_GROUPED (nq_counters_get_steps (&stepper->counters)));
  g_autofree char *sentence =
      nq_caption_step (stepper, look.coordinates, stepper->counters.solutions);
  NqBox room = nq_document_paint_frame (self, cr, layout, self->title, step, page);
  double board = MIN (room.height, room.width - PANEL_WIDTH - GAP);
  NqBox side = { room.x + board + GAP, room.y, room.width - board - GAP, board };
  NqBox stack = { side.x, side.y + SENTENCE_HEIGHT, STACK_WIDTH,
                  side.height - SENTENCE_HEIGHT - 22 };

  nq_document_paint_figure (self, cr, layout, scene, (NqBox){ room.x, room.y, board, board }, NULL,
                            NULL);

  nq_set_color (cr, look.palette->ink, 1);
  nq_show_paragraph (cr, layout, sentence, side, (NqTextStyle){ 18 });
  nq_show_line (cr, layout, _ ("Stack"),
                (NqBox){ stack.x, stack.y + stack.height + 2, stack.width, 20 },
                (NqTextStyle){ 12, TRUE, PANGO_ALIGN_CENTER });
  nq_paint_stack (cr, stepper, stack, &look, 1);
  paint_counters (
      cr, layout, &stepper->counters,
      (NqBox){ stack.x + stack.width, stack.y, side.width - stack.width, stack.height });
}

void
nq_document_set_up_slides (NqDocument *self)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (NqStepper));
  NqStepper stepper = self->export.stepper;
  double paper_width = self->width;

  while (nq_counters_get_steps (&stepper.counters) > self->export.from)
    nq_stepper_step (&stepper, NQ_BACKWARD);
  while (nq_counters_get_steps (&stepper.counters) < self->export.from
         && nq_stepper_step (&stepper, NQ_FORWARD))
    continue;

  do
    g_array_append_val (steps, stepper);
  while (steps->len < self->export.count && nq_stepper_step (&stepper, NQ_FORWARD));

  self->width = self->height;
  self->height = paper_width;
  self->n_pages = steps->len;
  self->title = g_strdup_printf (_ ("Backtracking on %d×%d"), stepper.size, stepper.size);
  self->data = steps;
  self->free_data = (GDestroyNotify) g_array_unref;
  self->paint_page = paint_page;
}
