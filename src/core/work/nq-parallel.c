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
} Loop;

typedef struct
{
  Loop *loop;
  guint number;
  GThread *thread;
} Worker;

static gboolean
run_next_unit (Loop *loop, guint thread)
{
  if (g_atomic_int_get (&loop->stopped))
    return FALSE;

  int unit = g_atomic_int_add (&loop->next_unit, 1);
  if (unit >= loop->n_units)
    return FALSE;

  loop->func (unit, thread, loop->data);
  g_atomic_int_inc (&loop->n_done);
  return TRUE;
}

static gpointer
run_worker (gpointer data)
{
  Worker *worker = data;

  while (run_next_unit (worker->loop, worker->number))
    continue;
  return NULL;
}

gboolean
nq_parallel_for (guint n_units, guint n_threads, NqUnitFunc func, gpointer data,
                 const NqMonitor *monitor)
{
  g_return_val_if_fail (n_threads >= 1, FALSE);

  Loop loop = { .func = func, .data = data, .n_units = n_units };
  guint n_workers = CLAMP (n_units, 1, n_threads) - 1;
  g_autofree Worker *workers = g_new0 (Worker, n_workers);

  /* A thread that the system refuses only leaves more units for the others. */
  for (guint i = 0; i < n_workers; i++)
    {
      workers[i] = (Worker){ .loop = &loop, .number = i + 1 };
      workers[i].thread = g_thread_try_new ("nqueens-worker", run_worker, &workers[i], NULL);
    }

  while (!nq_monitor_should_stop (monitor) && run_next_unit (&loop, 0))
    nq_monitor_report (monitor, (double) g_atomic_int_get (&loop.n_done) / n_units);

  g_atomic_int_set (&loop.stopped, TRUE);
  for (guint i = 0; i < n_workers; i++)
    if (workers[i].thread != NULL)
      g_thread_join (workers[i].thread);

  return loop.n_done == loop.n_units;
}
