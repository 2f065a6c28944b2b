/* In a Flatpak, the file and print dialogs belong to the desktop's portal. If none answers,
 * GTK 4.18 shows nothing and reports nothing. */

#pragma once

#include <gtk/gtk.h>

#define NQ_PORTAL_FILE_CHOOSER "org.freedesktop.portal.FileChooser"
#define NQ_PORTAL_PRINT "org.freedesktop.portal.Print"

typedef void (*NqPortalFunc) (GtkWindow *parent, gpointer data);

/* Calls @show, which takes @data over, as soon as a dialog of @interface can be shown: outside a
 * sandbox, at once. If it cannot, this tells the user why, and frees @data. */
void nq_portal_show_dialog (GtkWindow *parent, const char *interface, NqPortalFunc show,
                            gpointer data, GDestroyNotify free_data);
