#include "read/nq-steps.h"

#define MAX_LEADING 3
#define MAX_TRAILING 2
#define MAX_SAMPLED 500

/* What the numbers at one place of a group's lists do. */
typedef struct
{
  gboolean is_serial;   /* 7, 8, 9 */
  gboolean is_rising;   /* 3, 17, 25 */
  gboolean is_too_high; /* for a row, in most of the lists */
} Column;

/* How much the lists look like boards once some labels are gone. */
typedef struct
{
  guint points;       /* one for fitting the board, and one for using each row once */
  double share_whole; /* of those that get both */
} Rating;

NqCandidate
nq_labels_remove (NqCandidate list, guint n_leading, guint n_trailing)
{
  list.queens += n_leading;
  list.n_queens -= n_leading + n_trailing;
  list.n_leading = n_leading;
  list.style.n_labels = n_leading + n_trailing;
  return list;
}

static Column
survey (const NqGroup *group, guint place)
{
  guint n_steps = group->length - 1, n_counted = 0, n_rising = 0, n_too_high = 0;
  int previous = G_MAXINT16;

  NQ_FOR_EACH_MEMBER (list, group)
    {
      int number = nq_candidate_get_number (list, place);

      n_too_high += number > (int) list->n_queens;
      n_counted += number == MIN (previous + 1, G_MAXINT16);
      n_rising += number >= MIN (previous + 1, G_MAXINT16);
      previous = number;
    }
  return (Column){ .is_serial = n_counted >= n_steps,
                   .is_rising = 5 * n_rising >= 4 * n_steps && (place == 0 || n_too_high > 0),
                   .is_too_high = 2 * n_too_high > group->length };
}

static Rating
rate (const NqGroup *group, guint n_leading, guint n_trailing)
{
  guint n_sampled = 0, n_fitting = 0, n_whole = 0;

  NQ_FOR_EACH_MEMBER (member, group)
    {
      NqCandidate list = nq_labels_remove (*member, n_leading, n_trailing);
      gboolean fits = nq_candidate_get_needed_size (&list) <= (int) list.n_queens;

      n_fitting += fits;
      n_whole += fits && nq_candidate_has_own_rows (&list, list.n_queens);
      if (++n_sampled == MAX_SAMPLED)
        break;
    }
  return (Rating){ n_fitting + n_whole, (double) n_whole / MAX (n_sampled, 1) };
}

/* A board without its corner queen is a smaller board. So from lists that are whole only a serial
 * number may go, or the wrong first queen of "5 5 7 2 6 3 1 4" would pass as a label. */
static guint
count_possible_leading (const NqGroup *group, Column first)
{
  guint count = 0;

  while (count < MAX_LEADING && (first.is_rising || first.is_too_high)
         && (rate (group, count, 0).share_whole < 0.5 || survey (group, count).is_serial))
    count++;
  return count;
}

/* The 26 of "2 4 1 3 26" counts steps. Inside brackets it would be a loop that ran too far. */
static guint
count_possible_trailing (const NqGroup *group)
{
  guint count = 0;

  for (; count < MAX_TRAILING && !group->first->is_bracketed; count++)
    {
      Column last = survey (group, group->first->n_queens - 1 - count);

      if (!last.is_rising && !last.is_too_high)
        break;
    }
  return count;
}

void
nq_labels_remove_columns (const NqGroup *group)
{
  Column first = survey (group, 0);
  guint most_leading = count_possible_leading (group, first);
  guint most_trailing = count_possible_trailing (group);
  guint n_spare = group->first->n_queens - NQ_MIN_PLAIN_SIZE;
  guint best_points = rate (group, 0, 0).points, best_leading = 0, best_trailing = 0;

  /* Wrong boards rate low with or without the serial numbers 1, 2, 3, so those win a tie. */
  if (best_points > 0 && first.is_serial && group->length >= 3
      && nq_candidate_get_number (group->first, 0) <= 1)
    best_points--;

  for (guint leading = 0; leading <= MIN (most_leading, n_spare); leading++)
    for (guint trailing = leading == 0; trailing <= MIN (most_trailing, n_spare - leading);
         trailing++)
      {
        Rating rating = rate (group, leading, trailing);

        /* The 8 of "8 2 3 3 1" is no label merely because the rest would fit a board. */
        if (rating.points > best_points
            && (leading == 0 || first.is_rising || rating.share_whole > 0.5))
          {
            best_points = rating.points;
            best_leading = leading;
            best_trailing = trailing;
          }
      }

  NQ_FOR_EACH_MEMBER (list, group)
    *list = nq_labels_remove (*list, best_leading, best_trailing);
}

/* @step is 1 if @other comes after @list, and -1 if before. */
static void
follow (NqCandidate *list, const NqCandidate *other, int step)
{
  if (list->style.n_labels > 0 || other->style.n_labels == 0
      || list->n_queens <= MAX (other->style.n_labels, 2) || nq_candidate_is_numbering (list))
    return;

  int first = nq_candidate_get_number (list, 0);
  int last = nq_candidate_get_number (list, list->n_queens - 1);
  gboolean is_alike = last > (int) list->n_queens;

  if (other->n_leading > 0)
    is_alike = MIN (first + step, G_MAXINT16) == nq_candidate_get_number (other, 0);
  if (is_alike)
    *list = nq_labels_remove (*list, other->n_leading, other->style.n_labels - other->n_leading);
}

void
nq_labels_follow_neighbours (const NqGroup *family)
{
  for (NqCandidate *list = family->first; list != family->last; list += list->to_next)
    {
      follow (list, list + list->to_next, 1);
      follow (list + list->to_next, list, -1);
    }
}
