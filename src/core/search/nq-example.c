/* A board that a turn leaves unchanged has its queens in twos or fours, so the search places them
 * so. Going by column and then by row, it meets such boards in the order of their numbers. */

#include "core/search/nq-example.h"

typedef struct
{
  NqRows rows;
  guint columns;
  guint taken_rows;
  guint falling;
  guint rising;
} Board;

static gboolean
add_queen (Board *board, int size, NqSquare square)
{
  Board lines = { nq_rows_of_queen (square.column, square.row), 1U << square.column,
                  1U << square.row, 1U << (square.row - square.column + size - 1),
                  1U << (square.row + square.column) };

  if ((board->columns & lines.columns) | (board->taken_rows & lines.taken_rows)
      | (board->falling & lines.falling) | (board->rising & lines.rising))
    return FALSE;

  *board = (Board){ board->rows | lines.rows, board->columns | lines.columns,
                    board->taken_rows | lines.taken_rows, board->falling | lines.falling,
                    board->rising | lines.rising };
  return TRUE;
}

static gboolean
add_with_images (Board *board, int size, NqSquare first, NqSymmetry turn)
{
  NqSquare square = first;

  do
    {
      if (!add_queen (board, size, square))
        return FALSE;
      square = nq_square_transform (square, size, turn);
    }
  while (!nq_square_equal (square, first));
  return TRUE;
}

static NqSolution
complete (Board board, int size, NqSymmetry turn, guint n_members)
{
  int column = g_bit_nth_lsf (~board.columns, -1);
  NqSolution found = { 0 };

  if (column == size)
    {
      NqSolution full = { size, board.rows };

      return nq_solution_get_class (full).n_members == n_members ? full : found;
    }

  for (int row = 0; row < size && found.size == 0; row++)
    {
      Board next = board;

      if (add_with_images (&next, size, (NqSquare){ column, row }, turn))
        found = complete (next, size, turn, n_members);
    }
  return found;
}

NqSolution
nq_find_first_class (int size, guint n_members)
{
  NqSymmetry turn = NQ_SYMMETRY_ROTATE_90;

  if (n_members == NQ_N_SYMMETRIES)
    turn = NQ_SYMMETRY_IDENTITY;
  if (n_members == NQ_N_SYMMETRIES / 2)
    turn = NQ_SYMMETRY_ROTATE_180;
  return complete ((Board){ 0 }, size, turn, n_members);
}
