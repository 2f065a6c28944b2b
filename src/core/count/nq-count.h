/* Counts solutions without listing them. docs/algorithms.md explains how. */

#pragma once

#include "core/work/nq-monitor.h"

#define NQ_MAX_COUNT_SIZE 20

typedef struct
{
  guint64 total;
  guint64 unique;
  guint64 half_turn;    /* solutions that a half turn leaves unchanged */
  guint64 quarter_turn; /* those of them that a quarter turn does too */
} NqCounts;

typedef enum
{
  NQ_COUNT_FASTEST, /* AVX2 if this processor has it */
  NQ_COUNT_PORTABLE,
} NqCountPath;

/* Fills @counts, or returns FALSE if @monitor stopped it. */
gboolean nq_count (int size, guint n_threads, NqCountPath path, NqCounts *counts,
                   const NqMonitor *monitor);

/* "avx2" or "portable": the code that @path runs on this processor. */
const char *nq_count_path_get_name (NqCountPath path);
