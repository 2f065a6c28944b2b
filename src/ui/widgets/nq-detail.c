#include "ui/widgets/nq-detail.h"

#include "config.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-split.h"
#include "ui/widgets/nq-widget.h"

struct _NqDetail
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  NqBoardView *board;
  GtkScrolledWindow *scroller;
};

enum
{
  SIGNAL_CLOSED,
  SIGNAL_STEPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqDetail, nq_detail, ADW_TYPE_BIN)

void
nq_detail_set_title (NqDetail *self, const char *title, const char *subtitle)
{
  g_return_if_fail (NQ_IS_DETAIL (self));

  if (!g_str_equal (title, adw_window_title_get_title (self->title)))
    nq_compat_announce (GTK_WIDGET (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
  nq_widget_set_accessible_name (GTK_WIDGET (self->board), title);
}

void
nq_detail_set_can_step (NqDetail *self, gboolean backward, gboolean forward)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "detail.previous", backward);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "detail.next", forward);
}

NqBoardView *
nq_detail_get_board (NqDetail *self)
{
  return self->board;
}

static void
close_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[SIGNAL_CLOSED], 0);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[SIGNAL_STEPPED], 0, g_str_equal (name, "detail.next") ? 1 : -1);
}

static gboolean
nq_detail_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_DETAIL (widget)->board));
}

static void
nq_detail_class_init (NqDetailClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = nq_detail_grab_focus;

  signals[SIGNAL_CLOSED] = g_signal_new ("closed", NQ_TYPE_DETAIL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_STEPPED] = g_signal_new ("stepped", NQ_TYPE_DETAIL, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "detail.close", NULL, close_action);
  gtk_widget_class_install_action (widget_class, "detail.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "detail.next", NULL, step_action);

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_SPLIT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/widgets/nq-detail.ui");
  gtk_widget_class_bind_template_child (widget_class, NqDetail, title);
  gtk_widget_class_bind_template_child (widget_class, NqDetail, board);
  gtk_widget_class_bind_template_child (widget_class, NqDetail, scroller);
}

static void
nq_detail_init (NqDetail *self)
{
  static const NqKey keys[] = { { "Escape|<Alt>Left|Back", "detail.close" },
                                { "Left|Page_Up", "detail.previous" },
                                { "Right|Page_Down", "detail.next" },
                                { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (GTK_WIDGET (self), keys);
}

NqDetail *
nq_detail_new (GtkWidget *panel)
{
  NqDetail *self = g_object_new (NQ_TYPE_DETAIL, NULL);

  gtk_scrolled_window_set_child (self->scroller, panel);
  return self;
}
