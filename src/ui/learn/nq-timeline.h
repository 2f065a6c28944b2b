/* A slider through the search, with the solutions marked under it. It runs by steps where the
 * playback has a timeline, and by solutions on the larger boards. */

#pragma once

#include "model/lesson/nq-playback.h"
#include "model/nq-catalog.h"

#include <gtk/gtk.h>

#define NQ_TYPE_TIMELINE (nq_timeline_get_type ())
G_DECLARE_FINAL_TYPE (NqTimeline, nq_timeline, NQ, TIMELINE, GtkBox)

/* Shows where @playback is, and moves that playback from now on. */
void nq_timeline_show (NqTimeline *self, NqPlayback *playback, NqCatalog *catalog);
