/* The yardstick B: a plain recursive bitmask backtracker that counts N queens on one thread, using
 * only the mirror symmetry. It is always built with -O2. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t all_rows;

static uint64_t
count_completions (uint32_t rows, uint32_t falling, uint32_t rising)
{
  uint64_t total = 0;

  if (rows == all_rows)
    return 1;

  for (uint32_t safe = all_rows & ~(rows | falling | rising); safe != 0; safe &= safe - 1)
    {
      uint32_t queen = safe & -safe;

      total += count_completions (rows | queen, (falling | queen) << 1, (rising | queen) >> 1);
    }
  return total;
}

int
main (int argc, char **argv)
{
  long size = argc == 2 ? strtol (argv[1], NULL, 10) : 0;
  uint64_t total = 0;

  if (size < 1 || size > 31)
    return 2;

  all_rows = (1U << size) - 1;
  for (int row = 0; row < (size + 1) / 2; row++)
    {
      uint32_t queen = 1U << row;
      int n_images = row == size - 1 - row ? 1 : 2;

      total += n_images * count_completions (queen, queen << 1, queen >> 1);
    }
  printf ("%" PRIu64 "\n", total);
  return 0;
}
