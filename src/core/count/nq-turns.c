#include "core/count/nq-turns.h"

#include "core/board/nq-bits.h"

typedef struct
{
  guint32 columns;
  guint32 rows;
  guint64 rising;  /* by row + column */
  guint64 falling; /* by row + columns from the right */
} Lines;

static inline guint32
get_safe_rows (const Lines *lines, int size, int column)
{
  return nq_bits_below (size)
         & ~(lines->rows | lines->rising >> column | lines->falling >> (size - 1 - column));
}

static inline void
occupy (Lines *lines, int size, int column, int row)
{
  lines->columns |= 1U << column;
  lines->rows |= 1U << row;
  lines->rising |= G_GUINT64_CONSTANT (1) << (row + column);
  lines->falling |= G_GUINT64_CONSTANT (1) << (row + size - 1 - column);
}

/* Places a queen and her images, unless one of them is attacked. */
static inline gboolean
place_orbit (Lines *lines, int size, NqTurn turn, int column, int row)
{
  for (guint i = 0; i < turn; i++)
    {
      int old_column = column;

      if ((lines->columns >> column & 1) || !(get_safe_rows (lines, size, column) >> row & 1))
        return FALSE;
      occupy (lines, size, column, row);

      column = size - 1 - (turn == NQ_TURN_HALF ? column : row);
      row = turn == NQ_TURN_HALF ? size - 1 - row : old_column;
    }
  return TRUE;
}

static guint64
count_completions (Lines lines, int size, NqTurn turn, guint32 wanted_rows)
{
  if (lines.columns == nq_bits_below (size))
    return 1;

  int column = nq_bits_first (~lines.columns);
  guint64 n_solutions = 0;

  for (guint32 rows = get_safe_rows (&lines, size, column) & wanted_rows; rows != 0;
       rows &= rows - 1)
    {
      Lines next = lines;

      if (place_orbit (&next, size, turn, column, nq_bits_first (rows)))
        n_solutions += count_completions (next, size, turn, G_MAXUINT32);
    }
  return n_solutions;
}

guint64
nq_count_unchanged_by_turn (int size, NqTurn turn, int first_row)
{
  Lines lines = { 0 };

  /* The queen of the middle column turns into herself, so she stands in the centre. */
  if (size % 2 == 1)
    occupy (&lines, size, size / 2, size / 2);
  return count_completions (lines, size, turn, 1U << first_row);
}
