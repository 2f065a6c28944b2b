/* A page of the window. It owns its widgets and models, and reaches another page only through a
 * window action. */

#pragma once

#include "export/nq-export.h"
#include "model/nq-workspace.h"

#include <adwaita.h>

/* What a page has to copy, export or print. */
typedef struct
{
  NqExport export; /* its kind is the one to suggest; its scene is NULL if no board is shown */
  gboolean has_more;
  NqExportKind more; /* what there is besides the board */
  guint64 first;     /* the bounds of that one's range */
  guint64 last;
  guint number; /* of the board, if it is a solution */
  guint class_number;
} NqOffer;

#define NQ_TYPE_PAGE (nq_page_get_type ())
G_DECLARE_INTERFACE (NqPage, nq_page, NQ, PAGE, GtkWidget)

struct _NqPageInterface
{
  GTypeInterface parent_iface;

  void (*fill_offer) (NqPage *self, NqOffer *offer);
};

/* Release the offer with nq_offer_clear(). */
NqOffer nq_page_get_offer (NqPage *self, NqWorkspace *workspace);
void nq_offer_clear (NqOffer *self);

/* Passes a board to another page, through one of the window's actions that take one. */
void nq_page_hand_over (NqPage *self, const char *action, const NqPosition *queens);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqOffer, nq_offer_clear)
