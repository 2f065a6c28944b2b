/* Emits "changed", once, when a file is no longer as it was read and has stopped changing.
 *
 * It asks twice a second. A GFileMonitor hears nothing of a file behind the document portal, at the
 * far end of a link, or written by another machine. */

#pragma once

#include <gio/gio.h>

#define NQ_TYPE_FILE_WATCH (nq_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (NqFileWatch, nq_file_watch, NQ, FILE_WATCH, GObject)

/* A new string that changes whenever a regular file does. It blocks. */
char *nq_file_get_stamp (GFile *file, GCancellable *cancellable);

/* @stamp was taken just before @file was read. The watch ends with its last reference. */
NqFileWatch *nq_file_watch_new (GFile *file, const char *stamp);
