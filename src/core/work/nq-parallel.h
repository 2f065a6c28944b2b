/* Shares independent units of work between threads. */

#pragma once

#include "core/work/nq-monitor.h"

/* @thread counts from 0, which is the thread that called nq_parallel_for(). */
typedef void (*NqUnitFunc) (guint unit, guint thread, gpointer data);

/* Runs @func for each unit, handing them out in rising order to at most @n_threads threads, and
 * reports the share that is done. Returns FALSE if @monitor stopped it before the last unit. */
gboolean nq_parallel_for (guint n_units, guint n_threads, NqUnitFunc func, gpointer data,
                          const NqMonitor *monitor);
