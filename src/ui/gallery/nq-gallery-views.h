/* The three views of the solutions, and the one selection that they share.
 *
 * It emits "activated" when the user opens the selected solution, and "fitted" when the room to
 * zoom may have changed. */

#pragma once

#include "core/search/nq-range.h"
#include "model/nq-workspace.h"

#include <adwaita.h>

#define NQ_TYPE_GALLERY_VIEWS (nq_gallery_views_get_type ())
G_DECLARE_FINAL_TYPE (NqGalleryViews, nq_gallery_views, NQ, GALLERY_VIEWS, AdwBin)

/* It follows the workspace's size, and the view and zoom in its settings. */
NqGalleryViews *nq_gallery_views_new (NqWorkspace *workspace);

NqView nq_gallery_views_get_view (NqGalleryViews *self);

/* Its size is 0 if nothing is selected. In the Unique view a solution shows as its class. */
NqSolution nq_gallery_views_get_selected (NqGalleryViews *self);
void nq_gallery_views_select (NqGalleryViews *self, NqSolution solution);

/* The solution before or after the selected one in the current view. Its size is 0 if none is. */
NqSolution nq_gallery_views_get_neighbour (NqGalleryViews *self, int step);

/* Makes the boards a step larger or smaller, if they can be. */
void nq_gallery_views_zoom (NqGalleryViews *self, int step);
gboolean nq_gallery_views_can_zoom (NqGalleryViews *self, int step);
