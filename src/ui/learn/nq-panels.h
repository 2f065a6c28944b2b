/* Tiles four children, in the order of NqPanel. The natural size of each is the room it wants. */

#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_PANELS (nq_panels_get_type ())
G_DECLARE_FINAL_TYPE (NqPanels, nq_panels, NQ, PANELS, GtkWidget)
