/* Decides what each candidate is. No other part of the reader asks whether a board is right. */

#pragma once

#include "read/nq-candidates.h"

/* Leaves the boards and the doubts, which do not overlap, and marks the lines of the other
 * candidates in @roles with the reason why they are noise. */
void nq_choose (NqCandidates *candidates, guint8 *roles);

/* Whether the queens, once moved back by @base, solve the board that is as large as they are many.
 */
gboolean nq_queens_solve (const NqReadQueen *queens, int size, NqSquare base);
