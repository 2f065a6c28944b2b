#include "support/test-command.h"

/* Runs @line in an empty folder. */
static void
assert_prints_in_folder (const char *line, const char *expected)
{
  g_autofree char *script = g_strconcat ("folder=$(mktemp -d) && cd \"$folder\" && { ", line,
                                         "; }; cd /; rm -r \"$folder\"", NULL);

  test_assert_prints (script, expected);
}

static void
test_sheets (void)
{
  test_assert_prints (
      "nqueens export 8 --view unique --type pdf --output - | pdfinfo - | grep -o -e 'Pages: *[0-9]*' -e A4 | tr -s ' '",
      "Pages: 1\nA4\n");
  test_assert_prints (
      "nqueens export 8 --paper letter --type pdf --output - | pdfinfo - | grep -o -e 'Pages: *[0-9]*' -e letter | tr -s ' '",
      "Pages: 5\nletter\n");
  test_assert_prints (
      "nqueens export 8 --type pdf --output - | pdftotext - - | grep -o 'Solution [0-9]*' | sort -u | wc -l",
      "92\n");
  test_assert_prints (
      "nqueens export 8 --view classes --type pdf --output - | pdftotext - - | grep 'half turn'",
      "Class 10 · 4 members · Unchanged by a half turn\n");
  test_assert_prints (
      "nqueens export 8 --view classes --from 10 --limit 1 --type csv --output - | cut -d, -f1,2 | xargs",
      "number,class 14,10 38,10 79,10 55,10\n");
}

static void
test_pictures (void)
{
  assert_prints_in_folder (
      "nqueens export 8 --limit 1 --output a.PNG && head -c 4 a.PNG | tail -c 3", "PNG");
  assert_prints_in_folder ("nqueens export 6 --output a.svg && grep -c -e '<svg' -e '<image' a.svg",
                           "1\n");
}

static void
test_refusals (void)
{
  test_assert_fails ("nqueens export 16 --output /dev/null --type pdf", 2, "--from, --limit");
  test_assert_fails ("nqueens export 10 --output /dev/null --type png", 2, "at most 500");
  test_assert_fails ("nqueens export 8", 2, "--output");
  test_assert_fails ("nqueens export 8 --output -", 2, "--type");
  test_assert_fails ("nqueens export 8 --from 93 --output a.pdf", 2, "from 1 to 92");
  test_assert_fails ("nqueens export 3 --output a.pdf", 1, "no solution");
  test_assert_fails ("nqueens export 8 --output /no/such/a.pdf", 2, "No such file");
  test_assert_fails ("nqueens export 8 --output /dev/full --type svg", 2, "No space left");
}

static void
test_failure_keeps_the_old_file (void)
{
  assert_prints_in_folder (
      "echo old > a.pdf; (ulimit -f 8; nqueens export 9 --output a.pdf 2> /dev/null; echo $?); cat a.pdf; ls -A",
      "2\nold\na.pdf\n");
  assert_prints_in_folder (
      "echo old > a.json; \"$NQUEENS\" export 16 --output a.json 2> /dev/null & "
      "until ls -A | grep -q nqueens; do sleep 0.05; done; kill $!; wait $! 2> /dev/null; echo $?; cat a.json; ls -A",
      "143\nold\na.json\n");
  assert_prints_in_folder (
      "echo old > real.pdf; ln -s real.pdf a.pdf; nqueens export 4 --output a.pdf; readlink a.pdf; head -c 4 real.pdf",
      "real.pdf\n%PDF");
}

static void
test_links_and_modes (void)
{
  assert_prints_in_folder ("mkdir in; ln -s real.txt in/a.txt; nqueens export 4 --output in/a.txt;"
                           "readlink in/a.txt; cat in/real.txt",
                           "real.txt\n2 4 1 3\n3 1 4 2\n");
  assert_prints_in_folder ("echo old > a.txt; chmod 664 a.txt; umask 077;"
                           "nqueens export 4 --output a.txt; stat -c %a a.txt",
                           "664\n");
  assert_prints_in_folder (
      "ln -s a.txt a.txt; nqueens export 4 --output a.txt 2>&1 | grep -c levels", "1\n");
}

static void
test_descriptors (void)
{
  assert_prints_in_folder ("echo first > f; nqueens export 4 --type txt --output /dev/stdout >> f;"
                           "nqueens export 1 --type txt --output /dev/fd/3 3>> f; cat f",
                           "first\n2 4 1 3\n3 1 4 2\n1\n");
}

static void
test_unread_pipe_can_be_stopped (void)
{
  assert_prints_in_folder (
      "mkfifo pipe; exec 3<> pipe; for output in - pipe; do"
      " timeout -k 20 1 \"$NQUEENS\" export 12 --type txt --output $output 1>&3; echo $?; done",
      "124\n124\n");
}

static void
test_killed_export_is_cleared_up (void)
{
  assert_prints_in_folder (
      "\"$NQUEENS\" export 16 --output a.json & until [ -s .nqueens-* ]; do sleep 0.05; done;"
      "nqueens export 4 --output b.txt; ls -A | grep -c nqueens;"
      "kill -9 $!; wait $! 2> /dev/null; nqueens export 4 --output b.txt; ls -A",
      "1\nb.txt\n");
}

static void
test_svg_is_in_points (void)
{
  test_assert_prints (
      "nqueens export 8 --limit 1 --type svg --output - | grep -c 'width=\"420pt\"'", "1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/sheets", test_sheets);
  g_test_add_func ("/export/pictures", test_pictures);
  g_test_add_func ("/export/refusals", test_refusals);
  g_test_add_func ("/export/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
  g_test_add_func ("/export/links-and-modes", test_links_and_modes);
  g_test_add_func ("/export/descriptors", test_descriptors);
  g_test_add_func ("/export/unread-pipe-can-be-stopped", test_unread_pipe_can_be_stopped);
  g_test_add_func ("/export/killed-export-is-cleared-up", test_killed_export_is_cleared_up);
  g_test_add_func ("/export/svg-is-in-points", test_svg_is_in_points);
  return g_test_run ();
}
