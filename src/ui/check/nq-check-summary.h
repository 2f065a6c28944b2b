/* What the user most needs to know of a text: the cause if it is known, or else the verdict. */

#pragma once

#include "model/check/nq-review.h"

#include <adwaita.h>

#define NQ_TYPE_CHECK_SUMMARY (nq_check_summary_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckSummary, nq_check_summary, NQ, CHECK_SUMMARY, AdwBin)

/* Call it once. */
void nq_check_summary_set_review (NqCheckSummary *self, NqReview *review);
