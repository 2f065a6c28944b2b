/* Numbers beside a list that are no part of it: a serial number, a class, a time or a count. */

#pragma once

#include "read/nq-candidates.h"

/* Takes them off @group, two or more lists of one length, where its columns show them. */
void nq_labels_remove_columns (const NqGroup *group);

/* A list of the wrong length has a group of its own, but the labels of its neighbours. */
void nq_labels_follow_neighbours (const NqGroup *family);

NqCandidate nq_labels_remove (NqCandidate list, guint n_leading, guint n_trailing);
