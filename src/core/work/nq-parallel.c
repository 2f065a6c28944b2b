#include "core/work/nq-parallel.h"

/* The threads share only atomics. ThreadSanitizer can follow those, but not GLib's locks. */
typedef struct
{
  NqUnitFunc func;
  gpointer data;
  int n_units;
  int next_unit;
  int n_done;
  int stopped;
} Team;

typedef struct
{
  Team *team;
  guint number;
  GThread *thread;
} Helper;

static gboolean
run_next_unit (Team *team, guint thread)
{
  if (g_atomic_int_get (&team->stopped))
    return FALSE;

  int unit = g_atomic_int_add (&team->next_unit, 1);
  if (unit >= team->n_units)
    return FALSE;

  team->func (unit, thread, team->data);
  g_atomic_int_inc (&team->n_done);
  return TRUE;
}

static gpointer
run_helper (gpointer data)
{
  Helper *helper = data;

  while (run_next_unit (helper->team, helper->number))
    continue;
  return NULL;
}

gboolean
nq_parallel_for (guint n_units, guint n_threads, NqUnitFunc func, gpointer data,
                 const NqMonitor *monitor)
{
  g_return_val_if_fail (n_threads >= 1, FALSE);

  Team team = { .func = func, .data = data, .n_units = n_units };
  guint n_helpers = CLAMP (n_units, 1, n_threads) - 1;
  g_autofree Helper *helpers = g_new0 (Helper, n_helpers);

  /* A thread that the system refuses only leaves more units for the others. */
  for (guint i = 0; i < n_helpers; i++)
    {
      helpers[i] = (Helper){ .team = &team, .number = i + 1 };
      helpers[i].thread = g_thread_try_new ("nqueens-worker", run_helper, &helpers[i], NULL);
    }

  while (!nq_monitor_should_stop (monitor) && run_next_unit (&team, 0))
    nq_monitor_report (monitor, (double) g_atomic_int_get (&team.n_done) / n_units);

  g_atomic_int_set (&team.stopped, TRUE);
  for (guint i = 0; i < n_helpers; i++)
    if (helpers[i].thread != NULL)
      g_thread_join (helpers[i].thread);

  return team.n_done == team.n_units;
}
