/* One board, large. */

#pragma once

#include "export/nq-document.h"

void nq_document_set_up_board (NqDocument *self);
