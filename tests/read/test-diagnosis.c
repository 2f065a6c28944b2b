/* Runs a small solver with each classic bug, and expects the bug to be named. */

#include "core/board/nq-symmetry.h"
#include "support/test-verdict.h"

#include <stdlib.h>

typedef enum
{
  NO_BUG,
  NO_ABS,
  NO_ABS_SWAPPED,
  ROOKS,
  NEIGHBOUR_DIAGONALS,
  NEIGHBOUR_EVERYTHING,
  LAST_COLUMN,
  FIRST_LOOP_SHORT,
  LAST_LOOP_SHORT,
  HALF,
  ONE_PER_CLASS,
  STOPS,
  DROPS_ONE
} Bug;

typedef struct
{
  Bug bug;
  int size;
  gboolean prints_grids;
  int rows[NQ_MAX_SIZE];
  int n_found;
  GString *output;
} Solver;

static gboolean
is_safe (const Solver *solver, int column, int row)
{
  for (int other = solver->bug == NEIGHBOUR_EVERYTHING ? MAX (column - 1, 0) : 0; other < column;
       other++)
    {
      int rise = row - solver->rows[other];
      int distance = solver->bug == NO_ABS           ? rise
                     : solver->bug == NO_ABS_SWAPPED ? -rise
                                                     : abs (rise);
      gboolean looks =
          solver->bug != ROOKS && (solver->bug != NEIGHBOUR_DIAGONALS || other == column - 1);

      if (rise == 0 || (looks && distance == column - other))
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_representative (const Solver *solver)
{
  NqSolution solution = { .size = solver->size };

  for (int i = 0; i < solver->size; i++)
    solution.rows |= nq_rows_of_queen (i, solver->rows[i]);
  return nq_solution_get_representative (solution).rows == solution.rows;
}

static void
print_board (Solver *solver, int n_queens)
{
  solver->n_found++;
  if ((solver->bug == STOPS && solver->n_found > 7)
      || (solver->bug == DROPS_ONE && solver->n_found == 3)
      || (solver->bug == ONE_PER_CLASS && !is_representative (solver)))
    return;

  for (int i = 0; i < n_queens && !solver->prints_grids; i++)
    g_string_append_printf (solver->output, "%d ", solver->rows[i]);
  for (int i = 0; i < solver->size && solver->prints_grids; i++)
    {
      for (int j = 0; j < solver->size; j++)
        g_string_append_c (solver->output, i < n_queens && solver->rows[i] == j ? 'Q' : '.');
      g_string_append_c (solver->output, '\n');
    }
  g_string_append_c (solver->output, '\n');
}

static void
solve (Solver *solver, int column)
{
  int n_rows = solver->size;

  if (column == solver->size - (solver->bug == LAST_COLUMN))
    {
      print_board (solver, column);
      return;
    }

  if (column == 0 && solver->bug == HALF)
    n_rows /= 2;
  if ((column == 0 && solver->bug == FIRST_LOOP_SHORT)
      || (column == solver->size - 1 && solver->bug == LAST_LOOP_SHORT))
    n_rows--;

  for (int row = 0; row < n_rows; row++)
    {
      solver->rows[column] = row;
      if (is_safe (solver, column, row))
        solve (solver, column + 1);
    }
}

static void
assert_diagnosis (Bug bug, int size, NqCause expected)
{
  for (int prints_grids = FALSE; prints_grids <= TRUE; prints_grids++)
    {
      g_autoptr (GString) output = g_string_new (NULL);

      g_test_message ("Bug %d, size %d, grids %d", bug, size, prints_grids);

      /* Lists that are one short of an odd size need that size named. */
      if (bug == LAST_COLUMN && size % 2 == 1)
        g_string_printf (output, "N = %d\n", size);
      solve (&(Solver){ bug, size, prints_grids, .output = output }, 0);

      g_autoptr (NqVerdict) verdict = test_verdict_new (output->str);

      g_assert_cmpuint (verdict->sizes->len, ==, 1);
      g_assert_cmpint (nq_verdict_get_size (verdict, 0)->size, ==, size);
      g_assert_cmpstr (nq_cause_get_name (nq_verdict_get_size (verdict, 0)->cause), ==,
                       nq_cause_get_name (expected));
    }
}

static void
test_wrong_boards (void)
{
  for (int size = 5; size <= 8; size++)
    {
      assert_diagnosis (NO_ABS, size, NQ_CAUSE_ONE_DIAGONAL);
      assert_diagnosis (NO_ABS_SWAPPED, size, NQ_CAUSE_ONE_DIAGONAL);
      assert_diagnosis (ROOKS, size, NQ_CAUSE_NO_DIAGONALS);
      assert_diagnosis (NEIGHBOUR_DIAGONALS, size, NQ_CAUSE_NEIGHBOUR_ONLY);
      assert_diagnosis (LAST_COLUMN, size, NQ_CAUSE_LAST_LINE_SKIPPED);
    }
  for (int size = 4; size <= 7; size++)
    assert_diagnosis (NEIGHBOUR_EVERYTHING, size, NQ_CAUSE_NEIGHBOUR_ONLY);
}

static void
test_missing_boards (void)
{
  for (int size = 7; size <= 9; size++)
    {
      assert_diagnosis (FIRST_LOOP_SHORT, size, NQ_CAUSE_LAST_SQUARE_SKIPPED);
      assert_diagnosis (LAST_LOOP_SHORT, size, NQ_CAUSE_LAST_SQUARE_SKIPPED);
      assert_diagnosis (HALF, size, NQ_CAUSE_MIRROR_HALF);
      assert_diagnosis (ONE_PER_CLASS, size, NQ_CAUSE_ONE_PER_CLASS);
      assert_diagnosis (STOPS, size, NQ_CAUSE_STOPPED_EARLY);
    }
}

static void
test_no_guessing (void)
{
  g_autoptr (NqVerdict) verdict = test_verdict_new ("1 2 3 4 5\n1 3 5 2 4\n");

  g_assert_cmpint (nq_verdict_get_size (verdict, 0)->cause, ==, NQ_CAUSE_UNKNOWN);
  assert_diagnosis (NO_BUG, 8, NQ_CAUSE_UNKNOWN);
  assert_diagnosis (DROPS_ONE, 8, NQ_CAUSE_UNKNOWN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/diagnosis/wrong-boards", test_wrong_boards);
  g_test_add_func ("/diagnosis/missing-boards", test_missing_boards);
  g_test_add_func ("/diagnosis/no-guessing", test_no_guessing);
  return g_test_run ();
}
