/* Asks what to export or print from a page, and writes it with progress. */

#pragma once

#include "ui/nq-page.h"

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, AdwWindow)

/* @content must have a board, a series, or both. The dialog keeps a copy. */
NqExportDialog *nq_export_dialog_new (GtkWindow *parent, const NqPageContent *content);

/* Writes what is chosen to @file, as the Export button does once it has asked for one. */
void nq_export_dialog_write (NqExportDialog *self, GFile *file);
