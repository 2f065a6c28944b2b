/* A verdict in words, for the window and the command line alike. Each function returns a new,
 * translated string. */

#pragma once

#include "check/nq-verdict.h"

/* "92 boards, 8×8, one row number per column, from 0; 3 other lines skipped". */
char *nq_report_reading (const NqVerdict *verdict);

/* "91 valid, 2 invalid, 1 repeated, 2 missing; 12 of 12 classes covered". */
char *nq_report_counts (const NqSizeVerdict *verdict);

/* How a fault names squares: as the user's own text does. */
NqCoordinates nq_report_get_coordinates (NqStyle style);

/* What is wrong with a board, or NULL if nothing is. */
char *nq_report_fault (const NqReading *reading, const NqReadBoard *board);
