/* The search tree at one step, laid out for drawing. A node is a queen that was or will be pushed.
 */

#pragma once

#include "core/lesson/nq-stepper.h"

/* Beyond this size the tree holds only the current path and the siblings along it. */
#define NQ_MAX_WHOLE_TREE_SIZE 6

typedef enum
{
  NQ_NODE_AHEAD,
  NQ_NODE_ON_PATH,
  NQ_NODE_PASSED,
  NQ_NODE_DEAD_END, /* searched, and it held no solution */
  NQ_NODE_SOLUTION, /* a solution, or a searched subtree that held one */
} NqNodeKind;

typedef struct
{
  NqNodeKind kind;
  gboolean is_on_path;
  int parent; /* an earlier node; -1 for the root, which is the empty stack */
  int depth;
  int row;
  double x; /* in slots from the left */
} NqNode;

/* A new array of NqNode. @n_slots gets its width. */
GArray *nq_tree_lay_out (const NqStepper *stepper, int *n_slots);
