/* GTK, from 4.8 to 4.22, leaves the focus in a menu that has closed, where no key gets through. It
 * also leaks a widget if two parents of the focus are hidden within one frame. Both are cured by
 * taking the focus from a widget at the moment that it is unmapped. */

#include "ui/nq-focus.h"

typedef struct
{
  GtkWindow *window;
  void (*fallback) (GtkWindow *window);
  GSignalGroup *focus_signals;
  GtkWidget *popover;  /* weak: the one that had the focus last, if one did */
  GtkWidget *previous; /* weak: the last focus outside any popover */
  guint restore_id;
} Keeper;

static gboolean
is_shown (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_mapped (widget);
}

/* GTK 4.22, unlike 4.8, gives the focus of a closing menu to its button, where Space would only
 * reopen it. */
static gboolean
is_focus_lost (Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  if (focus == NULL)
    return TRUE;

  GtkWidget *button = gtk_widget_get_parent (focus);

  return keeper->popover != NULL && GTK_IS_MENU_BUTTON (button)
         && button == gtk_widget_get_parent (keeper->popover);
}

static gboolean
restore_focus (gpointer data)
{
  Keeper *keeper = data;

  keeper->restore_id = 0;
  if (!is_focus_lost (keeper) || !is_shown (GTK_WIDGET (keeper->window)))
    return G_SOURCE_REMOVE;

  if (is_shown (keeper->popover))
    {
      gtk_widget_child_focus (keeper->popover, GTK_DIR_TAB_FORWARD);
      return G_SOURCE_REMOVE;
    }

  g_clear_weak_pointer (&keeper->popover);
  if (!is_shown (keeper->previous) || !gtk_widget_grab_focus (keeper->previous))
    keeper->fallback (keeper->window);
  return G_SOURCE_REMOVE;
}

static void
queue_restore (Keeper *keeper)
{
  if (keeper->restore_id == 0)
    keeper->restore_id = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, keeper, NULL);
}

static void
on_focus_unmapped (Keeper *keeper)
{
  gtk_window_set_focus (keeper->window, NULL);
}

static void
on_focus_changed (Keeper *keeper)
{
  GtkWidget *focus = gtk_window_get_focus (keeper->window);

  g_signal_group_set_target (keeper->focus_signals, focus);
  if (is_focus_lost (keeper))
    {
      queue_restore (keeper);
      return;
    }

  g_set_weak_pointer (&keeper->popover, gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER));
  if (keeper->popover == NULL)
    g_set_weak_pointer (&keeper->previous, focus);
}

static void
free_keeper (gpointer data, GClosure *closure)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->restore_id, g_source_remove);
  g_clear_weak_pointer (&keeper->popover);
  g_clear_weak_pointer (&keeper->previous);
  g_object_unref (keeper->focus_signals);
  g_free (keeper);
}

void
nq_focus_keep (GtkWindow *window, void (*fallback) (GtkWindow *window))
{
  Keeper *keeper = g_new (Keeper, 1);

  *keeper = (Keeper){ window, fallback, g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (keeper->focus_signals, "unmap", G_CALLBACK (on_focus_unmapped),
                                  keeper);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), keeper,
                         free_keeper, G_CONNECT_SWAPPED);
}
