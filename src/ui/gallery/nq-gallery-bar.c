#include "ui/gallery/nq-gallery-bar.h"

#include "config.h"
#include "core/text/nq-query-words.h"
#include "core/text/nq-symmetry-words.h"
#include "model/nq-follow.h"
#include "ui/gallery/nq-go-to-popover.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

#define MAX_NAMED_SQUARES 4

struct _NqGalleryBar
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkButton *why_button;
  GtkLabel *meaning;
  GtkWidget *chip;
  GtkLabel *chip_label;
  GtkMenuButton *go_to_button;

  NqWorkspace *workspace;
  NqGalleryFilter *filter;
};

G_DEFINE_FINAL_TYPE (NqGalleryBar, nq_gallery_bar, ADW_TYPE_BIN)

static void
show_summary (NqGalleryBar *self)
{
  NqCatalog *catalog = nq_gallery_filter_get_catalog (self->filter);
  const NqCounts *counts = nq_catalog_get_counts (catalog);
  gboolean is_filtered = nq_index_is_filtered (nq_catalog_get_index (catalog));
  gboolean has_solutions = counts != NULL && counts->total > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->why_button), has_solutions);
  gtk_widget_set_sensitive (GTK_WIDGET (self->go_to_button), has_solutions);

  /* The matches so far would pass for the answer. */
  if (counts == NULL || (is_filtered && !nq_catalog_is_complete (catalog)))
    {
      gtk_label_set_text (self->summary, _ ("Searching…"));
      return;
    }

  g_autofree char *summary =
      nq_caption_matches (nq_catalog_get_index (catalog), counts->total, counts->unique);
  g_autofree char *why = nq_caption_why (counts->unique);

  gtk_label_set_text (self->summary, summary);
  gtk_button_set_label (self->why_button, why);
  if (is_filtered)
    nq_compat_announce (GTK_WIDGET (self), summary);
}

static void
show_meaning (NqGalleryBar *self)
{
  static const char *const meanings[NQ_N_VIEWS] = {
    N_ ("No two queens share a row, column or diagonal"),
    N_ ("A board’s turns and mirror images count as one"),
    N_ ("Each board beside its turns and mirror images"),
  };
  NqView view = g_settings_get_enum (nq_workspace_get_settings (self->workspace), "gallery-view");

  gtk_label_set_text (self->meaning, _ (meanings[view]));
}

/* The chip names squares as chess does, so only beside boards that are labelled so. */
static void
show_chip (NqGalleryBar *self)
{
  const NqQuery *query = nq_gallery_filter_get_query (self->filter);
  gboolean is_brief =
      nq_workspace_get_coordinates (self->workspace) != NQ_COORDINATES_CHESS
      || nq_position_count (&query->with) + nq_position_count (&query->without) > MAX_NAMED_SQUARES;
  g_autofree char *words = nq_caption_query (query, is_brief);
  g_autofree char *name = g_strdup_printf (_ ("Clear Filter: %s"), words);

  gtk_label_set_text (self->chip_label, words);
  nq_widget_set_accessible_name (self->chip, name);
}

static void
create_go_to_popover (GtkMenuButton *button, gpointer data)
{
  NqGalleryBar *self = data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, nq_go_to_popover_new (self->filter));
}

void
nq_gallery_bar_ask_number (NqGalleryBar *self)
{
  if (gtk_widget_is_sensitive (GTK_WIDGET (self->go_to_button)))
    gtk_menu_button_popup (self->go_to_button);
}

static void
nq_gallery_bar_finalize (GObject *object)
{
  NqGalleryBar *self = NQ_GALLERY_BAR (object);

  g_object_unref (self->workspace);
  g_object_unref (self->filter);

  G_OBJECT_CLASS (nq_gallery_bar_parent_class)->finalize (object);
}

static void
nq_gallery_bar_class_init (NqGalleryBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_gallery_bar_finalize;

  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/gallery/nq-gallery-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, summary);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, why_button);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, meaning);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, chip);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, chip_label);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryBar, go_to_button);
}

static void
nq_gallery_bar_init (NqGalleryBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->go_to_button, create_go_to_popover, self, NULL);
}

GtkWidget *
nq_gallery_bar_new (NqWorkspace *workspace, NqGalleryFilter *filter)
{
  NqGalleryBar *self = g_object_new (NQ_TYPE_GALLERY_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  self->filter = g_object_ref (filter);
  g_object_bind_property (filter, "active", self->chip, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (filter, "active", self->meaning, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  g_signal_connect_object (filter, "notify::catalog", G_CALLBACK (show_summary), self,
                           G_CONNECT_SWAPPED);
  nq_follow (filter, "catalog", "notify::counts", G_CALLBACK (show_summary), self);
  nq_follow (filter, "catalog", "notify::complete", G_CALLBACK (show_summary), self);
  g_signal_connect_object (filter, "notify::query", G_CALLBACK (show_chip), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::coordinates", G_CALLBACK (show_chip), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_workspace_get_settings (workspace), "changed::gallery-view",
                           G_CALLBACK (show_meaning), self, G_CONNECT_SWAPPED);
  show_summary (self);
  show_meaning (self);
  return GTK_WIDGET (self);
}
