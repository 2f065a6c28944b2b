#include "render/nq-step-scene.h"

static void
show_attack (NqScene *self, const NqStepper *stepper, NqSquare square)
{
  int attacker = nq_stack_find_attacker (stepper->stack, square);
  NqAttack attack = { g_array_index (self->queens, NqSquare, attacker), square };

  self->flags->data[attacker] |= NQ_QUEEN_IN_CONFLICT;
  g_array_append_val (self->attacks, attack);
  nq_scene_add_sign (self, square, NQ_SIGN_REJECTED, 0);
}

NqScene *
nq_scene_new_for_step (const NqStepper *stepper)
{
  NqSquare queens[NQ_MAX_SIZE];
  NqSquare square;
  gboolean has_square = nq_stepper_get_square (stepper, &square);

  nq_solution_get_queens ((NqSolution){ stepper->depth, stepper->stack }, queens);

  NqScene *self = nq_scene_new (stepper->size, queens, stepper->depth);

  for (int column = 0; column < stepper->size; column++)
    {
      gboolean last_is_shown = column < stepper->depth || has_square;

      for (int row = 0; row < nq_stepper_get_rows_tested (stepper, column) - last_is_shown; row++)
        nq_scene_add_sign (self, (NqSquare){ column, row }, NQ_SIGN_TRIED, 0);
    }

  if (stepper->step == NQ_STEP_SOLVED)
    nq_scene_flag_queens (self, NULL, NQ_QUEEN_WINNING);
  else
    self->active_column = square.column;

  if (stepper->step == NQ_STEP_ATTACKED)
    show_attack (self, stepper, square);
  else if (stepper->step == NQ_STEP_SAFE)
    nq_scene_add_sign (self, square, NQ_SIGN_SAFE, 0);
  else if (stepper->step == NQ_STEP_POP)
    nq_scene_add_sign (self, square, NQ_SIGN_POPPED, 0);
  return self;
}

NqScene *
nq_scene_new_for_question (const NqStepper *stepper, const NqGuess *guess)
{
  NqScene *self = nq_scene_new_for_step (stepper);

  if (stepper->depth < stepper->size)
    self->active_column = stepper->depth;

  if (guess->kind == NQ_GUESS_ATTACKED)
    show_attack (self, stepper, guess->square);
  if (guess->kind == NQ_GUESS_PASSES_SAFE_ROW || guess->kind == NQ_GUESS_GIVES_UP)
    nq_scene_add_sign (self, guess->reason, NQ_SIGN_SAFE, 0);
  if (guess->kind == NQ_GUESS_PASSES_SAFE_ROW || guess->kind == NQ_GUESS_ALREADY_TRIED)
    nq_scene_add_sign (self, guess->square, NQ_SIGN_CROSSED, 0);
  return self;
}
