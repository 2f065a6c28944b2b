#include "read/nq-steps.h"

#define MIN_TABLE_ROWS 3
#define N_SIZES 17

/* For each size, how many solutions it has and how many classes: OEIS A000170 and A002562. */
static const int counts[2][N_SIZES] = {
  { 1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512 },
  { 1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955 },
};

/* A queen's numbers saturate, as the counts of all large sizes do. */
static gboolean
is_count (const int *table, int size, int number)
{
  return size >= 0 && number == MIN (table[MIN (size, N_SIZES - 1)], G_MAXINT16);
}

/* "2 10 4 40" or "(4, 2) (5, 10) (6, 4)". As a list, "1 0 0 2" may as well be a wrong board. */
static gboolean
lists_counts (const NqCandidate *run, const int *table)
{
  const NqReadQueen *queens = run->queens;

  if (run->n_queens < MIN_TABLE_ROWS || queens[0].row == G_MAXINT16)
    return FALSE;

  for (int size = 1; size < N_SIZES; size++)
    {
      int i = 0;

      while (i < (int) run->n_queens && is_count (table, size + i, queens[i].row))
        i++;
      if (i == (int) run->n_queens)
        return run->is_list ? table[MIN (size + i, N_SIZES) - 1] >= 10 : queens[0].column == size;
    }
  return FALSE;
}

/* From line to line the size goes up by one, and the figure beside it is its count, as in
 * "8 92 12", or outgrows any row. Returns the last row. */
static NqCandidate *
mark_table_rows (NqCandidate *first)
{
  NqCandidate *last = first;
  int n_rows = 0, n_counts = 0, n_large = 0;

  for (NqCandidate *row = first; row != NULL && row->n_queens >= 3;
       row = nq_candidate_get_next (row))
    {
      int size = nq_candidate_get_number (first, 0) + n_rows;

      if (nq_candidate_get_number (row, 0) != size || row->line > last->line + 2)
        break;
      n_counts += is_count (counts[0], size, nq_candidate_get_number (row, 1));
      n_large += nq_candidate_get_number (row, 1) > MAX (2 * (int) row->n_queens, size)
                 && row->n_leading < 2;
      n_rows++;
      last = row;
    }

  for (NqCandidate *row = first; row != NULL && row <= last; row = nq_candidate_get_next (row))
    if (n_rows >= MIN_TABLE_ROWS
        && ((n_counts == n_rows && nq_candidate_get_number (last, 0) > 4) || n_large > 1))
      row->role = NQ_ROLE_TABLE;
  return last;
}

/* Serial numbers count up, "1098", "1099", "1100", and may start again for the next size. "14200"
 * is the count for 12×12. */
void
nq_noise_mark_figures (const NqGroup *family)
{
  gint64 first = 0, previous = 0;
  gboolean are_serial = TRUE;

  NQ_FOR_EACH_MEMBER (digits, family)
    {
      gint64 value = 0;

      for (guint i = 0; i < digits->n_queens; i++)
        value = 10 * value + digits->queens[i].row;
      if (digits == family->first)
        first = value;
      are_serial &= value == first || (value == previous + 1 && digits[-1].to_next != 1);
      previous = value;
      for (int size = 0; size < N_SIZES; size++)
        digits->needs_family |= value == counts[0][size];
    }

  NQ_FOR_EACH_MEMBER (digits, family)
    if (are_serial && previous > first)
      digits->role = NQ_ROLE_TEXT;
}

void
nq_noise_mark_tables (const NqGroup *family)
{
  NqForm form = family->first->style.form;

  if (form == NQ_FORM_LIST || form == NQ_FORM_PAIRS)
    NQ_FOR_EACH_MEMBER (run, family)
      {
        if (lists_counts (run, counts[0]) || lists_counts (run, counts[1]))
          run->role = NQ_ROLE_TABLE;
        if (form == NQ_FORM_LIST)
          run = mark_table_rows (run);
      }
}

/* With -1 for @unused, the stack "[0, 2, -1, -1]" is two deep. */
static guint
get_depth (const NqCandidate *stack, int unused)
{
  guint depth = stack->n_queens;

  while (depth > 0 && stack->queens[depth - 1].row <= unused)
    depth--;
  return depth;
}

/* Whether the next of its family is @stack with one more queen. A picture's queens are in the
 * order of its rows, so there the new one may be anywhere. */
static gboolean
grows (NqCandidate *stack, int unused)
{
  const NqCandidate *next = stack + stack->to_next;
  const NqReadQueen *ours = stack->queens, *theirs = next->queens;
  guint depth = get_depth (stack, unused), n_shared = 0;

  if (depth < 2 || get_depth (next, unused) != depth + 1 || next->size != stack->size
      || nq_candidate_is_numbering (next))
    return FALSE;

  for (guint i = 0; i <= depth && n_shared < depth; i++)
    n_shared += ours[n_shared].column == theirs[i].column && ours[n_shared].row == theirs[i].row;

  /* Neither "0 0" and "0 0 0" nor "1 0 0 0" and "1 1 0 0", in a matrix, are a stack. */
  return n_shared == depth && nq_candidate_has_own_rows (next, depth + (unused == 0));
}

/* A search of another size starts where the first queen goes back. */
static NqCandidate *
find_search_end (NqCandidate *stack, int unused, int *size)
{
  *size = MAX (stack->size, 1);
  for (int place = G_MININT; stack != NULL; stack = nq_candidate_get_next (stack))
    {
      const NqReadQueen *first = stack->queens;

      if (get_depth (stack, -1) == 0 || stack->is_picture)
        continue;
      if (first->column + first->row < place)
        break;
      place = first->column + first->row;
      *size = MAX (*size, (int) stack->n_queens);
      *size = MAX (*size, nq_candidate_get_needed_size (stack) - (unused == 0));
    }
  return stack;
}

/* A stack that grows is unfinished until it is full. If it shows rejected squares too, as in "[1]",
 * "[1, 1]", "[1, 2]", a full one may be just another step. */
void
nq_noise_mark_stacks (const NqGroup *family)
{
  gboolean has_rejects = FALSE;
  guint n_pushes = 0;
  int unused = -1, size;

  /* "[1, 0, 0, 0]" */
  if (family->first->n_queens > 2 && nq_candidate_ends_in_zero (family->first)
      && get_depth (family->first, 0) == 1)
    unused = 0;

  NQ_FOR_EACH_MEMBER (stack, family)
    n_pushes += grows (stack, unused);
  if (n_pushes < 2 || 20 * n_pushes < family->length)
    return;

  for (NqCandidate *stack = family->first, *end; stack != NULL;)
    for (end = find_search_end (stack, unused, &size); stack != end;
         stack = nq_candidate_get_next (stack))
      {
        guint depth = get_depth (stack, unused);

        if ((int) depth >= size)
          continue;
        stack->role = NQ_ROLE_PARTIAL;
        has_rejects |= !nq_candidate_has_own_rows (stack, depth);
      }

  NQ_FOR_EACH_MEMBER (stack, family)
    {
      stack->in_stack = TRUE;
      if (has_rejects && stack->role == NQ_ROLE_BOARD)
        stack->role = NQ_DOUBT_MAYBE_STEP;
    }
}
