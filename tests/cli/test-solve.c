#include "support/test-command.h"

static void
test_completes (void)
{
  test_assert_prints ("nqueens solve 8 --with a8,b4", "1 5 8 6 3 7 2 4\n");
  test_assert_prints ("nqueens solve 8 --with 1:1,5:2 --format csv | tail -n 1",
                      "1,1,1,5,8,6,3,7,2,4\n");
  test_assert_prints ("nqueens solve 32 --with af1,b7 --format chess | grep -o -w -e af1 -e b7",
                      "b7\naf1\n");
  test_assert_prints ("nqueens solve 1", "1\n");
}

static void
test_seed (void)
{
  test_assert_prints (
      "for seed in 1 2 1 2; do nqueens solve 1000 --seed $seed; done | sort -u | wc -w", "2000\n");
  test_assert_prints (
      "for seed in 1 2 1 2; do nqueens solve 20 --seed $seed; done | sort -u | wc -w", "40\n");
}

static void
test_says_no (void)
{
  test_assert_fails ("nqueens solve 3", 1, "no solution");
  test_assert_fails ("nqueens solve 8 --with a8,c6", 1, "a8 and c6 attack each other");
  test_assert_fails ("nqueens solve 8 --with a8,b6", 1, "cannot be completed");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens solve 8 --with a8,a7,i1", 2, "i1 is off the board");
  test_assert_fails ("nqueens solve 8 --with 0:1", 2, "off the board");
  test_assert_fails ("nqueens solve 8 --with queen", 2, "not a square");
  test_assert_fails ("nqueens solve 33 --with a1", 2, "from 1 to 32");
  test_assert_fails ("nqueens solve 10000001", 2, "from 1 to 10000000");
  test_assert_fails ("nqueens solve 100000 --format grid", 2, "from 1 to 5000");
}

/* script gives the program a terminal. This search would take a minute or more. */
static void
test_long_search_shows_and_stops (void)
{
  test_assert_prints ("log=$(mktemp); script -qec \"timeout 2 '$NQUEENS' solve 32"
                      " --with 1:1,3:2,6:3,8:4,2:5,4:6,9:7,7:8,5:9\" $log > /dev/null < /dev/null;"
                      " echo $?; grep -c 'Searching, 0:0' $log; rm $log",
                      "124\n1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/completes", test_completes);
  g_test_add_func ("/solve/seed", test_seed);
  g_test_add_func ("/solve/says-no", test_says_no);
  g_test_add_func ("/solve/refusals", test_refusals);
  g_test_add_func ("/solve/long-search-shows-and-stops", test_long_search_shows_and_stops);
  return g_test_run ();
}
