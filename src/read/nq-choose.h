/* Decides what each candidate is. No other part of the reader asks whether a board is right. */

#pragma once

#include "read/nq-candidates.h"

/* Leaves the boards and the doubts, which do not overlap, and marks the lines of the other
 * candidates in @roles with the reason why they are noise. */
void nq_choose (NqCandidates *candidates, guint8 *roles);

/* Whether the queens, once moved back by @base, solve the board that is as large as they are many.
 */
gboolean nq_queens_solve (const NqReadQueen *queens, int size, NqSquare base);

/* In nq-labels.c. A label is a number beside a list: a serial number, a class, a time or a count.
 * The columns of a group of equally long lists show them; any other list has its neighbours'. */
NqCandidate nq_labels_remove (NqCandidate list, guint n_leading, guint n_trailing);
void nq_labels_remove_columns (const NqGroup *group);
void nq_labels_follow_neighbours (const NqGroup *family);

/* In nq-noise.c. These give a role to numbers whose values show that they are no boards. */
void nq_noise_mark_tables (const NqGroup *family);
void nq_noise_mark_figures (const NqGroup *family);
void nq_noise_mark_stacks (const NqGroup *family);
