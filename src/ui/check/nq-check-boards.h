/* The boards of a review, under a choice of filter and size. */

#pragma once

#include "model/check/nq-review.h"

#include <adwaita.h>

#define NQ_TYPE_CHECK_BOARDS (nq_check_boards_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckBoards, nq_check_boards, NQ, CHECK_BOARDS, AdwBin)

/* Call it once. */
void nq_check_boards_set_review (NqCheckBoards *self, NqReview *review);
