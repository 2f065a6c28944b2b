#include "core/search/nq-index-reader.h"

#include "core/board/nq-symmetry.h"

#include <stdlib.h>

#define RECENT_BUCKETS 256

struct NqIndexReader
{
  NqIndex *index;
  NqReaderUse use;
  GHashTable *buckets[NQ_N_LISTINGS];
};

NqIndexReader *
nq_index_reader_new (NqIndex *index, NqReaderUse use)
{
  g_return_val_if_fail (index != NULL, NULL);

  NqIndexReader *self = g_new0 (NqIndexReader, 1);

  self->index = nq_index_ref (index);
  self->use = use;
  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    self->buckets[listing] =
        g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  return self;
}

void
nq_index_reader_free (NqIndexReader *self)
{
  for (NqListing listing = 0; listing < NQ_N_LISTINGS; listing++)
    g_hash_table_unref (self->buckets[listing]);
  nq_index_unref (self->index);
  g_free (self);
}

static GArray *
get_entries (NqIndexReader *self, NqListing listing, guint bucket)
{
  listing = nq_index_resolve_listing (self->index, listing);

  GHashTable *buckets = self->buckets[listing];
  GArray *entries = g_hash_table_lookup (buckets, GUINT_TO_POINTER (bucket));
  gboolean keep_all = self->use == NQ_READER_BULK && listing == NQ_LISTING_UNIQUE;

  if (entries != NULL)
    return entries;

  if (!keep_all && g_hash_table_size (buckets) >= RECENT_BUCKETS)
    g_hash_table_remove_all (buckets);
  entries = nq_index_list_bucket (self->index, listing, bucket);
  g_hash_table_insert (buckets, GUINT_TO_POINTER (bucket), entries);
  return entries;
}

NqSolution
nq_index_reader_get (NqIndexReader *self, NqListing listing, guint number)
{
  NqSolution solution = { .size = nq_index_get_size (self->index) };

  g_return_val_if_fail (number >= 1 && number <= nq_index_get_length (self->index, listing),
                        solution);

  guint bucket = nq_index_get_bucket_of_number (self->index, listing, number);
  guint offset = number - 1 - nq_index_get_bucket_start (self->index, listing, bucket);

  solution.rows = g_array_index (get_entries (self, listing, bucket), NqRows, offset);
  return solution;
}

guint
nq_index_reader_find (NqIndexReader *self, NqListing listing, NqSolution solution)
{
  g_return_val_if_fail (solution.size == nq_index_get_size (self->index), 0);
  g_return_val_if_fail (nq_solution_is_valid (solution), 0);

  guint bucket = nq_index_get_bucket_of_solution (self->index, solution.rows);
  if (!nq_index_has_bucket (self->index, bucket))
    return 0;

  GArray *entries = get_entries (self, listing, bucket);

  if (entries->len == 0)
    return 0;

  const NqRows *first = &g_array_index (entries, NqRows, 0);
  const NqRows *found =
      bsearch (&solution.rows, first, entries->len, sizeof *first, nq_rows_compare);

  if (found == NULL)
    return 0;
  return nq_index_get_bucket_start (self->index, listing, bucket) + (found - first) + 1;
}

guint
nq_index_reader_get_number (NqIndexReader *self, NqSolution solution)
{
  return nq_index_reader_find (self, NQ_LISTING_ALL, solution);
}

guint
nq_index_reader_get_class_number (NqIndexReader *self, NqSolution solution)
{
  return nq_index_reader_find (self, NQ_LISTING_UNIQUE, nq_solution_get_representative (solution));
}
