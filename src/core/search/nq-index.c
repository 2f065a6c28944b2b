/* The build searches for representatives only, about an eighth of the work, and tallies each one's
 * images in their own buckets. No image comes before its representative, so once the search has
 * passed a bucket, that bucket's tally is final. */

#include "core/search/nq-index.h"

#include "core/board/nq-symmetry.h"
#include "core/search/nq-sweep.h"
#include "core/work/nq-parallel.h"

/* Columns left open in a bucket: few enough to search in some tens of microseconds. */
#define OPEN_COLUMNS 11
#define MIN_BUCKET_COLUMNS 2
#define MAX_UNIT_COLUMNS 3

struct NqIndex
{
  int size;
  int bucket_columns;
  guint n_buckets;
  int n_finished; /* atomic */
  /* For a finished bucket, the entries up to and including it. For the others, their tally. */
  int *totals[NQ_N_LISTINGS];
};

/* A unit of work is a run of buckets that share their first columns. */
typedef struct
{
  NqIndex *index;
  int unit_columns;
  guint n_units;
  guint n_published;
  int *unit_is_done; /* atomic */
} Build;

static guint
count_prefixes (int n_columns)
{
  return 1U << (4 * n_columns);
}

static NqRows
prefix_to_rows (guint prefix, int n_columns)
{
  return (NqRows) prefix << nq_rows_shift (n_columns - 1);
}

NqIndex *
nq_index_new (int size)
{
  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);

  NqIndex *self = g_atomic_rc_box_new0 (NqIndex);

  self->size = size;
  self->bucket_columns = MAX (size - OPEN_COLUMNS, MIN_BUCKET_COLUMNS);
  self->n_buckets = count_prefixes (self->bucket_columns);
  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    self->totals[listing] = g_new0 (int, self->n_buckets);
  return self;
}

NqIndex *
nq_index_ref (NqIndex *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_index (gpointer data)
{
  NqIndex *self = data;

  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    g_free (self->totals[listing]);
}

void
nq_index_unref (NqIndex *self)
{
  g_atomic_rc_box_release_full (self, clear_index);
}

/* Closes squares that no representative starting with @prefix can use. Some symmetry brings any
 * edge queen to the first column, so none may be nearer to a corner than the first queen is. */
static void
narrow_to_representatives (NqRegion *region, NqRows prefix)
{
  int last = region->size - 1;
  int margin = nq_rows_get (prefix, 0);
  guint edge_rows = 1U | 1U << last;

  for (int i = 0; i < MIN (margin, region->size); i++)
    {
      region->open_rows[i] &= ~edge_rows;
      region->open_rows[last - i] &= ~edge_rows;
      region->open_rows[0] &= ~(1U << (last - i));
      region->open_rows[last] &= ~(1U << i | 1U << (last - i));
    }

  /* With a queen in the corner the only rival is the transposed board, whose second entry is the
   * column of the queen in the second row. */
  if (margin == 0)
    for (int column = 2; column <= MIN (nq_rows_get (prefix, 1), last); column++)
      region->open_rows[column] &= ~(1U << 1);
}

static void
tally_classes (const NqRows *solutions, guint n_solutions, gpointer data)
{
  NqIndex *self = data;

  for (guint i = 0; i < n_solutions; i++)
    {
      NqSolution solution = { self->size, solutions[i] };

      if (nq_solution_get_representative (solution).rows != solution.rows)
        continue;

      NqClass class = nq_solution_get_class (solution);

      self->totals[NQ_LISTING_UNIQUE][nq_index_get_bucket_of_solution (self, solution.rows)]++;
      for (guint j = 0; j < class.n_members; j++)
        {
          guint bucket = nq_index_get_bucket_of_solution (self, class.members[j].solution.rows);

          g_atomic_int_inc (&self->totals[NQ_LISTING_ALL][bucket]);
        }
    }
}

/* Turns the tallies behind the finished units into running totals, and lets readers see them. */
static void
publish_finished_units (Build *build)
{
  NqIndex *self = build->index;
  guint start = g_atomic_int_get (&self->n_finished);

  while (build->n_published < build->n_units
         && g_atomic_int_get (&build->unit_is_done[build->n_published]))
    build->n_published++;

  guint end = build->n_published * (self->n_buckets / build->n_units);

  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    for (guint bucket = MAX (start, 1); bucket < end; bucket++)
      self->totals[listing][bucket] += self->totals[listing][bucket - 1];
  g_atomic_int_set (&self->n_finished, end);
}

static void
build_unit (guint unit, guint thread, gpointer data)
{
  Build *build = data;
  NqIndex *self = build->index;
  NqRows prefix = prefix_to_rows (unit, build->unit_columns);
  gboolean fits_board = self->size >= build->unit_columns || unit == 0;

  if (fits_board)
    {
      NqRegion region = nq_region_new_for_prefix (self->size, prefix, build->unit_columns);

      narrow_to_representatives (&region, prefix);
      nq_sweep (&region, tally_classes, self, NULL, NULL);
    }

  g_atomic_int_set (&build->unit_is_done[unit], TRUE);
  if (thread == 0)
    publish_finished_units (build);
}

gboolean
nq_index_build (NqIndex *self, guint n_threads, const NqMonitor *monitor)
{
  g_return_val_if_fail (g_atomic_int_get (&self->n_finished) == 0, FALSE);

  int unit_columns = MIN (self->bucket_columns, MAX_UNIT_COLUMNS);
  guint n_units = count_prefixes (unit_columns);
  g_autofree int *unit_is_done = g_new0 (int, n_units);
  Build build = { self, unit_columns, n_units, 0, unit_is_done };
  gboolean complete = nq_parallel_for (n_units, n_threads, build_unit, &build, monitor);

  publish_finished_units (&build);
  return complete;
}

int
nq_index_get_size (NqIndex *self)
{
  return self->size;
}

gboolean
nq_index_is_complete (NqIndex *self)
{
  return nq_index_has_bucket (self, self->n_buckets - 1);
}

guint
nq_index_get_length (NqIndex *self, NqListing listing)
{
  return nq_index_get_bucket_start (self, listing, g_atomic_int_get (&self->n_finished));
}

void
nq_index_get_lengths (NqIndex *self, guint lengths[NQ_N_LISTINGS])
{
  guint n_finished = g_atomic_int_get (&self->n_finished);

  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    lengths[listing] = nq_index_get_bucket_start (self, listing, n_finished);
}

guint
nq_index_get_bucket_of_solution (NqIndex *self, NqRows rows)
{
  return rows >> nq_rows_shift (self->bucket_columns - 1);
}

guint
nq_index_get_bucket_of_number (NqIndex *self, NqListing listing, guint number)
{
  guint low = 0;
  guint high = g_atomic_int_get (&self->n_finished);

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if ((guint) self->totals[listing][middle] < number)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
nq_index_has_bucket (NqIndex *self, guint bucket)
{
  return bucket < (guint) g_atomic_int_get (&self->n_finished);
}

guint
nq_index_get_bucket_start (NqIndex *self, NqListing listing, guint bucket)
{
  return bucket == 0 ? 0 : self->totals[listing][bucket - 1];
}

static void
append_solutions (const NqRows *solutions, guint n_solutions, gpointer data)
{
  g_array_append_vals (data, solutions, n_solutions);
}

static void
keep_representatives (GArray *entries, int size)
{
  guint n_kept = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      NqSolution solution = { size, g_array_index (entries, NqRows, i) };

      if (nq_solution_get_representative (solution).rows == solution.rows)
        g_array_index (entries, NqRows, n_kept++) = solution.rows;
    }
  g_array_set_size (entries, n_kept);
}

GArray *
nq_index_list_bucket (NqIndex *self, NqListing listing, guint bucket)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (NqRows));
  NqRows prefix = prefix_to_rows (bucket, self->bucket_columns);
  NqRegion region = nq_region_new_for_prefix (self->size, prefix, self->bucket_columns);

  if (listing == NQ_LISTING_UNIQUE)
    narrow_to_representatives (&region, prefix);
  nq_sweep (&region, append_solutions, entries, NULL, NULL);
  if (listing == NQ_LISTING_UNIQUE)
    keep_representatives (entries, self->size);

  g_array_sort (entries, nq_rows_compare);
  return entries;
}
