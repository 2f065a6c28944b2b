/* The Learn page. */

#include "support/test-window.h"

static void
test_learn (void)
{
  NqWindow *window = test_window_open (8, "learn", 1040, 740);

  test_act (window, "learn.next-solution", NULL);
  g_assert_true (test_shows_text (window, "This is solution 1."));
  g_assert_true (test_shows_text (window, "876"));
  test_act (window, "learn.step-back", NULL);
  test_act (window, "app.coordinates", "'chess'");
  g_assert_true (test_shows_text (window, "Push row 5: a queen now stands in column h."));

  test_act (window, "learn.end", NULL);
  TEST_WAIT_UNTIL (test_shows_text (window, "15720"));
  test_act (window, "win.size", "2");
  test_act (window, "learn.next-solution", NULL);
  g_assert_true (test_shows_text (window, "There is no solution on 2×2."));
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/learn/basics", test_learn);
  return g_test_run ();
}
