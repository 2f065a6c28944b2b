/* Scrolls a text view to a line, even if the view is hidden or has just been filled.
 *
 * gtk_text_view_scroll_to_mark() aims before the lines above the mark have their heights, and so
 * stops short. */

#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_TEXT_SCROLLER (nq_text_scroller_get_type ())
G_DECLARE_FINAL_TYPE (NqTextScroller, nq_text_scroller, NQ, TEXT_SCROLLER, GObject)

/* @view is in its scrolled window already. Release the scroller before the view. */
NqTextScroller *nq_text_scroller_new (GtkTextView *view);

/* @place is where in the view to put the line of @iter: 0 for the top, 1 for the bottom. */
void nq_text_scroller_go_to (NqTextScroller *self, const GtkTextIter *iter, double place);

/* Whether the line of @iter is in view, and will stay there. */
gboolean nq_text_scroller_shows (NqTextScroller *self, const GtkTextIter *iter);

/* The first line in view, or the one that it is on its way to. */
GtkTextIter nq_text_scroller_get_top (NqTextScroller *self);
