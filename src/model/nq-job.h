/* Runs one piece of work at a time in a worker thread. Starting another, cancelling, or dropping
 * the job stops the one before, and its result is never delivered. */

#pragma once

#include "core/work/nq-monitor.h"

#include <gio/gio.h>

#define NQ_TYPE_JOB (nq_job_get_type ())
G_DECLARE_FINAL_TYPE (NqJob, nq_job, NQ, JOB, GObject)

/* A kind of work. Its data holds both the question and the answer, and may be freed on any
 * thread. */
typedef struct
{
  void (*work) (gpointer data, const NqMonitor *monitor,
                GCancellable *cancellable);     /* in a worker */
  void (*done) (gpointer data, gpointer owner); /* on the main thread */
  GDestroyNotify free_data;
  gboolean holds_application; /* the process must not end in the middle of it */
} NqWork;

/* The @owner must hold the only lasting reference. The job notifies "busy" and "fraction". */
NqJob *nq_job_new (gpointer owner);

/* Takes @data over. @work must outlive it. */
void nq_job_start (NqJob *self, const NqWork *work, gpointer data);
void nq_job_cancel (NqJob *self);

gboolean nq_job_is_busy (NqJob *self);
double nq_job_get_fraction (NqJob *self);
