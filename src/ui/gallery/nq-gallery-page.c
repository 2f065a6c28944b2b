#include "ui/gallery/nq-gallery-page.h"

#include "config.h"
#include "core/text/nq-captions.h"
#include "ui/gallery/nq-gallery-views.h"
#include "ui/gallery/nq-go-to-popover.h"
#include "ui/gallery/nq-solution-panel.h"
#include "ui/widgets/nq-detail.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

struct _NqGalleryPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *browser;
  GtkLabel *summary;
  GtkLabel *class_sum;
  GtkProgressBar *progress;
  GtkMenuButton *go_to_button;
  GtkStack *states;
  AdwStatusPage *no_solution;

  NqWorkspace *workspace;
  NqGalleryViews *views;
  NqDetail *detail; /* made when first needed, as is its panel */
  NqSolutionPanel *panel;
  guint awaited_number; /* a solution to go to once the search has got there */
};

static void nq_gallery_page_iface_init (NqPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqGalleryPage, nq_gallery_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NQ_TYPE_PAGE, nq_gallery_page_iface_init))

static NqCatalog *
get_catalog (NqGalleryPage *self)
{
  return nq_workspace_get_catalog (self->workspace);
}

static gboolean
detail_is_open (NqGalleryPage *self)
{
  return gtk_stack_get_visible_child (self->stack) != self->browser;
}

static void
update_detail (NqGalleryPage *self)
{
  if (!detail_is_open (self))
    return;

  NqSolution solution = nq_gallery_views_get_selected (self->views);
  NqSymmetry relation =
      nq_solution_get_relation (nq_solution_get_representative (solution), solution);
  g_autoptr (NqScene) scene = nq_scene_new_for_solution (solution);
  g_autofree char *name = nq_catalog_name_solution (get_catalog (self), solution);

  nq_detail_set_title (self->detail, name != NULL ? name : _ ("Searching…"),
                       nq_symmetry_describe (relation));
  nq_detail_set_can_step (self->detail,
                          nq_gallery_views_get_neighbour (self->views, NQ_BACKWARD).size > 0,
                          nq_gallery_views_get_neighbour (self->views, NQ_FORWARD).size > 0);
  nq_board_view_set_scene (nq_detail_get_board (self->detail), scene,
                           nq_workspace_get_coordinates (self->workspace));
  nq_solution_panel_show (self->panel, self->workspace, solution);
}

static void
select_solution (NqGalleryPage *self, NqSolution solution)
{
  self->awaited_number = 0;
  nq_gallery_views_select (self->views, solution);
  update_detail (self);
}

static void
on_stepped (NqGalleryPage *self, NqDirection direction)
{
  NqSolution next = nq_gallery_views_get_neighbour (self->views, direction);

  if (next.size > 0)
    select_solution (self, next);
}

static void
close_detail (NqGalleryPage *self)
{
  if (!detail_is_open (self))
    return;

  gtk_stack_set_visible_child (self->stack, self->browser);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
open_detail (NqGalleryPage *self)
{
  static const NqKey keys[] = { { "r", "gallery.transform", "'rotate-right'" },
                                { "<Shift>r", "gallery.transform", "'rotate-left'" },
                                { "m", "gallery.transform", "'mirror'" },
                                { "<Shift>m", "gallery.transform", "'flip'" },
                                { NULL } };

  if (self->detail == NULL)
    {
      self->panel = nq_solution_panel_new ();
      self->detail = nq_detail_new (GTK_WIDGET (self->panel));
      nq_widget_add_keys (GTK_WIDGET (self->detail), keys);
      g_signal_connect_object (self->detail, "closed", G_CALLBACK (close_detail), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (self->detail, "stepped", G_CALLBACK (on_stepped), self,
                               G_CONNECT_SWAPPED);
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->detail));
    }

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->detail));
  update_detail (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
nq_gallery_page_open (NqGalleryPage *self, NqSolution solution)
{
  g_return_if_fail (NQ_IS_GALLERY_PAGE (self));

  select_solution (self, solution);
  open_detail (self);
}

static void
update_summary (NqGalleryPage *self)
{
  const NqCounts *counts = nq_catalog_get_counts (get_catalog (self));
  g_autofree char *totals =
      counts != NULL ? nq_caption_totals (counts->total, counts->unique) : NULL;
  g_autofree char *sum =
      counts != NULL ? nq_caption_class_sum (counts->total, counts->half_turn, counts->quarter_turn)
                     : NULL;
  gboolean has_sum = counts != NULL && counts->total > 0
                     && nq_gallery_views_get_view (self->views) == NQ_VIEW_CLASSES;

  gtk_label_set_text (self->summary, totals != NULL ? totals : _ ("Searching…"));
  gtk_label_set_text (self->class_sum, has_sum ? sum : "");
  gtk_widget_set_visible (GTK_WIDGET (self->class_sum), has_sum);
  gtk_progress_bar_set_fraction (self->progress, nq_catalog_get_progress (get_catalog (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->progress),
                          !nq_catalog_is_complete (get_catalog (self)));
}

static void
update_zoom (NqGalleryPage *self)
{
  gboolean has_boards = nq_catalog_get_length (get_catalog (self), NQ_LISTING_ALL) > 0;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gallery.zoom-in",
                                 has_boards && nq_gallery_views_can_zoom (self->views, 1));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gallery.zoom-out",
                                 has_boards && nq_gallery_views_can_zoom (self->views, -1));
}

static void
update (NqGalleryPage *self)
{
  NqCatalog *catalog = get_catalog (self);
  guint length = nq_catalog_get_length (catalog, NQ_LISTING_ALL);
  int size = nq_catalog_get_size (catalog);
  g_autofree char *why = g_strdup_printf (
      _ ("However %d queens stand on a %d×%d board, two of them attack each other."), size, size,
      size);
  const char *state = length > 0                         ? "views"
                      : nq_catalog_is_complete (catalog) ? "no-solution"
                                                         : "searching";

  update_summary (self);
  adw_status_page_set_description (self->no_solution, why);
  gtk_stack_set_visible_child_name (self->states, state);
  gtk_widget_set_sensitive (GTK_WIDGET (self->go_to_button), length > 0);
  update_zoom (self);

  if (self->awaited_number > 0 && self->awaited_number <= length)
    {
      select_solution (self,
                       nq_catalog_get_solution (catalog, NQ_LISTING_ALL, self->awaited_number));
      if (gtk_widget_get_mapped (GTK_WIDGET (self)))
        gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  update_detail (self);
}

/* The boards come a moment after the page, and take the focus unless something else has. */
static void
on_state_changed (NqGalleryPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root != NULL && gtk_widget_is_focus (GTK_WIDGET (self->states)))
    gtk_widget_grab_focus (GTK_WIDGET (self->views));
  gtk_widget_set_focusable (GTK_WIDGET (self->states),
                            gtk_stack_get_visible_child (self->states) != GTK_WIDGET (self->views));
}

static void
on_size_changed (NqGalleryPage *self)
{
  self->awaited_number = 0;
  close_detail (self);
  update (self);
}

static void
on_view_changed (NqGalleryPage *self)
{
  close_detail (self);
  update (self);
}

static void
go_to_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (widget);

  self->awaited_number = g_variant_get_uint32 (parameter);
  update (self);
}

static void
ask_number_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (widget);

  close_detail (self);
  if (gtk_widget_is_sensitive (GTK_WIDGET (self->go_to_button)))
    gtk_menu_button_popup (self->go_to_button);
}

static void
zoom_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (widget);

  if (g_str_equal (name, "gallery.zoom-reset"))
    g_settings_reset (nq_workspace_get_settings (self->workspace), "gallery-zoom");
  else
    nq_gallery_views_zoom (self->views, g_str_equal (name, "gallery.zoom-in") ? 1 : -1);
}

static void
transform (NqGalleryPage *self, NqSymmetry symmetry)
{
  select_solution (self,
                   nq_solution_transform (nq_gallery_views_get_selected (self->views), symmetry));
  nq_board_view_play_symmetry (nq_detail_get_board (self->detail), symmetry);
}

static void
transform_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  static const char *const names[NQ_N_SYMMETRIES] = { [NQ_SYMMETRY_ROTATE_90] = "rotate-right",
                                                      [NQ_SYMMETRY_ROTATE_270] = "rotate-left",
                                                      [NQ_SYMMETRY_MIRROR_LEFT_RIGHT] = "mirror",
                                                      [NQ_SYMMETRY_MIRROR_TOP_BOTTOM] = "flip" };

  for (NqSymmetry symmetry = 0;
       symmetry < NQ_N_SYMMETRIES && detail_is_open (NQ_GALLERY_PAGE (widget)); symmetry++)
    if (g_strcmp0 (names[symmetry], g_variant_get_string (parameter, NULL)) == 0)
      transform (NQ_GALLERY_PAGE (widget), symmetry);
}

static void
show_member_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (widget);

  if (!detail_is_open (self))
    return;

  NqSolution solution = nq_gallery_views_get_selected (self->views);
  NqClass class = nq_solution_get_class (solution);

  transform (self, nq_solution_get_relation (
                       solution,
                       class.members[g_variant_get_uint32 (parameter) % class.n_members].solution));
}

static void
hand_over_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqSolution solution = nq_gallery_views_get_selected (NQ_GALLERY_PAGE (widget)->views);
  NqPosition queens = nq_position_from_solution (solution);

  if (solution.size > 0)
    nq_page_hand_over (NQ_PAGE (widget),
                       g_str_equal (name, "gallery.play") ? "win.play-board" : "win.watch-board",
                       &queens);
}

static void
nq_gallery_page_fill_content (NqPage *page, NqPageContent *content)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (page);
  const NqCounts *counts = nq_catalog_get_counts (get_catalog (self));
  NqIndex *index = nq_catalog_get_index (get_catalog (self));
  NqSolution selected = nq_gallery_views_get_selected (self->views);
  NqView view = nq_gallery_views_get_view (self->views);

  if (selected.size > 0)
    content->export.scene = nq_scene_new_for_solution (
        view == NQ_VIEW_UNIQUE && !detail_is_open (self) ? nq_solution_get_representative (selected)
                                                         : selected);
  if (counts == NULL || counts->total == 0)
    return;

  content->has_series = TRUE;
  content->series = NQ_EXPORT_SHEET;
  content->first = content->export.from = 1;
  content->last = content->export.count = view == NQ_VIEW_ALL ? counts->total : counts->unique;
  content->export.kind = detail_is_open (self) ? NQ_EXPORT_BOARD : NQ_EXPORT_SHEET;
  content->export.view = view;
  content->export.index = nq_index_is_complete (index) ? nq_index_ref (index) : NULL;
}

static void
nq_gallery_page_iface_init (NqPageInterface *iface)
{
  iface->fill_content = nq_gallery_page_fill_content;
}

static gboolean
nq_gallery_page_grab_focus (GtkWidget *widget)
{
  NqGalleryPage *self = NQ_GALLERY_PAGE (widget);

  if (detail_is_open (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->detail));
  return gtk_widget_grab_focus (gtk_widget_get_focusable (GTK_WIDGET (self->states))
                                    ? GTK_WIDGET (self->states)
                                    : GTK_WIDGET (self->views));
}

static void
nq_gallery_page_finalize (GObject *object)
{
  g_object_unref (NQ_GALLERY_PAGE (object)->workspace);

  G_OBJECT_CLASS (nq_gallery_page_parent_class)->finalize (object);
}

static void
nq_gallery_page_class_init (NqGalleryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_gallery_page_finalize;
  widget_class->grab_focus = nq_gallery_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "gallery.go-to", "u", go_to_action);
  gtk_widget_class_install_action (widget_class, "gallery.ask-number", NULL, ask_number_action);
  gtk_widget_class_install_action (widget_class, "gallery.zoom-in", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "gallery.zoom-out", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "gallery.zoom-reset", NULL, zoom_action);
  gtk_widget_class_install_action (widget_class, "gallery.transform", "s", transform_action);
  gtk_widget_class_install_action (widget_class, "gallery.show-member", "u", show_member_action);
  gtk_widget_class_install_action (widget_class, "gallery.play", NULL, hand_over_action);
  gtk_widget_class_install_action (widget_class, "gallery.watch", NULL, hand_over_action);

  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/gallery/nq-gallery-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, browser);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, summary);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, class_sum);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, progress);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, go_to_button);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, states);
  gtk_widget_class_bind_template_child (widget_class, NqGalleryPage, no_solution);
}

static void
nq_gallery_page_init (NqGalleryPage *self)
{
  static const NqKey keys[] = { { "<Control>g|<Control>l", "gallery.ask-number" },
                                { "<Control>plus|<Control>equal|<Control>KP_Add",
                                  "gallery.zoom-in" },
                                { "<Control>minus|<Control>KP_Subtract", "gallery.zoom-out" },
                                { "<Control>0", "gallery.zoom-reset" },
                                { "<Control>1", "app.gallery-view", "'all'" },
                                { "<Control>2", "app.gallery-view", "'unique'" },
                                { "<Control>3", "app.gallery-view", "'classes'" },
                                { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);
}

NqPage *
nq_gallery_page_new (NqWorkspace *workspace)
{
  NqGalleryPage *self = g_object_new (NQ_TYPE_GALLERY_PAGE, NULL);
  GSettings *settings = nq_workspace_get_settings (workspace);

  self->workspace = g_object_ref (workspace);
  self->views = nq_gallery_views_new (workspace);
  gtk_stack_add_named (self->states, GTK_WIDGET (self->views), "views");
  gtk_menu_button_set_popover (self->go_to_button, nq_go_to_popover_new (workspace));

  g_signal_connect_object (self->states, "notify::visible-child", G_CALLBACK (on_state_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "activated", G_CALLBACK (open_detail), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "fitted", G_CALLBACK (update_zoom), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::size", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  nq_workspace_connect (workspace, "catalog", "notify::progress", G_CALLBACK (update), self);
  g_signal_connect_object (settings, "changed::gallery-view", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "notify::coordinates", G_CALLBACK (update_detail), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_workspace_get_store (workspace), "collection-changed",
                           G_CALLBACK (update_detail), self, G_CONNECT_SWAPPED);
  update (self);
  return NQ_PAGE (self);
}
