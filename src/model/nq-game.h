/* The board being played at one size, with undo as a list of states.
 *
 * Its properties are "state", "can-undo" and "can-redo". It emits "solved" after a move that has
 * finished the board. */

#pragma once

#include "core/search/nq-puzzle.h"

#include <glib-object.h>

typedef enum
{
  NQ_PLAY_FREE,
  NQ_PLAY_PUZZLE,
  NQ_PLAY_NAUCK
} NqPlayMode;

typedef struct
{
  NqPosition queens;
  NqPosition locked; /* among the queens */
  NqPlayMode mode;
  NqDifficulty difficulty;
  guint seed;
  gboolean is_aided; /* the player has been shown where queens go */
} NqGameState;

#define NQ_TYPE_GAME (nq_game_get_type ())
G_DECLARE_FINAL_TYPE (NqGame, nq_game, NQ, GAME, GObject)

/* An empty board. */
NqGameState nq_game_state_new (int size);

NqGame *nq_game_new (int size);

/* Owned by the game, until it next changes. */
const NqGameState *nq_game_get_state (NqGame *self);

/* Makes a saved state the oldest in the history, which shows it unless a move has been made. */
void nq_game_restore (NqGame *self, const NqGameState *state);

/* These two return FALSE, and change nothing, if a queen is locked or in the way. */
gboolean nq_game_toggle (NqGame *self, NqSquare square);
gboolean nq_game_move (NqGame *self, NqSquare from, NqSquare to);

/* Takes every unlocked queen off, which is a fresh and unaided start. */
void nq_game_clear (NqGame *self);
gboolean nq_game_can_clear (NqGame *self);

/* Replaces the board. Like any move, it can be undone. */
void nq_game_set_state (NqGame *self, const NqGameState *state);

/* Notes that the player was helped. Undo does not take that back. */
void nq_game_mark_aided (NqGame *self);

gboolean nq_game_can_undo (NqGame *self);
gboolean nq_game_can_redo (NqGame *self);
void nq_game_undo (NqGame *self);
void nq_game_redo (NqGame *self);
