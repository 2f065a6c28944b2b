#include "core/board/nq-symmetry.h"

#include <glib/gi18n.h>

#define EVERY_COLUMN G_GUINT64_CONSTANT (0x1111111111111111)
#define ODD_COLUMNS G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f)

static inline NqRows
mirror_left_right (NqRows rows, int size)
{
  NqRows pairs_reversed = GUINT64_SWAP_LE_BE (rows);
  NqRows reversed = (pairs_reversed & ODD_COLUMNS) << 4 | (pairs_reversed >> 4 & ODD_COLUMNS);

  return reversed << nq_rows_shift (size - 1);
}

static inline NqRows
mirror_top_bottom (NqRows rows, int size)
{
  NqRows all_in_last_row = (EVERY_COLUMN << nq_rows_shift (size - 1)) * (size - 1);

  return all_in_last_row - rows;
}

static inline NqRows
transpose (NqRows rows, int size)
{
  NqRows transposed = 0;

  for (int column = 0; column < size; column++)
    transposed |= nq_rows_of_queen (nq_rows_get (rows, column), column);
  return transposed;
}

NqSquare
nq_square_transform (NqSquare square, int size, NqSymmetry symmetry)
{
  int left = square.column, right = size - 1 - square.column;
  int top = square.row, bottom = size - 1 - square.row;
  const NqSquare images[NQ_N_SYMMETRIES] = {
    [NQ_SYMMETRY_IDENTITY] = { left, top },
    [NQ_SYMMETRY_ROTATE_90] = { bottom, left },
    [NQ_SYMMETRY_ROTATE_180] = { right, bottom },
    [NQ_SYMMETRY_ROTATE_270] = { top, right },
    [NQ_SYMMETRY_MIRROR_LEFT_RIGHT] = { right, top },
    [NQ_SYMMETRY_MIRROR_TOP_BOTTOM] = { left, bottom },
    [NQ_SYMMETRY_MIRROR_FALLING] = { top, left },
    [NQ_SYMMETRY_MIRROR_RISING] = { bottom, right },
  };

  return images[symmetry];
}

void
nq_solution_get_images (NqSolution self, NqRows images[NQ_N_SYMMETRIES])
{
  NqRows transposed = transpose (self.rows, self.size);
  NqRows mirrored = mirror_left_right (self.rows, self.size);
  NqRows turned = mirror_left_right (transposed, self.size);

  images[NQ_SYMMETRY_IDENTITY] = self.rows;
  images[NQ_SYMMETRY_ROTATE_90] = turned;
  images[NQ_SYMMETRY_ROTATE_180] = mirror_top_bottom (mirrored, self.size);
  images[NQ_SYMMETRY_ROTATE_270] = mirror_top_bottom (transposed, self.size);
  images[NQ_SYMMETRY_MIRROR_LEFT_RIGHT] = mirrored;
  images[NQ_SYMMETRY_MIRROR_TOP_BOTTOM] = mirror_top_bottom (self.rows, self.size);
  images[NQ_SYMMETRY_MIRROR_FALLING] = transposed;
  images[NQ_SYMMETRY_MIRROR_RISING] = mirror_top_bottom (turned, self.size);
}

NqSolution
nq_solution_transform (NqSolution self, NqSymmetry symmetry)
{
  NqRows images[NQ_N_SYMMETRIES];

  g_return_val_if_fail (symmetry < NQ_N_SYMMETRIES, self);

  nq_solution_get_images (self, images);
  return (NqSolution){ self.size, images[symmetry] };
}

NqSolution
nq_solution_get_representative (NqSolution self)
{
  NqRows images[NQ_N_SYMMETRIES];

  nq_solution_get_images (self, images);
  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    self.rows = MIN (self.rows, images[symmetry]);
  return self;
}

static NqSymmetry
find_image (const NqRows images[NQ_N_SYMMETRIES], NqRows rows)
{
  NqSymmetry symmetry = 0;

  while (symmetry < NQ_N_SYMMETRIES && images[symmetry] != rows)
    symmetry++;
  return symmetry;
}

NqClass
nq_solution_get_class (NqSolution self)
{
  NqRows images[NQ_N_SYMMETRIES];
  NqClass class = { 0 };

  nq_solution_get_images (nq_solution_get_representative (self), images);
  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    if (find_image (images, images[symmetry]) == symmetry)
      class.members[class.n_members++] = (NqMember){ { self.size, images[symmetry] }, symmetry };
  return class;
}

NqSymmetry
nq_solution_get_relation (NqSolution self, NqSolution other)
{
  NqRows images[NQ_N_SYMMETRIES];

  nq_solution_get_images (self, images);
  return find_image (images, other.rows);
}

gboolean
nq_class_has_relation (const NqClass *self, NqSymmetry symmetry)
{
  for (guint i = 0; i < self->n_members; i++)
    if (self->members[i].relation == symmetry)
      return TRUE;
  return FALSE;
}

const char *
nq_symmetry_describe (NqSymmetry relation)
{
  static const char *const captions[NQ_N_SYMMETRIES] = {
    /* Translators: the lowest-numbered solution of a symmetry class. */
    [NQ_SYMMETRY_IDENTITY] = N_ ("Representative"),
    [NQ_SYMMETRY_ROTATE_90] = N_ ("Rotated 90°"),
    [NQ_SYMMETRY_ROTATE_180] = N_ ("Rotated 180°"),
    [NQ_SYMMETRY_ROTATE_270] = N_ ("Rotated 270°"),
    [NQ_SYMMETRY_MIRROR_LEFT_RIGHT] = N_ ("Mirrored left to right"),
    [NQ_SYMMETRY_MIRROR_TOP_BOTTOM] = N_ ("Mirrored top to bottom"),
    /* Translators: the diagonal from top left to bottom right. */
    [NQ_SYMMETRY_MIRROR_FALLING] = N_ ("Mirrored in the main diagonal"),
    /* Translators: the diagonal from bottom left to top right. */
    [NQ_SYMMETRY_MIRROR_RISING] = N_ ("Mirrored in the other diagonal"),
  };

  g_return_val_if_fail (relation < NQ_N_SYMMETRIES, NULL);

  return _ (captions[relation]);
}

const char *
nq_class_describe_symmetry (const NqClass *self)
{
  switch (self->n_members)
    {
    case 1:
      return _ ("Unchanged by every turn and mirror");
    case 2:
      return _ ("Unchanged by a quarter turn");
    case 4:
      return _ ("Unchanged by a half turn");
    default:
      return NULL;
    }
}
