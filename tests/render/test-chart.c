/* The chart of the methods' work, read back from its pixels. */

#include "render/nq-chart.h"
#include "support/test-pixels.h"

#define WIDTH 800
#define HEIGHT 600
#define NOWHERE (-1)

/* Paints backtracking as a level line up to size @reach. Returns how far down that crosses the
 * right of the chart. */
static int
find_line (NqTheme theme, guint64 placements, int reach)
{
  NqChartLook look = { nq_palette_get (theme), 20 };
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (image);
  NqEfforts efforts = { 0 };
  int found = NOWHERE;

  for (int size = 1; size <= reach; size++)
    efforts.placements[size][0] = placements;
  nq_set_color (cr, look.palette->background, 1);
  cairo_paint (cr);
  nq_paint_chart (cr, &efforts, 8, (NqBox){ 0, 0, WIDTH, HEIGHT }, &look);
  cairo_destroy (cr);
  cairo_surface_flush (image);

  const guint32 *pixels = (const void *) cairo_image_surface_get_data (image);

  for (int y = 0; y < HEIGHT; y++)
    if (test_color_is_near (pixels[y * WIDTH + WIDTH * 9 / 10] & 0xffffff, look.palette->accent))
      found = y;
  cairo_surface_destroy (image);
  return found;
}

static void
test_scale_is_logarithmic (void)
{
  for (NqTheme theme = 0; theme < NQ_N_THEMES; theme++)
    {
      int low = find_line (theme, 10, 14), middle = find_line (theme, 10000, 14);
      int high = find_line (theme, 10000000, 14);

      g_assert_cmpint (high, >, 0);
      g_assert_cmpint (low - middle, >, 50);
      g_assert_cmpfloat_with_epsilon (low - middle, middle - high, 2.5);
    }
}

static void
test_line_ends_where_the_search_has_got_to (void)
{
  g_assert_cmpint (find_line (NQ_THEME_LIGHT, 10000, 10), ==, NOWHERE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chart/scale-is-logarithmic", test_scale_is_logarithmic);
  g_test_add_func ("/chart/line-ends-where-the-search-has-got-to",
                   test_line_ends_where_the_search_has_got_to);
  return g_test_run ();
}
