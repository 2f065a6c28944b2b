#include "support/test-command.h"

static void
test_lines (void)
{
  test_assert_prints ("nqueens trace 1", "Find Quene in col:0, row:0\n"
                                         "\n1 queens, solution 1\n\t<q>\n"
                                         "\t>>Roll back to col:-1\n");
  test_assert_prints ("nqueens trace 2", "Find Quene in col:0, row:0\n\t>>Decide col:1\n"
                                         "\t>>Roll back to col:0\n"
                                         "Find Quene in col:0, row:1\n\t>>Decide col:1\n"
                                         "\t>>Roll back to col:0\n"
                                         "\t>>Roll back to col:-1\n");
}

static void
test_known_answers (void)
{
  test_assert_prints ("nqueens trace 8 | grep -c 'Roll back'", "1965\n");
  test_assert_prints ("nqueens trace 8 | grep -c Quene", "2056\n");
  test_assert_prints ("nqueens trace 8 --limit 1 | grep -c Quene", "113\n");
  test_assert_prints ("nqueens trace 4 --limit 1 | tail -n 1", "\t<-><q><-><->\n");
}

static void
test_ends_with_its_reader (void)
{
  test_assert_prints ("trap '' PIPE; nqueens trace 16 | head -n 1", "Find Quene in col:0, row:0\n");
  test_assert_fails ("nqueens trace 16 > /dev/full", 2, "No space left");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/lines", test_lines);
  g_test_add_func ("/trace/known-answers", test_known_answers);
  g_test_add_func ("/trace/ends-with-its-reader", test_ends_with_its_reader);
  return g_test_run ();
}
