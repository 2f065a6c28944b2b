/* What would be a list but for some entries that are no numbers: "2 ? 1 3", "[2, _G12, 1, _G15]".
 * It can only be a doubt. */

#include "read/forms/nq-forms.h"

#define MAX_ENTRIES 64

/* Between spaces a word is prose; between commas it stands where a number should. */
static gboolean
is_entry (const NqToken *token, gboolean has_separator)
{
  if (token->kind == NQ_TOKEN_WORD)
    return has_separator || token->length == 1;
  return token->kind != NQ_TOKEN_END;
}

guint
nq_propose_damaged_list (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  const NqToken *start = nq_tokens_get (tokens, first);
  guint32 gap = nq_tokens_get (tokens, first + 1)->gap;
  guint n_entries = 0, n_numbers = 0, end = first;

  for (; end < first + MAX_ENTRIES; end++)
    {
      const NqToken *token = nq_tokens_get (tokens, end);

      if (!is_entry (token, gap != 0)
          || (end > first && !token->is_glued && (token->starts_line || token->gap != gap)))
        break;
      n_entries += !token->is_glued;
      n_numbers += !token->is_glued && token->kind == NQ_TOKEN_NUMBER;
    }
  if (n_entries < NQ_MIN_PLAIN_SIZE)
    return first + 1;

  gboolean is_bracketed = start->after_opener && nq_tokens_get (tokens, end)->n_closed > 0;

  if (n_numbers < n_entries && n_numbers > (is_bracketed ? 0 : n_entries / 2)
      && end < first + MAX_ENTRIES)
    nq_candidates_add (candidates, tokens,
                       (NqCandidate){ first, end - 1, .family = G_MAXUINT32, .size = n_entries,
                                      .style.form = NQ_FORM_LIST, .role = NQ_DOUBT_UNREADABLE });
  return end;
}
