/* Checks a text in a worker. A text that is refused leaves the verdict before it in place.
 *
 * It emits "checked" when there is a new verdict, and "failed" with a message. */

#pragma once

#include "check/nq-verdict.h"
#include "model/nq-job.h"

#define NQ_TYPE_CHECKER (nq_checker_get_type ())
G_DECLARE_FINAL_TYPE (NqChecker, nq_checker, NQ, CHECKER, GObject)

NqChecker *nq_checker_new (void);

/* @source is a GFile or a GInputStream. @name is what to call it; for a file it may be NULL. */
void nq_checker_check (NqChecker *self, gpointer source, const char *name);

/* Reads the current text again. */
void nq_checker_set_options (NqChecker *self, NqReadOptions options);
NqReadOptions nq_checker_get_options (NqChecker *self);

/* All are owned by the checker. The last two are NULL until a text has been checked. */
NqJob *nq_checker_get_job (NqChecker *self);
NqVerdict *nq_checker_get_verdict (NqChecker *self);
const char *nq_checker_get_name (NqChecker *self);
