/* Counts the solutions that a rotation leaves unchanged. */

#pragma once

#include <glib.h>

typedef enum
{
  NQ_TURN_HALF = 2, /* the value is how many such turns go all the way round */
  NQ_TURN_QUARTER = 4,
} NqTurn;

/* Those whose first queen is in @first_row, so that threads can share the work. */
guint64 nq_count_unchanged_by_turn (int size, NqTurn turn, int first_row);
