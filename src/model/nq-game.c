#include "model/nq-game.h"

struct _NqGame
{
  GObject parent_instance;

  GArray *history; /* NqGameState */
  guint current;
  gboolean can_undo;
  gboolean can_redo;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_SOLVED,
  N_SIGNALS
};

enum
{
  PROP_STATE = 1,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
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
set_flag (NqGame *self, gboolean *flag, gboolean value, guint property)
{
  if (*flag == value)
    return;

  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
go_to (NqGame *self, guint i)
{
  self->current = i;

  g_object_freeze_notify (G_OBJECT (self));
  set_flag (self, &self->can_undo, i > 0, PROP_CAN_UNDO);
  set_flag (self, &self->can_redo, i + 1 < self->history->len, PROP_CAN_REDO);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
  g_object_thaw_notify (G_OBJECT (self));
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
  return self->can_undo;
}

gboolean
nq_game_can_redo (NqGame *self)
{
  return self->can_redo;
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
nq_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqGame *self = NQ_GAME (object);

  switch (id)
    {
    case PROP_STATE:
      g_value_set_pointer (value, get_state (self, self->current));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = nq_game_finalize;
  object_class->get_property = nq_game_get_property;

  properties[PROP_STATE] = g_param_spec_pointer ("state", NULL, NULL, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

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
