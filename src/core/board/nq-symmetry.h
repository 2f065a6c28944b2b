/* The eight symmetries of the square, and the classes they sort solutions into. */

#pragma once

#include "core/board/nq-solution.h"

/* Rotations are clockwise. */
typedef enum
{
  NQ_SYMMETRY_IDENTITY,
  NQ_SYMMETRY_ROTATE_90,
  NQ_SYMMETRY_ROTATE_180,
  NQ_SYMMETRY_ROTATE_270,
  NQ_SYMMETRY_MIRROR_LEFT_RIGHT,
  NQ_SYMMETRY_MIRROR_TOP_BOTTOM,
  NQ_SYMMETRY_MIRROR_FALLING,
  NQ_SYMMETRY_MIRROR_RISING,
  NQ_N_SYMMETRIES
} NqSymmetry;

typedef struct
{
  NqSolution solution;
  NqSymmetry relation; /* the first symmetry that turns the representative into this member */
} NqMember;

/* The different images of a solution. The first is the representative: the lowest-numbered. */
typedef struct
{
  guint n_members;
  NqMember members[NQ_N_SYMMETRIES];
} NqClass;

NqSquare nq_square_transform (NqSquare square, int size, NqSymmetry symmetry);

/* Fills @images with the solution under each symmetry, indexed by NqSymmetry. */
void nq_solution_get_images (NqSolution self, NqRows images[NQ_N_SYMMETRIES]);
NqSolution nq_solution_transform (NqSolution self, NqSymmetry symmetry);
NqSolution nq_solution_get_representative (NqSolution self);
NqClass nq_solution_get_class (NqSolution self);

/* The first symmetry that turns @self into @other, or NQ_N_SYMMETRIES if none does. */
NqSymmetry nq_solution_get_relation (NqSolution self, NqSolution other);

/* Whether @symmetry gives a member that no earlier one gave. */
gboolean nq_class_has_relation (const NqClass *self, NqSymmetry symmetry);

/* A translated caption for a member with this relation, such as "Rotated 90°". */
const char *nq_symmetry_describe (NqSymmetry relation);

/* Says, translated, why a class has fewer than eight members. NULL if it has all eight. */
const char *nq_class_describe_symmetry (const NqClass *self);
