/* The Play page. */

#include "support/test-game.h"
#include "support/test-window.h"
#include "ui/play/nq-play-square.h"
#include "ui/widgets/nq-board-view.h"
#include "ui/widgets/nq-toast.h"

#include <signal.h>
#include <sys/resource.h>

static NqGame *
get_game (NqWindow *window)
{
  return nq_workspace_get_game (nq_window_get_workspace (window));
}

static GtkWidget *
get_square (NqWindow *window, int row, int column)
{
  g_autoptr (GPtrArray) squares = test_find_all (window, NQ_TYPE_PLAY_SQUARE);

  return g_ptr_array_index (
      squares, (row - 1) * nq_workspace_get_size (nq_window_get_workspace (window)) + column - 1);
}

static void
assert_square (NqWindow *window, int row, int column, const char *name)
{
  gtk_test_accessible_assert_property (get_square (window, row, column),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void
test_play_advice (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);

  gtk_widget_activate (get_square (window, 1, 1));
  TEST_WAIT_UNTIL (test_shows_text (window, "4 solutions remain"));
  test_act (window, "app.heat-map", NULL);
  test_act (window, "app.shade-attacks", NULL);
  assert_square (window, 7, 2, "Row 7, column 2, empty, 2 solutions");
  assert_square (window, 2, 2, "Row 2, column 2, empty, attacked, 0 solutions");

  gtk_widget_activate (get_square (window, 3, 2));
  g_assert_false (test_shows_text (window, "4 solutions remain"));
  TEST_WAIT_UNTIL (test_shows_text (window, "Dead end"));

  test_act (window, "app.show-help", NULL);
  g_assert_false (test_shows_text (window, "Dead end"));
  assert_square (window, 2, 2, "Row 2, column 2, empty");

  test_act (window, "play.clear", NULL);
  test_act (window, "win.undo", NULL);
  test_act (window, "win.size", "5");
  test_act (window, "win.size", "8");
  test_game_assert_queens (get_game (window), "a8 b6");
  test_window_close (window);
}

static void
test_board_is_drawn (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);

  test_game_play (get_game (window), "a8 d5 g1");

  g_autoptr (TestPixels) board = test_read_screen (test_find (window, NQ_TYPE_BOARD_VIEW), 8);

  test_pixels_assert_queens (board, board->palette->danger, "a8 d5");
  test_pixels_assert_queens (board, board->palette->queen, "g1");
  g_assert_true (test_color_is_near (test_pixels_get (board, 1.5, 1.5), board->palette->danger));
  test_window_close (window);
}

static void
test_heat_map_counts_as_help (void)
{
  NqWindow *window = test_window_open (4, "play", 1040, 740);

  test_act (window, "app.heat-map", NULL);
  test_game_play (get_game (window), "a3");
  TEST_WAIT_UNTIL (test_shows_text (window, "1 solution remains"));
  test_game_play (get_game (window), "b1 c4 d2");
  test_window_settle (window);
  g_assert_true (test_shows_text (window, "not collected"));
  g_assert_true (test_shows_text (window, "0 of 1 unique"));
  test_window_close (window);
}

static void
test_toast_leaves_the_board_clear (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);
  GtkWidget *corner = get_square (window, 8, 8);
  graphene_rect_t bounds;

  gtk_widget_activate (corner);
  test_act (window, "play.clear", NULL);
  test_window_settle (window);
  g_assert_true (gtk_widget_compute_bounds (
      gtk_widget_get_ancestor (test_find_label (window, "Board cleared"), NQ_TYPE_TOAST), corner,
      &bounds));
  g_assert_cmpfloat (bounds.origin.x, >=, gtk_widget_get_width (corner));
  test_window_close (window);
}

static void
test_move_takes_undo_from_toast (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);

  gtk_widget_activate (get_square (window, 1, 1));
  test_act (window, "play.clear", NULL);
  g_assert_true (test_shows_text (window, "Undo"));

  gtk_widget_activate (get_square (window, 2, 2));
  test_window_settle (window);
  g_assert_false (test_shows_text (window, "Undo"));
  test_window_close (window);
}

static void
test_puzzle_joins_collection (void)
{
  NqWindow *window = test_window_open (5, "play", 1040, 740);

  test_act (window, "play.puzzle", "('medium', uint32 7)");
  TEST_WAIT_UNTIL (test_shows_text (window, "Puzzle 7 · Medium"));

  test_act (window, "play.nauck", NULL);
  assert_square (window, 5, 2, "Row 5, column 2, locked queen");
  test_window_settle (window);
  test_game_play (get_game (window), "a7 c2 e8 f1 g3 h6");
  g_assert_true (test_shows_text (window, "Solution 7, class 5"));
  g_assert_true (test_shows_text (window, "1 of 12 unique, 1 of 92"));

  test_act (window, "win.page", "'gallery'");
  test_window_settle (window);
  g_assert_nonnull (test_find_tile_in_view (window, "Solution 7, Class 5, in your collection"));
  test_window_close (window);
}

static void
test_quitting_saves_what_a_full_disk_refused (void)
{
  NqWindow *window = test_window_open (4, "play", 1040, 740);
  NqStore *store = nq_workspace_get_store (nq_window_get_workspace (window));
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "nqueens", "games.ini", NULL);
  g_autofree char *text = NULL;
  struct rlimit usual;

  TEST_WAIT_UNTIL (!nq_store_is_busy (store));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 16, usual.rlim_max });
  test_game_play (get_game (window), "a3 b1 c4 d2");
  TEST_WAIT_UNTIL (!nq_store_is_busy (store));
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  test_window_close (window);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_nonnull (strstr (text, "found=a3 b1 c4 d2;"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/play/advice", test_play_advice);
  g_test_add_func ("/play/board-is-drawn", test_board_is_drawn);
  g_test_add_func ("/play/heat-map-counts-as-help", test_heat_map_counts_as_help);
  g_test_add_func ("/play/toast-leaves-the-board-clear", test_toast_leaves_the_board_clear);
  g_test_add_func ("/play/move-takes-undo-from-toast", test_move_takes_undo_from_toast);
  g_test_add_func ("/play/puzzle-joins-collection", test_puzzle_joins_collection);
  g_test_add_func ("/play/quitting-saves-what-a-full-disk-refused",
                   test_quitting_saves_what_a_full_disk_refused);
  return g_test_run ();
}
