/* Loads a text to check. These block, so the window calls them in a worker. */

#pragma once

#include <gio/gio.h>

/* Reads to the end, but gives up early on binary or endless input. */
GBytes *nq_load_stream (GInputStream *stream, GCancellable *cancellable, GError **error);
GBytes *nq_load_file (GFile *file, GCancellable *cancellable, GError **error);

/* Fails, and says what works instead, if a sandbox keeps @file out of sight. */
gboolean nq_load_check_reach (GFile *file, GError **error);
