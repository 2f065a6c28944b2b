#include "model/check/nq-review.h"

struct _NqReview
{
  GObject parent_instance;

  int expected_size;
  NqSubmission *submission;
  const NqSizeVerdict *size;
  NqFilter filter;
  GListModel *findings;
  guint position;
  NqFinding *finding;
  guint line;
};

enum
{
  PROP_SUBMISSION = 1,
  PROP_SIZE,
  PROP_FINDINGS,
  PROP_FINDING,
  PROP_LINE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (NqReview, nq_review, G_TYPE_OBJECT)

static void
notify (NqReview *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static NqVerdict *
get_verdict (NqReview *self)
{
  if (self->submission == NULL)
    return NULL;
  return nq_submission_get_outcome (self->submission)->verdict;
}

static int
get_side (const NqSizeVerdict *size)
{
  return size != NULL ? size->size : 0;
}

static void
set_line (NqReview *self, guint line)
{
  if (self->line == line)
    return;

  self->line = line;
  notify (self, PROP_LINE);
}

static void
set_position (NqReview *self, guint position)
{
  if (self->position == position)
    return;

  self->position = position;
  g_clear_object (&self->finding);
  if (position != NQ_NO_FINDING)
    self->finding = g_list_model_get_item (self->findings, position);
  notify (self, PROP_FINDING);
}

static void
list_findings (NqReview *self, const NqSizeVerdict *size, NqFilter filter)
{
  if (size == self->size && (filter == self->filter || size == NULL))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (get_side (size) != get_side (self->size))
    notify (self, PROP_SIZE);
  self->size = size;
  self->filter = filter;
  g_clear_object (&self->findings);
  if (size != NULL)
    self->findings = nq_findings_new (get_verdict (self), size, filter);
  notify (self, PROP_FINDINGS);
  set_position (self, NQ_NO_FINDING);
  set_line (self, 0);
  g_object_thaw_notify (G_OBJECT (self));
}

void
nq_review_set_size (NqReview *self, const NqSizeVerdict *size)
{
  g_return_if_fail (NQ_IS_REVIEW (self) && size != NULL);

  if (size != self->size)
    list_findings (self, size, NQ_FILTER_ALL);
}

void
nq_review_set_filter (NqReview *self, NqFilter filter)
{
  g_return_if_fail (NQ_IS_REVIEW (self) && filter < NQ_N_FILTERS);

  list_findings (self, self->size, filter);
}

void
nq_review_select (NqReview *self, guint position)
{
  g_return_if_fail (NQ_IS_REVIEW (self));

  if (self->findings == NULL || position >= g_list_model_get_n_items (self->findings)
      || position == self->position)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  set_position (self, position);
  set_line (self, nq_finding_get_line (self->finding));
  g_object_thaw_notify (G_OBJECT (self));
}

/* Chooses a board of @line that falls under @kind, if there is one. */
static gboolean
select_board (NqReview *self, guint line, NqFilter kind)
{
  const NqVerdict *verdict = get_verdict (self);

  for (guint i = 0; verdict != NULL && i < verdict->sizes->len; i++)
    {
      const NqSizeVerdict *size = nq_verdict_get_size (verdict, i);
      guint position;
      const NqReadBoard *board = nq_findings_find (verdict->reading, size, kind, line, &position);

      if (board == NULL)
        continue;

      if (size != self->size || kind != self->filter)
        {
          list_findings (self, size, NQ_FILTER_ALL);
          position = nq_findings_get_place (verdict->reading, size, board);
        }
      set_position (self, position);
      return TRUE;
    }
  return FALSE;
}

static gboolean
is_on_chosen_board (NqReview *self, guint line)
{
  return self->finding != NULL && line >= nq_finding_get_line (self->finding)
         && line <= nq_finding_get_last_line (self->finding);
}

void
nq_review_select_line (NqReview *self, guint line)
{
  g_return_if_fail (NQ_IS_REVIEW (self) && self->submission != NULL);

  const NqTranscript *transcript = nq_submission_get_transcript (self->submission);

  if (transcript == NULL || line < 1 || line > nq_transcript_get_n_lines (transcript))
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (!is_on_chosen_board (self, line) && !select_board (self, line, NQ_FILTER_WRONG)
      && !select_board (self, line, NQ_FILTER_REPEATED)
      && !select_board (self, line, NQ_FILTER_ALL))
    set_position (self, NQ_NO_FINDING);
  set_line (self, line);
  g_object_thaw_notify (G_OBJECT (self));
}

gboolean
nq_review_is_faulty (const NqSizeVerdict *size)
{
  return size->invalid->len > 0 || size->repeats->len > 0 || size->n_missing > 0;
}

static int
rank_size (NqReview *self, const NqSizeVerdict *size)
{
  if (size->size == self->expected_size)
    return 3;
  if (size->cause != NQ_CAUSE_UNKNOWN)
    return 2;
  return nq_review_is_faulty (size);
}

/* The size that has most to tell; of equals the @previous one, or else the largest. */
static const NqSizeVerdict *
choose_size (NqReview *self, int previous)
{
  const NqVerdict *verdict = get_verdict (self);
  const NqSizeVerdict *best = NULL;
  int best_rank = 0;

  for (guint i = 0; verdict != NULL && i < verdict->sizes->len; i++)
    {
      const NqSizeVerdict *size = nq_verdict_get_size (verdict, i);
      int rank = 2 * rank_size (self, size) + (size->size == previous);

      if (rank >= best_rank)
        {
          best = size;
          best_rank = rank;
        }
    }
  return best;
}

/* The line that the summary speaks of, or 0. */
static guint
get_cited_line (const NqOutcome *outcome)
{
  if (outcome->reading != NULL && nq_role_is_doubt (outcome->reading->doubt.role))
    return outcome->reading->doubt.line;
  if (outcome->trace != NULL)
    return outcome->trace->line;
  return 0;
}

static void
start_review (NqReview *self, NqSubmission *previous)
{
  gboolean is_again = nq_submission_has_same_origin (self->submission, previous);
  const NqSizeVerdict *size = choose_size (self, is_again ? get_side (self->size) : 0);
  guint line = get_cited_line (nq_submission_get_outcome (self->submission));
  NqFilter filter = NQ_FILTER_ALL;

  if (is_again && size != NULL && nq_findings_count (size, self->filter) > 0)
    filter = self->filter;
  if (is_again && line == 0 && filter == NQ_FILTER_ALL && get_side (size) == get_side (self->size))
    line = self->line;

  list_findings (self, size, filter);
  set_line (self, 0);
  nq_review_select_line (self, line);
}

void
nq_review_set_submission (NqReview *self, NqSubmission *submission)
{
  g_return_if_fail (NQ_IS_REVIEW (self));

  if (submission == self->submission)
    return;

  g_autoptr (NqSubmission) previous = g_steal_pointer (&self->submission);

  g_object_freeze_notify (G_OBJECT (self));
  g_set_object (&self->submission, submission);
  notify (self, PROP_SUBMISSION);
  if (submission != NULL)
    start_review (self, previous);
  else
    {
      list_findings (self, NULL, NQ_FILTER_ALL);
      set_line (self, 0);
    }
  g_object_thaw_notify (G_OBJECT (self));
}

void
nq_review_set_expected_size (NqReview *self, int size)
{
  self->expected_size = size;
}

int
nq_review_get_expected_size (NqReview *self)
{
  return self->expected_size;
}

NqSubmission *
nq_review_get_submission (NqReview *self)
{
  return self->submission;
}

const NqSizeVerdict *
nq_review_get_size (NqReview *self)
{
  return self->size;
}

NqFilter
nq_review_get_filter (NqReview *self)
{
  return self->filter;
}

GListModel *
nq_review_get_findings (NqReview *self)
{
  return self->findings;
}

guint
nq_review_get_position (NqReview *self)
{
  return self->position;
}

NqFinding *
nq_review_get_finding (NqReview *self)
{
  return self->finding;
}

guint
nq_review_get_line (NqReview *self)
{
  return self->line;
}

static void
nq_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NqReview *self = NQ_REVIEW (object);

  if (id == PROP_SUBMISSION)
    g_value_set_object (value, self->submission);
  else if (id == PROP_SIZE)
    g_value_set_int (value, get_side (self->size));
  else if (id == PROP_FINDINGS)
    g_value_set_object (value, self->findings);
  else if (id == PROP_FINDING)
    g_value_set_object (value, self->finding);
  else if (id == PROP_LINE)
    g_value_set_uint (value, self->line);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_review_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SUBMISSION)
    nq_review_set_submission (NQ_REVIEW (object), g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
nq_review_finalize (GObject *object)
{
  NqReview *self = NQ_REVIEW (object);

  g_clear_object (&self->submission);
  g_clear_object (&self->findings);
  g_clear_object (&self->finding);

  G_OBJECT_CLASS (nq_review_parent_class)->finalize (object);
}

static void
nq_review_class_init (NqReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = nq_review_finalize;
  object_class->get_property = nq_review_get_property;
  object_class->set_property = nq_review_set_property;

  properties[PROP_SUBMISSION] =
      g_param_spec_object ("submission", NULL, NULL, NQ_TYPE_SUBMISSION,
                           readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 0, NQ_MAX_READ_SIZE, 0, readable);
  properties[PROP_FINDINGS] =
      g_param_spec_object ("findings", NULL, NULL, G_TYPE_LIST_MODEL, readable);
  properties[PROP_FINDING] = g_param_spec_object ("finding", NULL, NULL, NQ_TYPE_FINDING, readable);
  properties[PROP_LINE] = g_param_spec_uint ("line", NULL, NULL, 0, G_MAXUINT, 0, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nq_review_init (NqReview *self)
{
  self->position = NQ_NO_FINDING;
}

NqReview *
nq_review_new (void)
{
  return g_object_new (NQ_TYPE_REVIEW, NULL);
}
