/* A stretch of a listing: what a list or a sheet holds. */

#pragma once

#include "core/search/nq-index.h"
#include "core/text/nq-notation.h"

#define NQ_RANGE_TO_END G_MAXUINT

/* The ways to show the solutions. The values match the settings schema. */
typedef enum
{
  NQ_VIEW_ALL,
  NQ_VIEW_UNIQUE,
  NQ_VIEW_CLASSES,
  NQ_N_VIEWS
} NqView;

/* "all", "unique" and "classes", then NULL. */
extern const char *const nq_view_names[NQ_N_VIEWS + 1];

static inline NqListing
nq_view_get_listing (NqView view)
{
  return (NqListing) (NQ_LISTING_MATCHES + view);
}

typedef struct
{
  NqListing listing;
  guint from;            /* counts from 1 */
  guint limit;           /* or NQ_RANGE_TO_END */
  gboolean with_members; /* gives each class whole, as far as it matches */
} NqRange;

/* Takes the next piece of a long text. Returns FALSE to give up. */
typedef gboolean (*NqWriteFunc) (const char *bytes, gsize length, gpointer data);

/* How many entries the range takes from a listing of @length. */
guint nq_range_get_length (NqRange self, guint length);

/* A new index, built on all cores and only as far as the range needs. NULL if stopped. */
NqIndex *nq_range_build_index (NqRange self, const NqQuery *query, const NqMonitor *monitor);

/* Writes the range as a list. Returns FALSE if @write gave up or @monitor stopped it. */
gboolean nq_range_write (NqRange self, NqIndex *index, NqFormat format, NqWriteFunc write,
                         gpointer data, const NqMonitor *monitor);
