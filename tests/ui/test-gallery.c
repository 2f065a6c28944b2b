#include "support/test-window.h"
#include "ui/gallery/nq-gallery-views.h"

static GtkWidget *
find_list (NqWindow *window)
{
  return test_find (window, GTK_TYPE_LIST_BASE);
}

static guint
count_items (NqWindow *window)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (find_list (window), "model", &model, NULL);
  return g_list_model_get_n_items (model);
}

static void
wait_for_tile (NqWindow *window, const char *prefix)
{
  g_test_message ("Waiting for %s", prefix);
  for (int i = 0; i < 30 && test_find_tile_in_view (window, prefix) == NULL; i++)
    test_wait_for_frame (window);
  g_assert_nonnull (test_find_tile_in_view (window, prefix));
}

static void
test_three_views (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);

  g_assert_true (test_shows_text (window, "92 solutions, 12 unique"));
  g_assert_cmpuint (count_items (window), ==, 92);
  test_act (window, "gallery.go-to", "uint32 79");
  wait_for_tile (window, "Solution 79, Class 10");

  test_act (window, "app.gallery-view", "'unique'");
  g_assert_cmpuint (count_items (window), ==, 12);
  wait_for_tile (window, "Solution 14, Class 10");

  test_act (window, "app.gallery-view", "'classes'");
  wait_for_tile (window, "Solution 79, Mirrored left to right");
  g_assert_true (gtk_widget_has_css_class (
      GTK_WIDGET (test_find_tile_in_view (window, "Solution 79,")), "chosen"));
  g_assert_true (test_shows_text (window, "Class 10 · 4 members · Unchanged by a half turn"));
  g_assert_true (test_shows_text (window, "92 = 11×8 + 4"));

  test_act (window, "app.gallery-view", "'all'");
  wait_for_tile (window, "Solution 79,");
  g_assert_true (
      gtk_window_get_focus (GTK_WINDOW (window))
      == gtk_widget_get_parent (GTK_WIDGET (test_find_tile_in_view (window, "Solution 79,"))));
  test_window_close (window);
}

static void
assert_copies (NqWindow *window, const char *notation, const char *expected)
{
  g_auto (GValue) value = G_VALUE_INIT;

  test_act (window, "win.copy-as", notation);
  g_assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))),
      g_value_init (&value, G_TYPE_STRING), NULL));
  g_assert_cmpstr (g_value_get_string (&value), ==, expected);
}

static void
test_detail (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);

  gtk_widget_activate_action (find_list (window), "list.activate-item", "u", 0);
  g_assert_true (test_shows_text (window, "Solution 1, class 1"));
  assert_copies (window, "'fen'", "Q7/6Q1/4Q3/7Q/1Q6/3Q4/5Q2/2Q5");

  test_act (window, "gallery.transform", "'flip'");
  g_assert_true (test_shows_text (window, "Solution 92, class 1"));
  test_act (window, "detail.previous", NULL);
  assert_copies (
      window, "'csv'",
      "number,class,column1,column2,column3,column4,column5,column6,column7,column8\n91,2,8,3,1,6,2,5,7,4");

  test_act (window, "gallery.play", NULL);
  g_assert_true (test_shows_text (window, "Reached with help"));
  test_act (window, "play.show", NULL);
  test_act (window, "gallery.watch", NULL);
  test_act (window, "learn.change-speed", "9");
  TEST_WAIT_UNTIL (test_shows_text (window, "This is solution 91."));
  test_window_close (window);
}

static void
test_numbers_come_with_the_boards (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);

  test_act (window, "app.gallery-view", "'unique'");
  test_act (window, "win.size", "6");
  wait_for_tile (window, "Solution 1, Class 1");
  test_window_close (window);
}

static void
test_member_of_a_tall_row (void)
{
  NqWindow *window = test_window_open (8, "gallery", 360, 500);

  test_act (window, "app.gallery-view", "'classes'");
  test_act (window, "gallery.go-to", "uint32 69");
  wait_for_tile (window, "Solution 69,");
  test_act (window, "gallery.go-to", "uint32 18");
  wait_for_tile (window, "Solution 18,");
  test_window_close (window);
}

static void
test_member_chosen_out_of_sight (void)
{
  NqWindow *window = test_window_open (8, "gallery", 360, 500);

  test_act (window, "app.gallery-view", "'classes'");
  test_act (window, "win.show-board", "(8, 'a8 b4 c1 d3 e6 f2 g7 h5')");
  test_act (window, "gallery.go-to", "uint32 69");
  test_window_settle (window);
  test_act (window, "detail.close", NULL);
  wait_for_tile (window, "Solution 69,");
  test_window_close (window);
}

static gboolean
is_offered (NqWindow *window, const char *action)
{
  g_autoptr (GPtrArray) buttons = test_find_all (window, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_actionable_get_action_name (buttons->pdata[i]), action) == 0)
      return gtk_widget_is_sensitive (buttons->pdata[i]);
  g_assert_not_reached ();
}

static void
test_zoom_ends (void)
{
  const char *const actions[] = { "gallery.zoom-in", "gallery.zoom-out" };
  NqWindow *window = test_window_open (8, "gallery", 360, 640);

  for (guint way = 0; way < G_N_ELEMENTS (actions); way++)
    {
      for (int i = 0; i < 7; i++)
        test_act (window, actions[way], NULL);
      g_assert_false (is_offered (window, actions[way]));
      g_assert_true (is_offered (window, actions[1 - way]));
    }
  test_window_close (window);
}

static void
test_no_solution (void)
{
  NqWindow *window = test_window_open (3, "gallery", 1040, 740);

  g_assert_true (test_shows_text (window, "No Solution"));
  test_act (window, "win.size", "1");
  test_window_settle (window);
  g_assert_true (test_shows_text (window, "1 solution, 1 unique"));
  test_window_close (window);
}

static void
test_old_size_never_shows (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);

  for (int size = 16; size > 8; size--)
    {
      nq_workspace_set_size (nq_window_get_workspace (window), size);

      g_autoptr (GPtrArray) tiles = test_find_all (window, NQ_TYPE_TILE);

      g_assert_cmpuint (tiles->len, ==, 0);
      test_spin (40);
    }
  nq_workspace_set_size (nq_window_get_workspace (window), 16);
  test_window_close (window);
}

/* The window holds on to a focused cell until the frame after its list has let go of it. */
static void
test_dropped_cell_is_left_alone (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  NqWorkspace *workspace = nq_window_get_workspace (window);

  for (int size = 4; size <= 6; size++)
    {
      g_settings_set_enum (nq_workspace_get_settings (workspace), "gallery-view", size - 4);
      test_act (window, "gallery.go-to", "uint32 1");
      nq_workspace_set_size (workspace, size);
      g_signal_emit_by_name (nq_workspace_get_store (workspace), "collection-changed");
      test_window_settle (window);
      g_assert_true (
          gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), find_list (window)));
    }
  test_window_close (window);
}

static void
reach_the_end (NqWindow *window, NqView view)
{
  const char *last = view == NQ_VIEW_ALL ? "Solution 14772512," : "Solution 7023477,";
  GtkAdjustment *scrolled = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (find_list (window)));

  test_act (window, "gallery.go-to", "uint32 1");
  wait_for_tile (window, "Solution 1,");
  test_act (window, "gallery.go-to", view == NQ_VIEW_ALL ? "uint32 14772512" : "uint32 7023477");
  wait_for_tile (window, last);
  g_assert_cmpfloat (gtk_adjustment_get_upper (scrolled), <, G_MAXINT);
  g_assert_cmpfloat (gtk_adjustment_get_value (scrolled), >,
                     0.999 * gtk_adjustment_get_upper (scrolled));
}

static void
test_sixteen_reaches_its_end (gconstpointer width)
{
  NqWindow *window = test_window_open (16, "gallery", GPOINTER_TO_INT (width), 740);
  GSettings *settings = nq_workspace_get_settings (nq_window_get_workspace (window));

  for (NqView view = 0; view < NQ_N_VIEWS; view++)
    for (int zoom = 0; zoom <= 6; zoom += g_getenv ("TEST_SANITIZED") != NULL ? 3 : 1)
      {
        g_test_message ("View %d, zoom %d", view, zoom);
        g_settings_set_enum (settings, "gallery-view", view);
        g_settings_set_int (settings, "gallery-zoom", zoom);
        reach_the_end (window, view);
      }
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/gallery/three-views", test_three_views);
  g_test_add_func ("/gallery/detail", test_detail);
  g_test_add_func ("/gallery/numbers-come-with-the-boards", test_numbers_come_with_the_boards);
  g_test_add_func ("/gallery/member-of-a-tall-row", test_member_of_a_tall_row);
  g_test_add_func ("/gallery/member-chosen-out-of-sight", test_member_chosen_out_of_sight);
  g_test_add_func ("/gallery/zoom-ends", test_zoom_ends);
  g_test_add_func ("/gallery/no-solution", test_no_solution);
  g_test_add_func ("/gallery/old-size-never-shows", test_old_size_never_shows);
  g_test_add_func ("/gallery/dropped-cell-is-left-alone", test_dropped_cell_is_left_alone);
  g_test_add_data_func ("/gallery/sixteen-reaches-its-end/wide", GINT_TO_POINTER (1040),
                        test_sixteen_reaches_its_end);
  g_test_add_data_func ("/gallery/sixteen-reaches-its-end/narrow", GINT_TO_POINTER (360),
                        test_sixteen_reaches_its_end);
  return g_test_run ();
}
