#include "ui/share/nq-export-preview.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "export/nq-layout.h"
#include "model/nq-job.h"
#include "ui/nq-compat.h"
#include "ui/share/nq-picture.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAGE_WIDTH 320
#define PAGE_HEIGHT 180
#define SPACING 6

/* A page is drawn at twice its size, which keeps its thin lines, and suits dense screens. */
#define OVERSAMPLING 2

struct _NqExportPreview
{
  GtkWidget parent_instance;

  GtkWidget *caption;
  GtkWidget *spinner;
  GdkTexture *page;
  NqJob *job;
};

typedef struct
{
  NqExport export;
  GdkTexture *page;
  guint n_pages;
  GError *error;
} Drawing;

G_DEFINE_FINAL_TYPE (NqExportPreview, nq_export_preview, GTK_TYPE_WIDGET)

static void
draw (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Drawing *drawing = data;
  g_autoptr (NqDocument) document = nq_lay_out (&drawing->export, monitor, &drawing->error);

  if (document == NULL || nq_monitor_should_stop (monitor))
    return;

  drawing->n_pages = document->n_pages;
  drawing->page = nq_picture_render (
      document, OVERSAMPLING * MIN (PAGE_WIDTH / document->width, PAGE_HEIGHT / document->height));
}

static void
free_drawing (gpointer data)
{
  Drawing *drawing = data;

  nq_export_clear (&drawing->export);
  g_clear_object (&drawing->page);
  g_clear_error (&drawing->error);
  g_free (drawing);
}

static void
set_page (NqExportPreview *self, GdkTexture *page, const char *caption)
{
  g_set_object (&self->page, page);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  gtk_widget_set_css_classes (self->caption, (const char *[]){ "dim-label", NULL });
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_refusal (NqExportPreview *self, const GError *error)
{
  set_page (self, NULL, error->message);
  gtk_widget_set_css_classes (self->caption, (const char *[]){ "error", NULL });
  nq_compat_announce (GTK_WIDGET (self), error->message);
}

static void
on_drawn (gpointer data, gpointer owner)
{
  const Drawing *drawing = data;
  g_autofree char *pages = g_strdup_printf (ngettext ("%s page", "%s pages", drawing->n_pages),
                                            NQ_GROUPED (drawing->n_pages));

  if (drawing->error != NULL)
    show_refusal (owner, drawing->error);
  else if (drawing->export.type == NQ_FILE_PDF)
    set_page (owner, drawing->page, pages);
  else
    set_page (owner, drawing->page, _ ("One picture"));
}

void
nq_export_preview_show (NqExportPreview *self, const NqExport *export)
{
  static const NqWork drawing = { draw, on_drawn, free_drawing, .holds_application = TRUE };

  g_return_if_fail (NQ_IS_EXPORT_PREVIEW (self));

  if (export->type > NQ_FILE_PNG)
    {
      nq_job_cancel (self->job);
      set_page (self, NULL, _ ("Numbers only, without pictures"));
    }
  else
    nq_job_start (self->job, &drawing,
                  g_memdup2 (&(Drawing){ nq_export_copy (export) }, sizeof (Drawing)));
}

static void
nq_export_preview_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  NqExportPreview *self = NQ_EXPORT_PREVIEW (widget);

  gtk_widget_measure (self->caption, orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += PAGE_HEIGHT + SPACING;
  *natural = *minimum;
}

/* Without a page, the caption says why, from the middle. */
static void
nq_export_preview_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqExportPreview *self = NQ_EXPORT_PREVIEW (widget);
  int top = self->page != NULL ? PAGE_HEIGHT + SPACING : 0;

  nq_widget_place (self->spinner, (GtkAllocation){ 0, 0, width, PAGE_HEIGHT });
  nq_widget_place (self->caption, (GtkAllocation){ 0, top, width, height - top });
}

static void
nq_export_preview_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqExportPreview *self = NQ_EXPORT_PREVIEW (widget);

  if (self->page != NULL)
    {
      float width = (float) gdk_texture_get_width (self->page) / OVERSAMPLING;
      float height = (float) gdk_texture_get_height (self->page) / OVERSAMPLING;
      graphene_rect_t box =
          GRAPHENE_RECT_INIT (floorf (((float) gtk_widget_get_width (widget) - width) / 2),
                              floorf ((PAGE_HEIGHT - height) / 2), width, height);
      graphene_rect_t edge;

      graphene_rect_inset_r (&box, -1, -1, &edge);
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0, 0, 0, 0.2F }, &edge);
      gtk_snapshot_append_texture (snapshot, self->page, &box);
    }
  GTK_WIDGET_CLASS (nq_export_preview_parent_class)->snapshot (widget, snapshot);
}

static void
nq_export_preview_dispose (GObject *object)
{
  NqExportPreview *self = NQ_EXPORT_PREVIEW (object);

  g_clear_object (&self->job);
  g_clear_object (&self->page);
  nq_widget_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (nq_export_preview_parent_class)->dispose (object);
}

static void
nq_export_preview_class_init (NqExportPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_export_preview_dispose;
  widget_class->measure = nq_export_preview_measure;
  widget_class->size_allocate = nq_export_preview_size_allocate;
  widget_class->snapshot = nq_export_preview_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/share/nq-export-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, caption);
  gtk_widget_class_bind_template_child (widget_class, NqExportPreview, spinner);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_export_preview_init (NqExportPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->job = nq_job_new (self);
  g_object_bind_property (self->job, "busy", self->spinner, "visible", G_BINDING_SYNC_CREATE);
}
