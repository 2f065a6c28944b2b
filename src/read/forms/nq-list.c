/* A number for each column: "2 4 1 3", "[1, 3, 0, 2]", or a number a line. */

#include "read/forms/nq-forms.h"
#include "read/forms/nq-run.h"

#include <string.h>

#define MAX_NAMED_LABELS 3

static gboolean
read_item (NqTokens *tokens, guint number, NqItem *item)
{
  *item = (NqItem){ number, number, { 0, nq_tokens_get (tokens, number)->value } };
  return TRUE;
}

static gboolean
ends_before (const NqRun *run, const NqItem *next)
{
  const NqToken *token = nq_tokens_get (run->tokens, next->first);
  int length = run->length;

  /* Lines of digits, "2413" above "3142", are no list. */
  if (token->lead_breaks > 0)
    return token->length >= NQ_MIN_PLAIN_SIZE
           && nq_run_get_token (run, length - 1)->length >= NQ_MIN_PLAIN_SIZE;

  /* In "2 4 1 3    3 1 4 2" the gap is wider than padding explains, and the list is whole. */
  return length >= NQ_MIN_PLAIN_SIZE && !token->starts_line
         && token->gap_width > run->widest_gap + (length >= 9)
         && MAX (run->highest, token->value) <= length + 1;
}

/* As the second 2 of "1: 2 4 1 3 2: 3 1 4 2". */
static gboolean
ends_with_next_label (const NqRun *run)
{
  guint last = nq_run_get_end (run);
  char follower = nq_token_get_follower (nq_tokens_get (run->tokens, last));

  return run->length > NQ_MIN_PLAIN_SIZE && (follower == ':' || follower == '.')
         && nq_tokens_line_goes_on (run->tokens, last, NQ_TOKEN_NUMBER)
         && !nq_tokens_line_goes_on (run->tokens, last, NQ_TOKEN_WORD);
}

/* As the 3 of "2, 4, 1 and 3", which starts no list of its own. */
static void
take_last_of_sentence (NqRun *run)
{
  guint last = nq_run_get_end (run);
  NqItem item;

  if (run->length >= 3 && nq_token_starts_with (nq_tokens_get (run->tokens, last + 1), "and ")
      && nq_run_get_token (run, 1)->after_comma && nq_run_peek (run, &item)
      && item.first == last + 2 && !nq_tokens_line_goes_on (run->tokens, item.last, NQ_TOKEN_NUMBER)
      && !nq_tokens_line_goes_on (run->tokens, item.last, NQ_TOKEN_WORD))
    nq_run_append (run, item);
}

/* Fewer than four numbers are a list only if they end their line and are not one pair of many. */
static gboolean
is_short_list (const NqRun *run, const NqCandidate *candidate)
{
  guint last = nq_run_get_end (run);
  const NqToken *first = nq_run_get_token (run, 0);

  if (nq_tokens_get (run->tokens, last)->line != first->line && !candidate->is_bracketed)
    return FALSE;
  if (run->length == 3)
    return candidate->is_bracketed || !nq_tokens_line_goes_on (run->tokens, last, NQ_TOKEN_NUMBER);
  if (!candidate->is_enclosed || nq_tokens_line_goes_on (run->tokens, last, NQ_TOKEN_NUMBER))
    return FALSE;
  if (candidate->is_bracketed)
    return first->starts_line || first->n_closed == 0;
  if (run->length == 1)
    return first->value == 1;
  return !nq_tokens_get (run->tokens, last + 3)->starts_line
         || nq_tokens_get (run->tokens, last + 2)->kind != NQ_TOKEN_NUMBER;
}

/* A heading such as "number,class,column1,column2" says how many labels come first. */
static guint
count_named_labels (const NqRun *run)
{
  guint i = run->items[0].first, n_columns = 0, n_labels = 0;

  if (!nq_run_get_token (run, 0)->starts_line || run->length > NQ_MAX_READ_SIZE + MAX_NAMED_LABELS)
    return 0;

  for (; i >= 2 && n_columns < run->length && nq_tokens_get (run->tokens, i - 1)->is_glued
         && nq_tokens_get (run->tokens, i - 2)->kind == NQ_TOKEN_WORD;
       i -= 2)
    n_columns++;
  while (n_columns > 0 && n_labels <= MAX_NAMED_LABELS
         && !nq_tokens_get (run->tokens, i)->starts_line)
    n_labels += !nq_tokens_get (run->tokens, --i)->is_glued;
  return n_labels <= MAX_NAMED_LABELS && n_labels + n_columns == run->length ? n_labels : 0;
}

/* Prolog prints "[3, 1, 6|...]", and NumPy "[3 1 6 ... 5 2]". */
static gboolean
is_elided (const NqRun *run)
{
  const NqToken *after = nq_tokens_get (run->tokens, nq_run_get_end (run) + 1);

  return after->in_brackets && after->n_closed == 0
         && (nq_token_starts_with (after, "...") || nq_token_starts_with (after, "…"));
}

/* A version, "1.2.3.4", or the source of the program, "int dx[] = { -1, -1, 1, 1 };". */
static gboolean
is_other_notation (const NqRun *run)
{
  const NqToken *last = nq_run_get_token (run, run->length - 1);
  const char *after = last->text + last->length;
  const char *before = nq_run_get_token (run, 0)->text;

  if (!last->after_word || last->lead == '.')
    return last->after_word;

  while (before > run->tokens->text && (before[-1] == ' ' || before[-1] == '{'))
    before--;
  return before > run->tokens->text && before[-1] == '='
         && strncmp (after + (*after == ' '), "};", 2) == 0;
}

guint
nq_propose_list (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  if (nq_tokens_get (tokens, first)->kind != NQ_TOKEN_NUMBER)
    return first + 1;

  g_auto (NqRun) run = { tokens, NQ_FORM_LIST, read_item, ends_before };

  nq_run_gather (&run, first);
  if (ends_with_next_label (&run))
    run.length--;
  else
    take_last_of_sentence (&run);

  /* Any two numbers make a run. */
  if (run.length == 2
      && (run.items[1].first > first + 2 || nq_run_get_token (&run, 1)->n_closed
          || nq_run_get_token (&run, 1)->lead_breaks > 0))
    run.length = 1;

  NqCandidate candidate = nq_run_describe (&run);

  if (run.length >= 2 && is_elided (&run))
    candidate.role = NQ_DOUBT_ELIDED;
  else if (run.length < NQ_MIN_PLAIN_SIZE && !is_short_list (&run, &candidate))
    return first + 1;

  candidate.style.n_labels = count_named_labels (&run);
  candidate.needs_family = is_other_notation (&run);
  candidate.is_set_apart =
      run.length > 2
      && nq_run_get_token (&run, 1)->gap_width > nq_run_get_token (&run, 2)->gap_width + 1;
  return nq_run_propose (&run, candidate, candidates);
}
