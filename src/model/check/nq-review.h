/* What the user is looking at in a submission. It keeps the chosen board and the chosen line of
 * text in step.
 *
 *   "submission"  may be NULL; the one property that can be set
 *   "size"        of the boards that are listed, or 0 if there are none
 *   "findings"    a list of NqFinding: the boards of that size under the filter; NULL without
 * boards "finding"     the chosen one of them, or NULL "line"        the chosen line, from 1, or 0
 *
 * All of them have their new values before any is notified. */

#pragma once

#include "model/check/nq-finding.h"
#include "model/check/nq-submission.h"

#define NQ_NO_FINDING G_MAXUINT

#define NQ_TYPE_REVIEW (nq_review_get_type ())
G_DECLARE_FINAL_TYPE (NqReview, nq_review, NQ, REVIEW, GObject)

NqReview *nq_review_new (void);

/* For the submissions that follow: the size that they must have, and that is shown first; or 0. */
void nq_review_set_expected_size (NqReview *self, int size);
int nq_review_get_expected_size (NqReview *self);

/* A new check of the same text keeps the filter and the line, as far as it has them. */
void nq_review_set_submission (NqReview *self, NqSubmission *submission);
NqSubmission *nq_review_get_submission (NqReview *self);

/* These choose nothing. @size belongs to the submission's verdict. */
void nq_review_set_size (NqReview *self, const NqSizeVerdict *size);
void nq_review_set_filter (NqReview *self, NqFilter filter);
const NqSizeVerdict *nq_review_get_size (NqReview *self);
NqFilter nq_review_get_filter (NqReview *self);
GListModel *nq_review_get_findings (NqReview *self);

/* Chooses one of the findings, and its first line. */
void nq_review_select (NqReview *self, guint position);

/* Chooses a line and its board, the worst if it has several. The size and the filter give way. */
void nq_review_select_line (NqReview *self, guint line);

guint nq_review_get_position (NqReview *self); /* or NQ_NO_FINDING */
NqFinding *nq_review_get_finding (NqReview *self);
guint nq_review_get_line (NqReview *self);

/* Whether the size has a wrong, repeated or missing board. */
gboolean nq_review_is_faulty (const NqSizeVerdict *size);
