/* Steps of the search, one a page: the board, the stack and the sentence. */

#pragma once

#include "export/nq-document.h"

void nq_document_set_up_slides (NqDocument *self);
