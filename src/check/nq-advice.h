/* What a student is told about a mistake: what it is, what shows it, and where to look. */

#pragma once

#include "check/nq-verdict.h"

/* Each of these returns new, translated sentences, or NULL if the cause is unknown. */

/* "The safety loop leaves out the first queen." */
char *nq_advice_cause (const NqSizeVerdict *verdict);

/* "Every conflict involves the first queen." */
char *nq_advice_evidence (const NqSizeVerdict *verdict);

/* "Look at where that loop starts, ..." */
char *nq_advice_remedy (const NqSizeVerdict *verdict);

/* The usual reasons why a solver prints @text, which has no board. They are translated. NULL if
 * the trouble lies in how the text is written. */
const char *nq_advice_no_board (const NqReading *reading, const char *text, gboolean counts_some);
