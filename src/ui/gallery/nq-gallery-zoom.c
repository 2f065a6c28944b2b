#include "ui/gallery/nq-gallery-zoom.h"

static const int sides[] = { 64, 88, 112, NQ_USUAL_BOARD_SIDE, 192, 256, 336 };

static NqGridZoom
get_level (GSettings *settings, int level)
{
  NqGridZoom zoom = { sides[level] == NQ_USUAL_BOARD_SIDE ? NQ_GRID_GROW : NQ_GRID_FIXED,
                      sides[level] };

  /* Eight abreast, the members of a class are smaller than other boards. */
  if (g_settings_get_enum (settings, "gallery-view") == NQ_VIEW_CLASSES)
    zoom.side = MAX (zoom.side * 3 / 4, sides[0]);
  return zoom;
}

NqGridZoom
nq_gallery_zoom_get (GSettings *settings)
{
  if (g_settings_get_boolean (settings, "gallery-fit"))
    return (NqGridZoom){ NQ_GRID_FIT, sides[0] };
  return get_level (settings, g_settings_get_int (settings, "gallery-zoom"));
}

int
nq_gallery_zoom_find_level (NqBoardGrid *grid, GSettings *settings, int step)
{
  int current = nq_board_grid_try_zoom (grid, nq_gallery_zoom_get (settings)).tile.side;
  int nearest = -1, least_change = G_MAXINT;

  for (int level = 0; level < (int) G_N_ELEMENTS (sides); level++)
    {
      int change =
          step * (nq_board_grid_try_zoom (grid, get_level (settings, level)).tile.side - current);

      if (change > 0 && change < least_change)
        {
          least_change = change;
          nearest = level;
        }
    }
  return nearest;
}

void
nq_gallery_zoom_step (NqBoardGrid *grid, GSettings *settings, int step)
{
  int level = nq_gallery_zoom_find_level (grid, settings, step);

  if (level < 0)
    return;

  g_settings_set_int (settings, "gallery-zoom", level);
  g_settings_set_boolean (settings, "gallery-fit", FALSE);
}
