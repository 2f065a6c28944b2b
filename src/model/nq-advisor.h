/* What the solver knows about the game: how many solutions remain, hints, finishes and puzzles.
 * All of it is worked out in workers, and an answer about an older board is dropped.
 *
 * It emits "changed" when it knows more or less than before, "finished" with the number of the
 * player's queens that nq_advisor_finish() took back, and "failed" with a message. */

#pragma once

#include "core/search/nq-survey.h"
#include "model/nq-game.h"

typedef enum
{
  NQ_ADVICE_NONE,
  NQ_ADVICE_COUNT,
  NQ_ADVICE_HEAT_MAP, /* which takes seconds on a large, empty board */
} NqAdviceLevel;

typedef enum
{
  NQ_HINT_NONE,
  NQ_HINT_PLACE,
  NQ_HINT_TAKE_BACK
} NqHintKind;

typedef struct
{
  NqHintKind kind;
  NqPosition squares;
} NqHint;

#define NQ_TYPE_ADVISOR (nq_advisor_get_type ())
G_DECLARE_FINAL_TYPE (NqAdvisor, nq_advisor, NQ, ADVISOR, GObject)

NqAdvisor *nq_advisor_new (void);

/* Follows @game from now on, and holds a reference to it. */
void nq_advisor_set_game (NqAdvisor *self, NqGame *game);
void nq_advisor_set_level (NqAdvisor *self, NqAdviceLevel level);

/* FALSE, or NULL, while that is not known or not asked for. */
gboolean nq_advisor_get_remaining (NqAdvisor *self, guint *n_solutions);
const NqSurvey *nq_advisor_get_heat_map (NqAdvisor *self);

/* Whether the heat map is being worked out; if so, how far that is. */
gboolean nq_advisor_get_progress (NqAdvisor *self, double *fraction);
gboolean nq_advisor_is_busy (NqAdvisor *self);

/* The hint lasts until the board changes. */
void nq_advisor_ask_hint (NqAdvisor *self);
const NqHint *nq_advisor_get_hint (NqAdvisor *self);

/* Each makes one move in the game, when it is ready. */
void nq_advisor_finish (NqAdvisor *self);
void nq_advisor_set_puzzle (NqAdvisor *self, NqDifficulty difficulty, guint seed);
