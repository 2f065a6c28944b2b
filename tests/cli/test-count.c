#include "support/test-command.h"

static void
test_output (void)
{
  test_assert_prints ("nqueens count 8", "total 92\nunique 12\n");
  test_assert_prints ("nqueens count 3 --threads 3", "total 0\nunique 0\n");
  test_assert_prints ("nqueens count 8 --json --portable",
                      "{\"size\": 8, \"total\": 92, \"unique\": 12, \"path\": \"portable\"}\n");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens count 21", 2, "from 1 to 20");
  test_assert_fails ("nqueens count 8 --threads 0", 2, "--threads");
}

static void
test_interrupt (void)
{
  test_assert_prints ("timeout --preserve-status -k 20 -s INT 0.5 \"$NQUEENS\" count 20; echo $?",
                      "130\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/count/output", test_output);
  g_test_add_func ("/count/refusals", test_refusals);
  g_test_add_func ("/count/interrupt", test_interrupt);
  return g_test_run ();
}
