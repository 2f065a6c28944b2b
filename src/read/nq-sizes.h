/* The size of each board. Its number of queens tells that only if the board is right, so a wrong
 * one takes the size of a heading or of its neighbours where that is near enough. */

#pragma once

#include "read/nq-candidates.h"

/* Sets the size of every chosen candidate, and doubts those that could have another. */
void nq_sizes_settle (NqCandidates *boards);
