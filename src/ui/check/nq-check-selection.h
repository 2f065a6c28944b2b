/* Says in words what the chosen board or line is. */

#pragma once

#include "model/check/nq-review.h"

#include <adwaita.h>

#define NQ_TYPE_CHECK_SELECTION (nq_check_selection_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckSelection, nq_check_selection, NQ, CHECK_SELECTION, AdwBin)

/* Call it once. */
void nq_check_selection_set_review (NqCheckSelection *self, NqReview *review);
