/* Numbers that have a board's shape but another meaning, which their values give away. */

#pragma once

#include "read/nq-candidates.h"

/* Gives NQ_ROLE_TABLE to those of @family that list how many solutions each size has. */
void nq_noise_mark_tables (const NqGroup *family);

/* Of equally long strings of digits, serial numbers get NQ_ROLE_TEXT, and a count such as "14200"
 * needs a family. */
void nq_noise_mark_figures (const NqGroup *family);

/* If @family shows a search's stack as it grows, gives NQ_ROLE_PARTIAL to the unfinished ones. If
 * it shows rejected squares too, "[1]", "[1, 1]", "[1, 2]", the others get NQ_DOUBT_MAYBE_STEP. */
void nq_noise_mark_stacks (const NqGroup *family);
