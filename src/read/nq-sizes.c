#include "read/nq-sizes.h"

#define CLASSIC_SIZE 8
#define MIN_SETTLED_GROUP 3
#define MIN_CRAMPED 8

/* The sizes of the nearest sure boards; 0 where there is none. */
typedef struct
{
  int before;
  int after;
  int heading; /* the size that a heading since the board before has named */
} Neighbours;

/* A loop that runs one too far prints a queen in each row, then another: "1 3 0 2 2". */
static gboolean
has_one_too_many (const NqCandidates *boards, const NqGroup *group)
{
  guint size = group->first->n_queens - 1;

  NQ_FOR_EACH_MEMBER (board, group)
  if (nq_candidates_get_needed_size (boards, board) > (int) size
      || !nq_candidates_has_own_rows (boards, board, size))
    return FALSE;
  return size >= NQ_MIN_PLAIN_SIZE && group->length > 1;
}

/* The size that many of the group's boards need, if they have fewer queens than that. Else 0. */
static int
find_needed_size (const NqCandidates *boards, const NqGroup *group)
{
  int length = group->first->n_queens, needed = 0, lead = 0;
  guint n_cramped = 0, n_unplaced = 0;

  NQ_FOR_EACH_MEMBER (board, group)
  {
    int this_needed = nq_candidates_get_needed_size (boards, board);

    /* A 0 at the end of every list is a missing queen, not a sign of counting from 0. */
    n_unplaced += nq_candidate_is_list (board)
                  && nq_candidates_get_queens (boards, board)[length - 1].row == 0;
    if (this_needed <= length || this_needed > 2 * length + 2)
      continue;
    n_cramped++;
    if (lead == 0)
      needed = this_needed;
    lead += this_needed == needed ? 1 : -1;
  }

  if (n_unplaced == group->length)
    return 0;
  return (n_cramped >= MIN_CRAMPED ? 3 : 2) * n_cramped > group->length ? needed : 0;
}

/* Lists of 8 with the values 0 to 8 are what a loop to "<= N" prints on 8×8, and what a loop that
 * stops a column short prints on 9×9. A heading decides. Failing one, the even size does, since
 * exercises ask for 4, 6 and 8. */
static int
choose_group_size (const NqCandidates *boards, const NqGroup *group, int needed)
{
  int length = group->first->n_queens;

  if (needed == 0)
    return length - has_one_too_many (boards, group);
  if (group->length < MIN_SETTLED_GROUP)
    return length == CLASSIC_SIZE ? length : needed;
  if (needed > length + 1 || nq_candidate_is_headed_by (group->first, needed))
    return needed;
  return length % 2 == 0 || nq_candidate_is_headed_by (group->first, length) ? length : needed;
}

/* Numbers such as "8 2 3 5 1" may be a size and some squares, as a program's input has them. */
static gboolean
may_be_no_boards (const NqCandidates *boards, const NqGroup *group, int size)
{
  int length = group->first->n_queens;
  guint n_led = 0;

  NQ_FOR_EACH_MEMBER (board, group)
  {
    int first = nq_candidates_get_queens (boards, board)[0].row;

    n_led += first > length && first == nq_candidates_get_extent (boards, board).high.row;
  }
  if (n_led == group->length && (n_led > 1 || size > length + 1))
    return nq_candidate_is_list (group->first);
  return size > length + 2;
}

/* Gives each board its group's size. That is sure for solutions and pictures. Failing any of
 * those, it is for the boards that use every row. */
static void
size_groups (NqCandidates *boards)
{
  g_autoptr (GArray) groups = nq_candidates_group (boards, TRUE);
  gboolean has_sure_size = FALSE;

  for (guint i = 0; i < boards->length; i++)
    {
      NqCandidate *board = &boards->all[i];

      board->size_is_sure = board->is_solution || nq_candidate_is_picture (board);
      has_sure_size |= board->size_is_sure;
    }

  for (guint i = 0; i < groups->len; i++)
    {
      const NqGroup *group = &g_array_index (groups, NqGroup, i);

      if (nq_candidate_is_picture (group->first) || group->first->n_queens == 0)
        continue;

      int needed = find_needed_size (boards, group);
      int size = MIN (choose_group_size (boards, group, needed), G_MAXINT16);
      gboolean is_doubtful = !has_sure_size && may_be_no_boards (boards, group, size);
      guint n_full = 0;

      NQ_FOR_EACH_MEMBER (board, group)
      n_full += !board->is_solution && nq_candidates_get_needed_size (boards, board) == size;

      NQ_FOR_EACH_MEMBER (board, group)
      {
        /* Among many that need more room, some solve their own length by chance. */
        if (needed > 0 && group->length >= MIN_CRAMPED)
          {
            board->is_solution = FALSE;
            board->size_is_sure = TRUE;
          }
        board->size = board->is_solution ? (int) board->n_queens : size;
        board->size_is_usual = n_full >= 2;
        board->size_is_sure |=
            size == 1 || (!has_sure_size && n_full >= 2 && (int) board->n_queens == size);
        if (is_doubtful && board->role == NQ_ROLE_BOARD)
          board->role = NQ_DOUBT_UNKNOWN_SIZE;
      }
    }
}

/* Whether the board may be one of @size with queens lost or added. */
static gboolean
is_near (const NqCandidates *boards, const NqCandidate *board, int size)
{
  int length = board->n_queens;
  int needed = nq_candidates_get_needed_size (boards, board);

  if (size <= 1 || length > size + size / 2)
    return FALSE;
  if (length == size)
    return TRUE;
  if (needed == length)
    return ABS (length - size) == 1
           && (length < size || nq_candidates_has_own_rows (boards, board, size));
  return nq_candidates_get_extent (boards, board).high.row <= size;
}

static gboolean
has_neighbour_of_length (const NqCandidates *boards, const NqCandidate *board, guint length)
{
  return (board > boards->all && board[-1].n_queens == length)
         || (board + 1 < boards->all + boards->length && board[1].n_queens == length);
}

static int
choose_size (const NqCandidates *boards, const NqCandidate *board, Neighbours around)
{
  int length = board->n_queens;
  int needed = nq_candidates_get_needed_size (boards, board);

  if (around.heading > 0 && is_near (boards, board, around.heading))
    return around.heading;
  if (around.before > 0 && around.before == around.after
      && (ABS (length - around.before) <= 1 || !board->size_is_usual))
    return around.before;
  if (around.after > around.before && needed == around.after && length < needed)
    return around.after;
  if (length == around.before || length == around.after || board->size_is_usual)
    return board->size_is_usual && board->size != length ? board->size : length;
  if (is_near (boards, board, around.before))
    return around.before;

  /* "1 3 5 2 4" between sizes 4 and 6 is the size between. */
  if (is_near (boards, board, around.after) && (around.before == 0 || needed != length))
    return around.after;
  if (needed == length + 1 && has_neighbour_of_length (boards, board, needed))
    return needed;
  return board->size;
}

/* Sizes the boards from @first up to the next sure one, and returns the place of that. */
static guint
size_stretch (NqCandidates *boards, guint first, int before)
{
  NqCandidate *all = boards->all;
  Neighbours around = { before };
  guint end = first;

  while (end < boards->length && !all[end].size_is_sure)
    end++;

  int next = end < boards->length ? all[end].size : 0;

  /* Under "N = 7" the next size starts no earlier than its heading. */
  if (next == before || next == 0 || !nq_candidate_is_headed_by (&all[end], next))
    around.after = next;

  for (NqCandidate *board = &all[first]; board < &all[end]; board++)
    {
      if (next != before && next > 0 && nq_candidate_is_headed_by (board, next))
        around.heading = next;
      else if (next != before && board->size != before && board->size >= NQ_MIN_PLAIN_SIZE
               && nq_candidate_is_headed_by (board, board->size) && board->size > before
               && nq_candidates_get_needed_size (boards, board) <= board->size)
        around.heading = board->size;
      if (board->n_queens > 0)
        board->size = choose_size (boards, board, around);
    }
  return end;
}

/* A board that lost a corner queen may be a solution of the size below. That is suspected where
 * it is the only one of its family to differ, and no heading gives its size. */
static void
doubt_lone_smaller_solution (const NqGroup *family)
{
  NqCandidate *odd_one = family->first;

  NQ_FOR_EACH_MEMBER (board, family)
  if (board->size < odd_one->size)
    odd_one = board;

  if (family->length < 3 || !odd_one->is_solution
      || nq_candidate_is_headed_by (odd_one, odd_one->size))
    return;

  /* The distinct solutions of sizes 4 and 5 come just so. */
  if (odd_one == family->first && odd_one->size == 4 && family->length == 3)
    return;

  NQ_FOR_EACH_MEMBER (board, family)
  if (board != odd_one && (board->size != odd_one->size + 1 || !board->is_solution))
    return;
  odd_one->role = NQ_DOUBT_MAYBE_SHORT;
}

void
nq_sizes_settle (NqCandidates *boards)
{
  if (boards->options.size > 0)
    {
      for (guint i = 0; i < boards->length; i++)
        if (boards->all[i].size <= NQ_MAX_READ_SIZE)
          boards->all[i].size = boards->options.size;
      return;
    }

  size_groups (boards);
  for (guint i = 0; i < boards->length; i++)
    if (!boards->all[i].size_is_sure)
      i = size_stretch (boards, i, i > 0 ? boards->all[i - 1].size : 0);

  g_autoptr (GArray) families = nq_candidates_group (boards, FALSE);

  for (guint i = 0; i < families->len; i++)
    doubt_lone_smaller_solution (&g_array_index (families, NqGroup, i));
}
