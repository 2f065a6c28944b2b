#include "read/forms/nq-labels.h"

NqColumn
nq_labels_survey (const NqCandidates *candidates, const NqGroup *group, guint place)
{
  guint n_steps = group->length - 1, n_equal = 0, n_counted = 0, n_rising = 0, n_too_high = 0;
  int previous = 0;

  NQ_FOR_EACH_MEMBER (list, group)
  {
    int number = nq_labels_get_number (candidates, list, place);

    n_too_high += number > (int) list->n_queens;
    if (list != group->first)
      {
        n_equal += number == previous;
        n_counted += number == previous + 1 || number == G_MAXINT16;
        n_rising += number > previous || number == G_MAXINT16;
      }
    previous = number;
  }
  return (NqColumn){ .is_constant = n_equal == n_steps,
                     .is_serial = n_counted == n_steps,
                     .is_rising = 5 * n_rising >= 4 * n_steps && (place == 0 || n_too_high > 0),
                     .is_too_high = 2 * n_too_high > group->length };
}

NqCandidate
nq_labels_remove (NqCandidate list, NqLabels labels)
{
  list.first_queen += labels.leading;
  list.n_queens -= labels.leading + labels.trailing;
  list.n_leading = labels.leading;
  list.style.n_labels = labels.leading + labels.trailing;
  if (list.style.n_labels > 0)
    list.headings = 0;
  return list;
}

/* @step is 1 if @other comes after @list, and -1 if before. */
static void
follow (NqCandidates *candidates, NqCandidate *list, const NqCandidate *other, int step)
{
  if (list->style.n_labels > 0 || other->style.n_labels == 0
      || list->n_queens <= MAX (other->style.n_labels, 2))
    return;

  int first = nq_labels_get_number (candidates, list, 0);
  int last = nq_labels_get_number (candidates, list, list->n_queens - 1);
  gboolean is_alike = last > (int) list->n_queens;
  gboolean is_numbering = TRUE;

  if (other->n_leading > 0)
    is_alike = MIN (first + step, G_MAXINT16) == nq_labels_get_number (candidates, other, 0);
  for (guint i = 0; i < list->n_queens; i++)
    is_numbering &= nq_labels_get_number (candidates, list, i) == first + (int) i;

  if (is_alike && !is_numbering)
    *list = nq_labels_remove (
        *list, (NqLabels){ other->n_leading, other->style.n_labels - other->n_leading });
}

void
nq_labels_follow_neighbours (NqCandidates *candidates, const NqGroup *family)
{
  NQ_FOR_EACH_MEMBER (list, family)
  {
    NqCandidate *next = nq_candidate_get_next (list);

    if (next == NULL)
      break;
    follow (candidates, list, next, 1);
    follow (candidates, next, list, -1);
  }
}
