#include "ui/gallery/nq-filter-board.h"

#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"
#include "model/nq-follow.h"
#include "ui/widgets/nq-board-view.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

/* In sizes of the text. */
#define LEAST_SIDE 14
#define NATURAL_SIDE 21
#define NATURAL_SQUARE 2.1

typedef enum
{
  RULE_NONE,
  RULE_REQUIRED,
  RULE_BARRED,
  N_RULES
} Rule;

struct _NqFilterBoard
{
  GtkWidget parent_instance;

  NqBoardView *view;
  GPtrArray *buttons; /* a square each, row by row */
  int size;
  NqCoordinates coordinates;
  NqSquare cursor;
  NqWorkspace *workspace;
  NqGalleryFilter *filter;
};

G_DEFINE_FINAL_TYPE (NqFilterBoard, nq_filter_board, GTK_TYPE_WIDGET)

static NqSquare
get_square (NqFilterBoard *self, guint place)
{
  return (NqSquare){ place % self->size, place / self->size };
}

static Rule
get_rule (NqFilterBoard *self, NqSquare square)
{
  const NqQuery *query = nq_gallery_filter_get_query (self->filter);

  if (nq_position_has (&query->with, square))
    return RULE_REQUIRED;
  return nq_position_has (&query->without, square) ? RULE_BARRED : RULE_NONE;
}

static void
set_rule (NqFilterBoard *self, NqSquare square, Rule rule)
{
  NqQuery query = *nq_gallery_filter_get_query (self->filter);

  nq_position_remove (&query.with, square);
  nq_position_remove (&query.without, square);
  if (rule != RULE_NONE)
    nq_position_add (rule == RULE_REQUIRED ? &query.with : &query.without, square);
  nq_gallery_filter_set_query (self->filter, &query);
}

static void
move_cursor (NqFilterBoard *self, NqSquare square)
{
  if (nq_square_is_on_board (square, self->size))
    self->cursor = square;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_clicked (NqFilterBoard *self, GtkButton *button)
{
  guint place;

  g_ptr_array_find (self->buttons, button, &place);
  move_cursor (self, get_square (self, place));
  set_rule (self, self->cursor, (get_rule (self, self->cursor) + 1) % N_RULES);
}

static void
bar_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqFilterBoard *self = NQ_FILTER_BOARD (widget);

  set_rule (self, self->cursor,
            get_rule (self, self->cursor) == RULE_BARRED ? RULE_NONE : RULE_BARRED);
}

static void
free_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  set_rule (NQ_FILTER_BOARD (widget), NQ_FILTER_BOARD (widget)->cursor, RULE_NONE);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  NqFilterBoard *self = NQ_FILTER_BOARD (widget);
  int columns, rows;

  g_variant_get (parameter, "(ii)", &columns, &rows);
  move_cursor (self, (NqSquare){ self->cursor.column + columns, self->cursor.row + rows });
}

static gboolean
find_square (NqFilterBoard *self, double x, double y, NqSquare *square)
{
  NqBoardFrame frame = nq_board_view_get_frame (self->view);

  *square = nq_board_frame_get_square (&frame, x, y);
  return nq_square_is_on_board (*square, self->size);
}

static void
on_secondary_pressed (NqFilterBoard *self, int n_clicks, double x, double y)
{
  NqSquare square;

  if (!find_square (self, x, y, &square))
    return;

  move_cursor (self, square);
  bar_action (GTK_WIDGET (self), NULL, NULL);
}

/* NULL until the search has finished. */
static NqIndex *
get_counted_index (NqFilterBoard *self)
{
  NqCatalog *catalog = nq_gallery_filter_get_catalog (self->filter);
  NqIndex *index = nq_catalog_get_index (catalog);
  const NqQuery *counted = nq_matcher_get_query (nq_index_get_matcher (index));

  if (!nq_catalog_is_complete (catalog)
      || !nq_query_equal (counted, nq_gallery_filter_get_query (self->filter)))
    return NULL;
  return index;
}

static char *
describe_square (NqFilterBoard *self, NqSquare square)
{
  g_autofree char *name = nq_caption_square (square, self->size, self->coordinates);
  NqIndex *index = get_counted_index (self);

  if (get_rule (self, square) == RULE_REQUIRED)
    return g_strdup_printf (_ ("%s, queen required"), name);
  if (get_rule (self, square) == RULE_BARRED)
    return g_strdup_printf (_ ("%s, barred"), name);
  if (index == NULL)
    return g_steal_pointer (&name);

  guint count = nq_index_count_square (index, square);

  return g_strdup_printf (ngettext ("%s, in %s solution", "%s, in %s solutions", count), name,
                          NQ_GROUPED (count));
}

/* A large count is abbreviated on its square. */
static gboolean
on_query_tooltip (NqFilterBoard *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  NqSquare square = self->cursor;

  if (!by_key && !find_square (self, x, y, &square))
    return FALSE;

  g_autofree char *text = describe_square (self, square);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
resize (NqFilterBoard *self, int size)
{
  self->size = size;
  self->cursor = (NqSquare){ 0, 0 };
  g_ptr_array_set_size (self->buttons, MIN ((int) self->buttons->len, size * size));
  while ((int) self->buttons->len < size * size)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "filtersquare", NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
      g_ptr_array_add (self->buttons, button);
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
show_squares (NqFilterBoard *self)
{
  const NqQuery *query = nq_gallery_filter_get_query (self->filter);
  g_autoptr (NqScene) scene = nq_scene_new_for_position (&query->with);
  NqIndex *index = get_counted_index (self);

  if (query->with.size != self->size)
    resize (self, query->with.size);

  self->coordinates = nq_workspace_get_coordinates (self->workspace);
  nq_scene_add_signs (scene, &query->without, NQ_SIGN_CROSSED);
  for (guint place = 0; place < self->buttons->len; place++)
    {
      NqSquare square = get_square (self, place);
      g_autofree char *name = describe_square (self, square);

      nq_widget_set_accessible_name (self->buttons->pdata[place], name);
      if (index != NULL && get_rule (self, square) == RULE_NONE
          && nq_index_count_square (index, square) > 0)
        nq_scene_add_sign (scene, square, NQ_SIGN_COUNT, nq_index_count_square (index, square));
    }
  nq_board_view_set_scene (self->view, scene, self->coordinates);
}

static void
show_counts (NqFilterBoard *self)
{
  if (get_counted_index (self) != NULL)
    show_squares (self);
}

static GtkSizeRequestMode
nq_filter_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
nq_filter_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  double text = nq_widget_get_text_size (widget);

  *minimum = MIN (LEAST_SIDE * text, 280);
  *natural = MAX (NATURAL_SIDE, NATURAL_SQUARE * NQ_FILTER_BOARD (widget)->size) * text;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *minimum = *natural = MAX (*minimum, MIN (for_size, *natural));
}

static void
nq_filter_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqFilterBoard *self = NQ_FILTER_BOARD (widget);

  nq_widget_place (GTK_WIDGET (self->view), (GtkAllocation){ 0, 0, width, height });

  NqBoardFrame frame = nq_board_view_get_frame (self->view);

  for (guint place = 0; place < self->buttons->len; place++)
    {
      NqBox box = nq_board_frame_get_box (&frame, get_square (self, place));

      nq_widget_place (self->buttons->pdata[place],
                       (GtkAllocation){ box.x, box.y, box.width, box.height });
    }
}

static gboolean
nq_filter_board_grab_focus (GtkWidget *widget)
{
  NqFilterBoard *self = NQ_FILTER_BOARD (widget);

  return gtk_widget_grab_focus (
      self->buttons->pdata[self->cursor.row * self->size + self->cursor.column]);
}

/* The whole board is one stop for Tab. */
static gboolean
nq_filter_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);
}

static void
nq_filter_board_dispose (GObject *object)
{
  NqFilterBoard *self = NQ_FILTER_BOARD (object);

  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  nq_widget_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->workspace);
  g_clear_object (&self->filter);

  G_OBJECT_CLASS (nq_filter_board_parent_class)->dispose (object);
}

static void
nq_filter_board_class_init (NqFilterBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_filter_board_dispose;
  widget_class->get_request_mode = nq_filter_board_get_request_mode;
  widget_class->measure = nq_filter_board_measure;
  widget_class->size_allocate = nq_filter_board_size_allocate;
  widget_class->grab_focus = nq_filter_board_grab_focus;
  widget_class->focus = nq_filter_board_focus;

  gtk_widget_class_install_action (widget_class, "squares.move", "(ii)", move_action);
  gtk_widget_class_install_action (widget_class, "squares.bar", NULL, bar_action);
  gtk_widget_class_install_action (widget_class, "squares.free", NULL, free_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, 0, "squares.move", "(ii)", -1,
                                       0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, 0, "squares.move", "(ii)", 1,
                                       0);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, 0, "squares.move", "(ii)", 0, -1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, 0, "squares.move", "(ii)", 0, 1);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, 0, "squares.bar", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "squares.free", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "squares.free", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
nq_filter_board_init (NqFilterBoard *self)
{
  GtkEventController *click =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->view =
      g_object_new (NQ_TYPE_BOARD_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  nq_widget_set_accessible_name (GTK_WIDGET (self), _ ("Squares of the filter"));

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

NqFilterBoard *
nq_filter_board_new (NqWorkspace *workspace, NqGalleryFilter *filter)
{
  NqFilterBoard *self = g_object_new (NQ_TYPE_FILTER_BOARD, NULL);

  self->workspace = g_object_ref (workspace);
  self->filter = g_object_ref (filter);
  g_signal_connect_object (filter, "notify::query", G_CALLBACK (show_squares), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (filter, "notify::catalog", G_CALLBACK (show_counts), self,
                           G_CONNECT_SWAPPED);
  nq_follow (filter, "catalog", "notify::complete", G_CALLBACK (show_counts), self);
  g_signal_connect_object (workspace, "notify::coordinates", G_CALLBACK (show_squares), self,
                           G_CONNECT_SWAPPED);
  show_squares (self);
  return self;
}
