#include "ui/gallery/nq-go-to-popover.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

struct _NqGoToPopover
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkLabel *range;

  NqGalleryFilter *filter;
};

G_DEFINE_FINAL_TYPE (NqGoToPopover, nq_go_to_popover, GTK_TYPE_POPOVER)

static guint
get_total (NqGoToPopover *self)
{
  NqCatalog *catalog = nq_gallery_filter_get_catalog (self->filter);
  const NqCounts *counts = nq_catalog_get_counts (catalog);

  return counts != NULL ? counts->total : nq_catalog_get_length (catalog, NQ_LISTING_ALL);
}

static void
show_range (NqGoToPopover *self, gboolean is_refusal)
{
  g_autofree char *text = g_strdup_printf (is_refusal ? _ ("That is not a number from 1 to %s")
                                                      : _ ("A solution from 1 to %s"),
                                           NQ_GROUPED (get_total (self)));

  gtk_label_set_text (self->range, text);
  nq_widget_set_css_class (GTK_WIDGET (self->range), "error", is_refusal);
  nq_widget_set_css_class (GTK_WIDGET (self->entry), "error", is_refusal);
  if (is_refusal)
    nq_compat_announce (GTK_WIDGET (self), text);
}

static void
on_show (NqGoToPopover *self)
{
  gtk_editable_set_text (self->entry, "");
  show_range (self, FALSE);
}

static void
on_go (NqGoToPopover *self)
{
  guint number;

  if (!nq_text_parse_count (gtk_editable_get_text (self->entry), get_total (self), &number))
    {
      show_range (self, TRUE);
      return;
    }

  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "gallery.go-to", "u", number);
}

static void
nq_go_to_popover_finalize (GObject *object)
{
  g_object_unref (NQ_GO_TO_POPOVER (object)->filter);

  G_OBJECT_CLASS (nq_go_to_popover_parent_class)->finalize (object);
}

static void
nq_go_to_popover_class_init (NqGoToPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_go_to_popover_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/gallery/nq-go-to-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, NqGoToPopover, entry);
  gtk_widget_class_bind_template_child (widget_class, NqGoToPopover, range);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
}

static void
nq_go_to_popover_init (NqGoToPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nq_go_to_popover_new (NqGalleryFilter *filter)
{
  NqGoToPopover *self = g_object_new (NQ_TYPE_GO_TO_POPOVER, NULL);

  self->filter = g_object_ref (filter);
  return GTK_WIDGET (self);
}
