/* A row of children that goes on in a new line when it runs out of room. Children that expand
 * share what is left of their line; a line without one is centred. libadwaita has such a box only
 * from 1.7. */

#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_WRAP_BOX (nq_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (NqWrapBox, nq_wrap_box, NQ, WRAP_BOX, GtkWidget)
