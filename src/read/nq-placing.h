/* From queens as written to queens on a board. */

#pragma once

#include "read/nq-candidates.h"

/* In nq-sizes.c. Sets the size of each board, and doubts those that could have another. Its number
 * of queens tells that only if it is right; a wrong one may take that of a heading or a neighbour.
 */
void nq_sizes_settle (NqCandidates *boards);

/* Settles where the numbers count from and which axis is first. Each board's queens end up
 * different, ordered by column, and counted from 0 at the top left. A board that shows its
 * neighbour again in another form gets NQ_ROLE_ECHO. */
void nq_placing_apply (NqCandidates *boards);

/* Whether it is a board, or a doubt that an option would make one. */
static inline gboolean
nq_candidate_is_board (const NqCandidate *self)
{
  return self->role == NQ_ROLE_BOARD || self->role >= NQ_DOUBT_FORMS_DISAGREE;
}
