#include "ui/check/nq-finding-grid.h"

#include "ui/widgets/nq-board-list.h"

#include <glib/gi18n.h>

#define TILE_SIDE 136

struct _NqFindingGrid
{
  AdwBin parent_instance;

  NqReview *review;
  NqBoardList *list;
  GListModel *findings;
};

G_DEFINE_FINAL_TYPE (NqFindingGrid, nq_finding_grid, ADW_TYPE_BIN)

NqScene *
nq_finding_make_scene (NqFinding *finding)
{
  GArray *queens = nq_finding_get_queens (finding);

  return nq_scene_new (nq_finding_get_size (finding), (NqSquare *) queens->data, queens->len);
}

static void
bind_tile (GtkWidget *cell, gpointer item, guint position, NqListFit fit, gpointer data)
{
  static const NqBadge badges[NQ_N_FILTERS] = { NQ_BADGE_NONE, NQ_BADGE_WRONG, NQ_BADGE_REPEATED,
                                                NQ_BADGE_MISSING };
  g_autoptr (NqScene) scene = nq_finding_make_scene (item);

  nq_tile_set_side (NQ_TILE (cell), fit.side);
  nq_tile_set_content (NQ_TILE (cell), &(NqTileContent){ scene, nq_finding_get_title (item), NULL,
                                                         nq_finding_get_status (item),
                                                         badges[nq_finding_get_kind (item)] });
}

static void
follow_review (NqFindingGrid *self)
{
  if (g_set_object (&self->findings, nq_review_get_findings (self->review)))
    nq_board_list_set_model (self->list, self->findings);
  if (nq_review_get_finding (self->review) != NULL)
    nq_board_list_select (self->list, nq_review_get_position (self->review));
}

static void
on_selected (NqFindingGrid *self, guint position)
{
  nq_review_select (self->review, position);
}

static void
on_activated (NqFindingGrid *self, guint position)
{
  nq_review_select (self->review, position);
  gtk_widget_activate_action (GTK_WIDGET (self), "check.open-board", NULL);
}

void
nq_finding_grid_set_review (NqFindingGrid *self, NqReview *review)
{
  g_return_if_fail (NQ_IS_FINDING_GRID (self) && self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "notify::findings", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::finding", G_CALLBACK (follow_review), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
nq_finding_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_FINDING_GRID (widget)->list));
}

static void
nq_finding_grid_finalize (GObject *object)
{
  NqFindingGrid *self = NQ_FINDING_GRID (object);

  g_clear_object (&self->review);
  g_clear_object (&self->findings);

  G_OBJECT_CLASS (nq_finding_grid_parent_class)->finalize (object);
}

static void
nq_finding_grid_class_init (NqFindingGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_finding_grid_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = nq_finding_grid_grab_focus;
}

static void
nq_finding_grid_init (NqFindingGrid *self)
{
  static const NqListStyle tiles = { TRUE, nq_tile_grid_create, bind_tile, nq_tile_grid_fit };

  self->list = nq_board_list_new (&tiles, self, _ ("Checked boards"));
  nq_board_list_set_side (self->list, TILE_SIDE);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "activated", G_CALLBACK (on_activated), self,
                           G_CONNECT_SWAPPED);
}
