/* Names the bug behind a set of boards, where they are exactly what that bug would print. */

#pragma once

#include "core/search/nq-index.h"
#include "read/nq-reading.h"

typedef enum
{
  NQ_CAUSE_UNKNOWN,
  NQ_CAUSE_ONE_DIAGONAL,
  NQ_CAUSE_NO_DIAGONALS,
  NQ_CAUSE_NEIGHBOUR_ONLY,
  NQ_CAUSE_LAST_LINE_SKIPPED,   /* the last row or column never gets a queen */
  NQ_CAUSE_LAST_SQUARE_SKIPPED, /* one loop stops a square short */
  NQ_CAUSE_MIRROR_HALF,
  NQ_CAUSE_ONE_PER_CLASS,
  NQ_CAUSE_STOPPED_EARLY,
} NqCause;

typedef struct
{
  const NqReading *reading;
  const GArray *boards; /* the guint positions of the boards of one size */
  NqIndex *index;       /* of that size, complete */
  guint n_invalid;
  guint n_classes_covered;
} NqEvidence;

/* For boards of which some are invalid or missing. */
NqCause nq_diagnose (const NqEvidence *evidence, const NqMonitor *monitor);

/* A name for scripts, such as "one-diagonal". NULL if the cause is unknown. */
const char *nq_cause_get_name (NqCause cause);
