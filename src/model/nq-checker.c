#include "model/nq-checker.h"

#include "core/text/nq-text.h"
#include "model/nq-load.h"

#define MAX_NAME_CHARS 80

typedef struct
{
  GObject *source; /* NULL if the bytes are there already */
  char *name;
  NqReadOptions options;
  GBytes *bytes;
  NqVerdict *verdict;
  GError *error;
} Check;

struct _NqChecker
{
  GObject parent_instance;

  NqJob *job;
  Check current;
};

enum
{
  SIGNAL_CHECKED,
  SIGNAL_FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqChecker, nq_checker, G_TYPE_OBJECT)

static void
clear_check (Check *check)
{
  g_clear_object (&check->source);
  g_clear_pointer (&check->name, g_free);
  g_clear_pointer (&check->bytes, g_bytes_unref);
  g_clear_pointer (&check->verdict, nq_verdict_unref);
  g_clear_error (&check->error);
}

static void
free_check (gpointer data)
{
  clear_check (data);
  g_free (data);
}

static void
run_check (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Check *check = data;

  if (G_IS_FILE (check->source))
    check->bytes = nq_load_file (G_FILE (check->source), cancellable, &check->error);
  else if (check->source != NULL)
    check->bytes = nq_load_stream (G_INPUT_STREAM (check->source), cancellable, &check->error);

  if (check->bytes != NULL)
    check->verdict = nq_verdict_new (check->bytes, check->options, monitor, &check->error);
}

static void
on_checked (gpointer data, gpointer owner)
{
  NqChecker *self = owner;
  Check *check = data;

  /* A stream from the clipboard belongs to the main thread. */
  g_clear_object (&check->source);
  if (check->verdict == NULL)
    {
      g_signal_emit (self, signals[SIGNAL_FAILED], 0, check->error->message);
      return;
    }

  Check previous = self->current;

  self->current = *check;
  *check = previous;
  g_signal_emit (self, signals[SIGNAL_CHECKED], 0);
}

static void
start_check (NqChecker *self, Check check)
{
  static const NqWork checking = { run_check, on_checked, free_check };

  nq_job_start (self->job, &checking, g_memdup2 (&check, sizeof check));
}

void
nq_checker_check (NqChecker *self, gpointer source, const char *name)
{
  g_return_if_fail (NQ_IS_CHECKER (self));
  g_return_if_fail (G_IS_FILE (source) || (G_IS_INPUT_STREAM (source) && name != NULL));

  g_autofree char *given = name != NULL ? g_strdup (name) : g_file_get_basename (source);

  start_check (self,
               (Check){ g_object_ref (source),
                        nq_text_make_printable (given != NULL ? given : "", MAX_NAME_CHARS) });
}

void
nq_checker_set_options (NqChecker *self, NqReadOptions options)
{
  g_return_if_fail (NQ_IS_CHECKER (self) && self->current.bytes != NULL);

  start_check (self, (Check){ NULL, g_strdup (self->current.name), options,
                              g_bytes_ref (self->current.bytes) });
}

NqReadOptions
nq_checker_get_options (NqChecker *self)
{
  return self->current.options;
}

NqJob *
nq_checker_get_job (NqChecker *self)
{
  return self->job;
}

NqVerdict *
nq_checker_get_verdict (NqChecker *self)
{
  return self->current.verdict;
}

const char *
nq_checker_get_name (NqChecker *self)
{
  return self->current.name;
}

static void
nq_checker_finalize (GObject *object)
{
  NqChecker *self = NQ_CHECKER (object);

  g_object_unref (self->job);
  clear_check (&self->current);

  G_OBJECT_CLASS (nq_checker_parent_class)->finalize (object);
}

static void
nq_checker_class_init (NqCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_checker_finalize;

  signals[SIGNAL_CHECKED] = g_signal_new ("checked", NQ_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", NQ_TYPE_CHECKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_checker_init (NqChecker *self)
{
  self->job = nq_job_new (self);
}

NqChecker *
nq_checker_new (void)
{
  return g_object_new (NQ_TYPE_CHECKER, NULL);
}
