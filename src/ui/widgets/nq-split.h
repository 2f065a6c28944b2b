/* A square board and a panel: side by side where there is room, the board on top otherwise. Its
 * first child is the board, and its second the panel. */

#pragma once

#include <gtk/gtk.h>

/* "panel-width" is the least that a panel at the side gets, and "panel-expands" gives it the rest.
 * Both are set at construction. */
#define NQ_TYPE_SPLIT (nq_split_get_type ())
G_DECLARE_FINAL_TYPE (NqSplit, nq_split, NQ, SPLIT, GtkWidget)
