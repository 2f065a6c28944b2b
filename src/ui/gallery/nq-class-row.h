/* A symmetry class as a group: a heading, and its members side by side.
 *
 * It emits "member-pressed" with the member's place. */

#pragma once

#include "model/nq-workspace.h"
#include "ui/widgets/nq-board-list.h"

#define NQ_TYPE_CLASS_ROW (nq_class_row_get_type ())
G_DECLARE_FINAL_TYPE (NqClassRow, nq_class_row, NQ, CLASS_ROW, GtkWidget)

NqClassRow *nq_class_row_new (void);

/* For an NqListStyle. Members are smaller than the tiles of a grid at the same zoom. */
NqListFit nq_class_row_fit (GtkWidget *list, int side, int width, guint n_items);

/* @selected is highlighted if it is a member. */
void nq_class_row_show (NqClassRow *self, NqWorkspace *workspace, NqSolution representative,
                        guint class_number, NqListFit fit, NqSolution selected);

NqSolution nq_class_row_get_member (NqClassRow *self, guint place);

/* For an NqListStyle: the tile of the selected member, or NULL. */
GtkWidget *nq_class_row_get_highlight (GtkWidget *row);
