/* A digit for each column: "2413". */

#include "read/forms/nq-forms.h"
#include "read/forms/nq-run.h"

#include <string.h>

#define MIN_DIGITS 3
#define MAX_DIGITS 10

/* As the first number of "0012: 2413" or "1000 15863724". */
static gboolean
is_label (NqTokens *tokens, guint number)
{
  const NqToken *token = nq_tokens_get (tokens, number);

  if (!nq_tokens_line_goes_on (tokens, number, NQ_TOKEN_NUMBER))
    return FALSE;

  const NqToken *next = nq_tokens_get (tokens, nq_tokens_find_number (tokens, number));

  return next->length > token->length + 1
         || (!next->lead_has_word && strchr (":.)", nq_token_get_follower (token)) != NULL);
}

guint
nq_propose_digits (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  const NqToken *token = nq_tokens_get (tokens, first);

  if (token->length < MIN_DIGITS || token->length > MAX_DIGITS || token->kind != NQ_TOKEN_NUMBER
      || strspn (token->text, "0123456789") != token->length || is_label (tokens, first))
    return first + 1;

  /* Three digits are a count or a time, unless they end their line as a board would. */
  if (token->length == MIN_DIGITS && !nq_tokens_get (tokens, first + 1)->starts_line)
    return first + 1;

  NqRun run = { tokens, NQ_FORM_DIGITS, .items = &(NqItem){ first, first }, .length = 1 };
  NqCandidate candidate = nq_run_describe (&run);

  for (guint i = 0; i < token->length; i++)
    nq_candidates_add_queen (candidates, i, token->text[i] - '0');
  candidate.first_token = candidate.last_token = first;
  candidate.is_guess = TRUE;
  nq_candidates_add (candidates, tokens, candidate);
  return first + 1;
}
