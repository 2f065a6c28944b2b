#include "read/forms/nq-noise.h"

#include "read/forms/nq-labels.h"

#include <string.h>

#define MIN_TABLE_ROWS 3

/* All solutions and the distinct ones, for each size that fits here: OEIS A000170 and A002562. */
static const int known_counts[][2] = { { 1, 1 },        { 1, 1 },        { 0, 0 },
                                       { 0, 0 },        { 2, 1 },        { 10, 2 },
                                       { 4, 1 },        { 40, 6 },       { 92, 12 },
                                       { 352, 46 },     { 724, 92 },     { 2680, 341 },
                                       { 14200, 1787 }, { 73712, 9233 }, { 365596, 45752 } };

gboolean
nq_noise_is_numbering (const NqCandidates *candidates, const NqCandidate *candidate)
{
  const NqReadQueen *queens = nq_candidates_get_queens (candidates, candidate);
  int step = 0;

  for (guint i = 1; i < candidate->n_queens && nq_candidate_is_list (candidate); i++)
    {
      /* Narrow columns are numbered 8 9 0 1. */
      int this_step =
          queens[i - 1].row == 9 && queens[i].row == 0 ? 1 : queens[i].row - queens[i - 1].row;

      if (ABS (this_step) != 1 || (i > 1 && this_step != step))
        return FALSE;
      step = this_step;
    }
  return step != 0;
}

gboolean
nq_noise_is_mostly_one_number (const NqCandidates *candidates, const NqCandidate *list)
{
  const NqReadQueen *queens = nq_candidates_get_queens (candidates, list);
  guint n_low = 0, n_alike = 0;

  for (guint i = 0; i < list->n_queens; i++)
    {
      n_low += queens[i].row <= 1;
      n_alike += queens[i].row == queens[(i + 1) % list->n_queens].row;
    }
  return n_low + 1 >= list->n_queens || n_alike == list->n_queens;
}

gboolean
nq_noise_is_known_count (const NqCandidates *candidates, const NqCandidate *digits)
{
  gint64 number = 0;

  for (guint i = 0; i < digits->n_queens; i++)
    number = 10 * number + nq_candidates_get_queens (candidates, digits)[i].row;
  for (guint size = 0; size < G_N_ELEMENTS (known_counts); size++)
    if (number == known_counts[size][0] || number == known_counts[size][1])
      return TRUE;
  return FALSE;
}

/* Beyond the table, any count that is too large to store will do. */
static gboolean
is_count (int size, int count, gboolean of_distinct)
{
  if (size >= (int) G_N_ELEMENTS (known_counts))
    return count == G_MAXINT16;
  return size >= 0 && count == MIN (known_counts[size][of_distinct], G_MAXINT16);
}

static gboolean
pairs_sizes_with_counts (const NqCandidates *candidates, const NqCandidate *pairs)
{
  const NqReadQueen *queens = nq_candidates_get_queens (candidates, pairs);
  gboolean are_totals = TRUE, are_distinct = TRUE;

  for (guint i = 0; i < pairs->n_queens; i++)
    {
      are_totals &= is_count (queens[0].column + i, queens[i].row, FALSE);
      are_distinct &= is_count (queens[0].column + i, queens[i].row, TRUE);
    }
  return pairs->n_queens >= MIN_TABLE_ROWS && (are_totals || are_distinct);
}

static gboolean
is_next_row (const NqCandidates *candidates, const NqCandidate *row, const NqCandidate *next)
{
  return next != NULL && next->line <= row->line + 2 && next->n_queens >= 2
         && nq_labels_get_number (candidates, next, 0)
                == nq_labels_get_number (candidates, row, 0) + 1;
}

/* The size goes up by one, and the figure beside it is its count, or outgrows any row. */
static void
mark_table_rows (NqCandidates *candidates, const NqGroup *family)
{
  for (NqCandidate *first = family->first, *last; first != NULL;
       first = nq_candidate_get_next (last))
    {
      guint n_rows = 0, n_counts = 0;

      for (last = first; last->n_queens >= 2; last = nq_candidate_get_next (last))
        {
          n_rows++;
          n_counts += is_count (nq_labels_get_number (candidates, last, 0),
                                nq_labels_get_number (candidates, last, 1), FALSE);
          if (!is_next_row (candidates, last, nq_candidate_get_next (last)))
            break;
        }
      if (n_rows < MIN_TABLE_ROWS)
        continue;

      gboolean outgrows = nq_labels_get_number (candidates, last, 1) > 2 * (int) last->n_queens
                          && last->n_leading < 2;

      if (n_counts == n_rows || outgrows)
        for (NqCandidate *row = first; row != nq_candidate_get_next (last);
             row = nq_candidate_get_next (row))
          row->role = NQ_ROLE_TABLE;
    }
}

void
nq_noise_mark_tables (NqCandidates *candidates, const NqGroup *family)
{
  if (family->first->style.form == NQ_FORM_LIST)
    mark_table_rows (candidates, family);
  else if (family->first->style.form == NQ_FORM_PAIRS)
    NQ_FOR_EACH_MEMBER (pairs, family)
  if (pairs_sizes_with_counts (candidates, pairs))
    pairs->role = NQ_ROLE_TABLE;
}

/* The stack of "[0, 2, -1, -1]" is two deep. */
static guint
get_depth (const NqCandidates *candidates, const NqCandidate *stack)
{
  guint depth = stack->n_queens;

  while (depth > 0 && nq_candidates_get_queens (candidates, stack)[depth - 1].row < 0)
    depth--;
  return depth;
}

static gboolean
grows_into (const NqCandidates *candidates, const NqCandidate *stack, const NqCandidate *next)
{
  guint depth = get_depth (candidates, stack);

  return next != NULL && depth > 0 && get_depth (candidates, next) == depth + 1
         && memcmp (nq_candidates_get_queens (candidates, stack),
                    nq_candidates_get_queens (candidates, next), depth * sizeof (NqReadQueen))
                == 0;
}

/* A search of another size starts where the first queen goes back. */
static NqCandidate *
find_search_end (const NqCandidates *candidates, NqCandidate *stack, guint *size)
{
  int place = 0;

  for (*size = 0; stack != NULL; stack = nq_candidate_get_next (stack))
    {
      if (get_depth (candidates, stack) == 0)
        continue;

      NqReadQueen first = nq_candidates_get_queens (candidates, stack)[0];

      if (*size > 0 && first.column + first.row < place)
        break;
      place = first.column + first.row;
      *size = MAX (*size, stack->n_queens);
      *size = MAX (*size, (guint) nq_candidates_get_needed_size (candidates, stack));
    }
  return stack;
}

gboolean
nq_noise_mark_stacks (NqCandidates *candidates, const NqGroup *family)
{
  guint n_pushes = 0, size;
  gboolean has_rejects = FALSE;

  NQ_FOR_EACH_MEMBER (stack, family)
  n_pushes += grows_into (candidates, stack, nq_candidate_get_next (stack));
  if (n_pushes < 2 || 20 * n_pushes < family->length)
    return FALSE;

  for (NqCandidate *stack = family->first, *end; stack != NULL;)
    for (end = find_search_end (candidates, stack, &size); stack != end;
         stack = nq_candidate_get_next (stack))
      {
        guint depth = get_depth (candidates, stack);

        if (depth >= MAX (size, 1))
          continue;
        stack->role = NQ_ROLE_PARTIAL;
        has_rejects |= !nq_candidates_has_own_rows (candidates, stack, depth);
      }
  return has_rejects;
}
