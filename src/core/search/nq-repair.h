/* One solution of a large board: a random greedy start, then swaps to repair what is left. The
 * method is Rok Sosič and Jun Gu's. */

#pragma once

#include "core/board/nq-square.h"

#define NQ_MAX_REPAIR_SIZE 10000000

/* A new array of one queen a column. It cannot tell that there is no solution, so @size must be at
 * least 4. The same @seed gives the same board. */
NqSquare *nq_solve_by_repair (int size, guint32 seed);

/* Whether @queens, one for each column in turn, are a solution. */
gboolean nq_verify_solution (int size, const NqSquare *queens);
