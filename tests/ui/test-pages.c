/* Play, Learn and Check, exporting from them, and fitting a small window. */

#include "support/test-command.h"
#include "support/test-game.h"
#include "support/test-window.h"
#include "ui/play/nq-play-square.h"
#include "ui/share/nq-export-dialog.h"
#include "ui/widgets/nq-toast.h"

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
test_toast_leaves_the_board_clear (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);
  GtkWidget *corner = get_square (window, 8, 8);
  graphene_rect_t bounds;

  gtk_widget_activate (corner);
  test_act (window, "play.clear", NULL);
  test_window_settle (window);
  g_assert_true (gtk_widget_compute_bounds (test_find (window, g_type_from_name ("AdwToastWidget")),
                                            corner, &bounds));
  g_assert_cmpfloat (bounds.origin.x, >=, gtk_widget_get_width (corner));
  test_window_close (window);
}

/* The sleeps stand for a busy machine, on which a toast's animations would end in one frame. */
static void
test_move_takes_undo_from_toast (void)
{
  NqWindow *window = test_window_open (8, "play", 1040, 740);

  gtk_widget_activate (get_square (window, 1, 1));
  test_act (window, "play.clear", NULL);
  g_assert_true (test_shows_text (window, "Undo"));

  g_usleep (1100 * G_TIME_SPAN_MILLISECOND);
  gtk_widget_activate (get_square (window, 2, 2));
  g_usleep (400 * G_TIME_SPAN_MILLISECOND);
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

static void
test_focus_survives_resizing (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  NqWindow *window = test_window_open (8, "play", 1040, 740);

  for (guint i = 0; nq_page_names[i] != NULL; i++)
    {
      GtkWidget *page = GTK_WIDGET (nq_window_show_page (window, nq_page_names[i]));

      test_window_settle (window);
      test_window_resize (window, 360);
      g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), page));
      test_window_resize (window, 1040);
      g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), page));
    }
  test_window_close (window);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_long_alert_fits (void)
{
  const char *text =
      "A message that is far too long for one line of a narrow window, or even for two, and that stays";
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  graphene_rect_t bounds;
  int height;

  nq_toast_alert (GTK_WIDGET (window), text);
  test_window_resize (window, 360);

  g_autoptr (GPtrArray) labels = test_find_all (window, GTK_TYPE_LABEL);
  guint i = 0;

  while (!g_str_equal (gtk_label_get_text (g_ptr_array_index (labels, i)), text))
    {
      i++;
      g_assert_cmpuint (i, <, labels->len);
    }

  GtkWidget *label = g_ptr_array_index (labels, i);

  g_assert_true (gtk_widget_compute_bounds (label, GTK_WIDGET (window), &bounds));
  g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <, 360);
  pango_layout_get_pixel_size (gtk_label_get_layout (GTK_LABEL (label)), NULL, &height);
  g_assert_cmpint (height, <=,
                   gtk_widget_get_height (gtk_widget_get_parent (gtk_widget_get_parent (label))));
  test_window_close (window);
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

static void
export_more (NqWindow *window, const char *filter, const char *expected)
{
  g_auto (NqPageContent) content =
      nq_page_get_content (nq_window_get_page (window), nq_window_get_workspace (window));
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_runtime_dir (), "a<b>.pdf", NULL);
  g_autofree char *line =
      g_strdup_printf ("pdftotext '%s' - | %s", g_file_peek_path (file), filter);

  content.export.kind = content.series;

  NqExportDialog *dialog = nq_export_dialog_new (GTK_WINDOW (window), &content);

  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  gtk_window_present (GTK_WINDOW (dialog));
  nq_export_dialog_write (dialog, file);
  TEST_WAIT_UNTIL (dialog == NULL);
  g_assert_true (test_shows_text (window, "Exported a<b>.pdf"));
  test_assert_prints (line, expected);
}

static void
test_export (void)
{
  NqWindow *window = test_window_open (8, "learn", 1040, 740);

  export_more (window, "grep -c 'Step [0-9]'", "20\n");
  test_act (window, "win.page", "'play'");
  export_more (window, "grep -o -e Answers -e 'Puzzle [0-9]*' | sed -n '7p;$=' | xargs",
               "Answers 13\n");
  test_act (window, "win.copy-as", "'image'");
  g_assert_true (gdk_content_formats_contain_gtype (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (window))),
      GDK_TYPE_TEXTURE));
  test_window_close (window);
}

static void
assert_fits (NqWindow *window)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  int minimum;

  test_window_settle (window);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  g_assert_cmpint (minimum, <=, 360);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, 360, &minimum, NULL, NULL, NULL);
  g_assert_cmpint (minimum, <=, 500);
}

static void
test_narrow_with_large_text (gconstpointer direction)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  gtk_widget_set_default_direction (GPOINTER_TO_INT (direction));

  NqWindow *window = test_window_open (15, "gallery", 360, 640);

  assert_fits (window);
  test_act (window, "app.gallery-view", "'classes'");
  assert_fits (window);
  gtk_widget_activate_action (test_find (window, GTK_TYPE_LIST_VIEW), "list.activate-item", "u", 0);
  assert_fits (window);
  test_act (window, "gallery.watch", NULL);
  assert_fits (window);
  test_act (window, "win.page", "'check'");
  test_act (window, "check.example", NULL);
  TEST_WAIT_UNTIL (test_shows_text (window, "missing"));
  assert_fits (window);
  test_act (window, "win.page", "'play'");
  assert_fits (window);

  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (get_square (window, 1, 2), get_square (window, 1, 1), &bounds));
  g_assert_cmpfloat (bounds.origin.x, >, 0);

  test_window_close (window);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static GtkIconPaintable *
look_up_icon (int size)
{
  return gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()),
                                     "edit-undo-symbolic", NULL, size, 1, GTK_TEXT_DIR_LTR, 0);
}

/* Whichever thread pushed an icon out of GTK's cache of a hundred would otherwise finalize it. */
static void
test_icons_outlive_the_cache (void)
{
  gpointer first = look_up_icon (1);

  g_object_add_weak_pointer (first, &first);
  g_object_unref (first);
  for (int size = 2; size <= 128; size++)
    g_object_unref (look_up_icon (size));
  g_assert_nonnull (first);
  g_object_remove_weak_pointer (first, &first);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/pages/play-advice", test_play_advice);
  g_test_add_func ("/pages/toast-leaves-the-board-clear", test_toast_leaves_the_board_clear);
  g_test_add_func ("/pages/move-takes-undo-from-toast", test_move_takes_undo_from_toast);
  g_test_add_func ("/pages/puzzle-joins-collection", test_puzzle_joins_collection);
  g_test_add_func ("/pages/learn", test_learn);
  g_test_add_func ("/pages/check", test_check);
  g_test_add_func ("/pages/export", test_export);
  g_test_add_func ("/pages/icons-outlive-the-cache", test_icons_outlive_the_cache);
  g_test_add_data_func ("/pages/narrow/left-to-right", GINT_TO_POINTER (GTK_TEXT_DIR_LTR),
                        test_narrow_with_large_text);
  g_test_add_data_func ("/pages/narrow/right-to-left", GINT_TO_POINTER (GTK_TEXT_DIR_RTL),
                        test_narrow_with_large_text);
  g_test_add_func ("/pages/long-alert-fits", test_long_alert_fits);
  g_test_add_func ("/pages/focus-survives-resizing", test_focus_survives_resizing);
  return g_test_run ();
}
