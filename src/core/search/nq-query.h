/* Which of the solutions are wanted. */

#pragma once

#include "core/board/nq-position.h"

/* All zeros wants them all. */
typedef struct
{
  NqPosition with;
  NqPosition without;
  gboolean is_symmetric;
} NqQuery;
