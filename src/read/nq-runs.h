/* Runs of numbers whose gaps repeat. Each may be a board. */

#pragma once

#include "read/nq-numbers.h"

typedef struct
{
  guint first; /* the first number that is a coordinate */
  guint count; /* of queens */
  guint line;
  guint family;     /* equal for runs with the same separators and the same words before them */
  gint16 size;      /* of its board; 0 until that is known */
  guint8 form;      /* NqForm */
  guint8 stride;    /* numbers a queen */
  guint8 n_labels;  /* numbers beside a list that are not part of it */
  guint8 n_leading; /* those of them that come before it */
  guint8 is_enclosed : 1; /* it fills a pair of brackets or a line */
  guint8 in_prose : 1;    /* there are words on its line */
  guint8 is_log : 1;      /* it has a line with words for each queen */
  guint8 is_solution : 1;
  guint8 is_sequence : 1; /* it just counts up or down, as a heading does */
} NqRun;

/* The lowest and highest coordinates of some queens. */
typedef struct
{
  NqSquare low;
  NqSquare high;
} NqExtent;

/* Splits the numbers into a new array of NqRun. */
GArray *nq_runs_find (const NqNumbers *numbers, NqSource *source);

/* Takes serial numbers off the lists, and cuts up the runs that hold several boards. Returns a
 * reference to the runs that result. */
GArray *nq_runs_refine (GArray *runs, const NqNumbers *numbers, NqSource *source);

/* Leaves only the runs that are boards, and raises a doubt for any that is hard to tell. */
void nq_runs_select (GArray *runs, const NqNumbers *numbers, NqSource *source);

/* Gives each board its size, and raises a doubt for one that could have another. */
void nq_runs_size (GArray *runs, const NqNumbers *numbers, NqSource *source);

static inline gboolean
nq_run_is_list (const NqRun *self)
{
  return self->form == NQ_FORM_LIST || self->form == NQ_FORM_DIGITS;
}

/* Queen @i as written: the place in a list (from 0), the first of a pair or the file (from 1) as
 * the column, and the other number as the row. */
static inline NqSquare
nq_run_get_queen (const NqRun *self, const NqNumbers *numbers, guint i)
{
  guint number = self->first + i * self->stride;

  switch (self->form)
    {
    case NQ_FORM_DIGITS:
      return (NqSquare){ i, numbers->source->text->str[numbers->all[number].start + i] - '0' };
    case NQ_FORM_PAIRS:
      return (NqSquare){ numbers->all[number].value, numbers->all[number + 1].value };
    case NQ_FORM_CHESS:
      return (NqSquare){ nq_numbers_get_file (numbers, number), numbers->all[number].value };
    default:
      return (NqSquare){ i, numbers->all[number].value };
    }
}

NqExtent nq_run_get_extent (const NqRun *self, const NqNumbers *numbers);
guint nq_run_get_last_number (const NqRun *self);

gboolean nq_run_is_bracketed (const NqRun *self, const NqNumbers *numbers);

/* Whether the coordinates fit a board of @size, counting from 0 or from 1. */
gboolean nq_run_fits (const NqRun *self, const NqNumbers *numbers, int size);
gboolean nq_run_solves (const NqRun *self, const NqNumbers *numbers);

/* Groups runs by family and count: a new array that holds, for each group, an array of pointers
 * into @runs. */
GPtrArray *nq_runs_group (GArray *runs);
