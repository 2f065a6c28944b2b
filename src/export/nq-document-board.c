#include "export/nq-document-board.h"

#include <glib/gi18n.h>

#define FIGURE_SIDE 400.0
#define FIGURE_MARGIN 10.0

static void
paint_board (NqDocument *self, cairo_t *cr, PangoLayout *layout, guint page)
{
  NqBox box = { FIGURE_MARGIN, FIGURE_MARGIN, FIGURE_SIDE, FIGURE_SIDE };

  if (self->export.type == NQ_FILE_PDF)
    {
      g_autofree char *size =
          g_strdup_printf ("%d×%d", self->export.scene->size, self->export.scene->size);

      box = nq_document_paint_frame (self, cr, layout, self->title, size, page);
    }
  nq_document_paint_figure (self, cr, layout, self->export.scene, box, NULL, NULL);
}

/* A picture is the bare board, for a slide or a handout with words of its own. */
void
nq_document_set_up_board (NqDocument *self)
{
  self->title = g_strdup (self->export.title != NULL ? self->export.title : _ ("N-Queens"));
  self->paint_page = paint_board;
  if (self->export.type != NQ_FILE_PDF)
    self->width = self->height = FIGURE_SIDE + 2 * FIGURE_MARGIN;
}
