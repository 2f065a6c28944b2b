/* What the recognizers propose: stretches of text that may be boards. They may overlap. */

#pragma once

#include "read/text/nq-tokens.h"

/* Smaller boards look like too many other things, and need more evidence. */
#define NQ_MIN_PLAIN_SIZE 4

/* With these, the longest text is read in under 2 GB. */
#define NQ_MAX_CANDIDATES 16000000
#define NQ_MAX_CANDIDATE_QUEENS 140000000

/* The queens are as written: the place in a list, the first of a pair or the chess file is the
 * column, and the other number the row. */
typedef struct
{
  union
  {
    guint first_queen;   /* until nq_candidates_finish() */
    NqReadQueen *queens; /* after it */
  };

  guint n_queens;
  guint start, end;      /* where its first and last tokens are in the text */
  guint line, last_line; /* from 0 */
  guint32 family;        /* equal for those that one print statement wrote */
  guint to_next;         /* how far on the next of its group is; 0 for the last */
  guint16 size;          /* a picture's own; 0 until the size of any other is settled */
  guint16 heading;       /* the size that the text last named before it, or 0 */
  NqStyle style;
  guint8 role; /* NqRole */

  guint8 is_list : 1;    /* a list, or digits */
  guint8 is_picture : 1; /* a grid, or FEN */

  /* From the recognizer */
  guint8 is_enclosed : 1; /* it fills a line, or a pair of brackets */
  guint8 is_bracketed : 1;
  guint8 in_prose : 1;     /* there are words on its line */
  guint8 is_log : 1;       /* it has a line with words for each queen */
  guint8 is_guess : 1;     /* text often has this shape by chance: "2413", or "1 5 8" above "4" */
  guint8 needs_family : 1; /* alone it is noise: "1.2.3.4", or one row of a grid */
  guint8 is_set_apart : 1; /* its first number is, as in "1    2 4 1 3" */
  guint8 names_order : 1;  /* its words tell style.by_row */

  /* From the header above it, as in "number,c1,c2,c3,c4,steps" */
  guint8 n_named_leading : 2, n_named_trailing : 2;
  guint8 may_have_unnamed_labels : 1; /* R and pandas just number them: ",V1,V2,V3,V4,V5" */
  guint8 is_shuffled : 1;             /* "c1,c3,c2,c4" */

  /* From the later steps */
  guint8 n_leading : 2; /* labels, which lie just before its queens */
  guint8 in_stack : 1;  /* its family shows a search's stack as it grows */
  guint8 is_solution : 1;
  guint8 lacks_last_queen : 1;
  guint8 is_scrap : 1; /* it says little of itself: "1 3", "0 0 1 0", "1 2 3 4" */
  guint8 size_is_sure : 1;
} NqCandidate;

/* Candidates of one family, linked by their to_next. */
typedef struct
{
  NqCandidate *first, *last;
  guint length;
} NqGroup;

typedef struct
{
  NqReadOptions options;
  const char *text;
  NqCandidate *all;
  guint length, room;
  NqReadQueen *queens;
  guint n_queens, queen_room;
  guint n_pending; /* the last of the queens, which have no candidate yet */
  GArray *groups;
} NqCandidates;

/* The lowest and highest coordinates of some queens, apart from negative ones. */
typedef struct
{
  NqSquare low, high;
} NqExtent;

#define NQ_FOR_EACH_CANDIDATE(each, candidates)                                                    \
  for (NqCandidate * (each) = (candidates)->all;                                                   \
       (each) < (candidates)->all + (candidates)->length; (each)++)

#define NQ_FOR_EACH_MEMBER(each, group)                                                            \
  for (NqCandidate * (each) = (group)->first; (each) != NULL; (each) = nq_candidate_get_next (each))

/* Add a candidate's queens, then the candidate. Finishing puts them in the order of the text. */
void nq_candidates_add_queen (NqCandidates *self, int column, int row);
void nq_candidates_add (NqCandidates *self, const NqToken *first, const NqToken *last,
                        NqCandidate candidate);
void nq_candidates_finish (NqCandidates *self);
void nq_candidates_clear (NqCandidates *self);

/* A group for each family, or @by_length for each number of queens in a family, and then an empty
 * one. They are valid until the next call. */
const NqGroup *nq_candidates_group (NqCandidates *self, gboolean by_length);

static inline NqCandidate *
nq_candidate_get_next (NqCandidate *self)
{
  return self->to_next > 0 ? self + self->to_next : NULL;
}

/* Number @place of a list, counting its labels. */
static inline int
nq_candidate_get_number (const NqCandidate *self, int place)
{
  return self->queens[place - self->n_leading].row;
}

/* Gives its role to its lines, apart from those that have a weightier one. */
void nq_candidate_mark_lines (const NqCandidate *self, guint8 *roles);

NqExtent nq_candidate_get_extent (const NqCandidate *self);

/* The smallest board that has room for the numbers, counting from 0 or from 1. */
int nq_candidate_get_needed_size (const NqCandidate *self);

/* Whether no two of the first @n_queens share a row. */
gboolean nq_candidate_has_own_rows (const NqCandidate *self, guint n_queens);

/* "1 2 3 4" or "8 7 6 5", as over the columns of a table. */
gboolean nq_candidate_is_numbering (const NqCandidate *self);

/* The 0 of "2 4 1 0" may be a queen that was never placed, and no sign of counting from 0. */
gboolean nq_candidate_ends_in_zero (const NqCandidate *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCandidates, nq_candidates_clear)
