#include "model/nq-advisor.h"

#include "core/count/nq-count.h"
#include "core/search/nq-completion.h"
#include "model/nq-job.h"

#include <glib/gi18n.h>

typedef struct
{
  NqPosition queens;
  gboolean has_squares; /* and not just the count */
  NqSurvey survey;
} Survey;

/* A hint, a finish or a puzzle. */
typedef struct
{
  NqGameState state;
  NqPosition answer;
  gboolean is_answered;
} Request;

struct _NqAdvisor
{
  GObject parent_instance;

  NqGame *game;
  NqPosition queens; /* the board that all answers are about */
  NqAdviceLevel level;
  NqJob *surveyor;
  NqJob *helper;
  Survey *survey;
  Survey *empty_boards[NQ_MAX_SIZE + 1];
  NqHint hint;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_FINISHED,
  SIGNAL_FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (NqAdvisor, nq_advisor, G_TYPE_OBJECT)

static void
emit_changed (NqAdvisor *self)
{
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

static void
take_survey (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Survey *survey = data;
  NqCounts counts;

  if (survey->has_squares)
    nq_survey (&survey->queens, &survey->survey, monitor);
  else if (nq_count (survey->queens.size, 1, NQ_COUNT_FASTEST, &counts, monitor))
    survey->survey.n_solutions = counts.total;
}

static Survey **
get_survey_slot (NqAdvisor *self)
{
  return nq_position_count (&self->queens) == 0 ? &self->empty_boards[self->queens.size]
                                                : &self->survey;
}

static void
on_surveyed (gpointer data, gpointer owner)
{
  Survey **slot = get_survey_slot (owner);

  g_free (*slot);
  *slot = g_memdup2 (data, sizeof (Survey));
}

static void
update_survey (NqAdvisor *self)
{
  static const NqWork surveying = { take_survey, on_surveyed, g_free };
  const Survey *known = *get_survey_slot (self);
  Survey wanted = { self->queens,
                    self->level == NQ_ADVICE_HEAT_MAP || nq_position_count (&self->queens) > 0 };

  if (self->game == NULL || self->level == NQ_ADVICE_NONE
      || (known != NULL && known->has_squares >= wanted.has_squares))
    nq_job_cancel (self->surveyor);
  else
    nq_job_start (self->surveyor, &surveying, g_memdup2 (&wanted, sizeof wanted));
  emit_changed (self);
}

static void
on_game_changed (NqAdvisor *self)
{
  const NqPosition *queens = &nq_game_get_state (self->game)->queens;

  if (nq_position_equal (queens, &self->queens))
    return;

  self->queens = *queens;
  self->hint.kind = NQ_HINT_NONE;
  g_clear_pointer (&self->survey, g_free);
  nq_job_cancel (self->helper);
  update_survey (self);
}

void
nq_advisor_set_game (NqAdvisor *self, NqGame *game)
{
  g_return_if_fail (NQ_IS_ADVISOR (self) && NQ_IS_GAME (game));

  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (self->game, self);
  g_set_object (&self->game, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  on_game_changed (self);
}

void
nq_advisor_set_level (NqAdvisor *self, NqAdviceLevel level)
{
  g_return_if_fail (NQ_IS_ADVISOR (self));

  if (self->level == level)
    return;

  self->level = level;
  if (level == NQ_ADVICE_NONE)
    self->hint.kind = NQ_HINT_NONE;
  update_survey (self);
}

gboolean
nq_advisor_get_remaining (NqAdvisor *self, guint *n_solutions)
{
  const Survey *survey = self->level != NQ_ADVICE_NONE ? *get_survey_slot (self) : NULL;

  *n_solutions = survey != NULL ? survey->survey.n_solutions : 0;
  return survey != NULL;
}

const NqSurvey *
nq_advisor_get_heat_map (NqAdvisor *self)
{
  const Survey *survey = *get_survey_slot (self);

  return self->level == NQ_ADVICE_HEAT_MAP && survey != NULL && survey->has_squares
             ? &survey->survey
             : NULL;
}

gboolean
nq_advisor_get_progress (NqAdvisor *self, double *fraction)
{
  *fraction = nq_job_get_fraction (self->surveyor);
  return nq_job_is_busy (self->surveyor) && self->level == NQ_ADVICE_HEAT_MAP;
}

gboolean
nq_advisor_is_busy (NqAdvisor *self)
{
  return nq_job_is_busy (self->surveyor) || nq_job_is_busy (self->helper);
}

static void
find_nearest (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Request *request = data;

  request->is_answered = nq_find_nearest_solution (&request->state.queens, &request->state.locked,
                                                   &request->answer, monitor);
}

static gboolean
check_answered (NqAdvisor *self, const Request *request)
{
  if (!request->is_answered)
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, _ ("This board has no solution"));
  return request->is_answered;
}

static void
on_hint_found (gpointer data, gpointer owner)
{
  NqAdvisor *self = owner;
  const Request *request = data;

  if (!check_answered (self, request))
    return;

  NqPosition in_the_way = nq_position_without (&self->queens, &request->answer);
  NqPosition to_come = nq_position_without (&request->answer, &self->queens);
  g_autoptr (GArray) squares = nq_position_list (&to_come);

  if (nq_position_count (&in_the_way) > 0)
    self->hint = (NqHint){ NQ_HINT_TAKE_BACK, in_the_way };
  else if (squares->len > 0)
    {
      self->hint = (NqHint){ NQ_HINT_PLACE, { .size = self->queens.size } };
      nq_position_add (&self->hint.squares, g_array_index (squares, NqSquare, 0));
    }

  if (self->hint.kind != NQ_HINT_NONE)
    nq_game_mark_aided (self->game);
}

static void
on_finish_found (gpointer data, gpointer owner)
{
  NqAdvisor *self = owner;
  Request *request = data;

  if (!check_answered (self, request))
    return;

  NqPosition taken_back = nq_position_without (&self->queens, &request->answer);

  request->state.queens = request->answer;
  request->state.is_aided = TRUE;
  nq_game_mark_aided (self->game);
  nq_game_set_state (self->game, &request->state);
  g_signal_emit (self, signals[SIGNAL_FINISHED], 0, nq_position_count (&taken_back));
}

static void
start_request (NqAdvisor *self, const NqWork *work, const NqGameState *state)
{
  nq_job_start (self->helper, work, g_memdup2 (&(Request){ *state }, sizeof (Request)));
}

void
nq_advisor_ask_hint (NqAdvisor *self)
{
  static const NqWork hinting = { find_nearest, on_hint_found, g_free };

  start_request (self, &hinting, nq_game_get_state (self->game));
}

const NqHint *
nq_advisor_get_hint (NqAdvisor *self)
{
  return &self->hint;
}

void
nq_advisor_finish (NqAdvisor *self)
{
  static const NqWork finishing = { find_nearest, on_finish_found, g_free };

  start_request (self, &finishing, nq_game_get_state (self->game));
}

static void
generate_puzzle (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Request *request = data;
  NqGameState *state = &request->state;

  request->is_answered = nq_puzzle_generate (state->queens.size, state->difficulty, state->seed,
                                             &state->locked, monitor);
  state->queens = state->locked;
}

static void
on_puzzle_generated (gpointer data, gpointer owner)
{
  NqAdvisor *self = owner;
  const Request *request = data;

  if (request->is_answered)
    nq_game_set_state (self->game, &request->state);
  else
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, _ ("This size has no such puzzle"));
}

void
nq_advisor_set_puzzle (NqAdvisor *self, NqDifficulty difficulty, guint seed)
{
  static const NqWork generating = { generate_puzzle, on_puzzle_generated, g_free };

  start_request (self, &generating,
                 &(NqGameState){ .queens.size = self->queens.size,
                                 .mode = NQ_PLAY_PUZZLE,
                                 .difficulty = difficulty,
                                 .seed = seed });
}

static void
nq_advisor_finalize (GObject *object)
{
  NqAdvisor *self = NQ_ADVISOR (object);

  g_clear_object (&self->game);
  g_object_unref (self->surveyor);
  g_object_unref (self->helper);
  g_free (self->survey);
  for (guint size = 0; size < G_N_ELEMENTS (self->empty_boards); size++)
    g_free (self->empty_boards[size]);

  G_OBJECT_CLASS (nq_advisor_parent_class)->finalize (object);
}

static void
nq_advisor_class_init (NqAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nq_advisor_finalize;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", NQ_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FINISHED] = g_signal_new ("finished", NQ_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", NQ_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
nq_advisor_init (NqAdvisor *self)
{
  self->surveyor = nq_job_new (self);
  self->helper = nq_job_new (self);
  g_signal_connect_object (self->surveyor, "notify", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->helper, "notify::busy", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}

NqAdvisor *
nq_advisor_new (void)
{
  return g_object_new (NQ_TYPE_ADVISOR, NULL);
}
