#include "core/count/nq-quadrants.h"

#include "core/board/nq-bits.h"
#include "core/count/nq-count.h"
#include "core/count/nq-words.h"
#include "core/work/nq-parallel.h"

#define MAX_HALF (NQ_MAX_COUNT_SIZE / 2)
#define SIGNATURE_POINTS 16
#define UNIT_ROWS 5

typedef struct
{
  guint32 columns;
  guint32 rows;
  guint32 falling;
  guint32 rising;
  NqDiagonals diagonals[NQ_N_SIDES];
} Placement;

typedef struct
{
  NqQuadrants *quadrants;
  NqDiagonals squares[MAX_HALF][MAX_HALF][NQ_N_SIDES];
  gboolean storing;
} Listing;

/* Points on the midline that diagonals from both halves can reach, on each side of the centre. */
static int
get_reach (const NqQuadrants *self)
{
  return MAX (self->half - 1, 0);
}

static int
count_key_points (const NqQuadrants *self)
{
  return MAX (2 * get_reach (self) + 1 - SIGNATURE_POINTS, self->size % 2 == 0 ? 1 : 0);
}

/* @offset is how far right of the centre the diagonal meets the midline. */
static void
add_midline_diagonal (const NqQuadrants *self, NqDiagonals *diagonals, int offset,
                      gboolean heads_left)
{
  int point = offset > 0 ? 2 * offset - 1 : -2 * offset;
  int n_key_points = count_key_points (self);

  if (ABS (offset) > get_reach (self))
    return;
  if (point < n_key_points)
    diagonals->links |= 1U << (2 * point + heads_left);
  else
    diagonals->signature |= 1U << (2 * (point - n_key_points) + heads_left);
}

/* @row is where the diagonal crosses the first column after the left quadrant. */
static void
add_seam_diagonal (const NqQuadrants *self, NqDiagonals *diagonals, int row, gboolean rises)
{
  if (row >= 0 && row < self->half)
    diagonals->links |= 1U << (NQ_KEY_BITS + 2 * row + rises);
}

NqDiagonals
nq_quadrants_get_diagonals (const NqQuadrants *self, int column, int row)
{
  NqDiagonals diagonals = { 0 };

  add_midline_diagonal (self, &diagonals, column - row, FALSE);
  add_midline_diagonal (self, &diagonals, column + row - (self->size - 1), TRUE);
  add_seam_diagonal (self, &diagonals, row + (self->half - column), FALSE);
  add_seam_diagonal (self, &diagonals, row - (self->half - column), TRUE);
  return diagonals;
}

/* The first pass counts each run. The second fills it from the back, which leaves its start. */
static inline void
record (const Listing *listing, const Placement *placement)
{
  NqQuadrants *self = listing->quadrants;
  guint32 *run = &self->run_starts[nq_quadrants_run (self, placement->columns, placement->rows)];

  if (!listing->storing)
    {
      ++*run;
      return;
    }

  --*run;
  for (NqSide side = 0; side < NQ_N_SIDES; side++)
    {
      self->links[side][*run] = placement->diagonals[side].links;
      self->signatures[side][*run] = placement->diagonals[side].signature;
    }
}

/* Of @placement and those that add queens to it from @first_row down, records the ones that use
 * exactly @top_rows among the first UNIT_ROWS. */
static void
list_placements (const Listing *listing, Placement placement, int first_row, guint32 top_rows)
{
  int half = listing->quadrants->half;
  guint32 owed = top_rows & ~placement.rows;
  int end_row = owed != 0 ? nq_bits_first (owed) + 1 : half;
  int start_row = owed != 0 ? end_row - 1 : UNIT_ROWS;

  if (owed == 0)
    record (listing, &placement);
  for (int row = first_row; row < end_row; row++)
    {
      guint32 taken = placement.columns | placement.falling | placement.rising;
      guint32 safe = row >= start_row ? nq_bits_below (half) & ~taken : 0;

      placement.falling <<= 1;
      placement.rising >>= 1;
      for (; safe != 0; safe &= safe - 1)
        {
          int column = nq_bits_first (safe);
          Placement next = placement;

          next.columns |= 1U << column;
          next.rows |= 1U << row;
          next.falling |= 2U << column;
          next.rising |= (1U << column) >> 1;
          for (NqSide side = 0; side < NQ_N_SIDES; side++)
            {
              next.diagonals[side].links |= listing->squares[row][column][side].links;
              next.diagonals[side].signature |= listing->squares[row][column][side].signature;
            }
          list_placements (listing, next, row + 1, top_rows);
        }
    }
}

/* Units differ in their rows, so no two threads touch the same run. */
static void
list_unit (guint top_rows, guint thread, gpointer listing)
{
  list_placements (listing, (Placement){ 0 }, 0, top_rows);
}

static gboolean
list_runs (NqQuadrants *self, guint n_threads, const NqMonitor *monitor)
{
  NqMonitor stop_only = nq_monitor_without_progress (monitor);
  guint n_units = 1U << MIN (self->half, UNIT_ROWS);
  guint n_runs = 1U << (2 * self->half);
  Listing listing = { .quadrants = self };

  for (int row = 0; row < self->half; row++)
    for (int column = 0; column < self->half; column++)
      {
        NqDiagonals *square = listing.squares[row][column];

        square[NQ_SIDE_LEFT] = nq_quadrants_get_diagonals (self, column, row);
        square[NQ_SIDE_RIGHT] =
            nq_quadrants_get_diagonals (self, self->size - self->half + column, row);
      }

  self->run_starts = g_new0 (guint32, n_runs + 1);
  if (!nq_parallel_for (n_units, n_threads, list_unit, &listing, &stop_only))
    return FALSE;
  for (guint run = 1; run <= n_runs; run++)
    self->run_starts[run] += self->run_starts[run - 1];

  for (NqSide side = 0; side < NQ_N_SIDES; side++)
    {
      self->links[side] = g_new0 (guint32, self->run_starts[n_runs] + NQ_WORDS_SLACK);
      self->signatures[side] = g_new0 (guint32, self->run_starts[n_runs] + NQ_WORDS_SLACK);
    }
  listing.storing = TRUE;
  return nq_parallel_for (n_units, n_threads, list_unit, &listing, &stop_only);
}

static void
list_row_sets (NqQuadrants *self)
{
  self->row_sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (int n_rows = 0; n_rows <= self->half; n_rows++)
    g_ptr_array_add (self->row_sets, g_array_new (FALSE, FALSE, sizeof (guint32)));
  for (guint32 rows = 0; rows <= nq_bits_below (self->half); rows++)
    g_array_append_val (g_ptr_array_index (self->row_sets, nq_bits_count (rows)), rows);
}

NqQuadrants *
nq_quadrants_new (int size, guint n_threads, const NqMonitor *monitor)
{
  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_COUNT_SIZE, NULL);

  g_autoptr (NqQuadrants) self = g_new0 (NqQuadrants, 1);

  self->size = size;
  self->half = size / 2;
  self->key_mask = nq_bits_below (2 * count_key_points (self));
  list_row_sets (self);
  return list_runs (self, n_threads, monitor) ? g_steal_pointer (&self) : NULL;
}

void
nq_quadrants_free (NqQuadrants *self)
{
  for (NqSide side = 0; side < NQ_N_SIDES; side++)
    {
      g_free (self->links[side]);
      g_free (self->signatures[side]);
    }
  g_ptr_array_unref (self->row_sets);
  g_free (self->run_starts);
  g_free (self);
}
