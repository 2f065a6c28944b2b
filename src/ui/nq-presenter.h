/* Present: a window in full screen, with text that reads from the back row. */

#pragma once

#include <gtk/gtk.h>

/* Gives @window the style class NQ_PRESENTING_CLASS and a font to suit its height, or ends that. */
void nq_present (GtkWindow *window, gboolean is_presenting);
