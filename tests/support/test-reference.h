/* Answers that owe nothing to the code under test. */

#pragma once

#include "core/board/nq-position.h"

#define TEST_MAX_PUBLISHED 20

typedef struct
{
  guint64 all;
  guint64 unique;
} TestCounts;

/* By board size, from OEIS A000170 and A002562. */
extern const TestCounts test_published[TEST_MAX_PUBLISHED + 1];

/* Every solution in lexicographic order, by a naive search: an array of NqRows that lasts as long
 * as the process. */
GArray *test_naive_solutions (int size);

/* The solution written as in "2 4 1 3". */
NqSolution test_solution (const char *rows);

/* Queens on the chess squares in @squares. */
NqPosition test_position (int size, const char *squares);
