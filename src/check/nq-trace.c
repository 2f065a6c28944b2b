#include "check/nq-trace.h"

#include "check/nq-trace-reason.h"

#include <glib/gi18n.h>

#define CLASSIC_SIZE 8

/* The right search, run beside the text's lines for as long as they agree. */
typedef struct
{
  guint kinds; /* a bit for each kind of line that the program prints at all */
  NqStepper stepper;
  gboolean owes_decide;

  const NqTraceLine *next; /* the first of the text's lines that has not been matched */
  NqTraceLine expected;
  NqStepper before;
} Comparison;

static NqTraceLine
step_to_any_line (Comparison *self)
{
  NqStepper *stepper = &self->stepper;
  NqSquare square;

  if (self->owes_decide)
    {
      self->owes_decide = FALSE;
      return (NqTraceLine){ NQ_TRACE_DECIDE, { stepper->depth } };
    }

  while (nq_stepper_step (stepper, NQ_FORWARD))
    {
      if (stepper->step == NQ_STEP_EXHAUSTED)
        return (NqTraceLine){ NQ_TRACE_ROLL_BACK, { stepper->depth - 1 } };
      if (stepper->step == NQ_STEP_PUSH)
        {
          nq_stepper_get_square (stepper, &square);
          self->owes_decide = stepper->depth < stepper->size;
          return (NqTraceLine){ NQ_TRACE_FIND, square };
        }
    }
  return (NqTraceLine){ NQ_TRACE_END };
}

static Comparison
compare (const NqTraceLine *first, const NqTraceLine *end, guint kinds, int size)
{
  Comparison self = { kinds | 1U << NQ_TRACE_END, nq_stepper_new (size), .next = first };

  for (;; self.next++)
    {
      self.before = self.stepper;
      do
        self.expected = step_to_any_line (&self);
      while (!(self.kinds >> self.expected.kind & 1));

      if (self.next == end || self.next->kind != self.expected.kind
          || !nq_square_equal (self.next->square, self.expected.square))
        return self;
    }
}

/* One Find line is the whole search of 1×1, but is more likely the start of another. */
static gboolean
is_finished (const Comparison *self, const NqTraceLine *first)
{
  return self->expected.kind == NQ_TRACE_END && self->next > first + 1;
}

/* The sizes that a trace can have if it is faulty. */
typedef struct
{
  int least;
  int most;
} Sizes;

/* Compares with the size that agrees for longest. A faulty search can agree with another size for
 * longer than with its own, so only a finished search may lie outside @sizes. */
static Comparison
compare_with_best (const NqTraceLine *first, const NqTraceLine *end, guint kinds, Sizes sizes)
{
  Comparison best = compare (first, end, kinds, CLAMP (CLASSIC_SIZE, sizes.least, sizes.most));

  for (int size = 1; size <= NQ_MAX_SIZE && !is_finished (&best, first); size++)
    {
      Comparison other = compare (first, end, kinds, size);
      gboolean is_possible = size >= sizes.least && size <= sizes.most;

      if ((is_finished (&other, first) && other.next >= best.next)
          || (is_possible && other.next > best.next))
        best = other;
    }
  return best;
}

/* The furthest column that the search enters is on the board, and is the last one if queens are
 * placed there. One line alone may be a slip. */
static Sizes
bound_sizes (const NqTraceLine *first, const NqTraceLine *end)
{
  guint n_entered = 0, n_placed = 0;
  int furthest = 0;

  for (const NqTraceLine *line = first; line < end; line++)
    if (line->kind == NQ_TRACE_DECIDE)
      furthest = MAX (furthest, line->square.column);
  for (const NqTraceLine *line = first; line < end; line++)
    {
      n_entered += line->kind == NQ_TRACE_DECIDE && line->square.column == furthest;
      n_placed += line->kind == NQ_TRACE_FIND && line->square.column == furthest;
    }

  if (n_entered < 2 || furthest >= NQ_MAX_SIZE)
    return (Sizes){ 1, NQ_MAX_SIZE };
  return (Sizes){ furthest + 1, n_placed > 1 ? furthest + 1 : NQ_MAX_SIZE };
}

static Comparison
compare_all (const NqTraceLine *first, const NqTraceLine *end, guint kinds, int boards_size)
{
  Sizes sizes = boards_size > 0 ? (Sizes){ boards_size, boards_size } : bound_sizes (first, end);
  Comparison comparison = compare_with_best (first, end, kinds, sizes);

  /* A program may go through several sizes. */
  while (comparison.expected.kind == NQ_TRACE_END && comparison.next < end)
    {
      Comparison following =
          compare_with_best (comparison.next, end, kinds, (Sizes){ 1, NQ_MAX_SIZE });

      if (following.next == comparison.next || following.stepper.size == comparison.stepper.size)
        break;
      comparison = following;
    }
  return comparison;
}

static void
describe (NqTrace *self, const Comparison *comparison, const NqTraceLine *end)
{
  int size = comparison->stepper.size;

  self->size = size;
  self->step = nq_counters_get_steps (&comparison->before.counters);
  if (comparison->next < end)
    {
      NqDeparture departure = { *comparison->next, comparison->expected, comparison->before,
                                comparison->stepper };
      g_autofree char *printed = nq_trace_line_to_string (comparison->next);

      self->line = comparison->next->line;
      self->reason = nq_departure_explain (&departure, &self->step);
      self->summary =
          g_strdup_printf (_ ("Line %u (“%s”) is the first that departs from the search on %d×%d."),
                           self->line, printed, size, size);
    }
  else if (comparison->expected.kind != NQ_TRACE_END)
    {
      g_autofree char *expected = nq_trace_line_to_string (&comparison->expected);

      self->ended_early = TRUE;
      self->reason = g_strdup_printf (_ ("The search goes on with “%s”."), expected);
      self->summary =
          g_strdup_printf (_ ("The trace follows the search on %d×%d, but ends early, at line %u."),
                           size, size, end[-1].line);
    }
  else
    self->summary =
        g_strdup_printf (_ ("The trace follows the search on %d×%d to its end."), size, size);
}

NqTrace *
nq_trace_new (const char *text, int given_size, int boards_size)
{
  g_autoptr (GArray) lines = nq_trace_lines_find (text);
  guint kinds = 0;

  for (guint i = 0; i < lines->len; i++)
    kinds |= 1U << g_array_index (lines, NqTraceLine, i).kind;
  if (!(kinds >> NQ_TRACE_FIND & 1) || MAX (given_size, boards_size) > NQ_MAX_SIZE)
    return NULL;

  const NqTraceLine *first = &g_array_index (lines, NqTraceLine, 0), *end = first + lines->len;
  Comparison comparison = given_size > 0 ? compare (first, end, kinds, given_size)
                                         : compare_all (first, end, kinds, boards_size);
  NqTrace *self = g_new0 (NqTrace, 1);

  describe (self, &comparison, end);
  return self;
}

void
nq_trace_free (NqTrace *self)
{
  g_free (self->summary);
  g_free (self->reason);
  g_free (self);
}
