/* The file chooser. @func is not called if the user cancels or @owner goes away. */

#pragma once

#include <gtk/gtk.h>

typedef void (*NqFileChosenFunc) (GFile *file, gpointer owner);
typedef void (*NqFilesChosenFunc) (const GSList *files, gpointer owner);

/* Asks where to save. */
void nq_choose_file (GtkWidget *owner, const char *title, const char *suggested_name,
                     NqFileChosenFunc func);

/* These ask what to open: one or more files, or one folder. */
void nq_choose_files (GtkWidget *owner, const char *title, NqFilesChosenFunc func);
void nq_choose_folder (GtkWidget *owner, const char *title, NqFilesChosenFunc func);
