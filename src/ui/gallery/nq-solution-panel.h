/* What the gallery tells about one solution: its notations, its class-mates, and what to do next.
 * Its buttons activate the gallery's and the window's actions. */

#pragma once

#include "model/nq-workspace.h"

#include <adwaita.h>

#define NQ_TYPE_SOLUTION_PANEL (nq_solution_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionPanel, nq_solution_panel, NQ, SOLUTION_PANEL, AdwBin)

NqSolutionPanel *nq_solution_panel_new (void);
void nq_solution_panel_show (NqSolutionPanel *self, NqWorkspace *workspace, NqSolution solution);
