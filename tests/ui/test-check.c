/* The Check page. */

#include "support/test-files.h"
#include "support/test-game.h"
#include "support/test-window.h"
#include "ui/check/nq-check-selection.h"
#include "ui/check/nq-check-summary.h"
#include "ui/grid/nq-board-grid.h"

#define BOTH "2 4 1 3\n3 1 4 2\n"

static void
paste (NqWindow *window, const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  test_act (window, "win.paste", NULL);
}

static void
wait_for (NqWindow *window, const char *text)
{
  TEST_WAIT_UNTIL (test_shows_text (window, text));
  test_window_settle (window);
}

static void
open_file (NqWindow *window, const char *name)
{
  g_autoptr (GFile) file = test_get_file (name);

  nq_window_check_files (window, &(GSList){ file });
}

static void
press (NqWindow *window, const char *label)
{
  g_signal_emit_by_name (gtk_widget_get_ancestor (test_find_label (window, label), GTK_TYPE_BUTTON),
                         "clicked");
  test_wait_for_frame (window);
}

static GtkTextBuffer *
get_buffer (NqWindow *window)
{
  return gtk_text_view_get_buffer (test_find (window, GTK_TYPE_TEXT_VIEW));
}

static void
choose_paragraph (NqWindow *window, int paragraph)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line (get_buffer (window), &iter, paragraph);
  gtk_text_buffer_place_cursor (get_buffer (window), &iter);
}

static void
assert_cursor_is_on (NqWindow *window, const char *expected)
{
  GtkTextBuffer *buffer = get_buffer (window);
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_mark (buffer, &start, gtk_text_buffer_get_insert (buffer));
  end = start;
  gtk_text_iter_forward_to_line_end (&end);

  g_autofree char *line = gtk_text_iter_get_text (&start, &end);

  g_assert_cmpstr (line, ==, expected);
}

static gboolean
is_cursor_in_view (NqWindow *window)
{
  GtkTextView *view = test_find (window, GTK_TYPE_TEXT_VIEW);
  GdkRectangle visible, cursor;

  /* Lines have no height until the view has been idle. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  return cursor.y >= visible.y && cursor.y < visible.y + visible.height;
}

static gboolean
has_chosen (NqWindow *window, const char *text)
{
  return test_shows_text (test_find (window, NQ_TYPE_CHECK_SELECTION), text);
}

static void
choose_board (NqWindow *window, guint position)
{
  NqBoardGrid *grid = test_find (window, NQ_TYPE_BOARD_GRID);

  nq_board_grid_select (grid, (NqGridPlace){ position }, TRUE);
  g_signal_emit_by_name (grid, "selected");
}

static NqGridPlace
get_selected (NqWindow *window)
{
  return nq_board_grid_get_selected (test_find (window, NQ_TYPE_BOARD_GRID));
}

static void
test_unreadable (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);

  paste (window, "2 4 1 3\n1 2 4 3\n");
  wait_for (window, "1 board is wrong");
  paste (window, "Total: 0");
  wait_for (window, "not undone");
  g_assert_false (test_shows_text (window, "1 board is wrong"));

  paste (window, "- Q - -\n- - - Q\nQ -- <b>&</b>\n- - Q -\n");
  wait_for (window, "unclear");
  g_assert_false (test_shows_text (test_find (window, NQ_TYPE_CHECK_SUMMARY), "Read As"));
  paste (window, "[1, 3, 0, 2]\n[3, 1, 4, 2]\n[2, 0, 3, 1]\n");
  wait_for (window, "Say under Read As");

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL);
  test_act (window, "win.paste", NULL);
  wait_for (window, "The clipboard holds no text");
  g_assert_false (test_shows_text (window, "unclear"));
  test_window_close (window);
}

static void
test_lines_and_boards (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);

  paste (window, "answers\n2 4 1 3\n1 2 4 3\n");
  wait_for (window, "1 board is wrong");
  choose_board (window, 0);
  assert_cursor_is_on (window, "2 4 1 3");
  choose_paragraph (window, 0);
  g_assert_true (has_chosen (window, "Line 1 · Skipped"));
  g_assert_false (nq_grid_place_exists (get_selected (window)));
  choose_paragraph (window, 2);
  g_assert_true (has_chosen (window, "Line 3 · Wrong"));
  g_assert_cmpuint (get_selected (window).item, ==, 1);

  test_act (window, "check.open-board", NULL);
  press (window, "Open in Play");
  test_game_assert_queens (nq_workspace_get_game (nq_window_get_workspace (window)), "a4 b3 c1 d2");
  test_window_close (window);
}

static void
test_long_text (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 5000; i++)
    g_string_append (text, i == 4899 ? "1 2 4 3\n" : "2 4 1 3\n");
  paste (window, text->str);
  wait_for (window, "Part 1 of 3");

  test_act (window, "check.filter", "uint32 1");
  choose_board (window, 0);
  assert_cursor_is_on (window, "1 2 4 3");
  g_assert_true (test_shows_text (window, "Part 3 of 3"));
  TEST_WAIT_UNTIL (is_cursor_in_view (window));

  choose_paragraph (window, 0);
  g_signal_emit_by_name (test_find (window, GTK_TYPE_TEXT_VIEW), "move-cursor",
                         GTK_MOVEMENT_DISPLAY_LINES, -1, FALSE);
  g_assert_true (test_shows_text (window, "Part 2 of 3"));
  g_assert_true (has_chosen (window, "Line 4000 · Repeats line 1"));
  test_window_close (window);
}

static void
test_missing (void)
{
  NqWindow *window = test_window_open (5, "check", 360, 640);

  test_act (window, "check.example", NULL);
  wait_for (window, "4 solutions are missing. Likely cause:");
  g_assert_false (test_shows_text (window, "Watch the Search"));
  test_act (window, "check.filter", "uint32 3");
  choose_board (window, 0);
  g_assert_true (has_chosen (window, "Solution 89 · Missing"));

  press (window, "Watch the Search Find This");
  g_assert_cmpstr (nq_window_get_page_name (window), ==, "learn");
  g_assert_cmpint (nq_workspace_get_size (nq_window_get_workspace (window)), ==, 8);
  test_window_close (window);
}

static void
on_watch_step (GSimpleAction *action, GVariant *parameter, gpointer asked)
{
  *(char **) asked = g_variant_print (parameter, FALSE);
}

static void
test_trace (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);
  g_autofree char *asked = NULL;

  g_signal_connect (g_action_map_lookup_action (G_ACTION_MAP (window), "watch-step"), "activate",
                    G_CALLBACK (on_watch_step), &asked);
  paste (window, "Find Quene in col:0, row:0\n\t>>Decide col:1\nFind Quene in col:1, row:1\n");
  wait_for (window, "departs");
  assert_cursor_is_on (window, "Find Quene in col:1, row:1");

  /* A test and a push for the first queen, then two tests in the second column. */
  press (window, "Show This Step in Learn");
  g_assert_true (g_str_has_suffix (asked, ", 4)"));
  g_assert_cmpstr (nq_window_get_page_name (window), ==, "learn");
  test_window_close (window);
}

static void
test_reload (void)
{
  NqWindow *window = test_window_open (8, "check", 1040, 740);

  test_put_file ("out.txt", "2 4 1 3\n1 2 4 3\n");
  open_file (window, "out.txt");
  wait_for (window, "1 board is wrong");
  test_put_file ("out.txt", BOTH);
  wait_for (window, "Every solution is there");

  /* The window closes while it reads. */
  test_act (window, "check.reload", NULL);
  test_window_close (window);
}

static void
test_class (void)
{
  NqWindow *window = test_window_open (8, "check", 360, 640);

  test_put_file ("class/<b>_ann&", BOTH);
  test_put_file ("class/bo", "2 4 1 3\n2 4 1 3\n");
  open_file (window, "class");
  wait_for (window, "1 of 2 files pass");
  g_assert_true (test_shows_text (window, "<b>_ann&"));

  gtk_drop_down_set_selected (test_find (window, GTK_TYPE_DROP_DOWN), 1 + 8);
  g_assert_true (test_shows_text (window, "0 of 2 files pass"));
  g_assert_false (test_shows_text (window, "Passes"));
  gtk_widget_activate_action (test_find (window, GTK_TYPE_LIST_VIEW), "list.activate-item", "u", 1);
  wait_for (window, "1 board is repeated");
  g_assert_true (test_shows_text (window, "There is no 8×8 board"));

  test_put_file ("class/bo", BOTH);
  wait_for (window, "Every solution is there");
  test_act (window, "check.back", NULL);
  gtk_drop_down_set_selected (test_find (window, GTK_TYPE_DROP_DOWN), 1 + 4);
  g_assert_true (test_shows_text (window, "2 of 2 files pass"));

  test_put_file ("class/cy", "nothing\n");
  test_act (window, "check.reload", NULL);
  wait_for (window, "2 of 3 files pass");
  test_window_close (window);
}

static void
test_several_files (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autoptr (GFile) first = test_get_file ("one file");
  g_autoptr (GFile) second = test_get_file ("another\nfile");
  g_autofree char *first_uri = g_file_get_uri (first);
  g_autofree char *second_uri = g_file_get_uri (second);
  g_autofree char *target = g_strdup_printf ("(0, '', '', '%s\\n%s')", first_uri, second_uri);

  test_put_file ("one file", BOTH);
  test_put_file ("another\nfile", BOTH);
  test_act (window, "app.show", target);
  wait_for (window, "2 of 2 files pass");
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/check/unreadable", test_unreadable);
  g_test_add_func ("/check/lines-and-boards", test_lines_and_boards);
  g_test_add_func ("/check/long-text", test_long_text);
  g_test_add_func ("/check/missing", test_missing);
  g_test_add_func ("/check/trace", test_trace);
  g_test_add_func ("/check/reload", test_reload);
  g_test_add_func ("/check/class", test_class);
  g_test_add_func ("/check/several-files", test_several_files);
  return g_test_run ();
}
