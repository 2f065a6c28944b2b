/* Runs the real program, as a script would. */

#pragma once

#include <glib.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} TestRun;

/* Runs a line of sh, in which "nqueens" is the program under test, with no display or bus. */
TestRun *test_run (const char *line);
void test_run_free (TestRun *run);

/* The line succeeds, prints exactly @expected and has nothing to say on standard error. */
void test_assert_prints (const char *line, const char *expected);

/* The line exits with @status, prints no result and names @cause in one line on standard error. */
void test_assert_fails (const char *line, int status, const char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestRun, test_run_free)
