/* Prints through GTK's print dialog. */

#pragma once

#include "export/nq-export.h"

#include <gtk/gtk.h>

/* Lays @export out in a worker, and then opens the dialog as the user left it for the last
 * job of @window. Trouble shows as a toast. */
void nq_print (GtkWindow *window, const NqExport *export);
