#include "cli/nq-terminal.h"

#include "core/text/nq-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define MAX_MESSAGE_CHARS 1000
#define REDRAW_INTERVAL (G_USEC_PER_SEC / 4)
#define CLEAR_LINE "\r\033[K"

static const int stop_signals[] = { SIGINT, SIGTERM, SIGHUP };

static int write_errno;
static int caught_signal; /* atomic: the handler may run on any thread */

static struct
{
  gint64 started_at;
  gint64 drawn_at;
} progress;

gboolean
nq_terminal_write (const char *bytes, gsize length, gpointer unused)
{
  if (write_errno == 0 && fwrite (bytes, 1, length, stdout) != length)
    write_errno = errno;
  return write_errno == 0;
}

void
nq_terminal_print (const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *text = g_strdup_vprintf (format, values);
  va_end (values);

  nq_terminal_write (text, strlen (text), NULL);
}

gboolean
nq_terminal_flush (GError **error)
{
  if (write_errno == 0 && fflush (stdout) != 0)
    write_errno = errno;
  if (write_errno == 0 || write_errno == EPIPE)
    return TRUE;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (write_errno),
               _ ("Cannot write the output: %s"), g_strerror (write_errno));
  return FALSE;
}

static void
clear_progress (void)
{
  if (progress.drawn_at != progress.started_at)
    fputs (CLEAR_LINE, stderr);
  progress.drawn_at = progress.started_at;
}

void
nq_terminal_complain (const char *message)
{
  g_autofree char *printable = nq_text_make_printable (message, MAX_MESSAGE_CHARS);

  clear_progress ();
  fprintf (stderr, "nqueens: %s\n", printable);
}

static void
on_stop_signal (int number)
{
  g_atomic_int_set (&caught_signal, number);
}

static gboolean
was_signalled (gpointer unused)
{
  return g_atomic_int_get (&caught_signal) != 0;
}

static void
draw_progress (double fraction, gpointer unused)
{
  gint64 now = g_get_monotonic_time ();

  if (now - progress.drawn_at < REDRAW_INTERVAL || fraction == 0)
    return;

  double elapsed = (double) (now - progress.started_at) / G_USEC_PER_SEC;

  progress.drawn_at = now;
  fputs (CLEAR_LINE, stderr);
  if (fraction == NQ_PROGRESS_UNKNOWN)
    {
      /* Translators: minutes and seconds. */
      fprintf (stderr, _ ("Searching, %d:%02d so far; Ctrl+C stops"), (int) elapsed / 60,
               (int) elapsed % 60);
      return;
    }

  int seconds_left = (int) (elapsed * (1 - fraction) / fraction) + 1;

  /* Translators: a percentage, then minutes and seconds. */
  fprintf (stderr, _ ("%d%% done, about %d:%02d left"), (int) (100 * fraction), seconds_left / 60,
           seconds_left % 60);
}

/* A signal that the caller chose to ignore, as nohup does, stays ignored. */
static void
handle_stop_signals (void (*handler) (int))
{
  for (guint i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    {
      struct sigaction action;

      if (sigaction (stop_signals[i], NULL, &action) != 0 || action.sa_handler == SIG_IGN)
        continue;
      action = (struct sigaction){ .sa_handler = handler };
      sigaction (stop_signals[i], &action, NULL);
    }
}

const NqMonitor *
nq_terminal_show_work (void)
{
  static NqMonitor monitor = { .should_stop = was_signalled };

  monitor.progress = isatty (STDERR_FILENO) ? draw_progress : NULL;
  progress.started_at = progress.drawn_at = g_get_monotonic_time ();
  return &monitor;
}

const NqMonitor *
nq_terminal_begin_work (void)
{
  handle_stop_signals (on_stop_signal);
  return nq_terminal_show_work ();
}

void
nq_terminal_end_work (void)
{
  clear_progress ();

  handle_stop_signals (SIG_DFL);
  if (was_signalled (NULL))
    raise (g_atomic_int_get (&caught_signal));
}
