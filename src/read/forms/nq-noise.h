/* Numbers that have a board's shape but another meaning, which their values give away. */

#pragma once

#include "read/forms/nq-candidates.h"

/* "1 2 3 4" or "8 7 6 5", as over the columns of a table. */
gboolean nq_noise_is_numbering (const NqCandidates *candidates, const NqCandidate *candidate);

/* "0 0 1 0", as in a matrix. */
gboolean nq_noise_is_mostly_one_number (const NqCandidates *candidates, const NqCandidate *list);

/* "14200", the number of solutions on some size of board. */
gboolean nq_noise_is_known_count (const NqCandidates *candidates, const NqCandidate *digits);

/* Gives NQ_ROLE_TABLE to those of @family that pair sizes with their counts. */
void nq_noise_mark_tables (NqCandidates *candidates, const NqGroup *family);

/* If @family shows a search's stack as it grows, gives NQ_ROLE_PARTIAL to the unfinished ones.
 * Returns whether the search also prints the squares that it tries and rejects. */
gboolean nq_noise_mark_stacks (NqCandidates *candidates, const NqGroup *family);
