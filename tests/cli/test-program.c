/* The launch options, the help, and the program in Chinese. */

#include "support/test-command.h"

#define IN_CHINESE "export LC_ALL=zh_TW.UTF-8 LOCPATH=\"$TEST_LOCALES\"; "

static void
test_launch_refusals (void)
{
  test_assert_fails ("nqueens --size 17", 2, "from 1 to 16");
  test_assert_fails ("nqueens --page nowhere", 2, "gallery, play, learn, check");
  test_assert_fails ("nqueens --view some", 2, "all, unique, classes");
  test_assert_fails ("nqueens lst", 2, "neither a command nor a file");
  test_assert_fails ("GDK_BACKEND=x11 nqueens", 2, "display");
}

static void
test_help (void)
{
  test_assert_prints ("nqueens --help | grep -c -E '^  (list|count|solve|trace|check|export) '",
                      "6\n");
  test_assert_prints (
      "for c in list count solve trace check export; do nqueens $c --help | grep -c \"nqueens $c\"; done | xargs",
      "1 1 1 1 1 1\n");
}

static void
test_chinese (void)
{
  /* Made here, so that the system need not have the locale. */
  test_assert_prints ("localedef -i zh_TW -f UTF-8 \"$TEST_LOCALES/zh_TW.UTF-8\"", "");

  test_assert_prints (IN_CHINESE "nqueens list 8 --limit 1 --format textbook | sed -n 2p",
                      "八皇后問題的第1組解\n");
  test_assert_prints (IN_CHINESE "nqueens trace 6 --limit 1 | grep 解", "6皇后問題的第1組解\n");
  test_assert_prints (IN_CHINESE "nqueens count 11", "total 2680\nunique 341\n");
  test_assert_prints (
      IN_CHINESE
      "nqueens list 11 --format textbook | nqueens check --complete | head -n 1 | cut -d ' ' -f 1",
      "解讀為：2,680\n");

  /* cairo 1.16 leaks a little when it embeds a Chinese font. */
  test_assert_prints (
      "export ASAN_OPTIONS=detect_leaks=0; " IN_CHINESE
      "nqueens export 8 --type pdf --output - | pdftotext - - | tr -d ' ' | grep -c '^第92組解'",
      "1\n");
  test_assert_fails (IN_CHINESE "nqueens solve 3", 1, "無解");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/program/launch-refusals", test_launch_refusals);
  g_test_add_func ("/program/help", test_help);
  g_test_add_func ("/program/chinese", test_chinese);
  return g_test_run ();
}
