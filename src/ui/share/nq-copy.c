#include "ui/share/nq-copy.h"

#include "export/nq-layout.h"
#include "ui/widgets/nq-toast.h"

#include <glib/gi18n.h>

#define PIXELS_A_POINT 2

void
nq_copy_as_text (GtkWidget *widget, const NqPageContent *content, NqFormat format)
{
  NqEntry entry = nq_scene_get_entry (content->export.scene);

  entry.number = content->number;
  entry.class_number = content->class_number;
  if (!nq_format_can_write (format, &entry))
    {
      nq_toast_show (
          widget,
          _ ("That notation needs one queen in each column. A grid, chess squares or FEN can hold any board."),
          NULL);
      return;
    }

  g_autofree char *text = nq_format_to_string (format, &entry);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  nq_toast_show (widget, _ ("Copied as text"), NULL);
}

/* One board takes no longer to paint than a frame does. */
void
nq_copy_as_image (GtkWidget *widget, const NqPageContent *content)
{
  NqExport picture = content->export;

  picture.kind = NQ_EXPORT_BOARD;
  picture.type = NQ_FILE_PNG;

  g_autoptr (NqDocument) document = nq_lay_out (&picture, NULL, NULL);
  int side = PIXELS_A_POINT * (int) document->width;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, PIXELS_A_POINT, PIXELS_A_POINT);
  nq_document_paint_page (document, cr, 0);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * side,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  g_autoptr (GdkTexture) texture =
      gdk_memory_texture_new (side, side, GDK_MEMORY_DEFAULT, pixels, stride);

  gdk_clipboard_set_texture (gtk_widget_get_clipboard (widget), texture);
  nq_toast_show (widget, _ ("Copied as an image"), NULL);
}
