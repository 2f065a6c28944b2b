/* Looks solutions up in an index, remembering recent buckets. One reader serves one thread. */

#pragma once

#include "core/search/nq-index.h"

typedef enum
{
  NQ_READER_BROWSING, /* keeps a screenful or so */
  NQ_READER_BULK,     /* keeps each representative it meets: some 25 MB for all of 16×16 */
} NqReaderUse;

typedef struct NqIndexReader NqIndexReader;

/* Holds a reference to @index. Free it with nq_index_reader_free(). */
NqIndexReader *nq_index_reader_new (NqIndex *index, NqReaderUse use);
void nq_index_reader_free (NqIndexReader *self);

/* Entry @number of a listing, from 1 to the listing's length. */
NqSolution nq_index_reader_get (NqIndexReader *self, NqListing listing, guint number);

/* Its place in a listing, from 1. 0 if it is not there, or not yet. */
guint nq_index_reader_find (NqIndexReader *self, NqListing listing, NqSolution solution);

/* The number of a solution, or of its class. 0 if the index has not reached it yet. */
guint nq_index_reader_get_number (NqIndexReader *self, NqSolution solution);
guint nq_index_reader_get_class_number (NqIndexReader *self, NqSolution solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqIndexReader, nq_index_reader_free)
