/* Rejoins the rows that a console has cut: at its edge, inside quotation marks; or into labelled
 * pieces, with "[26]" as R does or "Columns 7 through 10" as MATLAB and Octave do. */

#pragma once

#include <glib.h>

/* All that is left of a line whose text has moved up. */
#define NQ_FOLDED_LINE '\f'

/* Each row stays on the line of its first piece, and no other line changes its number. */
void nq_unfold (GString *text);
