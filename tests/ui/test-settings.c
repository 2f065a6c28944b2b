/* What the main menu and the window's frame change, as far as the screen shows it. */

#include "support/test-window.h"
#include "ui/widgets/nq-widget.h"

static GSettings *
get_settings (NqWindow *window)
{
  return nq_workspace_get_settings (nq_window_get_workspace (window));
}

static void
assert_theme (NqWindow *window, NqTheme theme)
{
  NqTile *tile = test_wait_for_tile (window, "Solution 1,");

  g_assert_cmpuint (test_count_on_screen (tile, nq_palette_get (theme)->dark_square), >, 5000);
}

static void
test_styles_repaint_the_boards (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);

  assert_theme (window, NQ_THEME_LIGHT);
  test_act (window, "app.color-scheme", "'dark'");
  assert_theme (window, NQ_THEME_DARK);
  test_act (window, "app.color-scheme", "'light'");
  test_act (window, "app.high-contrast", NULL);
  assert_theme (window, NQ_THEME_CONTRAST_LIGHT);
  test_window_close (window);
}

static void
test_size_is_remembered (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autoptr (GSettings) settings = g_object_ref (get_settings (window));
  int width, height;

  test_window_resize (window, 400);
  gtk_window_close (GTK_WINDOW (window));
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_assert_cmpint (width, ==, 400);
}

static void
test_presented_text_is_large (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1900, 1100);
  g_autoptr (GdkMonitor) monitor =
      g_list_model_get_item (gdk_display_get_monitors (gdk_display_get_default ()), 0);
  GdkRectangle screen;

  gdk_monitor_get_geometry (monitor, &screen);
  test_act (window, "win.present", NULL);
  for (guint i = 0; nq_page_names[i] != NULL; i++)
    {
      NqPage *page = nq_window_show_page (window, nq_page_names[i]);

      if (test_try_action (window, "check.example", NULL))
        TEST_WAIT_UNTIL (test_shows_text (window, "missing"));
      test_window_settle (window);

      g_autoptr (GPtrArray) labels = test_find_all (page, GTK_TYPE_LABEL);

      g_assert_cmpuint (labels->len, >, 3);
      for (guint j = 0; j < labels->len; j++)
        {
          g_test_message ("%s", gtk_label_get_text (labels->pdata[j]));
          g_assert_cmpfloat (nq_widget_get_text_size (labels->pdata[j]), >=, screen.height / 36.0);
        }
    }
  test_window_close (window);
}

static void
test_board_is_copied_as_an_image (void)
{
  NqWindow *window = test_window_open (4, "gallery", 1040, 740);
  g_auto (GValue) value = G_VALUE_INIT;

  test_act (window, "gallery.go-to", "uint32 1");
  test_act (window, "win.copy-as", "'image'");

  GdkContentProvider *content =
      gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window)));

  g_assert_nonnull (content);
  g_assert_true (
      gdk_content_provider_get_value (content, g_value_init (&value, GDK_TYPE_TEXTURE), NULL));

  GdkTexture *texture = g_value_get_object (&value);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture), gdk_texture_get_height (texture));

  gdk_texture_download (texture, cairo_image_surface_get_data (image),
                        cairo_image_surface_get_stride (image));
  cairo_surface_mark_dirty (image);

  g_autoptr (TestPixels) board = test_pixels_new (image, 4, NQ_THEME_PAPER);

  test_pixels_assert_queens (board, board->palette->queen, "a3 b1 c4 d2");
  test_window_close (window);
}

static void
test_dropped_text_is_checked (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (test_find (window, ADW_TYPE_VIEW_STACK));
  g_autoptr (GObject) target = g_list_model_get_item (controllers, 0);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_accepted = FALSE;

  g_value_set_static_string (g_value_init (&value, G_TYPE_STRING), "2 4 1 3\n");
  g_signal_emit_by_name (target, "drop", &value, 0.0, 0.0, &is_accepted);
  g_assert_true (is_accepted);
  TEST_WAIT_UNTIL (test_shows_text (window, "1 valid"));
  g_clear_object (&controllers);
  g_clear_object (&target);
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/settings/styles-repaint-the-boards", test_styles_repaint_the_boards);
  g_test_add_func ("/settings/presented-text-is-large", test_presented_text_is_large);
  g_test_add_func ("/settings/board-is-copied-as-an-image", test_board_is_copied_as_an_image);
  g_test_add_func ("/settings/dropped-text-is-checked", test_dropped_text_is_checked);
  g_test_add_func ("/settings/size-is-remembered", test_size_is_remembered);
  return g_test_run ();
}
