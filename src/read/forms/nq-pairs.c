/* Two numbers for each queen: "(1,2)(2,4)", "{0: 1, 1: 3}", or "Row 1: column 2" on a line each. */

#include "read/forms/nq-forms.h"
#include "read/forms/nq-run.h"

#define MIN_PAIRS 3
#define MAX_LABEL_DISTANCE 12

/* Adds the next number to the item, if that is on its line. */
static const NqToken *
take_number (NqTokens *tokens, NqItem *item)
{
  guint number = nq_tokens_find_number (tokens, item->last);
  const NqToken *token = number > 0 ? nq_tokens_get (tokens, number) : NULL;

  if (token == NULL || token->lead_breaks > 0)
    return NULL;

  item->last = number;
  item->inside = nq_hash_mix (item->inside, token->lead);
  return token;
}

static gboolean
read_pair (NqTokens *tokens, guint number, NqItem *item)
{
  *item = (NqItem){ number, number };

  const NqToken *second = take_number (tokens, item);

  if (second != NULL)
    item->queen = (NqSquare){ nq_tokens_get (tokens, number)->value, second->value };
  return second != NULL;
}

/* "Queen 1 at (0, 1)" */
static gboolean
read_numbered_pair (NqTokens *tokens, guint number, NqItem *item)
{
  const NqToken *third = read_pair (tokens, number, item) ? take_number (tokens, item) : NULL;

  if (third != NULL)
    item->queen = (NqSquare){ item->queen.row, third->value };
  return third != NULL;
}

/* "x_0_1 = 1" */
static gboolean
read_set_pair (NqTokens *tokens, guint number, NqItem *item)
{
  const NqToken *third = read_pair (tokens, number, item) ? take_number (tokens, item) : NULL;

  return third != NULL && third->value == 1;
}

/* Where the gaps are all alike, "0 1 1 3 2 0 3 2" is pairs only while the first numbers count. */
static gboolean
ends_before (const NqRun *run, const NqItem *next)
{
  const NqItem *last = &run->items[run->length - 1];

  return nq_token_is_led_like (nq_tokens_get (run->tokens, next->first),
                               nq_tokens_get (run->tokens, last->last))
         && (run->read_item != read_pair || run->items[0].queen.column > 1
             || next->queen.column != last->queen.column + 1);
}

/* The number before a pair is the queen's own, which counts up, or her board's, which stays. */
static gboolean
has_serial_numbers (const NqRun *run)
{
  gboolean counts_queens = TRUE, counts_boards = TRUE;

  for (guint i = 1; i < MIN (run->length, NQ_MIN_PLAIN_SIZE); i++)
    {
      int step = nq_run_get_token (run, i)->value - nq_run_get_token (run, i - 1)->value;

      counts_queens &= step == 1;
      counts_boards &=
          step == 0 && run->items[i].queen.column == run->items[i - 1].queen.column + 1;
    }
  return counts_queens || counts_boards;
}

static gboolean
ends_before_numbered (const NqRun *run, const NqItem *next)
{
  return ends_before (run, next) || (run->length <= NQ_MIN_PLAIN_SIZE && !has_serial_numbers (run));
}

static int
rate_looseness (const NqToken *token)
{
  return 4 * (token->lead_breaks > 0) + 2 * token->lead_has_bracket + token->lead_has_space;
}

/* From its serial number, "1 1,2 2,4 3,1 4,3" reads as (1 1), (2 2), (4 3), (1 4) and a 3. */
static gboolean
is_out_of_step (const NqRun *run)
{
  const NqToken *inner = nq_tokens_get (run->tokens, run->items[0].last);
  const NqToken *outer = nq_run_get_token (run, 1);
  guint next = nq_tokens_find_number (run->tokens, nq_run_get_end (run));

  return next > 0 && nq_token_is_led_like (nq_tokens_get (run->tokens, next), outer)
         && (rate_looseness (inner) > rate_looseness (outer)
             || nq_token_is_led_like (inner, outer));
}

/* As in "(1,2), (2,4), (3,1) and (4,3)". */
static void
take_last_of_sentence (NqRun *run)
{
  guint last = nq_run_get_end (run);
  NqItem item;

  if (nq_token_starts_with (nq_tokens_get (run->tokens, last + 1), "and ")
      && nq_run_peek (run, &item)
      && !nq_tokens_line_goes_on (run->tokens, item.last, NQ_TOKEN_NUMBER))
    nq_run_append (run, item);
}

static NqOrder
get_named_axis (const NqToken *token)
{
  if (token->kind != NQ_TOKEN_WORD)
    return NQ_ORDER_AUTO;
  if (nq_token_starts_with (token, "row"))
    return NQ_ORDER_BY_ROW;
  if (nq_token_starts_with (token, "col") || nq_token_starts_with (token, "x=")
      || nq_token_starts_with (token, "x\""))
    return NQ_ORDER_BY_COLUMN;
  return NQ_ORDER_AUTO;
}

/* The word just before a number names it: "col 1 row 2". Two together name both: "(row, col):". */
static NqOrder
find_order (const NqRun *run)
{
  guint second = run->items[0].last, first = run->items[0].first;

  if (run->read_item == read_numbered_pair)
    first = nq_tokens_find_number (run->tokens, first);

  for (guint i = first; i-- > first - MIN (first, MAX_LABEL_DISTANCE);)
    {
      const NqToken *token = nq_tokens_get (run->tokens, i);
      NqOrder axis = get_named_axis (token);
      NqOrder earlier = i > 0 ? get_named_axis (nq_tokens_get (run->tokens, i - 1)) : NQ_ORDER_AUTO;

      if (axis != NQ_ORDER_AUTO && earlier != NQ_ORDER_AUTO)
        return earlier;
      if (axis != NQ_ORDER_AUTO && i + 3 >= first
          && token->line == nq_tokens_get (run->tokens, second)->line)
        return axis;
    }
  return NQ_ORDER_AUTO;
}

static gboolean
gather_triples (NqRun *run, guint first)
{
  run->read_item = read_set_pair;
  nq_run_gather (run, first);
  if (run->length >= NQ_MIN_PLAIN_SIZE)
    return TRUE;

  run->read_item = read_numbered_pair;
  run->ends_before = ends_before_numbered;
  nq_run_gather (run, first);
  return run->length >= MIN_PAIRS && has_serial_numbers (run);
}

/* Two pairs are what is left of a board only if they stand side by side. */
static gboolean
gather_pairs (NqRun *run, guint first)
{
  nq_run_gather (run, first);
  if (run->length < 2 || is_out_of_step (run))
    return FALSE;

  const NqToken *outer = nq_run_get_token (run, 1);

  if (nq_token_is_led_like (outer, nq_tokens_get (run->tokens, run->items[0].last)))
    return run->length >= NQ_MIN_PLAIN_SIZE && run->highest <= (int) run->length;
  return run->length >= MIN_PAIRS
         || (outer->lead_breaks == 0 && outer->lead_has_bracket && !outer->lead_has_word);
}

/* Most of a long text of lists is passed over by this: three numbers in a row, evenly spaced, of
 * which the first two do not start "0 _ 1" or "1 _ 2". */
static gboolean
is_inside_list (NqTokens *tokens, guint first)
{
  const NqToken *second = nq_tokens_get (tokens, first + 1);

  for (guint i = first + 1; i <= first + 3; i++)
    if (nq_tokens_get (tokens, i)->kind != NQ_TOKEN_NUMBER
        || !nq_token_is_led_like (nq_tokens_get (tokens, i), second))
      return FALSE;
  return nq_tokens_get (tokens, first + 2)->value != nq_tokens_get (tokens, first)->value + 1;
}

guint
nq_propose_pairs (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  if (nq_tokens_get (tokens, first)->kind != NQ_TOKEN_NUMBER || is_inside_list (tokens, first))
    return first + 1;

  g_auto (NqRun) run = { tokens, NQ_FORM_PAIRS, read_pair, ends_before };

  if (!gather_pairs (&run, first) && !gather_triples (&run, first))
    return first + 1;

  take_last_of_sentence (&run);

  NqCandidate candidate = nq_run_describe (&run);
  NqOrder order = find_order (&run);

  candidate.names_order = order != NQ_ORDER_AUTO;
  candidate.style.by_row = order != NQ_ORDER_BY_COLUMN;
  return nq_run_propose (&run, candidate, candidates);
}
