#include "core/search/nq-repair.h"

#include <string.h>

/* The greedy start gives up on a column after this many rows, which happens only near the end. */
#define TRIES_PER_COLUMN 128
#define SWAPS_PER_COLUMN 8192

/* The rows are always a permutation, so only diagonals can hold two queens. */
typedef struct
{
  int size;
  int *rows;
  guint8 *rising; /* queens on each diagonal */
  guint8 *falling;
  GRand *random;
} Board;

static inline int
random_below (Board *board, int bound)
{
  return (guint64) g_rand_int (board->random) * bound >> 32;
}

static inline int
count_on_diagonals (const Board *board, int column, int row)
{
  return board->rising[column + row] + board->falling[column - row + board->size];
}

static inline void
add_to_diagonals (Board *board, int column, int change)
{
  board->rising[column + board->rows[column]] += change;
  board->falling[column - board->rows[column] + board->size] += change;
}

static inline void
swap_rows (Board *board, int a, int b)
{
  int row = board->rows[a];

  board->rows[a] = board->rows[b];
  board->rows[b] = row;
}

static gboolean
is_attacked (const Board *board, int column)
{
  return count_on_diagonals (board, column, board->rows[column]) > 2;
}

/* Returns the first column that had to take an attacked square, or the size if none did. */
static int
place_greedily (Board *board)
{
  int first_unsafe = board->size;

  memset (board->rising, 0, 2 * (gsize) board->size);
  memset (board->falling, 0, 2 * (gsize) board->size);
  for (int column = 0; column < board->size; column++)
    board->rows[column] = column;

  for (int column = 0; column < board->size; column++)
    {
      int other, n_tries = 0;

      do
        other = column + random_below (board, board->size - column);
      while (count_on_diagonals (board, column, board->rows[other]) != 0
             && ++n_tries < TRIES_PER_COLUMN);

      if (n_tries == TRIES_PER_COLUMN)
        first_unsafe = MIN (first_unsafe, column);
      swap_rows (board, column, other);
      add_to_diagonals (board, column, 1);
    }
  return first_unsafe;
}

static void
swap_queens (Board *board, int a, int b)
{
  add_to_diagonals (board, a, -1);
  add_to_diagonals (board, b, -1);
  swap_rows (board, a, b);
  add_to_diagonals (board, a, 1);
  add_to_diagonals (board, b, 1);
}

/* Looks for a partner such that, with their rows swapped, neither queen is attacked. */
static gboolean
repair_column (Board *board, int column)
{
  for (int i = 0; i < MIN (SWAPS_PER_COLUMN, 4 * board->size); i++)
    {
      int other = random_below (board, board->size);

      if (other == column)
        continue;

      swap_queens (board, column, other);
      if (!is_attacked (board, column) && !is_attacked (board, other))
        return TRUE;
      swap_queens (board, column, other);
    }
  return FALSE;
}

static gboolean
try_to_solve (Board *board)
{
  for (int column = place_greedily (board); column < board->size; column++)
    if (is_attacked (board, column) && !repair_column (board, column))
      return FALSE;
  return TRUE;
}

NqSquare *
nq_solve_by_repair (int size, guint32 seed)
{
  g_return_val_if_fail (size >= 4 && size <= NQ_MAX_REPAIR_SIZE, NULL);

  g_autoptr (GRand) random = g_rand_new_with_seed_array (&seed, 1);
  g_autofree int *rows = g_new (int, size);
  g_autofree guint8 *rising = g_new (guint8, 2 * size);
  g_autofree guint8 *falling = g_new (guint8, 2 * size);
  Board board = { size, rows, rising, falling, random };
  NqSquare *queens = g_new (NqSquare, size);

  while (!try_to_solve (&board))
    continue;

  for (int column = 0; column < size; column++)
    queens[column] = (NqSquare){ column, rows[column] };
  return queens;
}

gboolean
nq_verify_solution (int size, const NqSquare *queens)
{
  g_autofree guint8 *rows = g_new0 (guint8, size);
  g_autofree guint8 *rising = g_new0 (guint8, 2 * size);
  g_autofree guint8 *falling = g_new0 (guint8, 2 * size);

  for (int column = 0; column < size; column++)
    {
      int row = queens[column].row;

      if (queens[column].column != column || row < 0 || row >= size)
        return FALSE;
      if (rows[row]++ || rising[column + row]++ || falling[column - row + size]++)
        return FALSE;
    }
  return TRUE;
}
