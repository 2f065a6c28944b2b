/* A checked text as it is shown: each line with a mark, in parts small enough for a text view. It
 * is made in a worker, and never changes. Lines count from 1. */

#pragma once

#include "check/nq-outcome.h"

/* Of several boards on one line, the latest in this list stands. */
typedef enum
{
  NQ_LINE_MARK_BLANK,
  NQ_LINE_MARK_SKIPPED,
  NQ_LINE_MARK_VALID,
  NQ_LINE_MARK_REPEAT,
  NQ_LINE_MARK_WRONG,
  NQ_LINE_MARK_DOUBT,
  NQ_N_LINE_MARKS
} NqLineMark;

typedef struct NqTranscript NqTranscript;

/* @outcome is that of @bytes, and has a reading. */
NqTranscript *nq_transcript_new (GBytes *bytes, const NqOutcome *outcome);
void nq_transcript_free (NqTranscript *self);

guint nq_transcript_get_n_lines (const NqTranscript *self);
NqLineMark nq_transcript_get_mark (const NqTranscript *self, guint line);

/* There is at least one part. */
guint nq_transcript_get_n_parts (const NqTranscript *self);

/* The part in which @line starts. */
guint nq_transcript_find_part (const NqTranscript *self, guint line);

/* The new text of a part. A very long line comes as several paragraphs, so @lines gets the guint
 * line of each paragraph. */
char *nq_transcript_get_part (const NqTranscript *self, guint part, GArray *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTranscript, nq_transcript_free)
