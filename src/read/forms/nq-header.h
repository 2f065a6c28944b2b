/* The line of names above a table, such as "number,class,column1,column2". */

#pragma once

#include "read/forms/nq-run.h"

/* If @row stands under a name for each of its numbers, tells @candidate which are labels. */
void nq_header_describe_row (const NqRun *row, NqCandidate *candidate);
