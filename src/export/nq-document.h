/* An export laid out in pages, ready to paint into a file or onto a printer. */

#pragma once

#include "export/nq-export.h"
#include "render/nq-painter.h"

#define NQ_PAGE_MARGIN 42.0
#define NQ_PAGE_HEADER 44.0
#define NQ_PAGE_FOOTER 16.0

typedef struct NqDocument NqDocument;

/* Lengths are in points. */
struct NqDocument
{
  NqExport export;
  double width;
  double height;
  guint n_pages;
  char *title;

  void (*paint_page) (NqDocument *self, cairo_t *cr, PangoLayout *layout, guint page);
  gpointer data;
  GDestroyNotify free_data;
};

/* One page of the export's paper, for a kind of document to fill in. */
NqDocument *nq_document_new (const NqExport *export);
void nq_document_free (NqDocument *self);

/* Pages count from 0. */
void nq_document_paint_page (NqDocument *self, cairo_t *cr, guint page);

/* Paints the heading and the page number, and returns the room between them. */
NqBox nq_document_paint_frame (NqDocument *self, cairo_t *cr, PangoLayout *layout,
                               const char *title, const char *subtitle, guint page);

/* Paints blanks for a student's name and number at the top of @room, and returns the rest. */
NqBox nq_document_paint_name_line (cairo_t *cr, PangoLayout *layout, NqBox room);

/* Turns the paper on its side, or makes the page 16:9 if that is asked for or it is a picture. */
void nq_document_shape_as_slide (NqDocument *self);

/* Scales such a page to the width of a 16:9 one, so that one layout serves all, and returns the
 * room within its margins. */
NqBox nq_document_begin_slide (NqDocument *self, cairo_t *cr);

/* Paints a board as large as fits the top of @box, with up to two lines of caption below it. */
void nq_document_paint_figure (NqDocument *self, cairo_t *cr, PangoLayout *layout,
                               const NqScene *scene, NqBox box, const char *title,
                               const char *note);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqDocument, nq_document_free)
