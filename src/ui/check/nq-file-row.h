/* One file of a batch, with its verdict and cause. */

#pragma once

#include "model/check/nq-submission.h"

#include <adwaita.h>

#define NQ_TYPE_FILE_ROW (nq_file_row_get_type ())
G_DECLARE_FINAL_TYPE (NqFileRow, nq_file_row, NQ, FILE_ROW, AdwBin)

void nq_file_row_set (NqFileRow *self, NqSubmission *submission, NqDemands demands);

/* All of it in one new string, for a screen reader. */
char *nq_file_row_describe (NqFileRow *self);
