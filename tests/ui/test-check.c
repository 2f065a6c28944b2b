/* The Check page. */

#include "support/test-game.h"
#include "support/test-window.h"

static NqGame *
get_game (NqWindow *window)
{
  return nq_workspace_get_game (nq_window_get_workspace (window));
}

static void
paste (NqWindow *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  test_act (window, "win.paste", NULL);
}

static void
test_check (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);

  paste (window, "<b>&</b> . Q . .\n. . Q\n");
  TEST_WAIT_UNTIL (test_shows_text (window, "Nothing to Check"));
  g_assert_true (test_shows_text (window, "<b>&</b>"));

  test_act (window, "check.example", NULL);
  TEST_WAIT_UNTIL (test_shows_text (window, "4 solutions are missing"));
  test_act (window, "check.filter", "uint32 3");
  test_window_settle (window);
  g_assert_nonnull (test_find_tile_in_view (window, "Solution 89, Missing"));

  paste (window, "2 4 1 3\n1 2 4 3\n");
  TEST_WAIT_UNTIL (test_shows_text (window, "1 board is wrong"));
  g_assert_false (test_shows_text (window, "8×8"));
  paste (window, "nothing here");
  TEST_WAIT_UNTIL (test_shows_text (window, "No board found"));
  g_assert_true (test_shows_text (window, "1 board is wrong"));

  gtk_widget_activate_action (test_find (window, GTK_TYPE_GRID_VIEW), "list.activate-item", "u", 1);
  test_act (window, "check.play", NULL);
  test_game_assert_queens (get_game (window), "a4 b3 c1 d2");
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/check/basics", test_check);
  return g_test_run ();
}
