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

/* Finds the lit band at the right edge of a 16:9 slide, and reads the text that lies on it. */
static void
assert_lit (const char *listing, int step, const char *expected)
{
  g_autofree char *slide = g_strdup_printf (
      "nqueens export 4 --what slides --paper 16:9 --listing %s --from %d --limit 1 --type pdf --output -",
      listing, step);
  NqColor lit = nq_palette_get (NQ_THEME_PAPER)->accent;
  g_autofree char *line = g_strdup_printf (
      "y=$(%s | pdftoppm -r 72 -x 930 -W 1 -H 300 | tail -c 900 | od -v -An -w3 -tx1 | tr -d ' ' | grep -n -m1 %06x | cut -d: -f1);"
      "%s | pdftotext -layout -x 530 -y $((y + 6)) -W 420 -H 10 - - | tr -d '\\f' | xargs | sed 's/^[0-9]* //'",
      slide, lit, slide);

  test_assert_prints (line, expected);
}

static void
test_lit_line (void)
{
  assert_lit ("pseudocode", 1, "else (row is safe):\n");
  assert_lit ("recursive-c", 0, "decide_position(0);\n");
  assert_lit ("recursive-c", 2, "decide_position(col + 1);\n");
  assert_lit ("recursive-python", 3, "if row == r:\n");
  assert_lit ("stack-c", 4, "if (abs(row - r) == abs(col - c))\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exported/png", test_png);
  g_test_add_func ("/exported/svg", test_svg);
  g_test_add_func ("/exported/pdf", test_pdf);
  g_test_add_func ("/exported/sheet", test_sheet);
  g_test_add_func ("/exported/lit-line", test_lit_line);
  return g_test_run ();
}
