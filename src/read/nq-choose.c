/* One print statement writes a family of candidates, and they stand or fall together: a family that
 * holds a solution is made of boards, right or wrong. If none does, the one that explains the most
 * is. Where candidates overlap, the family that explains more has the text. */

#include "read/nq-choose.h"

#include "read/forms/nq-labels.h"
#include "read/forms/nq-noise.h"

#include <string.h>

#define MAX_SAMPLED 500
#define SOLUTION_WEIGHT 4
#define MAX_HEADING_DISTANCE 2

typedef struct
{
  guint64 evidence; /* about the number of queens that it explains */
  guint n_members;
  guint n_solutions;
  guint n_likely; /* with numbers that suit their length */
  guint size;     /* the length of its longest likely member */
  gboolean shows_rejects;
  gboolean is_trusted;
} Family;

typedef struct
{
  NqCandidates *candidates;
  guint8 *roles;
  Family *families;
  guint64 most_evidence;
  gboolean has_sure_boards; /* pictures, or solutions that are no guess and no log */
  gboolean has_long_candidates;
  guint8 size_is_known[NQ_MAX_READ_SIZE + 1];
} Chooser;

gboolean
nq_queens_solve (const NqReadQueen *queens, guint n_queens, NqSquare base)
{
  guint8 taken[6 * NQ_MAX_READ_SIZE];
  int size = n_queens;

  if (n_queens == 0 || n_queens > NQ_MAX_READ_SIZE)
    return FALSE;

  memset (taken, FALSE, 6 * size);
  for (int i = 0; i < size; i++)
    {
      NqSquare queen = { queens[i].column - base.column, queens[i].row - base.row };

      if (!nq_square_is_on_board (queen, size) || taken[queen.column]++ || taken[size + queen.row]++
          || taken[2 * size + queen.column + queen.row]++
          || taken[5 * size + queen.column - queen.row]++)
        return FALSE;
    }
  return TRUE;
}

/* Numbers may count from 0 or from 1. */
static gboolean
solves (const NqCandidates *candidates, const NqCandidate *candidate)
{
  const NqReadQueen *queens = nq_candidates_get_queens (candidates, candidate);

  if (nq_candidate_is_picture (candidate))
    return candidate->n_queens == candidate->size
           && nq_queens_solve (queens, candidate->n_queens, (NqSquare){ 0, 0 });
  if (candidate->n_queens < NQ_MIN_PLAIN_SIZE)
    return FALSE;

  NqExtent extent = nq_candidates_get_extent (candidates, candidate);
  NqSquare base = { extent.low.column > 0, extent.low.row > 0 };

  if (nq_candidate_is_list (candidate))
    base.column = queens[0].column;
  return nq_queens_solve (queens, candidate->n_queens, base);
}

static gboolean
fits (const NqCandidates *candidates, const NqCandidate *candidate, int size)
{
  return nq_candidates_get_needed_size (candidates, candidate) <= size;
}

/* Labels */

typedef struct
{
  guint n_sampled;
  guint n_solutions;
  guint points; /* for fitting the board, for a row each, and for solving it */
} Rating;

static Rating
rate_labels (const NqCandidates *candidates, const NqGroup *group, NqLabels labels)
{
  Rating rating = { 0 };

  for (NqCandidate *member = group->first; member != NULL && rating.n_sampled < MAX_SAMPLED;
       member = nq_candidate_get_next (member), rating.n_sampled++)
    {
      NqCandidate list = nq_labels_remove (*member, labels);

      if (!fits (candidates, &list, list.n_queens))
        continue;
      rating.n_solutions += solves (candidates, &list);
      rating.points += 1 + nq_candidates_has_own_rows (candidates, &list, list.n_queens);
    }
  rating.points += rating.n_solutions;
  return rating;
}

/* A lone list with one number too many may start with a serial number, or be wrong. */
static NqLabels
choose_lone_label (NqCandidates *candidates, NqCandidate *list)
{
  NqCandidate rest = nq_labels_remove (*list, (NqLabels){ 1 });
  int first = nq_labels_get_number (candidates, list, 0);

  if (!solves (candidates, &rest) || solves (candidates, list))
    return (NqLabels){ 0 };
  if (list->is_set_apart || (first > (int) list->n_queens && !list->is_bracketed)
      || (first <= 1 && candidates->options.size == (int) rest.n_queens))
    return (NqLabels){ 1 };

  if (first == 1 && candidates->options.size == 0 && candidates->length == 1)
    list->role = NQ_DOUBT_MAYBE_SERIAL;
  return (NqLabels){ 0 };
}

/* An array that is used from 1 but printed from 0 starts with an unused entry, "0 2 4 1 3", and
 * some programs print the size first, "4 2 4 1 3". */
static gboolean
has_constant_label (const NqCandidates *candidates, const NqGroup *group)
{
  NqCandidate rest = nq_labels_remove (*group->first, (NqLabels){ 1 });
  int first = nq_labels_get_number (candidates, group->first, 0);
  Rating with = rate_labels (candidates, group, (NqLabels){ 0 });
  Rating without = rate_labels (candidates, group, (NqLabels){ 1 });
  gboolean is_unused = first <= 0 && nq_candidates_get_extent (candidates, &rest).low.row == 1;

  return (is_unused || first == (int) rest.n_queens) && without.n_solutions == without.n_sampled
         && with.n_solutions < with.n_sampled;
}

/* A solution without its corner queen is a solution too. So once half of the lists are solutions,
 * only a serial number may go, or a wrong first queen would pass as a label. */
static NqLabels
count_possible_labels (const NqCandidates *candidates, const NqGroup *group, NqColumn first)
{
  NqLabels most = { 0 };

  for (; most.leading < NQ_MAX_LEADING_LABELS && (first.is_rising || first.is_too_high);
       most.leading++)
    {
      Rating rating = rate_labels (candidates, group, most);

      if (2 * rating.n_solutions >= rating.n_sampled
          && !nq_labels_survey (candidates, group, most.leading).is_serial)
        break;
    }

  /* A number too many inside the brackets is a loop that ran too far. */
  for (; most.trailing < NQ_MAX_TRAILING_LABELS && !group->first->is_bracketed; most.trailing++)
    {
      NqColumn last =
          nq_labels_survey (candidates, group, group->first->n_queens - 1 - most.trailing);

      if (!last.is_rising && !last.is_too_high)
        break;
    }
  return most;
}

static NqLabels
choose_labels (NqCandidates *candidates, const NqGroup *group)
{
  guint length = group->first->n_queens;
  NqLabels best = { group->first->style.n_labels };

  if (best.leading > 0 || length <= NQ_MIN_PLAIN_SIZE || (int) length == candidates->options.size)
    return best;
  if (group->length == 1)
    return choose_lone_label (candidates, group->first);

  NqColumn first = nq_labels_survey (candidates, group, 0);

  if (first.is_constant && has_constant_label (candidates, group))
    return (NqLabels){ 1 };

  NqLabels most = count_possible_labels (candidates, group, first);
  guint best_points = rate_labels (candidates, group, best).points;

  /* Wrong boards rate low with or without their serial numbers, so those win a tie. */
  if (best_points > 0 && first.is_serial && group->length >= 3
      && nq_labels_get_number (candidates, group->first, 0) <= 1)
    best_points--;

  for (NqLabels labels = { 0 }; labels.leading <= most.leading; labels.leading++)
    for (labels.trailing = labels.leading == 0;
         labels.trailing <= most.trailing
         && labels.leading + labels.trailing + NQ_MIN_PLAIN_SIZE <= length;
         labels.trailing++)
      {
        Rating rating = rate_labels (candidates, group, labels);

        /* The 8 of "8 2 3 4 1" is no label merely because the rest would fit a board. */
        if (rating.points > best_points
            && (labels.leading == 0 || first.is_rising || rating.n_solutions > 0))
          {
            best = labels;
            best_points = rating.points;
          }
      }
  return best;
}

static void
remove_labels (NqCandidates *candidates)
{
  g_autoptr (GArray) groups = nq_candidates_group (candidates, TRUE);

  for (guint i = 0; i < groups->len; i++)
    {
      const NqGroup *group = &g_array_index (groups, NqGroup, i);

      if (group->first->style.form != NQ_FORM_LIST)
        continue;

      NqLabels labels = choose_labels (candidates, group);

      NQ_FOR_EACH_MEMBER (list, group)
      *list = nq_labels_remove (*list, labels);
    }
}

/* Families */

static gboolean
is_mostly_near (const Chooser *self, const NqCandidate *candidate, int size)
{
  return 4 * nq_candidates_count_near (self->candidates, candidate, size)
         >= 3 * candidate->n_queens;
}

static gboolean
is_likely (const Chooser *self, const NqCandidate *candidate)
{
  int length = candidate->n_queens;
  int size = MAX (self->candidates->options.size, length + (candidate->in_prose ? 0 : length / 2));

  if (nq_candidate_is_picture (candidate))
    return length <= 2 * candidate->size;
  if (length < NQ_MIN_PLAIN_SIZE
      || (length > NQ_MAX_READ_SIZE
          && fits (self->candidates, candidate, MIN (length / 2, G_MAXINT16) - 1)))
    return FALSE;
  if (candidate->style.form != NQ_FORM_DIGITS)
    return is_mostly_near (self, candidate, size);
  if (nq_noise_is_known_count (self->candidates, candidate))
    return FALSE;
  return candidate->in_prose ? fits (self->candidates, candidate, size)
                             : is_mostly_near (self, candidate, size);
}

static void
weigh (Chooser *self, Family *family, NqCandidate *candidate)
{
  guint weight = candidate->n_queens * (candidate->style.form == NQ_FORM_PAIRS ? 4 : 2);
  gboolean is_picture = nq_candidate_is_picture (candidate);
  gboolean is_sure =
      is_picture || (candidate->is_solution && !candidate->is_guess && !candidate->is_log);

  self->has_long_candidates |= candidate->n_queens >= NQ_MIN_PLAIN_SIZE;
  family->n_members++;
  if (candidate->role != NQ_ROLE_BOARD || !(candidate->is_solution || is_likely (self, candidate)))
    return;

  if (candidate->is_solution)
    weight *= SOLUTION_WEIGHT;
  if (candidate->is_guess || candidate->is_log)
    weight -= weight / 4;
  family->evidence += candidate->is_scrap ? 1 : weight;
  family->n_solutions += candidate->is_solution;
  family->n_likely++;
  family->size = MAX (family->size, candidate->n_queens);

  if (is_sure && !candidate->needs_family)
    {
      self->has_sure_boards = TRUE;
      self->size_is_known[MIN (is_picture ? candidate->size : candidate->n_queens,
                               NQ_MAX_READ_SIZE)] = TRUE;
    }
}

static void
weigh_family (Chooser *self, const NqGroup *group, guint index)
{
  NqCandidates *candidates = self->candidates;
  Family *family = &self->families[index];

  nq_labels_follow_neighbours (candidates, group);
  nq_noise_mark_tables (candidates, group);
  if (!nq_candidate_is_picture (group->first))
    family->shows_rejects = nq_noise_mark_stacks (candidates, group);

  NQ_FOR_EACH_MEMBER (member, group)
  {
    member->family = index;
    member->is_solution = member->role != NQ_ROLE_PARTIAL && solves (candidates, member);
    if (member->is_solution
        && (member->role == NQ_ROLE_TABLE || member->role == NQ_DOUBT_UNDIVIDED))
      member->role = NQ_ROLE_BOARD;
    if (nq_candidate_is_list (member) && !member->is_solution)
      member->is_scrap = member->n_queens < NQ_MIN_PLAIN_SIZE
                         || nq_noise_is_numbering (candidates, member)
                         || nq_noise_is_mostly_one_number (candidates, member);
    weigh (self, family, member);
  }
  self->most_evidence = MAX (self->most_evidence, family->evidence);
}

static gboolean
deserves_trust (const Chooser *self, const Family *family, const NqCandidate *example)
{
  gboolean is_digits = example->style.form == NQ_FORM_DIGITS;

  /* Beside real boards, logs, serial numbers and times hold the odd solution by chance. */
  if ((example->is_log || is_digits) && self->has_sure_boards)
    return 2 * family->n_solutions > family->n_members
           && !(is_digits && example->in_prose && family->n_members == 1
                && !self->size_is_known[example->n_queens]);
  if (family->n_solutions > 0)
    return TRUE;

  /* "Found in 2024" */
  if (is_digits && example->in_prose && family->n_likely == 1)
    return FALSE;
  return family->evidence > 0 && family->evidence == self->most_evidence;
}

static void
weigh_families (Chooser *self)
{
  g_autoptr (GArray) groups = nq_candidates_group (self->candidates, FALSE);

  self->families = g_new0 (Family, groups->len);
  for (guint i = 0; i < groups->len; i++)
    weigh_family (self, &g_array_index (groups, NqGroup, i), i);
  for (guint i = 0; i < groups->len; i++)
    self->families[i].is_trusted =
        deserves_trust (self, &self->families[i], g_array_index (groups, NqGroup, i).first);
}

/* Each candidate by itself */

static gboolean
has_known_size (const Chooser *self, guint size)
{
  return size <= NQ_MAX_READ_SIZE && self->size_is_known[size];
}

/* A lone 1 is the board of size 1 only where the text has nothing else, or sizes from the start. */
static gboolean
is_lone_queen (const Chooser *self, const NqCandidate *candidate)
{
  NqReadQueen queen = nq_candidates_get_queens (self->candidates, candidate)[0];

  if (queen.row < 0 || !fits (self->candidates, candidate, 1) || candidate != self->candidates->all)
    return FALSE;
  if (self->candidates->length == 1)
    return TRUE;
  return has_known_size (self, 4) && has_known_size (self, 5)
         && (self->families[candidate->family].n_members == 1 || candidate->style.n_labels > 0
             || !has_known_size (self, 1));
}

static gboolean
is_short_board (const Chooser *self, const NqCandidate *candidate, const NqCandidate *before)
{
  const Family *family = &self->families[candidate->family];
  const NqCandidate *after = candidate + candidate->to_next;
  int length = candidate->n_queens;

  if (length == 1)
    return is_lone_queen (self, candidate);
  if (!family->is_trusted)
    return !self->has_long_candidates && !self->has_sure_boards && !candidate->in_prose
           && (candidate->is_enclosed || !nq_candidate_is_list (candidate))
           && fits (self->candidates, candidate, MAX (length + 1, self->candidates->options.size));

  /* "246" is a count unless it stands among boards, and "8 92" a size and its count. */
  gboolean is_amid_boards = before != NULL && after != candidate
                            && before->n_queens == after->n_queens
                            && after->line - candidate->line == candidate->line - before->line;
  gboolean may_be_board =
      length == 3 || candidate->is_bracketed || !nq_candidate_is_list (candidate);

  if (candidate->style.form == NQ_FORM_DIGITS)
    return (is_amid_boards || family->size == NQ_MIN_PLAIN_SIZE)
           && fits (self->candidates, candidate, family->size);
  return fits (self->candidates, candidate,
               may_be_board || is_amid_boards ? (int) family->size : length);
}

/* A line shaped like the accepted boards is never noise, whatever its numbers are. */
static NqRole
choose_in_trusted_family (const Chooser *self, const NqCandidate *candidate)
{
  const Family *family = &self->families[candidate->family];
  guint n_near = nq_candidates_count_near (self->candidates, candidate, family->size);
  gboolean is_usual =
      candidate->n_queens == family->size || has_known_size (self, candidate->n_queens);

  if (candidate->is_solution)
    return NQ_ROLE_BOARD;
  if (family->shows_rejects
      || (candidate->is_log && !fits (self->candidates, candidate, candidate->n_queens)
          && 2 * family->n_solutions < family->n_members && family->n_members > 2))
    return NQ_DOUBT_MAYBE_STEP;
  if (is_likely (self, candidate) || is_mostly_near (self, candidate, family->size))
    return NQ_ROLE_BOARD;
  if (is_usual)
    return 2 * n_near >= candidate->n_queens ? NQ_ROLE_BOARD : NQ_DOUBT_UNLIKE_OTHERS;
  return NQ_ROLE_NUMBERS;
}

static NqRole
choose_in_other_family (const Chooser *self, const NqCandidate *candidate)
{
  int length = candidate->n_queens;
  gboolean is_usual = has_known_size (self, length);

  if (candidate->is_log)
    return NQ_ROLE_LOG;
  if (nq_noise_is_numbering (self->candidates, candidate))
    return NQ_ROLE_HEADING;
  if (candidate->style.form == NQ_FORM_DIGITS)
    return candidate->is_enclosed && is_usual && fits (self->candidates, candidate, length)
               ? NQ_ROLE_BOARD
               : NQ_ROLE_NUMBERS;
  if (is_usual && is_mostly_near (self, candidate, length))
    return NQ_ROLE_BOARD;
  if (!is_likely (self, candidate) || !fits (self->candidates, candidate, length + 1))
    return NQ_ROLE_NUMBERS;
  return candidate->is_enclosed || !candidate->in_prose ? NQ_ROLE_BOARD : NQ_DOUBT_UNLIKE_OTHERS;
}

/* @before is the one before it in its family. NQ_ROLE_BLANK leaves its lines as the scanner saw
 * them. */
static NqRole
choose_role (const Chooser *self, const NqCandidate *candidate, const NqCandidate *before)
{
  const Family *family = &self->families[candidate->family];

  if (nq_role_is_noise (candidate->role))
    return candidate->role;
  if (candidate->needs_family && family->n_solutions == 0)
    return NQ_ROLE_BLANK;
  if (candidate->role == NQ_DOUBT_UNREADABLE)
    return has_known_size (self, candidate->size) ? NQ_DOUBT_UNREADABLE : NQ_ROLE_BLANK;

  /* The first rows of a grid, where others are whole, are a board that was cut short. */
  if (candidate->role == NQ_DOUBT_NOT_SQUARE && family->n_likely > 0 && !candidate->is_guess
      && candidate->size == family->size)
    return NQ_ROLE_BOARD;
  if (nq_candidate_is_picture (candidate) || candidate->role == NQ_DOUBT_ELIDED)
    return candidate->role;

  NqRole role;

  if (candidate->n_queens < NQ_MIN_PLAIN_SIZE)
    role = is_short_board (self, candidate, before) ? NQ_ROLE_BOARD : NQ_ROLE_BLANK;
  else if (family->is_trusted)
    role = choose_in_trusted_family (self, candidate);
  else
    role = choose_in_other_family (self, candidate);

  if (role == NQ_ROLE_NUMBERS && candidate->style.form == NQ_FORM_DIGITS)
    return NQ_ROLE_BLANK;
  return role == NQ_ROLE_BOARD ? candidate->role : role;
}

static void
choose_roles (const Chooser *self)
{
  g_autoptr (GArray) groups = nq_candidates_group (self->candidates, FALSE);

  for (guint i = 0; i < groups->len; i++)
    {
      const NqCandidate *before = NULL;

      NQ_FOR_EACH_MEMBER (member, &g_array_index (groups, NqGroup, i))
      {
        member->role = choose_role (self, member, before);
        before = member;
      }
    }
}

/* Overlaps */

static gboolean
claims_text (const NqCandidate *candidate)
{
  return candidate->role >= NQ_ROLE_TABLE;
}

/* A solution is the best reading there is, and a scrap or a damaged list the worst. */
static int
rank (const NqCandidate *candidate)
{
  if (candidate->is_solution && !candidate->is_guess && candidate->role == NQ_ROLE_BOARD)
    return 2;
  if (candidate->role == NQ_DOUBT_UNREADABLE)
    return -1;
  return candidate->is_scrap && candidate->role != NQ_ROLE_TABLE ? 0 : 1;
}

/* A tie goes to the stricter form, and then to the later and shorter candidate. */
static gboolean
outweighs (const Chooser *self, const NqCandidate *later, const NqCandidate *earlier)
{
  const Family *ours = &self->families[later->family], *theirs = &self->families[earlier->family];

  if (rank (later) != rank (earlier))
    return rank (later) > rank (earlier);
  if ((later->role == NQ_ROLE_TABLE) != (earlier->role == NQ_ROLE_TABLE))
    return later->role == NQ_ROLE_TABLE ? theirs->n_solutions == 0 : ours->n_solutions > 0;
  if (ours->evidence != theirs->evidence)
    return ours->evidence > theirs->evidence;
  if (later->is_guess != earlier->is_guess)
    return earlier->is_guess;
  return later->style.form >= earlier->style.form;
}

/* Grids side by side lie in each other's stretch of text, but share none of it. */
static gboolean
are_rivals (const NqCandidate *a, const NqCandidate *b)
{
  return claims_text (b) && !(a->family == b->family && nq_candidate_is_picture (a));
}

static void
settle_overlaps (const Chooser *self)
{
  NqCandidate *end = self->candidates->all + self->candidates->length;

  for (NqCandidate *first = self->candidates->all; first < end; first++)
    {
      NqCandidate *other = first + 1;

      for (; claims_text (first) && other < end && other->first_token <= first->last_token; other++)
        if (are_rivals (first, other) && outweighs (self, other, first))
          first->role = NQ_ROLE_BLANK;

      while (claims_text (first) && --other > first)
        if (are_rivals (first, other))
          other->role = NQ_ROLE_BLANK;
    }
}

/* Headings */

static gboolean
is_underlined (const Chooser *self, const NqCandidate *candidate)
{
  return self->roles[candidate->last_line + 1] == NQ_ROLE_BORDER;
}

/* "1 2 3 4" is a wrong board among its like, and a heading if something sets it apart. */
static gboolean
is_heading (const Chooser *self, guint i)
{
  const NqCandidate *all = self->candidates->all, *list = &all[i];
  const NqCandidate *before = i > 0 ? list - 1 : NULL;
  const NqCandidate *next = i + 1 < self->candidates->length ? list + 1 : NULL;

  if (!fits (self->candidates, list, list->n_queens) && list->n_queens >= NQ_MIN_PLAIN_SIZE)
    return TRUE;
  if (before != NULL && nq_candidate_is_picture (before)
      && list->line <= before->last_line + MAX_HEADING_DISTANCE)
    return TRUE;
  if (next == NULL)
    return FALSE;
  if (nq_candidate_is_picture (next))
    return next->line <= list->line + MAX_HEADING_DISTANCE;
  if (next->style.n_labels > list->style.n_labels
      || (is_underlined (self, list) && !is_underlined (self, next) && next->line < list->line + 3
          && (before == NULL || !is_underlined (self, before))))
    return TRUE;
  return before == NULL && i + 2 < self->candidates->length
         && next->line - list->line > MAX (next[1].line - next->line, 1);
}

static void
drop_noise (const Chooser *self)
{
  NqCandidates *candidates = self->candidates;
  guint n_kept = 0;

  for (guint i = 0; i < candidates->length; i++)
    {
      const NqCandidate *candidate = &candidates->all[i];

      if (candidate->role >= NQ_ROLE_BOARD)
        candidates->all[n_kept++] = *candidate;
      else
        nq_candidate_mark_lines (candidate, self->roles);
    }
  candidates->length = n_kept;
}

void
nq_choose (NqCandidates *candidates, guint8 *roles)
{
  Chooser self = { candidates, roles };

  if (candidates->length == 0)
    return;

  remove_labels (candidates);
  weigh_families (&self);
  choose_roles (&self);
  settle_overlaps (&self);
  drop_noise (&self);

  for (guint i = 0; i < candidates->length; i++)
    if (nq_noise_is_numbering (candidates, &candidates->all[i]) && is_heading (&self, i))
      candidates->all[i].role = NQ_ROLE_HEADING;
  drop_noise (&self);
  g_free (self.families);
}
