/* A command's results, messages and progress. */

#pragma once

#include "core/work/nq-monitor.h"

/* Writes results to standard output; fits NqWriteFunc. After FALSE a command just returns:
 * nq_command_run() reports the failure. */
gboolean nq_terminal_write (const char *bytes, gsize length, gpointer unused);

void nq_terminal_print (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Fails if any result could not be written. A reader that has left, as head does, is no failure. */
gboolean nq_terminal_flush (GError **error);

/* Prints one line on standard error, with any control character made harmless. */
void nq_terminal_complain (const char *message);

/* Starts long work. The monitor stops it on Ctrl+C or SIGTERM, and shows the progress and the
 * time left if standard error is a terminal. */
const NqMonitor *nq_terminal_begin_work (void);

/* The same for work with nothing to clean up, which a signal simply ends. */
const NqMonitor *nq_terminal_show_work (void);

/* Clears the progress line. If a signal stopped the work, the process now ends by that signal. */
void nq_terminal_end_work (void);
