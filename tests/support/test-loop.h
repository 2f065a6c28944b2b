/* Waits on the main loop. */

#pragma once

#include <glib.h>

/* Runs the main loop until @condition holds. It never times out: the test runner does that. */
#define TEST_WAIT_UNTIL(condition)                                                                 \
  while (!(condition))                                                                             \
  test_spin (1)

/* Runs the main loop for at least this long. */
void test_spin (guint milliseconds);

/* A signal handler for g_signal_connect_swapped() that adds one to a guint. */
void test_count_call (guint *count);
