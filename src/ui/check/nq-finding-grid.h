/* The findings of a review as small boards. Opening one activates check.open-board. */

#pragma once

#include "model/check/nq-review.h"
#include "render/nq-scene.h"

#include <adwaita.h>

#define NQ_TYPE_FINDING_GRID (nq_finding_grid_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingGrid, nq_finding_grid, NQ, FINDING_GRID, AdwBin)

/* Call it once. */
void nq_finding_grid_set_review (NqFindingGrid *self, NqReview *review);

/* A new scene. */
NqScene *nq_finding_make_scene (NqFinding *finding);
