#include "support/test-command.h"

#include <string.h>
#include <sys/wait.h>

TestRun *
test_run (const char *line)
{
  g_autofree char *script = g_strconcat ("unset DISPLAY WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS\n"
                                         "nqueens () { \"$NQUEENS\" \"$@\"; }\n",
                                         line, NULL);
  const char *argv[] = { "/bin/sh", "-c", script, NULL };
  g_autoptr (GError) error = NULL;
  TestRun *run = g_new0 (TestRun, 1);
  int wait_status;

  g_test_message ("%s", line);
  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
                &wait_status, &error);
  g_assert_no_error (error);
  run->status = WIFEXITED (wait_status) ? WEXITSTATUS (wait_status) : 128 + WTERMSIG (wait_status);
  return run;
}

void
test_run_free (TestRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
test_assert_prints (const char *line, const char *expected)
{
  g_autoptr (TestRun) run = test_run (line);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpstr (run->out, ==, expected);
  g_assert_cmpint (run->status, ==, 0);
}

void
test_assert_fails (const char *line, int status, const char *cause)
{
  g_autoptr (TestRun) run = test_run (line);

  if (strstr (run->err, cause) == NULL)
    g_error ("Expected '%s' in: %s", cause, run->err);
  g_assert_cmpstr (strchr (run->err, '\n'), ==, "\n");
  g_assert_cmpstr (run->out, ==, "");
  g_assert_cmpint (run->status, ==, status);
}
