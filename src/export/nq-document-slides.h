/* Steps of the search, one a page: the board, the sentence, the stack, the code and the tree. */

#pragma once

#include "export/nq-document.h"

void nq_document_set_up_slides (NqDocument *self);
