#include "read/forms/nq-header.h"

#include <string.h>

/* On either side of the columns. */
#define MAX_LABELS 3

/* The cells that end in a number are the board's columns. The rest are labels. */
typedef struct
{
  const NqToken *name, *number; /* of the leftmost column so far */
  int n_columns, first_place, last_place;
  gboolean has_empty_corner;
  int n_steps_up, n_steps_down, n_other_names;
} Columns;

/* "Column 1" is one cell between commas or tabs, and two between spaces. */
static const NqToken *
find_cell_start (const NqToken *token, const NqToken *row)
{
  gboolean is_delimited = row[1].gap != 0 || row->follower == '\t';

  while (!token->starts_line
         && (token->is_glued || (is_delimited && token->gap == 0 && token->gap_width == 1)))
    token--;
  return token;
}

static gboolean
have_same_text (const NqToken *a, const NqToken *b)
{
  return a->length == b->length && memcmp (a->text, b->text, a->length) == 0;
}

static void
prepend_column (Columns *self, const NqToken *name, const NqToken *number, int place)
{
  if (self->n_columns++ == 0)
    self->last_place = place;
  else
    {
      self->n_steps_up += number->value + 1 == self->number->value;
      self->n_steps_down += number->value - 1 == self->number->value;
      self->n_other_names += !have_same_text (name, self->name);
    }
  self->name = name;
  self->number = number;
  self->first_place = place;
}

/* Reads the line above @row from right to left. Returns whether it has a cell for each number. */
static gboolean
read_columns (Columns *self, const NqRun *row)
{
  const NqToken *first = row->items[0].first, *last = first - 1;

  /* "|---|---|" */
  for (int i = 0; i < row->length && last->kind == NQ_TOKEN_MARKS; i++)
    last--;

  for (int place = row->length - 1; place >= 0; place--)
    {
      const NqToken *start = find_cell_start (last, first);

      if (last->kind == NQ_TOKEN_NUMBER)
        prepend_column (self, start, last, place);

      /* Bare numbers that do not count up are the row before. */
      if (start->kind == NQ_TOKEN_NUMBER && self->n_steps_up < self->n_columns - 1)
        return FALSE;

      /* pandas leaves the corner empty: ",0,1,2,3" above "0,1,3,0,2". */
      self->has_empty_corner = place == 1 && start->gap_width > first->gap_width;
      if (start->starts_line)
        return place == 0 || self->has_empty_corner;
      last = start - 1;
    }
  return FALSE;
}

void
nq_header_describe_row (const NqRun *row, NqCandidate *candidate)
{
  Columns columns = { 0 };

  if (!row->items[0].first->starts_line || !read_columns (&columns, row) || columns.n_columns == 0)
    return;

  int n_steps = columns.last_place - columns.first_place;
  int n_trailing = row->length - 1 - columns.last_place;
  gboolean is_named = columns.name->kind == NQ_TOKEN_WORD;

  if (columns.n_columns < NQ_MIN_PLAIN_SIZE && !(is_named && n_trailing == 0))
    return;

  if (columns.n_other_names == 0 && MAX (columns.n_steps_up, columns.n_steps_down) < n_steps)
    candidate->is_shuffled = TRUE;
  else if (columns.n_columns == n_steps + 1 && MAX (columns.first_place, n_trailing) <= MAX_LABELS)
    {
      candidate->n_named_leading = columns.first_place;
      candidate->n_named_trailing = n_trailing;
      candidate->may_have_unnamed_labels =
          columns.has_empty_corner && columns.n_columns == row->length - 1;
    }
}
