/* Finds a class of each kind without listing the solutions. */

#pragma once

#include "core/board/nq-symmetry.h"

/* The representative of the first class with @n_members, which is 8, 4, 2 or 1. Its size is 0 if
 * there is no such class. */
NqSolution nq_find_first_class (int size, guint n_members);
