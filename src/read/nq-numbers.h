/* The numbers in the lines that no picture explains, and the gaps between them. */

#pragma once

#include "read/nq-source.h"

typedef struct
{
  guint start;
  gint16 value;        /* saturates */
  guint8 length;       /* of its text; saturates */
  guint8 n_breaks : 2; /* line ends before it, up to 2; none count inside brackets */
  guint8 after_picture : 1;
} NqNumber;

typedef struct
{
  const NqSource *source;
  NqNumber *all;
  guint length;
} NqNumbers;

void nq_numbers_init (NqNumbers *self, const NqSource *source);
void nq_numbers_clear (NqNumbers *self);

/* The text between number @i and the one before it. @i may be the length, for the end. */
NqSpan nq_numbers_get_gap (const NqNumbers *self, guint i);

/* The parts of that gap on the line of number @i, and of the gap after it. */
NqSpan nq_numbers_get_text_before (const NqNumbers *self, guint i);
NqSpan nq_numbers_get_text_after (const NqNumbers *self, guint i);

/* Gaps that differ only in their spaces have the same hash. With @before_file, the gap ends where
 * the letters of a chess square begin. */
guint32 nq_numbers_hash_gap (const NqNumbers *self, guint i, gboolean before_file);

/* The file of the chess square that number @i ends, from 1 for "a"; 0 if it is no square. */
int nq_numbers_get_file (const NqNumbers *self, guint i);

/* Whether it is too long for a row number: a string of digits, a counter or a time. */
static inline gboolean
nq_number_is_long (const NqNumber *self)
{
  gboolean has_leading_zero = self->length >= 4 && self->value >= 100 && self->value < 1000;

  return self->value > NQ_MAX_READ_SIZE || has_leading_zero;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqNumbers, nq_numbers_clear)
