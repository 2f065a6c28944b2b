#include "model/nq-job.h"

/* The first results should show at once, but each later report costs the window a frame. */
#define FIRST_POLL_MS 25
#define LAST_POLL_MS 400
#define FRACTION_UNITS 100000

typedef struct
{
  const NqWork *work;
  gpointer data;
  GCancellable *cancellable;
  int fraction; /* atomic, in FRACTION_UNITS */
  NqJob *job;   /* NULL once nobody waits for it; main thread only */
  GApplication *held;
} Run;

struct _NqJob
{
  GObject parent_instance;

  gpointer owner;
  Run *run;
  double fraction;
  guint poll_id;
  guint poll_ms;
};

enum
{
  PROP_BUSY = 1,
  PROP_FRACTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (NqJob, nq_job, G_TYPE_OBJECT)

static gboolean
is_cancelled (gpointer data)
{
  Run *run = data;

  return g_cancellable_is_cancelled (run->cancellable);
}

static void
store_fraction (double fraction, gpointer data)
{
  Run *run = data;

  g_atomic_int_set (&run->fraction, (int) (MAX (fraction, 0) * FRACTION_UNITS));
}

static void
run_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;

  if (!is_cancelled (run))
    run->work->work (run->data, &(NqMonitor){ is_cancelled, store_fraction, run },
                     run->cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
free_run (gpointer data)
{
  Run *run = data;

  run->work->free_data (run->data);
  g_object_unref (run->cancellable);
  g_free (run);
}

static void
set_fraction (NqJob *self, double fraction)
{
  if (self->fraction == fraction)
    return;

  self->fraction = fraction;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
}

static void
poll_progress (gpointer data)
{
  NqJob *self = data;

  self->poll_ms = MIN (self->poll_ms * 3, LAST_POLL_MS);
  self->poll_id = g_timeout_add_once (self->poll_ms, poll_progress, self);
  set_fraction (self, (double) g_atomic_int_get (&self->run->fraction) / FRACTION_UNITS);
}

static void
forget_run (NqJob *self)
{
  if (self->run == NULL)
    return;

  g_cancellable_cancel (self->run->cancellable);
  self->run->job = NULL;
  self->run = NULL;
  g_clear_handle_id (&self->poll_id, g_source_remove);
}

static void
on_run_ended (GObject *source, GAsyncResult *result, gpointer data)
{
  Run *run = data;

  if (run->job != NULL)
    {
      g_autoptr (NqJob) self = g_object_ref (run->job);

      /* The owner takes the result first, so that whoever sees the job idle finds it there. */
      forget_run (self);
      run->work->done (run->data, self->owner);
      if (self->run == NULL)
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
    }

  if (run->held != NULL)
    {
      g_application_release (run->held);
      g_object_unref (run->held);
    }
}

void
nq_job_start (NqJob *self, const NqWork *work, gpointer data)
{
  g_return_if_fail (NQ_IS_JOB (self));

  gboolean was_busy = self->run != NULL;
  Run *run = g_new (Run, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_run_ended, run);

  *run = (Run){ work, data, g_cancellable_new (), .job = self };
  if (work->holds_application && g_set_object (&run->held, g_application_get_default ()))
    g_application_hold (run->held);

  forget_run (self);
  self->run = run;
  self->poll_ms = FIRST_POLL_MS;
  self->poll_id = g_timeout_add_once (self->poll_ms, poll_progress, self);
  g_task_set_source_tag (task, nq_job_start);
  g_task_set_task_data (task, run, free_run);
  g_task_run_in_thread (task, run_in_worker);

  set_fraction (self, 0);
  if (!was_busy)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

void
nq_job_cancel (NqJob *self)
{
  g_return_if_fail (NQ_IS_JOB (self));

  if (self->run == NULL)
    return;

  forget_run (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

gboolean
nq_job_is_busy (NqJob *self)
{
  return self->run != NULL;
}

double
nq_job_get_fraction (NqJob *self)
{
  return self->fraction;
}

static void
nq_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_BUSY)
    g_value_set_boolean (value, nq_job_is_busy (NQ_JOB (object)));
  else if (id == PROP_FRACTION)
    g_value_set_double (value, nq_job_get_fraction (NQ_JOB (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_job_dispose (GObject *object)
{
  forget_run (NQ_JOB (object));

  G_OBJECT_CLASS (nq_job_parent_class)->dispose (object);
}

static void
nq_job_class_init (NqJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = nq_job_dispose;
  object_class->get_property = nq_job_get_property;

  properties[PROP_BUSY] =
      g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_job_init (NqJob *self)
{
}

NqJob *
nq_job_new (gpointer owner)
{
  NqJob *self = g_object_new (NQ_TYPE_JOB, NULL);

  self->owner = owner;
  return self;
}
