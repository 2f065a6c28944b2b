#include "ui/check/nq-text-scroller.h"

struct _NqTextScroller
{
  GObject parent_instance;

  GtkTextView *view;
  int paragraph;
  double place;
  gboolean is_on_its_way;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (NqTextScroller, nq_text_scroller, G_TYPE_OBJECT)

static GtkTextIter
get_target (NqTextScroller *self)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (self->view), &iter, self->paragraph);
  return iter;
}

static void
scroll (NqTextScroller *self)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  GtkTextIter target = get_target (self);
  int y, height;

  gtk_text_view_get_line_yrange (self->view, &target, &y, &height);

  double spare = MAX (gtk_adjustment_get_page_size (adjustment) - height, 0);

  gtk_adjustment_set_value (adjustment, y - spare * self->place);
}

/* The view measures its lines in an idle of higher priority, so they all have heights by now. */
static void
on_idle (gpointer data)
{
  NqTextScroller *self = data;
  GtkWidget *view = GTK_WIDGET (self->view);

  self->idle_id = 0;
  if (!gtk_widget_get_mapped (view) || gtk_widget_get_height (view) == 0)
    return;

  self->is_on_its_way = FALSE;
  scroll (self);
}

static void
go_on (NqTextScroller *self)
{
  if (self->is_on_its_way && self->idle_id == 0)
    self->idle_id = g_idle_add_once (on_idle, self);
}

void
nq_text_scroller_go_to (NqTextScroller *self, const GtkTextIter *iter, double place)
{
  g_return_if_fail (NQ_IS_TEXT_SCROLLER (self));

  self->paragraph = gtk_text_iter_get_line (iter);
  self->place = place;
  self->is_on_its_way = TRUE;
  go_on (self);
}

gboolean
nq_text_scroller_shows (NqTextScroller *self, const GtkTextIter *iter)
{
  GdkRectangle view, cell;

  gtk_text_view_get_visible_rect (self->view, &view);
  gtk_text_view_get_iter_location (self->view, iter, &cell);
  return !self->is_on_its_way && cell.y >= view.y && cell.y + cell.height <= view.y + view.height;
}

GtkTextIter
nq_text_scroller_get_top (NqTextScroller *self)
{
  GdkRectangle view;
  GtkTextIter top;

  if (self->is_on_its_way)
    return get_target (self);

  gtk_text_view_get_visible_rect (self->view, &view);
  gtk_text_view_get_line_at_y (self->view, &top, view.y, NULL);
  return top;
}

static void
nq_text_scroller_finalize (GObject *object)
{
  g_clear_handle_id (&NQ_TEXT_SCROLLER (object)->idle_id, g_source_remove);

  G_OBJECT_CLASS (nq_text_scroller_parent_class)->finalize (object);
}

static void
nq_text_scroller_class_init (NqTextScrollerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_text_scroller_finalize;
}

static void
nq_text_scroller_init (NqTextScroller *self)
{
}

NqTextScroller *
nq_text_scroller_new (GtkTextView *view)
{
  NqTextScroller *self = g_object_new (NQ_TYPE_TEXT_SCROLLER, NULL);

  self->view = view;
  g_signal_connect_object (view, "map", G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), "changed",
                           G_CALLBACK (go_on), self, G_CONNECT_SWAPPED);
  return self;
}
