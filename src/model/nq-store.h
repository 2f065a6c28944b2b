/* The player's games and collection. It loads them in a worker, and saves after every change.
 *
 * It emits "collection-changed", and "trouble" with a message for the player. */

#pragma once

#include "core/board/nq-symmetry.h"
#include "model/nq-game.h"

typedef enum
{
  NQ_FIND_NONE, /* the board is not solved by the player's own last move */
  NQ_FIND_AIDED,
  NQ_FIND_NEW,
  NQ_FIND_IMAGE, /* new, but a rotation or reflection of an earlier find */
  NQ_FIND_AGAIN,
} NqFindKind;

typedef struct
{
  NqFindKind kind;
  NqSolution earlier;  /* for an image: the earlier find */
  NqSymmetry relation; /* and what turns it into this one */
} NqFind;

#define NQ_TYPE_STORE (nq_store_get_type ())
G_DECLARE_FINAL_TYPE (NqStore, nq_store, NQ, STORE, GObject)

NqStore *nq_store_new (const char *folder);

/* Owned by the store. */
NqGame *nq_store_get_game (NqStore *self, int size);

/* What the latest move found, until a game changes again. */
NqFind nq_store_get_find (NqStore *self, int size);

gboolean nq_store_has_found (NqStore *self, NqSolution solution);
gboolean nq_store_has_found_class (NqStore *self, NqSolution solution);
guint nq_store_count_found (NqStore *self, int size, guint *n_classes);

/* The collection of one size, as a sorted array of NqRows that the store owns. */
const GArray *nq_store_list_found (NqStore *self, int size);

/* Whether it is loading or saving. */
gboolean nq_store_is_busy (NqStore *self);

/* Tries again to save what a full disk, say, has refused. The application waits for it. */
void nq_store_flush (NqStore *self);
