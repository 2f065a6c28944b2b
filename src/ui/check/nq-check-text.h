/* The user's text with each line marked. Its cursor is the review's line. */

#pragma once

#include "model/check/nq-review.h"

#include <adwaita.h>

#define NQ_TYPE_CHECK_TEXT (nq_check_text_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckText, nq_check_text, NQ, CHECK_TEXT, AdwBin)

/* Call it once. */
void nq_check_text_set_review (NqCheckText *self, NqReview *review);
