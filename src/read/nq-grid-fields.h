/* Splits a line into fields, with gaps of space and punctuation between them. */

#pragma once

#include "read/nq-source.h"

/* What a cell shows: equal texts give equal marks. The low bits say what kind of text it is. */
typedef guint32 NqMark;

#define NQ_MARK_QUEEN 0x1U
#define NQ_MARK_NUMBER 0x2U
#define NQ_MARK_BLANK 0x4U
#define NQ_MARK_ABOVE_ONE 0x8U

typedef struct
{
  NqSpan text;
  int x; /* in characters */
  int length;
  guint32 gap; /* a hash of the punctuation before it; 0 for mere space */
  int n_closed;
  gboolean follows_comma;
  NqMark mark; /* 0 if it cannot be a cell */
} NqField;

NqMark nq_mark_character (gunichar character);

/* Sets @fields to the NqField of @line. @n_closed carries the closed brackets from line to line. */
void nq_split_fields (NqSpan line, GArray *fields, int *n_closed);
