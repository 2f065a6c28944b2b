#include "ui/gallery/nq-solution-tile.h"

#include "core/text/nq-captions.h"
#include "core/text/nq-text.h"

void
nq_tile_show_solution (NqTile *tile, NqWorkspace *workspace, NqSolution solution, const char *note,
                       gboolean for_class)
{
  NqStore *store = nq_workspace_get_store (workspace);
  guint number =
      nq_catalog_get_number (nq_workspace_get_catalog (workspace), NQ_LISTING_ALL, solution);
  gboolean is_found =
      for_class ? nq_store_has_found_class (store, solution) : nq_store_has_found (store, solution);
  g_autoptr (NqScene) scene = nq_scene_new_for_solution (solution);
  g_autofree char *title = number > 0 ? nq_caption_solution (number) : g_strdup ("…");
  const NqCounts *counts = nq_catalog_get_counts (nq_workspace_get_catalog (workspace));
  g_autofree char *widest = counts != NULL ? nq_caption_solution (counts->total) : NULL;

  nq_tile_set_content (tile, &(NqTileContent){ scene, title, NQ_GROUPED (number), note,
                                               is_found ? NQ_BADGE_FOUND : NQ_BADGE_NONE, widest });
}
