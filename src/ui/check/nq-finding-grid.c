#include "ui/check/nq-finding-grid.h"

#include "ui/grid/nq-board-grid.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>

struct _NqFindingGrid
{
  AdwBin parent_instance;

  NqReview *review;
  NqBoardGrid *list;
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
bind_tile (GtkWidget *cell, gpointer item, guint position, gpointer data)
{
  static const NqBadge badges[NQ_N_FILTERS] = { NQ_BADGE_NONE, NQ_BADGE_WRONG, NQ_BADGE_REPEATED,
                                                NQ_BADGE_MISSING };
  g_autoptr (NqScene) scene = nq_finding_make_scene (item);

  nq_tile_set_content (NQ_TILE (cell),
                       &(NqTileContent){ scene,
                                         { nq_finding_get_title (item), nq_finding_get_title (item),
                                           nq_finding_get_status (item) },
                                         badges[nq_finding_get_kind (item)] });
}

static void
follow_review (NqFindingGrid *self)
{
  static const NqGridSource tiles = { bind_tile };

  if (g_set_object (&self->findings, nq_review_get_findings (self->review)))
    nq_board_grid_set_model (self->list, self->findings, &tiles, self);
  if (nq_review_get_finding (self->review) != NULL)
    nq_board_grid_select (self->list, (NqGridPlace){ nq_review_get_position (self->review) }, TRUE);
}

static void
on_selected (NqFindingGrid *self)
{
  nq_review_select (self->review, nq_board_grid_get_selected (self->list).item);
}

static void
on_activated (NqFindingGrid *self)
{
  nq_review_select (self->review, nq_board_grid_get_selected (self->list).item);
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
  self->list = g_object_new (NQ_TYPE_BOARD_GRID, NULL);
  nq_board_grid_set_sample (self->list, 1, &(NqCaption){ "", "", _ ("Missing") });
  nq_widget_set_accessible_name (GTK_WIDGET (self->list), _ ("Checked boards"));
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->list, NULL));
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "activated", G_CALLBACK (on_activated), self,
                           G_CONNECT_SWAPPED);
}
