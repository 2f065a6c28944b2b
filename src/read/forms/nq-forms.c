#include "read/forms/nq-forms.h"

#include <stdlib.h>

static const NqRecognizer recognizers[] = {
  nq_propose_list,  nq_propose_damaged_list, nq_propose_digits, nq_propose_pairs,
  nq_propose_chess, nq_propose_fen,          nq_propose_grids,  nq_propose_drawing,
};

/* By their starts; of two that start together, the longer is first. */
static int
compare_places (gconstpointer a, gconstpointer b)
{
  const NqCandidate *first = a;
  const NqCandidate *second = b;

  if (first->first_token != second->first_token)
    return first->first_token < second->first_token ? -1 : 1;
  if (first->last_token != second->last_token)
    return first->last_token > second->last_token ? -1 : 1;
  return (first->first_queen > second->first_queen) - (first->first_queen < second->first_queen);
}

/* Sorts the candidates after the first @n_sorted, and returns how many start before @token. */
static guint
sort_latest (NqCandidates *candidates, guint n_sorted, guint token)
{
  if (candidates->length > n_sorted)
    qsort (candidates->all + n_sorted, candidates->length - n_sorted, sizeof (NqCandidate),
           compare_places);
  while (n_sorted < candidates->length && candidates->all[n_sorted].first_token < token)
    n_sorted++;
  return n_sorted;
}

/* The recognizers keep abreast of each other, so that few tokens are in memory at a time. */
gboolean
nq_forms_propose (const GString *text, GByteArray *roles, NqCandidates *candidates,
                  const NqMonitor *monitor)
{
  g_autoptr (NqTokens) tokens = nq_tokens_new (text->str, roles);
  guint places[G_N_ELEMENTS (recognizers)] = { 0 };
  guint hindmost = 0, foremost = 0, n_sorted = 0;

  while (nq_tokens_get (tokens, hindmost)->kind != NQ_TOKEN_END)
    {
      guint goal = MAX (foremost, hindmost + NQ_TOKEN_BATCH);

      nq_tokens_forget_before (tokens, hindmost);
      nq_monitor_report (monitor,
                         (double) (nq_tokens_get (tokens, hindmost)->text - text->str) / text->len);
      hindmost = G_MAXUINT;
      for (guint i = 0; i < G_N_ELEMENTS (recognizers); i++)
        {
          while (places[i] < goal && nq_tokens_get (tokens, places[i])->kind != NQ_TOKEN_END)
            places[i] = recognizers[i](tokens, places[i], candidates);
          hindmost = MIN (hindmost, places[i]);
          foremost = MAX (foremost, places[i]);
        }
      n_sorted = sort_latest (candidates, n_sorted, hindmost);

      if (nq_monitor_should_stop (monitor) || candidates->length > NQ_MAX_CANDIDATES
          || candidates->n_queens > NQ_MAX_CANDIDATE_QUEENS)
        return FALSE;
    }
  return TRUE;
}
