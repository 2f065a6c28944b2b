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
} FocusState;

static gboolean
is_shown (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_mapped (widget);
}

/* GTK 4.22, unlike 4.8, gives the focus of a closing menu to its button, where Space would only
 * reopen it. A breakpoint may put it back into a menu that has closed. */
static gboolean
is_focus_lost (FocusState *state)
{
  GtkWidget *focus = gtk_window_get_focus (state->window);

  if (focus == NULL)
    return TRUE;

  GtkWidget *button = gtk_widget_get_parent (focus);

  if (!is_shown (focus) && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return TRUE;
  return state->popover != NULL && GTK_IS_MENU_BUTTON (button)
         && button == gtk_widget_get_parent (state->popover);
}

static gboolean
restore_focus (gpointer data)
{
  FocusState *state = data;

  state->restore_id = 0;
  if (!is_focus_lost (state) || !is_shown (GTK_WIDGET (state->window)))
    return G_SOURCE_REMOVE;

  if (is_shown (state->popover))
    {
      gtk_widget_child_focus (state->popover, GTK_DIR_TAB_FORWARD);
      return G_SOURCE_REMOVE;
    }

  g_clear_weak_pointer (&state->popover);
  if (!is_shown (state->previous) || !gtk_widget_grab_focus (state->previous))
    state->fallback (state->window);
  return G_SOURCE_REMOVE;
}

static void
queue_restore (FocusState *state)
{
  if (state->restore_id == 0)
    state->restore_id = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, state, NULL);
}

static void
on_focus_unmapped (FocusState *state)
{
  gtk_window_set_focus (state->window, NULL);
}

static void
on_focus_changed (FocusState *state)
{
  GtkWidget *focus = gtk_window_get_focus (state->window);

  g_signal_group_set_target (state->focus_signals, focus);
  if (is_focus_lost (state))
    {
      queue_restore (state);
      return;
    }

  g_set_weak_pointer (&state->popover, gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER));
  if (state->popover == NULL)
    g_set_weak_pointer (&state->previous, focus);
}

static void
free_state (gpointer data, GClosure *closure)
{
  FocusState *state = data;

  g_clear_handle_id (&state->restore_id, g_source_remove);
  g_clear_weak_pointer (&state->popover);
  g_clear_weak_pointer (&state->previous);
  g_object_unref (state->focus_signals);
  g_free (state);
}

void
nq_focus_keep (GtkWindow *window, void (*fallback) (GtkWindow *window))
{
  FocusState *state = g_new (FocusState, 1);

  *state = (FocusState){ window, fallback, g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (state->focus_signals, "unmap", G_CALLBACK (on_focus_unmapped),
                                  state);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), state,
                         free_state, G_CONNECT_SWAPPED);
}
