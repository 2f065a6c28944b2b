/* The chart of each method's work, with its legend. */

#pragma once

#include "export/nq-document.h"

/* Runs the searches that the export lacks. FALSE if @monitor stopped it. */
gboolean nq_document_set_up_chart (NqDocument *self, const NqMonitor *monitor);
