/* The file chooser. */

#pragma once

#include <gtk/gtk.h>

typedef void (*NqFileChosenFunc) (GFile *file, gpointer owner);

/* Asks for a file to open or, with a @suggested_name, to save. @func is not called if the user
 * cancels or @owner goes away. */
void nq_choose_file (GtkWidget *owner, const char *title, const char *suggested_name,
                     NqFileChosenFunc func);
