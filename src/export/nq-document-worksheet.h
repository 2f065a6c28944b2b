/* Puzzles to solve with a pencil, and their answers on pages of their own. */

#pragma once

#include "export/nq-document.h"

/* FALSE if the size has no such puzzle, or @monitor stopped it. */
gboolean nq_document_set_up_worksheet (NqDocument *self, const NqMonitor *monitor);
