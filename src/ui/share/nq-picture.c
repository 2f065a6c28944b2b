#include "ui/share/nq-picture.h"

GdkTexture *
nq_picture_render (NqDocument *document, double scale)
{
  int width = MAX ((int) (scale * document->width), 1);
  int height = MAX ((int) (scale * document->height), 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  nq_set_color (cr, nq_palette_get (NQ_THEME_PAPER)->background, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  nq_document_paint_page (document, cr, 0);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}
