/* The filters of list and export. */

#include "support/test-command.h"

#define NUMBERS " --format csv | tail -n +2 | cut -d, -f1 | xargs"

static void
test_known_answers (void)
{
  test_assert_prints ("nqueens list 8 --with a8" NUMBERS, "1 2 3 4\n");
  test_assert_prints ("nqueens list 8 --with a8 --unique" NUMBERS, "1 2\n");
  test_assert_prints ("nqueens list 8 --with d5" NUMBERS, "7 17 48 56 58 59 75 80\n");
  test_assert_prints ("nqueens list 8 --with 4:4 --from 2 --limit 2" NUMBERS, "17 48\n");
  test_assert_prints ("nqueens list 8 --with d5 --unique | wc -l", "4\n");
  test_assert_prints ("nqueens list 8 --with d8 | wc -l", "18\n");
  test_assert_prints ("nqueens list 8 --with d8 --unique | wc -l", "12\n");
  test_assert_prints ("nqueens list 8 --without a1,a8 --without h1,h8 | wc -l", "76\n");
  test_assert_prints ("nqueens list 8 --without a1,a8,h1,h8 --unique | wc -l", "10\n");
  test_assert_prints ("nqueens list 12 --symmetric | wc -l", "80\n");
  test_assert_prints ("nqueens list 12 --symmetric --unique | wc -l", "22\n");
}

static void
test_no_match (void)
{
  test_assert_prints ("nqueens list 8 --with a8,b7", "");
  test_assert_prints ("nqueens list 8 --with a8 --without a8", "");
  test_assert_prints ("nqueens list 8 --with a8,a7 --format csv", "");
  test_assert_prints ("nqueens export 8 --with a8,b7 --type pdf --output -", "");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens list 8 --with i1", 2, "off the board");
  test_assert_fails ("nqueens export 8 --without 9:1 --output a.pdf", 2, "off the board");
  test_assert_fails ("nqueens export 8 --with a8 --from 5 --output a.pdf", 2, "from 1 to 4");
}

static void
test_export (void)
{
  test_assert_prints (
      "nqueens export 8 --with d5 --type pdf --output - | pdftotext - - | grep -o -e 'Solution [0-9]*' -e '8 of.*' | sort -V | xargs",
      "8 of 92 solutions, in 4 classes · with d5 Solution 7 Solution 17 Solution 48 Solution 56 Solution 58 Solution 59 Solution 75 Solution 80\n");
  test_assert_prints (
      "nqueens export 8 --with a8 --view classes --type csv --output - | cut -d, -f1,2 | xargs",
      "number,class 1,1 4,1 2,2 3,2\n");
  test_assert_prints (
      "nqueens export 8 --symmetric --from 2 --limit 1 --type pdf --output - | pdftotext - - | head -n 1",
      "Solution 38, class 10\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/filter/known-answers", test_known_answers);
  g_test_add_func ("/filter/no-match", test_no_match);
  g_test_add_func ("/filter/refusals", test_refusals);
  g_test_add_func ("/filter/export", test_export);
  return g_test_run ();
}
