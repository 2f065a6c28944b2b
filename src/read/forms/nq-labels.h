/* Numbers beside a list that may be no part of it: a serial number, a class, a time or a count. */

#pragma once

#include "read/forms/nq-candidates.h"

#define NQ_MAX_LEADING_LABELS 3
#define NQ_MAX_TRAILING_LABELS 2

typedef struct
{
  guint leading;
  guint trailing;
} NqLabels;

/* What the numbers at one place of a group's lists do. */
typedef struct
{
  gboolean is_constant;
  gboolean is_serial;   /* 7, 8, 9 */
  gboolean is_rising;   /* 3, 17, 25 */
  gboolean is_too_high; /* for a row, in most of the lists */
} NqColumn;

NqColumn nq_labels_survey (const NqCandidates *candidates, const NqGroup *group, guint place);

/* The list without its labels. */
NqCandidate nq_labels_remove (NqCandidate list, NqLabels labels);

/* A list of the wrong length has a group of its own, but the labels of its neighbours. */
void nq_labels_follow_neighbours (NqCandidates *candidates, const NqGroup *family);

/* Number @place of a list, counting its labels. */
static inline int
nq_labels_get_number (const NqCandidates *candidates, const NqCandidate *list, guint place)
{
  return candidates->queens[list->first_queen - list->n_leading + place].row;
}
