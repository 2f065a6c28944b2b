#include "model/nq-game.h"

struct _NqGame
{
  GObject parent_instance;

  GArray *history; /* NqGameState */
  guint current;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_SOLVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqGame, nq_game, G_TYPE_OBJECT)

NqGameState
nq_game_state_new (int size)
{
  return (NqGameState){ .queens.size = size, .locked.size = size };
}

static NqGameState *
get_state (NqGame *self, guint i)
{
  return &g_array_index (self->history, NqGameState, i);
}

const NqGameState *
nq_game_get_state (NqGame *self)
{
  g_return_val_if_fail (NQ_IS_GAME (self), NULL);

  return get_state (self, self->current);
}

static void
go_to (NqGame *self, guint i)
{
  self->current = i;
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

void
nq_game_restore (NqGame *self, const NqGameState *state)
{
  *get_state (self, 0) = *state;
  go_to (self, self->current);
}

void
nq_game_set_state (NqGame *self, const NqGameState *state)
{
  g_return_if_fail (state->queens.size == nq_game_get_state (self)->queens.size);

  NqGameState copy = *state;

  g_array_set_size (self->history, self->current + 1);
  g_array_append_val (self->history, copy);
  go_to (self, self->current + 1);
}

static void
make_move (NqGame *self, NqGameState state)
{
  NqSolution solution;

  state.is_aided &= !nq_position_equal (&state.queens, &state.locked);
  nq_game_set_state (self, &state);
  if (nq_position_get_solution (&state.queens, &solution))
    g_signal_emit (self, signals[SIGNAL_SOLVED], 0);
}

gboolean
nq_game_toggle (NqGame *self, NqSquare square)
{
  NqGameState state = *nq_game_get_state (self);

  g_return_val_if_fail (nq_square_is_on_board (square, state.queens.size), FALSE);

  if (nq_position_has (&state.locked, square))
    return FALSE;

  if (nq_position_has (&state.queens, square))
    nq_position_remove (&state.queens, square);
  else
    nq_position_add (&state.queens, square);
  make_move (self, state);
  return TRUE;
}

gboolean
nq_game_move (NqGame *self, NqSquare from, NqSquare to)
{
  NqGameState state = *nq_game_get_state (self);

  g_return_val_if_fail (nq_square_is_on_board (from, state.queens.size)
                            && nq_square_is_on_board (to, state.queens.size),
                        FALSE);

  if (!nq_position_has (&state.queens, from) || nq_position_has (&state.locked, from)
      || nq_position_has (&state.queens, to))
    return FALSE;

  nq_position_remove (&state.queens, from);
  nq_position_add (&state.queens, to);
  make_move (self, state);
  return TRUE;
}

gboolean
nq_game_can_clear (NqGame *self)
{
  const NqGameState *state = nq_game_get_state (self);

  return state->is_aided || !nq_position_equal (&state->queens, &state->locked);
}

void
nq_game_clear (NqGame *self)
{
  NqGameState state = *nq_game_get_state (self);

  state.queens = state.locked;
  if (nq_game_can_clear (self))
    make_move (self, state);
}

void
nq_game_mark_aided (NqGame *self)
{
  if (nq_game_get_state (self)->is_aided)
    return;

  for (guint i = 0; i < self->history->len; i++)
    get_state (self, i)->is_aided = TRUE;
  go_to (self, self->current);
}

gboolean
nq_game_can_undo (NqGame *self)
{
  return self->current > 0;
}

gboolean
nq_game_can_redo (NqGame *self)
{
  return self->current + 1 < self->history->len;
}

void
nq_game_undo (NqGame *self)
{
  if (nq_game_can_undo (self))
    go_to (self, self->current - 1);
}

void
nq_game_redo (NqGame *self)
{
  if (nq_game_can_redo (self))
    go_to (self, self->current + 1);
}

static void
nq_game_finalize (GObject *object)
{
  g_array_unref (NQ_GAME (object)->history);

  G_OBJECT_CLASS (nq_game_parent_class)->finalize (object);
}

static void
nq_game_class_init (NqGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_game_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", NQ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_SOLVED] =
      g_signal_new ("solved", NQ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
nq_game_init (NqGame *self)
{
  self->history = g_array_new (FALSE, FALSE, sizeof (NqGameState));
}

NqGame *
nq_game_new (int size)
{
  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);

  NqGame *self = g_object_new (NQ_TYPE_GAME, NULL);
  NqGameState empty = nq_game_state_new (size);

  g_array_append_val (self->history, empty);
  return self;
}
