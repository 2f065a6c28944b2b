#include "read/forms/nq-candidates.h"

#define MAX_GROWTH (1U << 20)
#define MAX_GROUPS 100000

/* A GArray doubles, which at this scale would waste hundreds of megabytes. */
static gpointer
make_room (gpointer array, gsize item_size, guint length, guint *room)
{
  if (length < *room)
    return array;

  *room += CLAMP (*room, 64, MAX_GROWTH);
  return g_realloc_n (array, *room, item_size);
}

void
nq_candidates_add_queen (NqCandidates *self, int column, int row)
{
  self->queens = make_room (self->queens, sizeof (NqReadQueen), self->n_queens, &self->queen_room);
  self->queens[self->n_queens++] = (NqReadQueen){ CLAMP (column, -G_MAXINT16, G_MAXINT16),
                                                  CLAMP (row, -G_MAXINT16, G_MAXINT16) };
  self->n_pending++;
}

void
nq_candidates_add (NqCandidates *self, NqTokens *tokens, NqCandidate candidate)
{
  candidate.line = nq_tokens_get (tokens, candidate.first_token)->line;
  candidate.last_line = nq_tokens_get (tokens, candidate.last_token)->line;
  candidate.first_queen = self->n_queens - self->n_pending;
  candidate.n_queens = self->n_pending;
  candidate.family = nq_hash_mix (candidate.family, candidate.style.form);
  if (candidate.role == NQ_ROLE_BLANK)
    candidate.role = NQ_ROLE_BOARD;

  self->all = make_room (self->all, sizeof (NqCandidate), self->length, &self->room);
  self->all[self->length++] = candidate;
  self->n_pending = 0;
}

void
nq_candidates_clear (NqCandidates *self)
{
  g_free (self->all);
  g_free (self->queens);
}

GArray *
nq_candidates_group (NqCandidates *self, gboolean by_length)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL); /* from 1 */
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (NqGroup));

  for (guint i = 0; i < self->length; i++)
    {
      NqCandidate *candidate = &self->all[i];
      guint length = by_length ? candidate->n_queens : 0;
      gpointer key = GUINT_TO_POINTER (candidate->family + 8 * length);

      /* Where every line has words of its own, the words tell nothing. */
      if (groups->len >= MAX_GROUPS && !g_hash_table_contains (places, key))
        {
          candidate->family = candidate->style.form;
          key = GUINT_TO_POINTER (candidate->family + 8 * length);
        }

      guint place = GPOINTER_TO_UINT (g_hash_table_lookup (places, key));

      if (place == 0)
        {
          g_array_append_vals (groups, &(NqGroup){ candidate, candidate }, 1);
          place = groups->len;
          g_hash_table_insert (places, key, GUINT_TO_POINTER (place));
        }

      NqGroup *group = &g_array_index (groups, NqGroup, place - 1);

      group->last->to_next = candidate - group->last;
      group->last = candidate;
      group->length++;
      candidate->to_next = 0;
    }
  return groups;
}

NqExtent
nq_candidates_get_extent (const NqCandidates *self, const NqCandidate *candidate)
{
  const NqReadQueen *queens = nq_candidates_get_queens (self, candidate);
  NqExtent extent = { { G_MAXINT16, G_MAXINT16 }, { 0, 0 } };

  for (guint i = 0; i < candidate->n_queens; i++)
    {
      NqSquare queen = { queens[i].column, queens[i].row };

      if (nq_candidate_is_list (candidate))
        queen.column = i;
      if (queen.column < 0 || queen.row < 0)
        continue;
      extent.low.column = MIN (extent.low.column, queen.column);
      extent.low.row = MIN (extent.low.row, queen.row);
      extent.high.column = MAX (extent.high.column, queen.column);
      extent.high.row = MAX (extent.high.row, queen.row);
    }
  return extent;
}

int
nq_candidates_get_needed_size (const NqCandidates *self, const NqCandidate *candidate)
{
  NqExtent extent = nq_candidates_get_extent (self, candidate);
  int n_rows = extent.high.row + (extent.low.row == 0);

  if (nq_candidate_is_list (candidate))
    return n_rows;
  return MAX (n_rows, extent.high.column + (extent.low.column == 0));
}

guint
nq_candidates_count_near (const NqCandidates *self, const NqCandidate *candidate, int size)
{
  const NqReadQueen *queens = nq_candidates_get_queens (self, candidate);
  guint count = 0;

  for (guint i = 0; i < candidate->n_queens; i++)
    count += queens[i].row >= -1 && queens[i].row <= size + 1
             && (nq_candidate_is_list (candidate) || queens[i].column <= size + 1);
  return count;
}

gboolean
nq_candidates_has_own_rows (const NqCandidates *self, const NqCandidate *candidate, guint n_queens)
{
  const NqReadQueen *queens = nq_candidates_get_queens (self, candidate);
  guint8 is_taken[NQ_MAX_READ_SIZE + 1] = { FALSE };

  for (guint i = 0; i < n_queens; i++)
    if (queens[i].row < 0 || queens[i].row > NQ_MAX_READ_SIZE || is_taken[queens[i].row]++)
      return FALSE;
  return TRUE;
}
