#include "read/forms/nq-run.h"

/* A longer run is taken up again where this much of it ends. */
#define MAX_LENGTH 65536

/* So many numbers that all suit a board of half their count are surely several boards. */
#define MIN_SURE_STREAM 33

#define MAX_HEADING_TOKENS 16
#define MAX_HEADING_NUMBERS 3

enum
{
  FAMILY_CUT = 1,
  FAMILY_JOINED
};

void
nq_run_clear (NqRun *self)
{
  g_free (self->items);
}

void
nq_run_append (NqRun *self, NqItem item)
{
  if (self->length == self->room)
    {
      self->room = MAX (2 * self->room, 32);
      self->items = g_renew (NqItem, self->items, self->room);
    }
  if (self->length > 0)
    self->widest_gap = MAX (self->widest_gap, nq_tokens_get (self->tokens, item.first)->gap_width);
  self->items[self->length++] = item;
  self->highest = MAX (self->highest, item.queen.row);
  self->has_zero |= item.queen.row == 0;
}

static gboolean
read_after (const NqRun *self, const NqItem *previous, NqItem *item)
{
  guint number = nq_tokens_find_number (self->tokens, previous->last);

  return number > 0 && self->read_item (self->tokens, number, item)
         && item->inside == previous->inside;
}

gboolean
nq_run_peek (const NqRun *self, NqItem *item)
{
  return read_after (self, &self->items[self->length - 1], item);
}

/* Items that have a line each do not go on into a line that has several. */
static gboolean
starts_fuller_line (const NqRun *self, const NqItem *item)
{
  const NqToken *token = nq_tokens_get (self->tokens, item->first);
  NqItem next;

  return token->lead_breaks > 0 && read_after (self, item, &next)
         && nq_tokens_get (self->tokens, next.first)->line == token->line;
}

static void
extend (NqRun *self)
{
  NqItem item;

  while (self->length < MAX_LENGTH && nq_run_peek (self, &item))
    {
      const NqToken *token = nq_tokens_get (self->tokens, item.first);

      if (self->length > 1 && !nq_token_is_led_like (token, nq_run_get_token (self, 1)))
        break;
      if (starts_fuller_line (self, &item)
          || (self->ends_before != NULL && self->ends_before (self, &item)))
        break;
      nq_run_append (self, item);
    }
}

void
nq_run_gather (NqRun *self, guint number)
{
  NqItem item;

  self->length = self->highest = self->widest_gap = self->has_zero = 0;
  if (!self->read_item (self->tokens, number, &item))
    return;

  nq_run_append (self, item);
  extend (self);
}

/* Whether nothing but marks stands before token @first on its line. "#12" is a serial number. */
static gboolean
is_first_on_line (NqTokens *tokens, guint first)
{
  if (nq_tokens_get (tokens, first)->starts_line)
    return TRUE;

  const NqToken *before = nq_tokens_get (tokens, first - 1);

  return before->starts_line && before->kind != NQ_TOKEN_NUMBER && before->kind != NQ_TOKEN_WORD
         && *before->text != '#';
}

/* The numbers near @n_queens in a short line above token @first, such as "N = 6". */
static guint
find_headings (NqTokens *tokens, guint first, int n_queens)
{
  guint own_line = nq_tokens_get (tokens, first)->line;
  guint headings = 0, on_this_line = 0, n_numbers = 0;

  for (guint i = first; i-- > first - MIN (first, MAX_HEADING_TOKENS);)
    {
      const NqToken *token = nq_tokens_get (tokens, i);

      if (token->kind == NQ_TOKEN_NUMBER && token->line < own_line)
        {
          if (++n_numbers > MAX_HEADING_NUMBERS)
            break;
          if (ABS (token->value - n_queens) <= 1)
            on_this_line |= 1U << (token->value - n_queens + 1);
        }
      if (token->starts_line)
        headings = on_this_line;
    }
  return headings;
}

NqCandidate
nq_run_describe (const NqRun *self)
{
  guint last = nq_run_get_end (self);
  const NqToken *first = nq_run_get_token (self, 0);
  gboolean is_chess = self->form == NQ_FORM_CHESS;
  gboolean ends_in_words = nq_tokens_line_goes_on (self->tokens, last, NQ_TOKEN_WORD);
  NqCandidate candidate = { .style.form = self->form };

  if (!is_chess)
    {
      candidate.family = first->label;
      candidate.in_prose = nq_tokens_get (self->tokens, last)->after_word || ends_in_words;
    }
  if (self->length > 1 && self->form != NQ_FORM_DIGITS)
    {
      const NqToken *second = nq_run_get_token (self, 1);
      const NqToken *inner =
          self->form == NQ_FORM_PAIRS ? nq_tokens_get (self->tokens, self->items[0].last) : second;

      candidate.family = nq_hash_mix (candidate.family, inner->lead + second->lead_breaks);
      candidate.is_log = second->lead_breaks > 0 && candidate.in_prose;
    }

  candidate.is_bracketed = (first->after_opener && nq_tokens_get (self->tokens, last + 1)->n_closed)
                           || (first->is_wrapped && nq_token_get_follower (first) == ']');
  candidate.is_enclosed = is_first_on_line (self->tokens, self->items[0].first) && !ends_in_words
                          && !nq_tokens_line_goes_on (self->tokens, last, NQ_TOKEN_NUMBER);
  if (candidate.is_bracketed)
    candidate.is_enclosed |=
        self->length >= 3 || nq_token_get_follower (nq_tokens_get (self->tokens, last)) == ']';
  return candidate;
}

static void
add_items (const NqRun *self, guint first, guint length, NqCandidate candidate,
           NqCandidates *candidates)
{
  const NqItem *items = &self->items[first];

  for (guint i = 0; i < length; i++)
    nq_candidates_add_queen (candidates,
                             self->form == NQ_FORM_LIST ? (int) i : items[i].queen.column,
                             items[i].queen.row);
  candidate.first_token = items[0].first;
  candidate.last_token = items[length - 1].last;
  candidate.headings = find_headings (self->tokens, items[0].first, length);
  nq_candidates_add (candidates, self->tokens, candidate);
}

/* Appends the next line, if it holds nothing but more of the run. */
static gboolean
take_next_line (NqRun *self)
{
  guint old_length = self->length;
  NqItem item;

  if (self->length < 2 || nq_run_get_token (self, 1)->lead_breaks > 0 || !nq_run_peek (self, &item))
    return FALSE;

  const NqToken *token = nq_tokens_get (self->tokens, item.first);
  gboolean is_bare = self->form == NQ_FORM_LIST ? token->lead == 0 : !token->lead_has_word;

  if (token->lead_breaks != 1 || !(is_bare || token->lead == nq_run_get_token (self, 1)->lead))
    return FALSE;

  nq_run_append (self, item);
  extend (self);

  /* Neither the serial number of "2. 3 1 4 2" nor the total of "2 solutions" is a last queen. */
  guint end = nq_run_get_end (self);

  if (self->length > old_length + 1
      || !(nq_tokens_line_goes_on (self->tokens, end, NQ_TOKEN_NUMBER)
           || nq_tokens_line_goes_on (self->tokens, end, NQ_TOKEN_WORD)))
    return TRUE;

  self->length = old_length;
  return FALSE;
}

static int
get_needed_size (const NqRun *self, const NqCandidates *candidates)
{
  return MAX (self->highest + self->has_zero, candidates->options.size);
}

/* Counts the items from @first up to @end whose rows are taken, and takes the others'. */
static guint
count_repeats (const NqRun *self, guint first, guint end, guint8 is_taken[NQ_MAX_READ_SIZE + 1])
{
  guint n_repeats = 0;

  for (guint i = first; i < end; i++)
    {
      int row = self->items[i].queen.row;

      if (row < 0 || row > NQ_MAX_READ_SIZE || is_taken[row])
        n_repeats++;
      else
        is_taken[row] = TRUE;
    }
  return n_repeats;
}

/* A line goes on if it has too few queens for its own numbers, or the next brings a higher one. */
static gboolean
may_go_on (const NqRun *self, const NqCandidates *candidates)
{
  NqItem item;

  return (int) self->length < get_needed_size (self, candidates)
         || (nq_run_peek (self, &item) && item.queen.row > self->highest);
}

/* Proposes "1 5 8 6 3" and "7 2 4" as one board, and the later lines by themselves as well. */
static guint
propose_joined (NqRun *self, NqCandidate candidate, NqCandidates *candidates)
{
  guint own_length = self->length, length = self->length;

  if (!may_go_on (self, candidates))
    return nq_run_get_end (self) + 1;

  guint8 is_taken[NQ_MAX_READ_SIZE + 1] = { FALSE };
  guint n_repeats = count_repeats (self, 0, length, is_taken);

  for (guint n_counted = length; may_go_on (self, candidates) && take_next_line (self);
       n_counted = self->length)
    {
      n_repeats += count_repeats (self, n_counted, self->length, is_taken);
      if (n_repeats > 1 + self->length / 8)
        break;

      int n_spare = self->length - get_needed_size (self, candidates);

      if (n_spare == 0 || (n_spare == 1 && n_repeats > 0 && self->length > n_counted + 1))
        length = self->length;
    }

  for (guint first = own_length, end; first < length; first = end)
    {
      for (end = first + 1; end < length && nq_run_get_token (self, end)->lead_breaks == 0;)
        end++;
      if (end - first >= NQ_MIN_PLAIN_SIZE)
        add_items (self, first, end - first, candidate, candidates);
    }

  if (length > own_length)
    {
      candidate.family = nq_hash_mix (candidate.family, FAMILY_JOINED);
      candidate.is_guess = length == own_length + 1 && self->form == NQ_FORM_LIST;
      add_items (self, 0, length, candidate, candidates);
    }
  return self->items[length - 1].last + 1;
}

/* The size of the boards that the run holds several of, or 0. */
static guint
find_stream_size (const NqRun *self, const NqCandidates *candidates)
{
  guint wanted = candidates->options.size;
  guint size = wanted > 0 ? wanted : (guint) self->highest + self->has_zero;

  if (size < NQ_MIN_PLAIN_SIZE || self->length < 2 * size - 1 || self->highest > (int) size)
    return 0;
  if (self->length >= MIN_SURE_STREAM || self->form != NQ_FORM_LIST
      || (wanted > 0 && self->length % size == 0))
    return size;

  guint8 is_taken[NQ_MAX_READ_SIZE + 1] = { FALSE };

  return count_repeats (self, 0, size, is_taken) == 0 ? size : 0;
}

/* Pairs and squares usually come in the order of one coordinate, which drops at each new board. */
static gboolean
is_ordered (const NqRun *self, guint size)
{
  guint n_steps = 0;

  for (guint i = 1; i < self->length; i++)
    n_steps += self->items[i].queen.column == self->items[i - 1].queen.column + 1;
  return n_steps > 2 && n_steps + 2 >= self->length * (size - 1) / size * 9 / 10;
}

static guint
measure_piece (const NqRun *self, guint first)
{
  guint end = first + 1;

  while (end < self->length && self->items[end].queen.column >= self->items[end - 1].queen.column)
    end++;
  return end - first;
}

static guint
propose_stream (NqRun *self, guint size, NqCandidate candidate, NqCandidates *candidates)
{
  /* "1 2 3 4 4 3 2 1" may as well be one wrong board. */
  if (self->length < MIN_SURE_STREAM && self->form == NQ_FORM_LIST && candidates->options.size == 0)
    {
      add_items (self, 0, self->length, candidate, candidates);
      candidate.family = nq_hash_mix (candidate.family, FAMILY_CUT);
      candidate.is_guess = TRUE;
    }

  /* A terminal wraps a long stream in the middle of a board. */
  while (self->length > MIN_SURE_STREAM / 2 && self->length < MAX_LENGTH && self->length % size != 0
         && take_next_line (self))
    continue;

  gboolean is_unfinished = self->length >= MAX_LENGTH;
  gboolean by_order = is_ordered (self, size);

  if (!by_order && !is_unfinished && self->length % size != 0)
    candidate.role = NQ_DOUBT_UNDIVIDED;

  for (guint first = 0, length; first < self->length; first += length)
    {
      if (is_unfinished && first > MAX_LENGTH - 4 * MIN (size, NQ_MAX_READ_SIZE))
        return self->items[first].first;
      length = by_order ? measure_piece (self, first) : MIN (size, self->length - first);
      add_items (self, first, length, candidate, candidates);
    }
  return nq_run_get_end (self) + 1;
}

guint
nq_run_propose (NqRun *self, NqCandidate candidate, NqCandidates *candidates)
{
  guint size = find_stream_size (self, candidates);

  if (size > 0)
    return propose_stream (self, size, candidate, candidates);

  add_items (self, 0, self->length, candidate, candidates);
  return propose_joined (self, candidate, candidates);
}
