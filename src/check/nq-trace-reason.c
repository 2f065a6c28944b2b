#include "check/nq-trace-reason.h"

#include <glib/gi18n.h>

/* Finds the step at which the right search rejects the square that the program took. */
static gboolean
find_rejection (const NqDeparture *self, NqStepper *stepper)
{
  guint64 last_step = nq_counters_get_steps (&self->at.counters);

  *stepper = self->before;
  while (self->printed.kind == NQ_TRACE_FIND
         && nq_counters_get_steps (&stepper->counters) < last_step
         && nq_stepper_step (stepper, NQ_FORWARD))
    if (stepper->step == NQ_STEP_ATTACKED
        && nq_square_equal ((NqSquare){ stepper->depth, stepper->row }, self->printed.square))
      return TRUE;
  return FALSE;
}

static char *
explain_attack (const NqStepper *rejection)
{
  NqSquare square = { rejection->depth, rejection->row };
  NqSquare queen = nq_stepper_get_attacker (rejection);

  if (queen.row == square.row)
    return g_strdup_printf (
        _ ("The program takes col:%d, row:%d, but the queen at col:%d, row:%d attacks it along the row. Look at the safety test."),
        square.column, square.row, queen.column, queen.row);
  return g_strdup_printf (
      _ ("The program takes col:%d, row:%d, but the queen at col:%d, row:%d attacks it along a diagonal. Look at the safety test."),
      square.column, square.row, queen.column, queen.row);
}

static gboolean
passes_over (const NqDeparture *self)
{
  if (self->expected.kind != NQ_TRACE_FIND)
    return FALSE;
  if (self->printed.kind != NQ_TRACE_FIND)
    return self->printed.kind == NQ_TRACE_ROLL_BACK;
  return self->printed.square.column < self->expected.square.column
         || (self->printed.square.column == self->expected.square.column
             && self->printed.square.row > self->expected.square.row);
}

static char *
explain_passing_over (const NqDeparture *self)
{
  NqSquare square = self->expected.square;
  const char *remedy = _ ("Look at the safety test, and at where the loop over the rows starts.");

  if (square.row == self->at.size - 1)
    remedy = _ ("Look at where the loop over the rows ends, and for marks that were not cleared.");
  else if (self->at.counters.pops > 0)
    remedy = _ (
        "Look for marks that were not cleared when a queen was taken back, or for an early return.");

  /* Translators: the last is a sentence of advice. */
  return g_strdup_printf (_ ("No queen attacks col:%d, row:%d, but the program passes it over. %s"),
                          square.column, square.row, remedy);
}

static gboolean
tries_row_again (const NqDeparture *self)
{
  NqSquare square = self->printed.square;

  return self->printed.kind == NQ_TRACE_FIND && self->expected.kind != NQ_TRACE_DECIDE
         && square.column == self->before.depth - 1 && self->before.step == NQ_STEP_EXHAUSTED
         && square.row <= nq_rows_get (self->before.stack, square.column);
}

static char *
explain_expected (const NqDeparture *self)
{
  int column = self->expected.square.column;

  switch (self->expected.kind)
    {
    case NQ_TRACE_FIND:
      return g_strdup_printf (_ ("The search is in column %d, whose next safe row is %d."), column,
                              self->expected.square.row);
    case NQ_TRACE_DECIDE:
      return g_strdup_printf (_ ("Column %d has its queen, so the search goes on to column %d."),
                              column - 1, column);
    case NQ_TRACE_ROLL_BACK:
      return g_strdup_printf (_ ("Column %d has no safe row left, so the search goes back."),
                              column + 1);
    default:
      return g_strdup (_ ("Every row of the first column has been tried."));
    }
}

static char *
explain (const NqDeparture *self, guint64 *step)
{
  NqSquare square = self->printed.square;
  gboolean is_find = self->printed.kind == NQ_TRACE_FIND;
  int size = self->at.size;
  NqStepper rejection;

  if (is_find && self->before.step == NQ_STEP_START && square.column == 1 && square.row == 1)
    return g_strdup (_ ("The lesson counts rows and columns from 0."));
  if (self->printed.kind != NQ_TRACE_ROLL_BACK && !nq_square_is_on_board (square, size))
    return g_strdup_printf (
        _ ("The program goes off the board, whose rows and columns run from 0 to %d. Look for <= in place of <."),
        size - 1);
  if (tries_row_again (self))
    return g_strdup_printf (
        _ ("Row %d of column %d was tried before. After rolling back, the search goes on from the next row."),
        square.row, square.column);

  if (find_rejection (self, &rejection))
    {
      *step = nq_counters_get_steps (&rejection.counters);
      return explain_attack (&rejection);
    }
  return passes_over (self) ? explain_passing_over (self) : explain_expected (self);
}

char *
nq_departure_explain (const NqDeparture *self, guint64 *step)
{
  *step = nq_counters_get_steps (&self->at.counters);

  g_autofree char *why = explain (self, step);

  if (self->expected.kind == NQ_TRACE_END)
    /* Translators: the rest is a sentence that says why. */
    return g_strdup_printf (_ ("The search should have ended. %s"), why);

  g_autofree char *expected = nq_trace_line_to_string (&self->expected);

  /* Translators: a line of the lesson's program, then sentences that say why. */
  return g_strdup_printf (_ ("It should be “%s”. %s"), expected, why);
}
