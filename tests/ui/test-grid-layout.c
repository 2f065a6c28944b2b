/* The arithmetic of the grid of boards, over many sizes of window. */

#include "ui/grid/nq-grid-layout.h"

static NqGridRoom
make_room (guint n_items, gboolean has_groups, int width, int height)
{
  return (NqGridRoom){ n_items, has_groups, 8, width, height, { 96, 36, 50, 19, 17 } };
}

static void
assert_within_width (const NqGridRoom *room, const NqGridLayout *layout)
{
  g_assert_cmpint (nq_grid_layout_get_item_left (layout, 0), >=, 0);
  g_assert_cmpint (nq_grid_layout_get_item_left (layout, layout->n_columns - 1)
                       + layout->item_width,
                   <=, room->width);
  g_assert_cmpint (layout->item_width, <=, layout->column_pitch);
  g_assert_cmpint (layout->tile.side % room->board_size, ==, 0);
}

static void
test_twelve_come_in_even_rows (void)
{
  for (int width = 340; width <= 3800; width += 37)
    for (int height = 400; height <= 2100; height += 113)
      {
        NqGridRoom room = make_room (12, FALSE, width, height);
        NqGridLayout layout;

        g_assert_true (nq_grid_layout_fit (&room, 48, &layout));
        g_assert_cmpint (12 % layout.n_columns, ==, 0);
        g_assert_cmpint (layout.top, >=, 0);
        g_assert_cmpfloat (nq_grid_layout_get_height (&layout), <=, height);
        assert_within_width (&room, &layout);
        g_assert_cmpint (12 % nq_grid_layout_new (&room, 144).n_columns, ==, 0);
      }
}

static void
test_nothing_sticks_out (void)
{
  for (int width = 320; width <= 2000; width += 13)
    for (int side = 64; side <= 336; side += 34)
      for (int has_groups = FALSE; has_groups <= TRUE; has_groups++)
        {
          NqGridRoom room = make_room (14772512, has_groups, width, 600);
          NqGridLayout layout = nq_grid_layout_new (&room, side);

          assert_within_width (&room, &layout);
          g_assert_cmpuint (nq_grid_layout_get_row_at (
                                &layout, nq_grid_layout_get_item_top (&layout, room.n_items - 1)),
                            ==, layout.n_rows - 1);
          g_assert_false (nq_grid_layout_fit (&room, 48, &layout));
        }
}

static void
test_captions_shorten_and_are_not_cut (void)
{
  NqCaptionSizes captions = { 96, 80, 170, 19, 17 };

  g_assert_cmpint (nq_tile_shape_new (192, &captions).n_note_lines, ==, 1);
  g_assert_cmpint (nq_tile_shape_new (112, &captions).n_note_lines, ==, 2);
  g_assert_true (nq_tile_shape_new (112, &captions).has_long_title);
  g_assert_cmpint (nq_tile_shape_new (88, &captions).n_note_lines, ==, 0);
  g_assert_false (nq_tile_shape_new (88, &captions).has_long_title);
  g_assert_cmpint (nq_tile_shape_new (48, &captions).width, >=, captions.short_width);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid-layout/twelve-come-in-even-rows", test_twelve_come_in_even_rows);
  g_test_add_func ("/grid-layout/nothing-sticks-out", test_nothing_sticks_out);
  g_test_add_func ("/grid-layout/captions-shorten-and-are-not-cut",
                   test_captions_shorten_and_are_not_cut);
  return g_test_run ();
}
