/* A GtkPrintOperation that prints a document, and notices when that goes wrong. */

#pragma once

#include "export/nq-document.h"

#include <gtk/gtk.h>

/* It emits "failed", with a GError, at any time until the printer has the whole job. */
#define NQ_TYPE_PRINT_OPERATION (nq_print_operation_get_type ())
G_DECLARE_FINAL_TYPE (NqPrintOperation, nq_print_operation, NQ, PRINT_OPERATION, GtkPrintOperation)

/* Takes @document over. */
GtkPrintOperation *nq_print_operation_new (NqDocument *document);
