/* A gallery view as a numbered sheet. */

#pragma once

#include "export/nq-document.h"

/* FALSE if @monitor stopped it. */
gboolean nq_document_set_up_sheet (NqDocument *self, const NqMonitor *monitor);
