/* The About and Keyboard Shortcuts windows. */

#pragma once

#include <gtk/gtk.h>

void nq_show_about (GtkWindow *parent);
void nq_show_shortcuts (GtkWindow *parent);
