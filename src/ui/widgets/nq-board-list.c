#include "ui/widgets/nq-board-list.h"

#include "ui/widgets/nq-widget.h"

#include <math.h>

#define LIST_PADDING 12 /* in the style sheet, both sides together */
#define MIN_SIDE 48
#define SIDE_STEP 8
#define GUESSED_WIDTH 1000

struct _NqBoardList
{
  AdwBin parent_instance;

  const NqListStyle *style;
  gpointer data;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GHashTable *bound; /* the set of GtkListItem that show an item */
  int side;
  NqListFit fit;
  guint refit_id;
  gboolean is_selecting;
  gboolean owes_scroll; /* to the selection, once the list has a size to scroll in */
  gboolean owes_reveal; /* of the highlight, once a frame has laid the rows out */
};

enum
{
  SIGNAL_SELECTED,
  SIGNAL_ACTIVATED,
  SIGNAL_FITTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqBoardList, nq_board_list, ADW_TYPE_BIN)

GtkWidget *
nq_tile_grid_create (gpointer data)
{
  return GTK_WIDGET (nq_tile_new (MIN_SIDE, 1, GTK_ACCESSIBLE_ROLE_PRESENTATION));
}

NqListFit
nq_tile_grid_fit (GtkWidget *list, int side, int width, guint n_items)
{
  for (;; side -= SIDE_STEP)
    {
      int n_columns = width / (side + NQ_TILE_PADDING);
      double n_rows = ceil ((double) n_items / MAX (n_columns, 1));

      if (side <= MIN_SIDE
          || (n_columns > 0
              && n_rows * (nq_tile_get_height_for (list, side, 1) + NQ_TILE_PADDING)
                     < NQ_MAX_LIST_HEIGHT))
        return (NqListFit){ side, MAX (n_columns, 1) };
    }
}

static void
bind_cell (NqBoardList *self, GtkListItem *cell)
{
  self->style->bind (gtk_list_item_get_child (cell), gtk_list_item_get_item (cell),
                     gtk_list_item_get_position (cell), self->fit, self->data);
}

/* A cell that was dropped while it had the focus stays bound to its old item for another frame. */
static GtkListItem *
next_cell (NqBoardList *self, GHashTableIter *iter)
{
  gpointer cell;

  while (g_hash_table_iter_next (iter, &cell, NULL))
    if (gtk_widget_is_ancestor (gtk_list_item_get_child (cell), self->view))
      return cell;
  return NULL;
}

void
nq_board_list_refresh (NqBoardList *self)
{
  GHashTableIter iter;
  GtkListItem *cell;

  g_hash_table_iter_init (&iter, self->bound);
  while ((cell = next_cell (self, &iter)) != NULL)
    bind_cell (self, cell);
}

static GtkListItem *
find_cell (NqBoardList *self, guint position)
{
  GHashTableIter iter;
  GtkListItem *cell;

  g_hash_table_iter_init (&iter, self->bound);
  while ((cell = next_cell (self, &iter)) != NULL)
    if (gtk_list_item_get_position (cell) == position)
      return cell;
  return NULL;
}

void
nq_board_list_refresh_item (NqBoardList *self, guint position)
{
  GtkListItem *cell = find_cell (self, position);

  if (cell != NULL)
    bind_cell (self, cell);
}

static void
on_setup (NqBoardList *self, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, self->style->create (self->data));
}

static void
on_bind (NqBoardList *self, GtkListItem *cell)
{
  g_hash_table_add (self->bound, cell);
  bind_cell (self, cell);
}

static void
on_unbind (NqBoardList *self, GtkListItem *cell)
{
  g_hash_table_remove (self->bound, cell);
}

/* Before its first allocation, a list takes the width that its window is about to have. */
static int
get_room (NqBoardList *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  int width = gtk_widget_get_width (GTK_WIDGET (self)), height;

  if (width <= 0 && root != NULL)
    gtk_window_get_default_size (GTK_WINDOW (root), &width, &height);
  return (width > 0 ? width : GUESSED_WIDTH) - LIST_PADDING;
}

static void
fit_items (NqBoardList *self, guint n_items)
{
  NqListFit fit = self->style->fit (GTK_WIDGET (self), self->side, get_room (self), n_items);

  if (fit.side == self->fit.side && fit.n_columns == self->fit.n_columns)
    return;

  self->fit = fit;
  if (self->style->is_grid)
    {
      gtk_grid_view_set_min_columns (GTK_GRID_VIEW (self->view), 1);
      gtk_grid_view_set_max_columns (GTK_GRID_VIEW (self->view), fit.n_columns);
      gtk_grid_view_set_min_columns (GTK_GRID_VIEW (self->view), fit.n_columns);
    }
  nq_board_list_refresh (self);
}

static void
refit (NqBoardList *self)
{
  fit_items (self, g_list_model_get_n_items (G_LIST_MODEL (self->selection)));
  g_signal_emit (self, signals[SIGNAL_FITTED], 0);
}

/* Only just after a frame do the rows and the adjustment agree. */
static void
on_frame_painted (NqBoardList *self)
{
  if (!self->owes_reveal)
    return;

  GtkListItem *cell = find_cell (self, gtk_single_selection_get_selected (self->selection));
  GtkWidget *highlight =
      cell != NULL ? self->style->get_highlight (gtk_list_item_get_child (cell)) : NULL;
  GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  graphene_rect_t bounds;

  self->owes_reveal = FALSE;
  if (highlight != NULL && gtk_widget_compute_bounds (highlight, GTK_WIDGET (self), &bounds))
    {
      double top = gtk_adjustment_get_value (scrolled) + bounds.origin.y;

      gtk_adjustment_clamp_page (scrolled, top, top + bounds.size.height);
    }
}

static void
queue_reveal (NqBoardList *self)
{
  self->owes_reveal = self->style->get_highlight != NULL;
  if (self->owes_reveal)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
scroll_to_selection (NqBoardList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  self->owes_scroll = gtk_widget_get_height (self->view) == 0;
  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
  queue_reveal (self);
}

static gboolean
refit_when_idle (gpointer data)
{
  NqBoardList *self = data;

  self->refit_id = 0;
  refit (self);
  if (self->owes_scroll)
    scroll_to_selection (self);
  return G_SOURCE_REMOVE;
}

/* A new width comes during allocation, when sizes must not change. */
static void
queue_refit (NqBoardList *self)
{
  if (self->refit_id == 0)
    self->refit_id = g_idle_add_full (G_PRIORITY_HIGH_IDLE, refit_when_idle, self, NULL);
}

void
nq_board_list_set_model (NqBoardList *self, GListModel *model)
{
  g_return_if_fail (NQ_IS_BOARD_LIST (self));

  if (gtk_single_selection_get_model (self->selection) == model)
    return;

  /* Going by way of no model starts the new one at its top. */
  self->is_selecting = TRUE;
  gtk_single_selection_set_model (self->selection, NULL);
  fit_items (self, model != NULL ? g_list_model_get_n_items (model) : 0);
  gtk_single_selection_set_model (self->selection, model);
  self->is_selecting = FALSE;
}

void
nq_board_list_set_side (NqBoardList *self, int side)
{
  self->side = side;
  refit (self);
}

NqListFit
nq_board_list_get_fit (NqBoardList *self, int side)
{
  return self->style->fit (GTK_WIDGET (self), side, get_room (self),
                           g_list_model_get_n_items (G_LIST_MODEL (self->selection)));
}

void
nq_board_list_select (NqBoardList *self, guint position)
{
  g_return_if_fail (position < g_list_model_get_n_items (G_LIST_MODEL (self->selection)));

  self->is_selecting = TRUE;
  gtk_single_selection_set_selected (self->selection, position);
  self->is_selecting = FALSE;
  scroll_to_selection (self);
}

static gboolean
nq_board_list_grab_focus (GtkWidget *widget)
{
  NqBoardList *self = NQ_BOARD_LIST (widget);
  guint selected = gtk_single_selection_get_selected (self->selection);
  GtkListItem *cell = find_cell (self, selected != GTK_INVALID_LIST_POSITION ? selected : 0);

  return gtk_widget_grab_focus (
      cell != NULL ? gtk_widget_get_parent (gtk_list_item_get_child (cell)) : self->view);
}

/* To Tab the list is one stop. It would otherwise visit each of millions of boards. */
static gboolean
nq_board_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL
         && g_list_model_get_n_items (G_LIST_MODEL (NQ_BOARD_LIST (widget)->selection)) > 0
         && nq_board_list_grab_focus (widget);
}

static void
on_selected (NqBoardList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  if (self->is_selecting || position == GTK_INVALID_LIST_POSITION)
    return;

  g_signal_emit (self, signals[SIGNAL_SELECTED], 0, position);
  queue_reveal (self);
}

static void
on_activate (NqBoardList *self, guint position)
{
  g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, position);
}

static void
nq_board_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_board_list_parent_class)->map (widget);

  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (on_frame_painted), widget);
}

static void
nq_board_list_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_frame_painted,
                                        widget);

  GTK_WIDGET_CLASS (nq_board_list_parent_class)->unmap (widget);
}

static void
nq_board_list_dispose (GObject *object)
{
  NqBoardList *self = NQ_BOARD_LIST (object);

  g_clear_handle_id (&self->refit_id, g_source_remove);
  g_clear_object (&self->selection);

  G_OBJECT_CLASS (nq_board_list_parent_class)->dispose (object);
}

static void
nq_board_list_finalize (GObject *object)
{
  g_hash_table_unref (NQ_BOARD_LIST (object)->bound);

  G_OBJECT_CLASS (nq_board_list_parent_class)->finalize (object);
}

static void
nq_board_list_class_init (NqBoardListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nq_board_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = nq_board_list_finalize;
  GTK_WIDGET_CLASS (klass)->map = nq_board_list_map;
  GTK_WIDGET_CLASS (klass)->unmap = nq_board_list_unmap;
  GTK_WIDGET_CLASS (klass)->focus = nq_board_list_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = nq_board_list_grab_focus;

  signals[SIGNAL_SELECTED] = g_signal_new ("selected", NQ_TYPE_BOARD_LIST, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", NQ_TYPE_BOARD_LIST, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_FITTED] = g_signal_new ("fitted", NQ_TYPE_BOARD_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_board_list_init (NqBoardList *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
  self->side = MIN_SIDE;
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "items-changed", G_CALLBACK (queue_refit), self,
                           G_CONNECT_SWAPPED);
}

NqBoardList *
nq_board_list_new (const NqListStyle *style, gpointer data, const char *name)
{
  NqBoardList *self = g_object_new (NQ_TYPE_BOARD_LIST, NULL);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                              GTK_POLICY_EXTERNAL, "vexpand", TRUE, NULL);

  self->style = style;
  self->data = data;
  self->view = g_object_new (style->is_grid ? GTK_TYPE_GRID_VIEW : GTK_TYPE_LIST_VIEW, "model",
                             self->selection, "factory", factory, NULL);
  gtk_widget_add_css_class (self->view, "boards");
  nq_widget_set_accessible_name (self->view, name);

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (on_unbind), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "activate", G_CALLBACK (on_activate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (scroller), "changed",
                           G_CALLBACK (queue_refit), self, G_CONNECT_SWAPPED);

  gtk_scrolled_window_set_child (scroller, self->view);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (scroller));
  return self;
}
