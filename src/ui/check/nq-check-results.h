/* A verdict: its summary, the boards in a grid with filters, and one board large. */

#pragma once

#include "model/nq-checker.h"
#include "model/nq-workspace.h"
#include "ui/nq-page.h"

#define NQ_TYPE_CHECK_RESULTS (nq_check_results_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckResults, nq_check_results, NQ, CHECK_RESULTS, AdwBin)

/* It shows each verdict of @checker from now on. */
NqCheckResults *nq_check_results_new (NqChecker *checker, NqWorkspace *workspace);

/* Adds the selected board, if there is one. */
void nq_check_results_fill_content (NqCheckResults *self, NqPageContent *content);
