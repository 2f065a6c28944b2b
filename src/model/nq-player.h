/* Plays the textbook search like a film. It emits "changed" whenever there is more to show. */

#pragma once

#include "core/lesson/nq-stepper.h"

#include <glib-object.h>

/* Up to this size the whole search is timed step by step. */
#define NQ_MAX_TIMELINE_SIZE 12

#define NQ_TYPE_PLAYER (nq_player_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayer, nq_player, NQ, PLAYER, GObject)

/* The properties are "speed", in steps a second, and "pauses", on each solution. */
NqPlayer *nq_player_new (int size);

/* Owned by the player. Its counters mean nothing while nq_player_is_counting(). */
const NqStepper *nq_player_get_stepper (NqPlayer *self);
gboolean nq_player_is_counting (NqPlayer *self);

gboolean nq_player_is_playing (NqPlayer *self);
void nq_player_set_playing (NqPlayer *self, gboolean playing);
double nq_player_get_speed (NqPlayer *self);

/* All of these pause. */
void nq_player_step (NqPlayer *self, NqDirection direction);
void nq_player_step_to (NqPlayer *self, NqDirection direction, NqStep step);
void nq_player_restart (NqPlayer *self);
void nq_player_go_to_end (NqPlayer *self);
void nq_player_go_to_solution (NqPlayer *self, NqSolution solution);

/* For sizes with a timeline. */
void nq_player_go_to_step (NqPlayer *self, guint64 step);

/* Plays from the last backtrack before @solution, and pauses on it. */
void nq_player_watch (NqPlayer *self, NqSolution solution);

/* The guint64 step of each solution, then the last step. NULL until a worker has timed the search,
 * and for sizes without a timeline. */
GArray *nq_player_get_timeline (NqPlayer *self);
