/* How long work reports its progress and learns that it should stop. */

#pragma once

#include <glib.h>

/* The fraction for work that is going on, but cannot tell how far it is. */
#define NQ_PROGRESS_UNKNOWN (-1.0)

/* The functions are called only on the thread that started the work. Either may be NULL, and so
 * may the monitor itself. */
typedef struct
{
  gboolean (*should_stop) (gpointer data);
  void (*progress) (double fraction, gpointer data);
  gpointer data;
} NqMonitor;

static inline gboolean
nq_monitor_should_stop (const NqMonitor *monitor)
{
  return monitor != NULL && monitor->should_stop != NULL && monitor->should_stop (monitor->data);
}

static inline void
nq_monitor_report (const NqMonitor *monitor, double fraction)
{
  if (monitor != NULL && monitor->progress != NULL)
    monitor->progress (fraction, monitor->data);
}

/* For a step inside larger work: it can be stopped, but its own progress means nothing. */
static inline NqMonitor
nq_monitor_without_progress (const NqMonitor *monitor)
{
  if (monitor == NULL)
    return (NqMonitor){ 0 };
  return (NqMonitor){ .should_stop = monitor->should_stop, .data = monitor->data };
}
