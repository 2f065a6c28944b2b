/* A position in the search, blank boards and stacks for the pushes and pops that follow it, and the
 * answers on pages of their own. */

#pragma once

#include "export/nq-document.h"

/* FALSE if the search has no push or pop left. */
gboolean nq_document_set_up_tracing (NqDocument *self);
