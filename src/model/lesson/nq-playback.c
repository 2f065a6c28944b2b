#include "model/lesson/nq-playback.h"

#include "model/nq-job.h"

#define FRAME_MS 16

/* After a stall, such as a suspend, the search goes on rather than catching up. */
#define MAX_CATCH_UP_SECONDS 0.1

struct _NqPlayback
{
  GObject parent_instance;

  NqStepper stepper;
  double speed;
  gboolean pauses;
  gboolean pauses_once;

  guint tick_id;
  gint64 ticked_at;
  double steps_owed;

  NqJob *counter;
  NqJob *timer;
  GArray *timeline;
};

typedef struct
{
  int size;
  GArray *steps;
} Timing;

enum
{
  PROP_SPEED = 1,
  PROP_PAUSES,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

G_DEFINE_FINAL_TYPE (NqPlayback, nq_playback, G_TYPE_OBJECT)

static void
emit_changed (NqPlayback *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
pause_and_show (NqPlayback *self)
{
  g_clear_handle_id (&self->tick_id, g_source_remove);
  self->pauses_once = FALSE;
  emit_changed (self);
}

static gboolean
should_pause (NqPlayback *self)
{
  return !nq_stepper_can_step (&self->stepper, NQ_FORWARD)
         || (self->stepper.step == NQ_STEP_SOLVED && (self->pauses || self->pauses_once));
}

static gboolean
tick (gpointer data)
{
  NqPlayback *self = data;
  gint64 now = g_get_monotonic_time ();

  self->steps_owed +=
      self->speed * MIN ((double) (now - self->ticked_at) / G_USEC_PER_SEC, MAX_CATCH_UP_SECONDS);
  self->ticked_at = now;

  guint n_steps = (guint) self->steps_owed;

  self->steps_owed -= n_steps;
  for (guint i = 0; i < n_steps; i++)
    {
      nq_stepper_step (&self->stepper, NQ_FORWARD);
      if (should_pause (self))
        {
          pause_and_show (self);
          return G_SOURCE_REMOVE;
        }
    }

  if (n_steps > 0)
    emit_changed (self);
  return G_SOURCE_CONTINUE;
}

/* With a step owed from the start, pressing Play shows at once. */
static void
play (NqPlayback *self, double steps_owed)
{
  self->steps_owed = steps_owed;
  self->ticked_at = g_get_monotonic_time ();
  self->tick_id = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, FRAME_MS, tick, self, NULL);
  emit_changed (self);
}

void
nq_playback_set_playing (NqPlayback *self, gboolean playing)
{
  g_return_if_fail (NQ_IS_PLAYBACK (self));

  if (playing == nq_playback_is_playing (self))
    return;

  if (playing && !nq_stepper_can_step (&self->stepper, NQ_FORWARD))
    nq_playback_restart (self);
  if (playing)
    play (self, 1);
  else
    pause_and_show (self);
}

gboolean
nq_playback_is_playing (NqPlayback *self)
{
  return self->tick_id != 0;
}

double
nq_playback_get_speed (NqPlayback *self)
{
  return self->speed;
}

const NqStepper *
nq_playback_get_stepper (NqPlayback *self)
{
  return &self->stepper;
}

gboolean
nq_playback_is_counting (NqPlayback *self)
{
  return nq_job_is_busy (self->counter);
}

GArray *
nq_playback_get_timeline (NqPlayback *self)
{
  return self->timeline;
}

void
nq_playback_step (NqPlayback *self, NqDirection direction)
{
  nq_stepper_step (&self->stepper, direction);
  pause_and_show (self);
}

/* Even at 16×16 the next solution is only milliseconds of stepping away. */
void
nq_playback_step_to (NqPlayback *self, NqDirection direction, NqStep step)
{
  nq_stepper_step_to (&self->stepper, direction, step);
  pause_and_show (self);
}

static void
set_counted (NqPlayback *self, NqStepper stepper)
{
  nq_job_cancel (self->counter);
  self->stepper = stepper;
  pause_and_show (self);
}

void
nq_playback_restart (NqPlayback *self)
{
  set_counted (self, nq_stepper_new (self->stepper.size));
}

void
nq_playback_go_to_step (NqPlayback *self, guint64 step)
{
  g_return_if_fail (self->stepper.size <= NQ_MAX_TIMELINE_SIZE);

  set_counted (self, nq_stepper_new_at_step (self->stepper.size, step));
}

static void
count_skipped (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  NqStepper *stepper = data;

  nq_stepper_count (stepper, &stepper->counters, monitor);
}

/* Steps taken meanwhile were counted from zero, so the two just add up. */
static void
on_counted (gpointer data, gpointer owner)
{
  NqPlayback *self = owner;
  const NqStepper *landed = data;

  nq_counters_add (&self->stepper.counters, &landed->counters);
  emit_changed (self);
}

static void
jump (NqPlayback *self, NqStepper stepper)
{
  static const NqWork counting = { count_skipped, on_counted, g_free };

  self->stepper = stepper;
  nq_job_start (self->counter, &counting, g_memdup2 (&stepper, sizeof stepper));
  pause_and_show (self);
}

void
nq_playback_go_to_end (NqPlayback *self)
{
  jump (self, nq_stepper_new_at_end (self->stepper.size));
}

void
nq_playback_go_to_solution (NqPlayback *self, NqSolution solution)
{
  g_return_if_fail (solution.size == self->stepper.size && nq_solution_is_valid (solution));

  jump (self, nq_stepper_new_at_solution (solution));
}

void
nq_playback_watch (NqPlayback *self, NqSolution solution)
{
  nq_playback_go_to_solution (self, solution);
  nq_stepper_step_to (&self->stepper, NQ_BACKWARD, NQ_STEP_EXHAUSTED);
  self->pauses_once = TRUE;
  play (self, 0);
}

static void
time_search (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Timing *timing = data;
  NqStepper stepper = nq_stepper_new (timing->size);

  for (gboolean more = TRUE; more && !nq_monitor_should_stop (monitor);)
    {
      more = nq_stepper_step_to (&stepper, NQ_FORWARD, NQ_STEP_SOLVED);

      guint64 step = nq_counters_get_steps (&stepper.counters);

      g_array_append_val (timing->steps, step);
    }
}

static void
on_timed (gpointer data, gpointer owner)
{
  NqPlayback *self = owner;
  Timing *timing = data;

  self->timeline = g_array_ref (timing->steps);
  emit_changed (self);
}

static void
free_timing (gpointer data)
{
  Timing *timing = data;

  g_array_unref (timing->steps);
  g_free (timing);
}

static void
nq_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqPlayback *self = NQ_PLAYBACK (object);

  if (id == PROP_SPEED)
    g_value_set_double (value, self->speed);
  else if (id == PROP_PAUSES)
    g_value_set_boolean (value, self->pauses);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqPlayback *self = NQ_PLAYBACK (object);

  if (id == PROP_SPEED)
    self->speed = g_value_get_double (value);
  else if (id == PROP_PAUSES)
    self->pauses = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_playback_finalize (GObject *object)
{
  NqPlayback *self = NQ_PLAYBACK (object);

  g_clear_handle_id (&self->tick_id, g_source_remove);
  g_clear_pointer (&self->timeline, g_array_unref);
  g_object_unref (self->counter);
  g_object_unref (self->timer);

  G_OBJECT_CLASS (nq_playback_parent_class)->finalize (object);
}

static void
nq_playback_class_init (NqPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->finalize = nq_playback_finalize;
  object_class->get_property = nq_playback_get_property;
  object_class->set_property = nq_playback_set_property;

  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 1, 1e6, 1, flags);
  properties[PROP_PAUSES] = g_param_spec_boolean ("pauses", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", NQ_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nq_playback_init (NqPlayback *self)
{
  self->counter = nq_job_new (self);
  self->timer = nq_job_new (self);
}

NqPlayback *
nq_playback_new (int size)
{
  static const NqWork timing = { time_search, on_timed, free_timing };

  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);

  NqPlayback *self = g_object_new (NQ_TYPE_PLAYBACK, NULL);

  self->stepper = nq_stepper_new (size);
  if (size <= NQ_MAX_TIMELINE_SIZE)
    nq_job_start (self->timer, &timing,
                  g_memdup2 (&(Timing){ size, g_array_new (FALSE, FALSE, sizeof (guint64)) },
                             sizeof (Timing)));
  return self;
}
