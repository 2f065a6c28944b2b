/* The first page of an export, small, and how many pages there are. It is drawn in a worker. */

#pragma once

#include "export/nq-export.h"

#include <gtk/gtk.h>

#define NQ_TYPE_EXPORT_PREVIEW (nq_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (NqExportPreview, nq_export_preview, NQ, EXPORT_PREVIEW, GtkWidget)

/* It copies @export. If that cannot be laid out, it says why instead. */
void nq_export_preview_show (NqExportPreview *self, const NqExport *export);
