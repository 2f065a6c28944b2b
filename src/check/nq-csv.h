/* Outcomes as a table for a spreadsheet. */

#pragma once

#include "check/nq-outcome.h"

#define NQ_CSV_HEADER "file,status,size,boards,valid,invalid,repeated,missing,cause\n"

/* Appends a row for each size. @name may be any bytes: it stays text, and never is a formula. */
void nq_csv_append (GString *csv, const char *name, const NqOutcome *outcome, NqDemands demands);
