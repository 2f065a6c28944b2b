/* Numbers every solution of a size without storing one.
 *
 * Solutions that share their first few columns form a bucket. The index keeps only how many come
 * before each bucket; a short search brings a bucket's boards back. It grows from the front, and
 * any thread may read the finished part while another builds the rest. */

#pragma once

#include "core/search/nq-query.h"

typedef enum
{
  NQ_LISTING_ALL,
  NQ_LISTING_UNIQUE, /* the representatives; their numbers are the class numbers */

  /* These follow the index's query. Without one they are the two above. */
  NQ_LISTING_MATCHES,
  NQ_LISTING_FIRST_MATCHES,    /* the lowest-numbered match of each class */
  NQ_LISTING_MATCHING_CLASSES, /* the representatives of the classes that have a match */
  NQ_N_LISTINGS
} NqListing;

typedef struct NqIndex NqIndex;

/* An empty index. Reference counting is thread-safe. */
NqIndex *nq_index_new (int size);

/* The same with a query; see nq_matcher_new(). */
NqIndex *nq_index_new_for_query (const NqQuery *query, const GArray *collection);
NqIndex *nq_index_ref (NqIndex *self);
void nq_index_unref (NqIndex *self);

/* Fills a new index, once. If @monitor stops it, it returns FALSE and the front stays readable. */
gboolean nq_index_build (NqIndex *self, guint n_threads, const NqMonitor *monitor);

int nq_index_get_size (NqIndex *self);
const NqMatcher *nq_index_get_matcher (NqIndex *self);
gboolean nq_index_is_filtered (NqIndex *self);
gboolean nq_index_is_complete (NqIndex *self);

/* How many matches have a queen on @square, once nq_index_build() has returned TRUE. */
guint nq_index_count_square (NqIndex *self, NqSquare square);

/* How many entries have their number so far. */
guint nq_index_get_length (NqIndex *self, NqListing listing);

/* The same for all listings at one moment, so that each solution and its class go together. */
void nq_index_get_lengths (NqIndex *self, guint lengths[NQ_N_LISTINGS]);

/* The rest serves NqIndexReader, which is the way to look solutions up. */

/* The listing that @listing is the same as, if the index has no query. */
NqListing nq_index_resolve_listing (NqIndex *self, NqListing listing);

guint nq_index_get_bucket_of_solution (NqIndex *self, NqRows rows);
guint nq_index_get_bucket_of_number (NqIndex *self, NqListing listing, guint number);
gboolean nq_index_has_bucket (NqIndex *self, guint bucket);

/* How many entries come before a bucket that the index has. */
guint nq_index_get_bucket_start (NqIndex *self, NqListing listing, guint bucket);

/* Searches for a bucket's entries. Returns a new array of NqRows, in order. */
GArray *nq_index_list_bucket (NqIndex *self, NqListing listing, guint bucket);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqIndex, nq_index_unref)
