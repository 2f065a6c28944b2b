/* The complete index of each size, built when it is first needed. One cache serves one thread. */

#pragma once

#include "core/search/nq-index-reader.h"

typedef struct NqIndexCache NqIndexCache;

NqIndexCache *nq_index_cache_new (void);
void nq_index_cache_free (NqIndexCache *self);

/* The cache keeps the index. NULL if @monitor stopped its building. */
NqIndex *nq_index_cache_get (NqIndexCache *self, int size, const NqMonitor *monitor);

/* The cache's reader of an index that it has built. */
NqIndexReader *nq_index_cache_get_reader (NqIndexCache *self, int size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqIndexCache, nq_index_cache_free)
