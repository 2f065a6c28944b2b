#include "core/board/nq-conflicts.h"

static gboolean
share_line (NqSquare a, NqSquare b)
{
  return a.column == b.column || a.row == b.row || ABS (a.column - b.column) == ABS (a.row - b.row);
}

static void
check_against_every_pair (int size, const NqSquare *queens, guint n_queens)
{
  g_autoptr (NqConflicts) conflicts = nq_conflicts_find (size, queens, n_queens);
  guint n_ordered_pairs = 0;

  for (guint i = 0; i < n_queens; i++)
    {
      guint n_attackers = 0;

      for (guint j = 0; j < n_queens; j++)
        {
          gboolean attacks = i != j && share_line (queens[i], queens[j]);

          g_assert_cmpint (nq_square_line_between (queens[i], queens[j]) != NQ_LINE_NONE, ==,
                           attacks);
          n_attackers += attacks;
        }
      g_assert_cmpint (conflicts->involved[i], ==, n_attackers > 0);
      n_ordered_pairs += n_attackers;
    }
  g_assert_cmpuint (2 * conflicts->n_pairs, ==, n_ordered_pairs);

  for (guint i = 0; i < conflicts->attacks->len; i++)
    {
      NqAttack attack = g_array_index (conflicts->attacks, NqAttack, i);

      g_assert_true (share_line (attack.from, attack.to));
    }
}

static void
test_random_boards (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1848);

  for (int round = 0; round < 2000; round++)
    {
      int size = g_rand_int_range (random, 1, 17);
      double density = g_rand_double_range (random, 0, 2.0 / size);
      NqSquare queens[256];
      guint n_queens = 0;

      for (int i = 0; i < size * size; i++)
        if (g_rand_double (random) < density)
          queens[n_queens++] = (NqSquare){ i / size, i % size };
      check_against_every_pair (size, queens, n_queens);
    }
}

static void
test_three_in_a_row (void)
{
  const NqSquare queens[] = { { 0, 2 }, { 3, 2 }, { 7, 2 } };
  g_autoptr (NqConflicts) conflicts = nq_conflicts_find (8, queens, 3);

  g_assert_cmpuint (conflicts->n_pairs, ==, 3);
  g_assert_cmpuint (conflicts->attacks->len, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conflicts/random-boards", test_random_boards);
  g_test_add_func ("/conflicts/three-in-a-row", test_three_in_a_row);
  return g_test_run ();
}
