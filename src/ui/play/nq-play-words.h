/* What the Play page says about the game. Each function returns a new, translated string. */

#pragma once

#include "model/nq-advisor.h"
#include "model/nq-workspace.h"

/* "Free Play", or which puzzle it is. */
char *nq_describe_mode (const NqGameState *state);

/* "3 of 8 queens, no conflicts". */
char *nq_describe_queens (const NqGameState *state);

/* The hint, or else how many solutions remain. Empty if there is nothing to say yet. */
char *nq_describe_advice (NqAdvisor *advisor, const NqGameState *state, NqCoordinates coordinates);

/* What a finished board means for the collection. */
char *nq_describe_find (NqWorkspace *workspace);

/* "7 of 12 unique, 15 of 92". */
char *nq_describe_collection (NqWorkspace *workspace, double *share_of_classes);
