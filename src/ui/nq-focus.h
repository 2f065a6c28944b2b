/* Keeps the keyboard focus on something that can be seen. */

#pragma once

#include <gtk/gtk.h>

/* Whenever the focus of @window is hidden or lost, it goes back to where it last was outside any
 * popover, or else to @fallback. */
void nq_focus_keep (GtkWindow *window, void (*fallback) (GtkWindow *window));
