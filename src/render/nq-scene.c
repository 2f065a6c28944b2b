#include "render/nq-scene.h"

NqScene *
nq_scene_new (int size, const NqSquare *queens, guint n_queens)
{
  g_return_val_if_fail (size >= 1, NULL);

  g_autoptr (NqConflicts) conflicts = nq_conflicts_find (size, queens, n_queens);
  NqScene *self = g_atomic_rc_box_new0 (NqScene);

  self->size = size;
  self->queens = g_array_append_vals (g_array_sized_new (FALSE, FALSE, sizeof (NqSquare), n_queens),
                                      queens, n_queens);
  self->flags = g_byte_array_set_size (g_byte_array_new (), n_queens);
  self->attacks = g_array_ref (conflicts->attacks);
  self->signs = g_array_new (FALSE, FALSE, sizeof (NqSign));
  self->active_column = -1;

  for (guint i = 0; i < n_queens; i++)
    self->flags->data[i] = conflicts->involved[i] ? NQ_QUEEN_IN_CONFLICT : NQ_QUEEN_PLAIN;
  return self;
}

NqScene *
nq_scene_new_for_position (const NqPosition *queens)
{
  g_autoptr (GArray) squares = nq_position_list (queens);

  return nq_scene_new (queens->size, (NqSquare *) squares->data, squares->len);
}

NqScene *
nq_scene_new_for_solution (NqSolution solution)
{
  NqSquare queens[NQ_MAX_SIZE];

  nq_solution_get_queens (solution, queens);
  return nq_scene_new (solution.size, queens, solution.size);
}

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
nq_scene_ref (NqScene *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_scene (gpointer data)
{
  NqScene *self = data;

  g_array_unref (self->queens);
  g_byte_array_unref (self->flags);
  g_array_unref (self->attacks);
  g_array_unref (self->signs);
}

void
nq_scene_unref (NqScene *self)
{
  g_atomic_rc_box_release_full (self, clear_scene);
}

NqEntry
nq_scene_get_entry (const NqScene *self)
{
  return (NqEntry){ self->size, (NqSquare *) self->queens->data, self->queens->len };
}

void
nq_scene_flag_queens (NqScene *self, const NqPosition *squares, NqQueenFlags flags)
{
  for (guint i = 0; i < self->queens->len; i++)
    if (squares == NULL || nq_position_has (squares, g_array_index (self->queens, NqSquare, i)))
      self->flags->data[i] |= flags;
}

void
nq_scene_add_sign (NqScene *self, NqSquare square, NqSignKind kind, guint count)
{
  NqSign sign = { square, kind, count };

  g_array_append_val (self->signs, sign);
}

void
nq_scene_add_signs (NqScene *self, const NqPosition *squares, NqSignKind kind)
{
  g_autoptr (GArray) list = nq_position_list (squares);

  for (guint i = 0; i < list->len; i++)
    nq_scene_add_sign (self, g_array_index (list, NqSquare, i), kind, 0);
}
