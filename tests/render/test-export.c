/* The boards in exported files, as other programs draw them. */

#include "support/test-command.h"
#include "support/test-pixels.h"

#include <glib/gstdio.h>

/* @export prints a file, and @convert turns that into a PNG. */
static void
assert_exported (const char *export, const char *convert, const char *expected)
{
  g_autofree char *path = NULL;

  g_close (g_file_open_tmp ("nqueens-XXXXXX.png", &path, NULL), NULL);

  g_autofree char *line =
      g_strdup_printf ("nqueens export 8 --output - %s | %s > '%s'", export, convert, path);

  test_assert_prints (line, "");

  g_autoptr (TestPixels) board =
      test_pixels_new (cairo_image_surface_create_from_png (path), 8, NQ_THEME_PAPER);

  g_unlink (path);
  test_pixels_assert_queens (board, board->palette->queen, expected);
}

static void
test_png (void)
{
  assert_exported ("--type png --limit 1", "cat", "a8 b4 c1 d3 e6 f2 g7 h5");
}

static void
test_svg (void)
{
  assert_exported ("--type svg --view unique --from 12 --limit 1", "rsvg-convert",
                   "a6 b3 c7 d4 e1 f8 g2 h5");
}

static void
test_pdf (void)
{
  assert_exported ("--type pdf --from 92 --limit 1", "pdftoppm -png", "a1 b5 c8 d6 e3 f7 g2 h4");
}

static void
test_sheet (void)
{
  assert_exported ("--type pdf --from 92", "pdftoppm -png -r 300", "a1 b5 c8 d6 e3 f7 g2 h4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exported/png", test_png);
  g_test_add_func ("/exported/svg", test_svg);
  g_test_add_func ("/exported/pdf", test_pdf);
  g_test_add_func ("/exported/sheet", test_sheet);
  return g_test_run ();
}
