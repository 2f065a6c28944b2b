/* What the check command prints for scripts. They depend on its spacing too, which no JSON library
 * reproduces. */

#pragma once

#include "check/nq-outcome.h"

/* Appends one line, which lists up to @n_listed faults of each kind. With a @name, which may be any
 * bytes, it has the members "file" and "status" too. */
void nq_check_json_append (GString *json, const char *name, const NqOutcome *outcome,
                           NqDemands demands, guint n_listed);
