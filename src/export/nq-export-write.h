/* Writes an export. Both functions block, so the window runs them in a worker. */

#pragma once

#include "export/nq-export.h"

/* Writes all of it or, after an error or a stop, leaves @path as it was. */
gboolean nq_export_to_file (const NqExport *self, const char *path, const NqMonitor *monitor,
                            GError **error);
gboolean nq_export_to_stream (const NqExport *self, GOutputStream *stream, const NqMonitor *monitor,
                              GError **error);
