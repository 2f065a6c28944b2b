#include "read/nq-placing.h"

#define CLASSIC_SIZE 8
#define MIN_SETTLED_GROUP 3
#define MIN_CRAMPED 8

/* A loop that runs one too far prints a queen in each row, then another: "1 3 0 2 2". */
static gboolean
has_one_too_many (const NqGroup *group)
{
  guint size = group->first->n_queens - 1;

  NQ_FOR_EACH_MEMBER (board, group)
    if (nq_candidate_get_needed_size (board) > (int) size
        || !nq_candidate_has_own_rows (board, size))
      return FALSE;
  return size >= NQ_MIN_PLAIN_SIZE && group->length > 1;
}

/* The size that many of the group's boards need, if they have fewer queens than that. Else 0. */
static int
find_needed_size (const NqGroup *group)
{
  int length = group->first->n_queens, needed = 0, lead = 0;
  guint n_cramped = 0, n_unplaced = 0;

  NQ_FOR_EACH_MEMBER (board, group)
    {
      int this_needed = nq_candidate_get_needed_size (board);

      n_unplaced += nq_candidate_ends_in_zero (board);
      if (this_needed <= length || this_needed > 2 * length + 2)
        continue;
      n_cramped++;
      if (lead == 0)
        needed = this_needed;
      lead += this_needed == needed ? 1 : -1;
    }

  if ((n_cramped >= MIN_CRAMPED ? 3 : 2) * n_cramped <= group->length)
    return 0;
  return n_unplaced == group->length ? length : needed;
}

/* Lists of 8 with the values 0 to 8 are what a loop to "<= N" prints on 8×8, and what a loop that
 * stops a column short prints on 9×9. A heading decides. Failing one, the even size does, since
 * exercises ask for 4, 6 and 8. */
static int
choose_group_size (const NqGroup *group, int needed)
{
  int length = group->first->n_queens, heading = group->first->heading;

  if (needed == 0)
    return length - has_one_too_many (group);
  if (heading == needed || heading == length)
    return heading;
  if (group->length < MIN_SETTLED_GROUP)
    return length == CLASSIC_SIZE ? length : needed;
  return needed == length + 1 && length % 2 == 0 ? length : needed;
}

/* "8 2 3 5 1" may be a size and some squares, as a program's input has them. */
static gboolean
may_be_input (const NqGroup *group, int size)
{
  int length = group->first->n_queens;
  guint n_led = 0;

  NQ_FOR_EACH_MEMBER (board, group)
    {
      int first = board->queens[0].row;

      n_led += first > length && first == nq_candidate_get_extent (board).high.row;
    }
  if (n_led == group->length && (n_led > 1 || size > length + 1))
    return nq_candidate_is_list (group->first);
  return size > length + 2;
}

/* The group's size is sure if several of its wrong boards use every row of it. */
static void
size_group (const NqGroup *group, gboolean has_sure_size)
{
  int length = group->first->n_queens, needed = find_needed_size (group);
  int size = MIN (choose_group_size (group, needed), G_MAXINT16);
  gboolean is_doubtful = !has_sure_size && may_be_input (group, size);
  gboolean is_cramped = needed > 0 && group->length >= MIN_CRAMPED;
  guint n_full = 0;

  NQ_FOR_EACH_MEMBER (board, group)
    n_full += !board->is_solution && nq_candidate_get_needed_size (board) == size;

  gboolean is_sure = is_cramped || size == 1 || n_full >= MIN_SETTLED_GROUP
                     || (!has_sure_size && n_full > 1 && length == size);

  NQ_FOR_EACH_MEMBER (board, group)
    {
      /* Among many that need more room, some solve their own length by chance. */
      board->is_solution &= !is_cramped;
      board->size = board->is_solution ? length : size;
      board->size_is_sure = board->is_solution || is_sure;
      if (is_doubtful && board->role == NQ_ROLE_BOARD)
        board->role = NQ_DOUBT_UNKNOWN_SIZE;
    }
}

/* Whether the board may be one of @size with queens lost or added. */
static gboolean
is_near (const NqCandidate *board, int size)
{
  int length = board->n_queens;

  if (size <= 1 || length > size + size / 2)
    return FALSE;
  if (length == size)
    return TRUE;
  if (nq_candidate_get_needed_size (board) == length)
    return length == size - 1 || (length == size + 1 && nq_candidate_has_own_rows (board, size));
  return nq_candidate_get_extent (board).high.row <= size;
}

/* @previous and @next are the nearest boards of a sure size; they have size 0 if there is none. */
static int
choose_size (const NqCandidates *boards, const NqCandidate *board, const NqCandidate *previous,
             const NqCandidate *next)
{
  int before = previous->size, after = next->size, heading = board->heading;
  int length = board->n_queens, needed = nq_candidate_get_needed_size (board);

  /* A banner may say "8 queens" whatever the size, which the boards under it then show. */
  gboolean is_banner = (previous->heading == heading && before != heading)
                       || (next->heading == heading && after != heading);

  if (before > 0 && before == after)
    return before;
  if (is_near (board, heading) && !is_banner && (before + after > 0 || needed == heading))
    return heading;

  if (length == before || length == after)
    return length;
  if (is_near (board, before))
    return before;

  /* "1 3 5 4 2" between sizes 4 and 6 is of the size between. */
  if (is_near (board, after) && (before == 0 || needed != length))
    return after;

  /* "3 1 0" above "1 0 3 2" */
  for (int step = -1; step <= 1 && needed == length + 1; step += 2)
    if (board + step >= boards->all && board + step < boards->all + boards->length
        && (int) board[step].n_queens == needed)
      return needed;
  return board->size;
}

static void
size_unsure_boards (NqCandidates *boards)
{
  const NqCandidate none = { 0 }, *end = boards->all + boards->length, *previous = &none,
                    *next = boards->all;

  NQ_FOR_EACH_CANDIDATE (board, boards)
    {
      while (next < end && (next < board || !next->size_is_sure))
        next++;
      if (board->size_is_sure)
        previous = board;
      else if (board->n_queens > 0)
        board->size = choose_size (boards, board, previous, next < end ? next : &none);
    }
}

/* A board that lost a corner queen may be a solution of the size below. That is suspected of the
 * only one to differ under a heading. Returns the first board of the next heading. */
static NqCandidate *
doubt_smaller_solution (NqCandidate *first)
{
  NqCandidate *smallest = first, *end = first;
  int length = 0, n_larger = 0;

  for (; end != NULL && end->heading == first->heading; end = nq_candidate_get_next (end), length++)
    if (end->size < smallest->size)
      smallest = end;
  for (NqCandidate *board = first; board != end; board = nq_candidate_get_next (board))
    n_larger += board->is_solution && board->size == smallest->size + 1;

  /* One solution of each size may be just two boards. */
  int min_length = first->heading == smallest->size + 1 ? 2 : 3;

  if (smallest->is_solution && length >= min_length && n_larger == length - 1)
    smallest->role = NQ_DOUBT_MAYBE_SHORT;
  return end;
}

void
nq_sizes_settle (NqCandidates *boards)
{
  gboolean has_sure_size = FALSE;

  NQ_FOR_EACH_CANDIDATE (board, boards)
    {
      board->size_is_sure = board->is_solution || nq_candidate_is_picture (board);
      has_sure_size |= board->size_is_sure;
      if (boards->options.size > 0 && board->size <= NQ_MAX_READ_SIZE)
        board->size = boards->options.size;
    }
  if (boards->options.size > 0)
    return;

  for (const NqGroup *group = nq_candidates_group (boards, TRUE); group->length > 0; group++)
    if (!nq_candidate_is_picture (group->first) && group->first->n_queens > 0)
      size_group (group, has_sure_size);
  size_unsure_boards (boards);

  for (const NqGroup *family = nq_candidates_group (boards, FALSE); family->length > 0; family++)
    for (NqCandidate *first = family->first; first != NULL;)
      first = doubt_smaller_solution (first);
}
