#include "check/nq-faulty-solver.h"

#include "core/board/nq-bits.h"

#include <string.h>

typedef struct
{
  const NqFaultySolver *solver;
  int size;
  int n_placed;
  int n_printed;
  const NqMonitor *monitor;

  NqPlacement board;
  const NqPlacement *expected;
  const NqPlacement *end;
  gboolean prints_more;
} Run;

/* The queens before @queen that a test looks at. */
static guint32
get_tested (NqTested tested, int queen)
{
  guint32 earlier = nq_bits_below (queen), previous = earlier ^ earlier >> 1;

  switch (tested)
    {
    case NQ_TESTS_ALL:
      return earlier;
    case NQ_TESTS_FIRST:
      return earlier & 1;
    case NQ_TESTS_PREVIOUS:
      return previous;
    case NQ_TESTS_ALL_BUT_FIRST:
      return earlier & ~1U;
    case NQ_TESTS_ALL_BUT_PREVIOUS:
      return earlier & ~previous;
    default:
      return 0;
    }
}

/* The positions that the solver takes for safe, given the queens before @queen on @board. */
static guint32
get_accepted (const Run *run, const NqPlacement *board, int queen)
{
  const NqFaultySolver *solver = run->solver;
  guint32 line = get_tested (solver->line, queen);
  guint32 falling = get_tested (solver->falling, queen);
  guint32 rising = get_tested (solver->rising, queen);
  guint32 accepted = nq_bits_below (run->size + solver->extra_positions);

  if (queen == run->size - 1 && solver->last_queen == NQ_LAST_QUEEN_UNTESTED)
    return accepted;

  for (int other = 0; other < queen; other++)
    {
      int position = board->positions[other], distance = queen - other;

      accepted &= ~((line >> other & 1) << position);
      accepted &= ~((falling >> other & 1) << position << distance);
      accepted &= ~((rising >> other & 1) << position >> distance);
    }
  return accepted;
}

/* A last queen that was never set is absent, or has the 0 that its variable started with. */
static gboolean
can_print (const Run *run, const NqPlacement *board)
{
  int last = board->positions[run->size - 1];

  for (int queen = 0; queen < run->n_printed; queen++)
    if (!(get_accepted (run, board, queen) >> board->positions[queen] & 1))
      return FALSE;
  return run->n_printed == run->size || last == 0 || last == run->size;
}

/* Returns FALSE at the first board that is not the expected one. */
static gboolean
search (Run *run, int queen)
{
  if (queen == run->n_placed)
    {
      run->prints_more = run->expected == run->end;
      return !run->prints_more && memcmp (&run->board, run->expected++, run->n_printed) == 0;
    }
  if (queen == run->n_placed / 2 && nq_monitor_should_stop (run->monitor))
    return FALSE;

  for (guint32 open = get_accepted (run, &run->board, queen); open != 0; open &= open - 1)
    {
      run->board.positions[queen] = nq_bits_first (open);
      if (!search (run, queen + 1))
        return FALSE;
    }
  return TRUE;
}

NqMatch
nq_faulty_solver_match (const NqFaultySolver *self, int size, const GArray *placements,
                        const NqMonitor *monitor)
{
  const NqPlacement *first = &g_array_index (placements, NqPlacement, 0);
  Run run = {
    .solver = self,
    .size = size,
    .n_placed = size - (self->last_queen == NQ_LAST_QUEEN_UNPLACED),
    .n_printed = size - (self->last_queen >= NQ_LAST_QUEEN_UNPLACED),
    .monitor = monitor,
    .expected = first,
    .end = first + placements->len,
  };

  /* These two boards rule most solvers out without a search. */
  if (!can_print (&run, first) || !can_print (&run, run.end - 1))
    return NQ_MATCH_NONE;

  if (search (&run, 0))
    return run.expected == run.end ? NQ_MATCH_WHOLE : NQ_MATCH_NONE;
  return run.prints_more ? NQ_MATCH_START : NQ_MATCH_NONE;
}
