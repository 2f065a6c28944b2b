#include "check/nq-index-cache.h"

struct NqIndexCache
{
  NqIndex *indexes[NQ_MAX_SIZE + 1];
  NqIndexReader *readers[NQ_MAX_SIZE + 1];
};

NqIndexCache *
nq_index_cache_new (void)
{
  return g_new0 (NqIndexCache, 1);
}

void
nq_index_cache_free (NqIndexCache *self)
{
  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      g_clear_pointer (&self->readers[size], nq_index_reader_free);
      g_clear_pointer (&self->indexes[size], nq_index_unref);
    }
  g_free (self);
}

NqIndex *
nq_index_cache_get (NqIndexCache *self, int size, const NqMonitor *monitor)
{
  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);

  if (self->indexes[size] == NULL)
    {
      g_autoptr (NqIndex) index = nq_index_new (size);

      if (!nq_index_build (index, g_get_num_processors (), monitor))
        return NULL;
      self->readers[size] = nq_index_reader_new (index, NQ_READER_BROWSING);
      self->indexes[size] = g_steal_pointer (&index);
    }
  return self->indexes[size];
}

NqIndexReader *
nq_index_cache_get_reader (NqIndexCache *self, int size)
{
  g_return_val_if_fail (size >= 1 && size <= NQ_MAX_SIZE, NULL);

  return self->readers[size];
}
