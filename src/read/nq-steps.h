/* The steps from candidates to boards, in their order. */

#pragma once

#include "read/nq-candidates.h"

/* nq-noise.c gives a role to numbers whose values show that they are no boards. */
void nq_noise_mark_tables (const NqGroup *family);
void nq_noise_mark_figures (const NqGroup *family);
void nq_noise_mark_stacks (const NqGroup *family);

/* A label is a number beside a list: a serial number, a class, a time or a count. The columns of a
 * group of equally long lists show them; any other list has its neighbours'. */
NqCandidate nq_labels_remove (NqCandidate list, guint n_leading, guint n_trailing);
void nq_labels_remove_columns (const NqGroup *group);
void nq_labels_follow_neighbours (const NqGroup *family);

/* Leaves the boards and the doubts, which do not overlap, and marks the other candidates' lines in
 * @roles with the reason why they are noise. No other step asks whether a board is right. */
void nq_choose (NqCandidates *candidates, guint8 *roles);

/* Sets the size of each board, and doubts those that could have another. Its number of queens tells
 * that only if it is right; a wrong one may take that of a heading or a neighbour. */
void nq_sizes_settle (NqCandidates *boards);

/* Settles where the numbers count from and which axis is first. Each board's queens end up
 * different, ordered by column, and counted from 0 at the top left. A board that shows its
 * neighbour again in another form gets NQ_ROLE_ECHO. */
void nq_placing_apply (NqCandidates *boards);
