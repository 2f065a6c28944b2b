/* The commands in a sandbox that is built as Flatpak's is: a root in memory, with the machine's own
 * folders mounted on it. */

#include "support/test-command.h"

#define SANDBOX                                                                                    \
  "sandbox () { bwrap $(for d in /*/; do echo --dev-bind $d $d; done) --dir /lost-home"            \
  " --chdir /lost-home --ro-bind /dev/null /.flatpak-info \"$NQUEENS\" \"$@\"; }; "

static gboolean
can_make_sandbox (void)
{
  g_autoptr (TestRun) run = test_run ("bwrap --dev-bind / / true");

  if (run->status != 0)
    g_test_skip (run->err);
  return run->status == 0;
}

static void
test_hidden_paths_are_refused (void)
{
  if (!can_make_sandbox ())
    return;

  test_assert_fails (SANDBOX "sandbox export 8 --output a.pdf", 2, "--output -");
  test_assert_fails (SANDBOX "sandbox export 8 --output Documents/a.pdf", 2, "--output -");
  test_assert_fails (SANDBOX "sandbox check out.txt", 2, "--file-forwarding");
  test_assert_fails (SANDBOX "sandbox out.txt", 2, "Open or Paste");
  test_assert_prints (SANDBOX "sandbox check . | grep -c -e --filesystem", "1\n");
}

static void
test_real_paths_work (void)
{
  if (!can_make_sandbox ())
    return;

  test_assert_prints (SANDBOX "f=$(mktemp); sandbox export 4 --type txt --output $f; cat $f;"
                              "sandbox check $f > /dev/null; echo $?; rm $f",
                      "2 4 1 3\n3 1 4 2\n0\n");
  test_assert_prints (SANDBOX "sandbox export 1 --type txt --output /dev/stdout", "1\n");
  test_assert_fails (SANDBOX "sandbox check /usr/no-such-file", 2, "No such file");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/hidden-paths-are-refused", test_hidden_paths_are_refused);
  g_test_add_func ("/sandbox/real-paths-work", test_real_paths_work);
  return g_test_run ();
}
