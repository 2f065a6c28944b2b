#include "ui/gallery/nq-gallery-views.h"

#include "core/text/nq-captions.h"
#include "ui/gallery/nq-class-row.h"
#include "ui/gallery/nq-solution-tile.h"

#include <glib/gi18n.h>

static const int zoom_sides[] = { 64, 88, 112, 144, 192, 256, 336 };

struct _NqGalleryViews
{
  AdwBin parent_instance;

  NqWorkspace *workspace;
  NqView view;
  NqBoardList *list; /* only the current view exists */
  NqSolution selected;
  gboolean selection_is_listed;
};

enum
{
  SIGNAL_ACTIVATED,
  SIGNAL_FITTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqGalleryViews, nq_gallery_views, ADW_TYPE_BIN)

static NqCatalog *
get_catalog (NqGalleryViews *self)
{
  return nq_workspace_get_catalog (self->workspace);
}

static int
get_zoom (NqGalleryViews *self)
{
  return g_settings_get_int (nq_workspace_get_settings (self->workspace), "gallery-zoom");
}

static void
bind_tile (GtkWidget *cell, gpointer item, guint position, NqListFit fit, gpointer data)
{
  NqGalleryViews *self = data;
  NqSolution solution = nq_solution_item_get_solution (item);
  g_autofree char *note =
      nq_caption_class (nq_catalog_get_number (get_catalog (self), NQ_LISTING_UNIQUE, solution));

  nq_tile_set_side (NQ_TILE (cell), fit.side);
  nq_tile_show_solution (NQ_TILE (cell), self->workspace, solution, note,
                         self->view == NQ_VIEW_UNIQUE);
}

static void
bind_row (GtkWidget *cell, gpointer item, guint position, NqListFit fit, gpointer data)
{
  NqGalleryViews *self = data;

  nq_class_row_show (NQ_CLASS_ROW (cell), self->workspace, nq_solution_item_get_solution (item),
                     position + 1, fit, self->selected);
}

/* The entry that stands for the selected solution in the current view, from 1; or 0. */
static guint
find_selected (NqGalleryViews *self)
{
  return self->selected.size > 0 ? nq_catalog_get_number (
             get_catalog (self), nq_view_get_listing (self->view), self->selected)
                                 : 0;
}

static void
set_selected (NqGalleryViews *self, NqSolution solution)
{
  guint old_entry = find_selected (self);

  self->selected = solution;
  if (self->view != NQ_VIEW_CLASSES)
    return;

  nq_board_list_refresh_item (self->list, old_entry - 1);
  nq_board_list_refresh_item (self->list, find_selected (self) - 1);
}

static void
show_selection (NqGalleryViews *self)
{
  guint entry = find_selected (self);

  self->selection_is_listed = entry > 0;
  if (entry > 0)
    nq_board_list_select (self->list, entry - 1);
}

void
nq_gallery_views_select (NqGalleryViews *self, NqSolution solution)
{
  g_return_if_fail (solution.size == nq_workspace_get_size (self->workspace));

  set_selected (self, solution);
  show_selection (self);
}

static void
on_member_pressed (NqGalleryViews *self, guint place, NqClassRow *row)
{
  set_selected (self, nq_class_row_get_member (row, place));
}

static GtkWidget *
create_row (gpointer data)
{
  NqClassRow *row = nq_class_row_new ();

  g_signal_connect_object (row, "member-pressed", G_CALLBACK (on_member_pressed), data,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (row);
}

static guint
find_place (const NqClass *class, NqSolution solution)
{
  guint place = 0;

  while (place + 1 < class->n_members && class->members[place].solution.rows != solution.rows)
    place++;
  return place;
}

/* Moving to another class keeps the place within the row. */
static void
on_selected (NqGalleryViews *self, guint position)
{
  NqSolution solution =
      nq_catalog_get_solution (get_catalog (self), nq_view_get_listing (self->view), position + 1);

  if (self->view == NQ_VIEW_CLASSES && self->selected.size > 0)
    {
      NqClass old_class = nq_solution_get_class (self->selected);
      NqClass class = nq_solution_get_class (solution);

      solution = class.members[MIN (find_place (&old_class, self->selected), class.n_members - 1)]
                     .solution;
    }
  set_selected (self, solution);
  self->selection_is_listed = TRUE;
}

static void
on_activated (NqGalleryViews *self, guint position)
{
  if (self->view != NQ_VIEW_CLASSES || find_selected (self) != position + 1)
    on_selected (self, position);

  show_selection (self);
  g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0);
}

NqSolution
nq_gallery_views_get_neighbour (NqGalleryViews *self, int step)
{
  NqListing listing = nq_view_get_listing (self->view);
  guint entry = find_selected (self);

  if (entry == 0)
    return (NqSolution){ 0 };

  NqClass class = nq_solution_get_class (self->selected);
  guint place = find_place (&class, self->selected) + step;

  if (self->view == NQ_VIEW_CLASSES && place < class.n_members)
    return class.members[place].solution;
  if (entry + step < 1 || entry + step > nq_catalog_get_length (get_catalog (self), listing))
    return (NqSolution){ 0 };

  NqSolution next = nq_catalog_get_solution (get_catalog (self), listing, entry + step);

  class = nq_solution_get_class (next);
  return self->view == NQ_VIEW_CLASSES && step < 0 ? class.members[class.n_members - 1].solution
                                                   : next;
}

/* Up and Down are the list's own, and move between classes. */
static gboolean
on_key_pressed (NqGalleryViews *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (self->view != NQ_VIEW_CLASSES || (key != GDK_KEY_Left && key != GDK_KEY_Right)
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;

  NqSolution next =
      nq_gallery_views_get_neighbour (self, (key == GDK_KEY_Right) != is_mirrored ? 1 : -1);

  if (self->selected.size == 0 && nq_catalog_get_length (get_catalog (self), NQ_LISTING_UNIQUE) > 0)
    next = nq_catalog_get_solution (get_catalog (self), NQ_LISTING_UNIQUE, 1);
  if (next.size > 0)
    {
      nq_gallery_views_select (self, next);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
  return GDK_EVENT_STOP;
}

static gboolean
on_scroll (NqGalleryViews *self, double dx, double dy, GtkEventController *controller)
{
  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (dy != 0)
    nq_gallery_views_zoom (self, dy < 0 ? 1 : -1);
  return GDK_EVENT_STOP;
}

static void
apply_zoom (NqGalleryViews *self)
{
  nq_board_list_set_side (self->list, zoom_sides[get_zoom (self)]);
}

/* Some levels may look the same, where the width or the length of the list holds the boards down.
 */
static int
find_other_zoom (NqGalleryViews *self, int step)
{
  NqListFit current = nq_board_list_get_fit (self->list, zoom_sides[get_zoom (self)]);

  for (int zoom = get_zoom (self) + step; zoom >= 0 && zoom < (int) G_N_ELEMENTS (zoom_sides);
       zoom += step)
    if (nq_board_list_get_fit (self->list, zoom_sides[zoom]).side != current.side)
      return zoom;
  return -1;
}

gboolean
nq_gallery_views_can_zoom (NqGalleryViews *self, int step)
{
  return find_other_zoom (self, step) >= 0;
}

void
nq_gallery_views_zoom (NqGalleryViews *self, int step)
{
  int zoom = find_other_zoom (self, step);

  if (zoom >= 0)
    g_settings_set_int (nq_workspace_get_settings (self->workspace), "gallery-zoom", zoom);
}

static void
on_fitted (NqGalleryViews *self)
{
  g_signal_emit (self, signals[SIGNAL_FITTED], 0);
}

static void
replace_list (NqGalleryViews *self, gboolean has_rows)
{
  static const NqListStyle tiles = { TRUE, nq_tile_grid_create, bind_tile, nq_tile_grid_fit };
  static const NqListStyle rows = { FALSE, create_row, bind_row, nq_class_row_fit,
                                    nq_class_row_get_highlight };

  self->list = has_rows ? nq_board_list_new (&rows, self, _ ("Symmetry classes"))
                        : nq_board_list_new (&tiles, self, _ ("Solutions"));
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "activated", G_CALLBACK (on_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "fitted", G_CALLBACK (on_fitted), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
  apply_zoom (self);
}

static void
show_view (NqGalleryViews *self)
{
  NqView view = g_settings_get_enum (nq_workspace_get_settings (self->workspace), "gallery-view");
  gboolean had_focus =
      (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;

  if (self->list != NULL)
    nq_board_list_set_model (self->list, NULL);
  if (self->list == NULL || (view == NQ_VIEW_CLASSES) != (self->view == NQ_VIEW_CLASSES))
    replace_list (self, view == NQ_VIEW_CLASSES);

  self->view = view;
  nq_board_list_set_model (self->list, nq_catalog_get_list (get_catalog (self), view));
  show_selection (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_size_changed (NqGalleryViews *self)
{
  self->selected = (NqSolution){ 0 };
  show_view (self);
}

static void
refresh (NqGalleryViews *self)
{
  nq_board_list_refresh (self->list);
}

/* Class-mates get their numbers long after their representative is listed. */
static void
on_catalog_changed (NqGalleryViews *self)
{
  if (!self->selection_is_listed)
    show_selection (self);
  if (self->view == NQ_VIEW_CLASSES && nq_catalog_is_complete (get_catalog (self)))
    refresh (self);
}

NqView
nq_gallery_views_get_view (NqGalleryViews *self)
{
  return self->view;
}

NqSolution
nq_gallery_views_get_selected (NqGalleryViews *self)
{
  return self->selected;
}

static gboolean
nq_gallery_views_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_GALLERY_VIEWS (widget)->list));
}

static void
nq_gallery_views_finalize (GObject *object)
{
  g_object_unref (NQ_GALLERY_VIEWS (object)->workspace);

  G_OBJECT_CLASS (nq_gallery_views_parent_class)->finalize (object);
}

static void
nq_gallery_views_class_init (NqGalleryViewsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_gallery_views_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = nq_gallery_views_grab_focus;

  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", NQ_TYPE_GALLERY_VIEWS, G_SIGNAL_RUN_LAST,
                                            0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FITTED] = g_signal_new ("fitted", NQ_TYPE_GALLERY_VIEWS, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_gallery_views_init (NqGalleryViews *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
}

NqGalleryViews *
nq_gallery_views_new (NqWorkspace *workspace)
{
  NqGalleryViews *self = g_object_new (NQ_TYPE_GALLERY_VIEWS, NULL);
  GSettings *settings = nq_workspace_get_settings (workspace);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "notify::size", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  nq_workspace_connect (workspace, "catalog", "notify::progress", G_CALLBACK (on_catalog_changed),
                        self);
  g_signal_connect_object (nq_workspace_get_store (workspace), "collection-changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::gallery-view", G_CALLBACK (show_view), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::gallery-zoom", G_CALLBACK (apply_zoom), self,
                           G_CONNECT_SWAPPED);
  show_view (self);
  return self;
}
