/* Plays the textbook search like a film. It emits "changed" whenever there is more to show. */

#pragma once

#include "core/lesson/nq-stepper.h"

#include <glib-object.h>

/* Up to this size the whole search is timed step by step. */
#define NQ_MAX_TIMELINE_SIZE 12

#define NQ_TYPE_PLAYBACK (nq_playback_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayback, nq_playback, NQ, PLAYBACK, GObject)

/* The properties are "speed", in steps a second, and "pauses", on each solution. */
NqPlayback *nq_playback_new (int size);

/* Owned by the playback. Its counters mean nothing while nq_playback_is_counting(). */
const NqStepper *nq_playback_get_stepper (NqPlayback *self);
gboolean nq_playback_is_counting (NqPlayback *self);

gboolean nq_playback_is_playing (NqPlayback *self);
void nq_playback_set_playing (NqPlayback *self, gboolean playing);
double nq_playback_get_speed (NqPlayback *self);

/* All of these pause. */
void nq_playback_step (NqPlayback *self, NqDirection direction);
void nq_playback_step_to (NqPlayback *self, NqDirection direction, NqStep step);
void nq_playback_restart (NqPlayback *self);
void nq_playback_go_to_end (NqPlayback *self);
void nq_playback_go_to_solution (NqPlayback *self, NqSolution solution);

/* For sizes with a timeline. */
void nq_playback_go_to_step (NqPlayback *self, guint64 step);

/* Plays from the last backtrack before @solution, and pauses on it. */
void nq_playback_watch (NqPlayback *self, NqSolution solution);

/* The guint64 step of each solution, then the last step. NULL until a worker has timed the search,
 * and for sizes without a timeline. */
GArray *nq_playback_get_timeline (NqPlayback *self);
