/* What the recognizers propose: stretches of text that may be boards. They may overlap. */

#pragma once

#include "read/text/nq-tokens.h"

/* Smaller boards look like too many other things, and need more evidence. */
#define NQ_MIN_PLAIN_SIZE 4

/* With these, the longest text is read in under 2 GB. */
#define NQ_MAX_CANDIDATES 18000000
#define NQ_MAX_CANDIDATE_QUEENS 140000000

/* The queens are as written: the place in a list (from 0), the first of a pair or the chess file
 * (from 1) is the column, and the other number the row. */
typedef struct
{
  guint first_token, last_token;
  guint line, last_line; /* from 0 */
  guint first_queen, n_queens;
  guint32 family; /* equal for those that one print statement wrote */
  guint to_next;  /* how far on the next of its group is; 0 for the last */
  guint16 size;   /* a picture's own; 0 until the size of any other is settled */
  NqStyle style;
  guint8 role; /* NqRole */

  /* From the recognizer */
  guint8 is_enclosed : 1; /* it fills a line, or a pair of brackets */
  guint8 is_bracketed : 1;
  guint8 in_prose : 1;     /* there are words on its line */
  guint8 is_log : 1;       /* it has a line with words for each queen */
  guint8 is_guess : 1;     /* text often has this shape by chance: "2413", or "1 5 8" above "4" */
  guint8 needs_family : 1; /* alone it is noise: "1.2.3.4", or one row of a grid */
  guint8 is_set_apart : 1; /* its first number is, as in "1    2 4 1 3" */
  guint8 names_order : 1;  /* its words tell style.by_row */
  guint8 headings : 3;     /* which of n_queens - 1, n_queens and n_queens + 1 stand above it */

  /* From the chooser */
  guint8 n_leading : 2; /* labels before its first queen */
  guint8 is_solution : 1;
  guint8 is_scrap : 1; /* it says little of itself: "1 3", "0 0 1 0", "1 2 3 4" */

  /* While sizes are settled */
  guint8 size_is_sure : 1;
  guint8 size_is_usual : 1; /* others of its group fill a board of that size too */
} NqCandidate;

typedef struct
{
  NqCandidate *all; /* in the order of the text */
  guint length;
  guint room;
  NqReadQueen *queens;
  guint n_queens;
  guint n_pending; /* the last of those, which have no candidate yet */
  guint queen_room;
  NqReadOptions options;
} NqCandidates;

/* Candidates of one family, linked by their to_next. */
typedef struct
{
  NqCandidate *first;
  NqCandidate *last;
  guint length;
} NqGroup;

/* The lowest and highest coordinates of some queens, apart from negative ones. */
typedef struct
{
  NqSquare low;
  NqSquare high;
} NqExtent;

/* Add a candidate's queens, then the candidate, of which only the tokens say where it is. */
void nq_candidates_add_queen (NqCandidates *self, int column, int row);
void nq_candidates_add (NqCandidates *self, NqTokens *tokens, NqCandidate candidate);
void nq_candidates_clear (NqCandidates *self);

/* A new array of NqGroup: one for each family, or @by_length each number of queens in a family. It
 * is valid until the next call. */
GArray *nq_candidates_group (NqCandidates *self, gboolean by_length);

static inline NqCandidate *
nq_candidate_get_next (NqCandidate *self)
{
  return self->to_next > 0 ? self + self->to_next : NULL;
}

#define NQ_FOR_EACH_MEMBER(member, group)                                                          \
  for (NqCandidate *member = (group)->first; member != NULL;                                       \
       member = nq_candidate_get_next (member))

static inline NqReadQueen *
nq_candidates_get_queens (const NqCandidates *self, const NqCandidate *candidate)
{
  return self->queens + candidate->first_queen;
}

static inline gboolean
nq_candidate_is_picture (const NqCandidate *self)
{
  return self->style.form >= NQ_FORM_GRID;
}

static inline gboolean
nq_candidate_is_list (const NqCandidate *self)
{
  return self->style.form <= NQ_FORM_DIGITS;
}

static inline gboolean
nq_candidate_is_headed_by (const NqCandidate *self, int number)
{
  int bit = number - (int) self->n_queens + 1;

  return bit >= 0 && bit < 3 && (self->headings >> bit & 1);
}

/* Gives its role to its lines, apart from those that have a weightier one. */
static inline void
nq_candidate_mark_lines (const NqCandidate *self, guint8 *roles)
{
  for (guint line = self->line; line <= self->last_line && self->role != NQ_ROLE_BLANK; line++)
    if (roles[line] != NQ_ROLE_BLANK)
      roles[line] = MAX (roles[line], self->role);
}

NqExtent nq_candidates_get_extent (const NqCandidates *self, const NqCandidate *candidate);

/* The smallest board that has room for the numbers, counting from 0 or from 1. */
int nq_candidates_get_needed_size (const NqCandidates *self, const NqCandidate *candidate);

/* How many queens are on a board of @size, or just off it. */
guint nq_candidates_count_near (const NqCandidates *self, const NqCandidate *candidate, int size);

/* Whether no two of the first @n_queens share a row. */
gboolean nq_candidates_has_own_rows (const NqCandidates *self, const NqCandidate *candidate,
                                     guint n_queens);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCandidates, nq_candidates_clear)
