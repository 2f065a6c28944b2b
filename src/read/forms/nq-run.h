/* What lists, pairs and chess squares share: each is a run of items with the same text between
 * them, which may wrap over lines or hold several boards. */

#pragma once

#include "read/forms/nq-candidates.h"

/* One queen, as written. */
typedef struct
{
  guint first, last; /* tokens */
  NqSquare queen;
  guint32 inside; /* a hash of what stands between its numbers */
} NqItem;

typedef struct NqRun NqRun;

struct NqRun
{
  NqTokens *tokens;
  NqForm form;

  /* Reads the item whose first number is token @number. */
  gboolean (*read_item) (NqTokens *tokens, guint number, NqItem *item);

  /* Whether the run ends before @next, though the text between is the same. May be NULL. */
  gboolean (*ends_before) (const NqRun *run, const NqItem *next);

  NqItem *items;
  guint length;
  guint room;
  int highest; /* of the rows */
  gboolean has_zero;
  int widest_gap;
};

/* Sets the run to the items from the one at token @number on. */
void nq_run_gather (NqRun *self, guint number);
void nq_run_clear (NqRun *self);

/* Reads the item after the run, whatever the text between. */
gboolean nq_run_peek (const NqRun *self, NqItem *item);
void nq_run_append (NqRun *self, NqItem item);

/* A candidate for the run, with what its surroundings show. */
NqCandidate nq_run_describe (const NqRun *self);

/* Proposes the run, the boards that it divides into, and the board that it makes with the next
 * lines. Returns the token after them. */
guint nq_run_propose (NqRun *self, NqCandidate candidate, NqCandidates *candidates);

/* Token @i of the first tokens of the items. */
static inline const NqToken *
nq_run_get_token (const NqRun *self, guint i)
{
  return nq_tokens_get (self->tokens, self->items[i].first);
}

static inline guint
nq_run_get_end (const NqRun *self)
{
  return self->items[self->length - 1].last;
}

/* Whether two tokens have the same text before them, back to a number. */
static inline gboolean
nq_token_is_led_like (const NqToken *self, const NqToken *other)
{
  return self->lead == other->lead && self->lead_breaks == other->lead_breaks;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqRun, nq_run_clear)
