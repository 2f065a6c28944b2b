#include "ui/learn/nq-tree-view.h"

#include "ui/learn/nq-lesson-look.h"
#include "ui/widgets/nq-widget.h"

/* In ems. */
#define WANTED_WIDTH 26
#define WANTED_HEIGHT 13

struct _NqTreeView
{
  GtkWidget parent_instance;

  NqLesson *lesson;
};

G_DEFINE_FINAL_TYPE (NqTreeView, nq_tree_view, GTK_TYPE_WIDGET)

void
nq_tree_view_set_lesson (NqTreeView *self, NqLesson *lesson)
{
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  g_return_if_fail (NQ_IS_TREE_VIEW (self) && self->lesson == NULL);

  self->lesson = g_object_ref (lesson);
  g_signal_connect_object (nq_lesson_get_playback (lesson), "notify::stepper", redraw, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lesson, "notify::coordinates", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (nq_workspace_get_settings (nq_lesson_get_workspace (lesson)),
                           "changed::learn-whole-tree", redraw, self, G_CONNECT_SWAPPED);
}

static NqBox
get_box (GtkWidget *widget)
{
  return (NqBox){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
}

static gboolean
pick_node (NqTreeView *self, double x, double y, NqNode *node)
{
  NqDiagramLook look = nq_lesson_get_look (self->lesson, GTK_WIDGET (self));

  return nq_pick_tree_node (nq_lesson_get_stepper (self->lesson), get_box (GTK_WIDGET (self)),
                            &look, x, y, node);
}

static void
on_motion (NqTreeView *self, double x, double y)
{
  NqNode node;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   pick_node (self, x, y, &node) ? "pointer" : NULL);
}

/* The first click of a double click changes the tree under the second. */
static void
on_released (NqTreeView *self, int n_presses, double x, double y)
{
  NqPlayback *playback = nq_lesson_get_playback (self->lesson);
  NqNode node;

  if (n_presses > 1 || !pick_node (self, x, y, &node))
    return;

  if (node.depth == 0)
    nq_playback_restart (playback);
  else
    nq_playback_go_to_push (playback, node.stack, node.depth);
}

static void
nq_tree_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *natural = (int) (nq_widget_get_text_size (widget)
                    * (orientation == GTK_ORIENTATION_HORIZONTAL ? WANTED_WIDTH : WANTED_HEIGHT));
}

static void
nq_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqTreeView *self = NQ_TREE_VIEW (widget);
  NqDiagramLook look = nq_lesson_get_look (self->lesson, widget);
  NqBox box = get_box (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, box.width, box.height));

  nq_paint_tree (cr, nq_lesson_get_stepper (self->lesson), box, &look);
  cairo_destroy (cr);
}

static void
nq_tree_view_dispose (GObject *object)
{
  g_clear_object (&NQ_TREE_VIEW (object)->lesson);

  G_OBJECT_CLASS (nq_tree_view_parent_class)->dispose (object);
}

static void
nq_tree_view_class_init (NqTreeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_tree_view_dispose;
  widget_class->measure = nq_tree_view_measure;
  widget_class->snapshot = nq_tree_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
nq_tree_view_init (NqTreeView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
