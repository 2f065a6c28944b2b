/* A board of a checked text, or one that the text lacks, as an item of a list model. */

#pragma once

#include "check/nq-verdict.h"

#include <gio/gio.h>

typedef enum
{
  NQ_FILTER_ALL,
  NQ_FILTER_WRONG,
  NQ_FILTER_REPEATED,
  NQ_FILTER_MISSING,
  NQ_N_FILTERS
} NqFilter;

#define NQ_TYPE_FINDING (nq_finding_get_type ())
G_DECLARE_FINAL_TYPE (NqFinding, nq_finding, NQ, FINDING, GObject)

guint nq_findings_count (const NqSizeVerdict *size, NqFilter filter);

/* The first board under @filter that is written on @line, or NULL. @i gets its place in the list.
 */
const NqReadBoard *nq_findings_find (const NqReading *reading, const NqSizeVerdict *size,
                                     NqFilter filter, guint line, guint *i);

/* The place of one of the boards of @size under NQ_FILTER_ALL. */
guint nq_findings_get_place (const NqReading *reading, const NqSizeVerdict *size,
                             const NqReadBoard *board);

/* A new list of NqFinding for one of the sizes of @verdict, to which it holds a reference. */
GListModel *nq_findings_new (NqVerdict *verdict, const NqSizeVerdict *size, NqFilter filter);

/* Where the board is written, from 1. Both are 0 for a missing solution. */
guint nq_finding_get_line (NqFinding *self);
guint nq_finding_get_last_line (NqFinding *self);

/* All of these are owned by the finding. */
int nq_finding_get_size (NqFinding *self);
GArray *nq_finding_get_queens (NqFinding *self);          /* NqSquare, those on the board */
const char *nq_finding_get_title (NqFinding *self);       /* "Line 12" */
const char *nq_finding_get_short_title (NqFinding *self); /* "12" */
const char *nq_finding_get_status (NqFinding *self);      /* "Wrong" */
const char *nq_finding_get_detail (NqFinding *self);      /* a sentence */

/* The coordinates that the detail names squares in, or @preferred if it names none. */
NqCoordinates nq_finding_get_coordinates (NqFinding *self, NqCoordinates preferred);

/* The filter that it falls under; NQ_FILTER_ALL for a board with nothing against it. */
NqFilter nq_finding_get_kind (NqFinding *self);
