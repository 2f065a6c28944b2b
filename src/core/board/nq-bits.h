/* Sets of rows or columns as bit masks: bit i stands for row or column i. */

#pragma once

#include <glib.h>

/* The set of the first @count members. */
static inline guint32
nq_bits_below (int count)
{
  return count >= 32 ? G_MAXUINT32 : (1U << MAX (count, 0)) - 1;
}

/* The lowest member of a set that is not empty. */
static inline int
nq_bits_first (guint32 bits)
{
  return __builtin_ctz (bits);
}

static inline int
nq_bits_count (guint32 bits)
{
  return __builtin_popcount (bits);
}

/* The rows that a queen in @row attacks in a column @distance away. */
static inline guint32
nq_bits_attacked (int row, int distance)
{
  guint32 queen = 1U << row;

  return queen | queen << distance | queen >> distance;
}
