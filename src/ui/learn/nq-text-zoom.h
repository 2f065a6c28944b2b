/* Sizes the text within widgets of the style class "zoomed", by the setting "learn-text-scale". */

#pragma once

#include <gtk/gtk.h>

/* Follows the setting for as long as @widget lives. */
void nq_text_zoom_follow (GtkWidget *widget, GSettings *settings);

/* Goes to the next larger or smaller size, or with a @direction of 0 to the usual one. */
void nq_text_zoom_step (GSettings *settings, int direction);
