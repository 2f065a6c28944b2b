/* Chess squares: "a3 b1 c4 d2", "Qa3, Qb1", "[('a', 3), ('b', 1)]". */

#include "read/forms/nq-forms.h"
#include "read/forms/nq-run.h"

#define MIN_SQUARES 3
#define MAX_FILE_LETTERS 3
#define MAX_FILE_DISTANCE 4

static gboolean
read_square (NqTokens *tokens, guint number, NqItem *item)
{
  const NqToken *rank = nq_tokens_get (tokens, number);
  const NqToken *word = nq_tokens_get (tokens, number - MIN (number, 1));

  if (word->kind != NQ_TOKEN_WORD || rank->starts_line || rank->gap_width > MAX_FILE_DISTANCE)
    return FALSE;

  const char *end = word->text + word->length;
  const char *start;

  /* "a-3" and "a: 3" */
  end -= end[-1] == '-' || end[-1] == ':';
  for (start = end; start > word->text && g_ascii_isalpha (start[-1]);)
    start--;

  /* The piece of "Qb4" or "Db4" */
  if (end - start >= 2 && g_ascii_isupper (start[0]) && g_ascii_islower (start[1]))
    start++;
  if (start == end || end - start > (rank->is_glued ? MAX_FILE_LETTERS : 1))
    return FALSE;

  *item = (NqItem){ number - 1, number, { 0, rank->value } };
  for (; start < end; start++)
    item->queen.column = 26 * item->queen.column + (g_ascii_tolower (*start) - 'a' + 1);
  return item->queen.column <= 2 * NQ_MAX_READ_SIZE;
}

/* In a sentence, any words may stand between the squares: "a2, b4, then c1, and last d3". A file
 * that is taken already starts the next board. */
static void
take_rest_of_sentence (NqRun *run)
{
  NqItem item;

  while (run->length < NQ_MAX_READ_SIZE && nq_run_peek (run, &item))
    {
      const NqToken *token = nq_tokens_get (run->tokens, item.first);

      if (token->lead_breaks > 1 || (token->lead_breaks == 1 && !token->lead_has_word))
        return;
      for (guint i = 0; i < run->length; i++)
        if (run->items[i].queen.column == item.queen.column)
          return;
      if (item.queen.column > 2 * (int) run->length + 2 + run->highest)
        return;
      nq_run_append (run, item);
    }
}

/* Names such as "q1 q2" or "r1c5 r2c3" look like squares, but their letters give them away. */
static gboolean
has_likely_files (const NqRun *run)
{
  gboolean alternates = TRUE;
  int lowest = G_MAXINT, highest = 0;

  for (guint i = 0; i < run->length; i++)
    {
      int file = run->items[i].queen.column;

      lowest = MIN (lowest, file);
      highest = MAX (highest, file);
      alternates &= i < 2 || file == run->items[i - 2].queen.column;
    }
  if (lowest == highest)
    return lowest == 1;
  return highest <= 2 * (int) run->length + 2 && !(alternates && run->length > NQ_MIN_PLAIN_SIZE);
}

guint
nq_propose_chess (NqTokens *tokens, guint first, NqCandidates *candidates)
{
  if (nq_tokens_get (tokens, first)->kind != NQ_TOKEN_WORD
      || nq_tokens_get (tokens, first + 1)->kind != NQ_TOKEN_NUMBER)
    return first + 1;

  g_auto (NqRun) run = { tokens, NQ_FORM_CHESS, read_square };

  nq_run_gather (&run, first + 1);
  if (run.length == 0)
    return first + 1;

  /* Any two squares make a run, even the "n=4" and "a2" of "n=4: a2 b4 c1 d3". */
  if (run.length == 2 && nq_run_get_token (&run, 1)->lead_breaks > 0)
    run.length = 1;
  else if (run.length > 2 || run.items[0].queen.column <= run.items[run.length - 1].queen.column)
    take_rest_of_sentence (&run);

  NqCandidate candidate = nq_run_describe (&run);

  if (has_likely_files (&run) && (run.length >= MIN_SQUARES || candidate.is_enclosed))
    return nq_run_propose (&run, candidate, candidates);
  return run.length >= MIN_SQUARES ? nq_run_get_end (&run) : first + 1;
}
