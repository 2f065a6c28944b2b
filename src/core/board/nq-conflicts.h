/* Which queens attack each other, on a board of any size with any number of queens. */

#pragma once

#include "core/board/nq-square.h"

typedef struct
{
  NqSquare from;
  NqSquare to;
} NqAttack;

typedef struct
{
  guint64 n_pairs;    /* queens that share a line, even with a third between them */
  GArray *attacks;    /* NqAttack from each queen to the one before it on a line they share */
  gboolean *involved; /* one for each queen, in the order given */
} NqConflicts;

/* Takes time in step with @size and @n_queens. The queens stand on different squares, in reading
 * order by columns or by rows. Free the result with nq_conflicts_free(). */
NqConflicts *nq_conflicts_find (int size, const NqSquare *queens, guint n_queens);
void nq_conflicts_free (NqConflicts *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqConflicts, nq_conflicts_free)
