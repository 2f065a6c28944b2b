#include "ui/check/nq-check-summary.h"

#include "check/nq-advice.h"
#include "check/nq-report.h"
#include "config.h"
#include "core/text/nq-text.h"
#include "ui/nq-compat.h"

#include <glib/gi18n.h>

struct _NqCheckSummary
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *lead;
  GtkLabel *title;
  GtkLabel *evidence;
  GtkLabel *advice;
  GtkLabel *total;
  GtkLabel *trace;
  GtkWidget *watch;
  GtkLabel *counts;

  NqReview *review;
};

typedef enum
{
  TONE_RIGHT,
  TONE_INCOMPLETE,
  TONE_WRONG,
  TONE_UNCLEAR
} Tone;

/* The texts are owned, and any but the title may be NULL. */
typedef struct
{
  Tone tone;
  char *lead; /* above the title */
  char *title;
  char *evidence;
  char *advice;
  char *counts;
  gboolean is_about_trace;
} Words;

G_DEFINE_FINAL_TYPE (NqCheckSummary, nq_check_summary, ADW_TYPE_BIN)

static char *
describe_faults (const NqSizeVerdict *size)
{
  guint n_wrong = size->invalid->len, n_repeated = size->repeats->len;

  if (n_wrong > 0)
    return g_strdup_printf (ngettext ("%s board is wrong", "%s boards are wrong", n_wrong),
                            NQ_GROUPED (n_wrong));
  if (n_repeated > 0)
    return g_strdup_printf (ngettext ("%s board is repeated", "%s boards are repeated", n_repeated),
                            NQ_GROUPED (n_repeated));
  if (size->n_missing > 0)
    return g_strdup_printf (ngettext ("No board is wrong, but %s solution is missing",
                                      "No board is wrong, but %s solutions are missing",
                                      size->n_missing),
                            NQ_GROUPED (size->n_missing));
  if (size->index != NULL)
    return g_strdup (_ ("Every solution is there, once"));
  return g_strdup (_ ("Every board is right"));
}

static Tone
get_tone (const NqSizeVerdict *size)
{
  if (size->invalid->len > 0)
    return TONE_WRONG;
  return nq_review_is_faulty (size) ? TONE_INCOMPLETE : TONE_RIGHT;
}

static Words
tell_trace (const NqTrace *trace)
{
  Tone tone = trace->ended_early ? TONE_INCOMPLETE : TONE_RIGHT;

  return (Words){ trace->line > 0 ? TONE_WRONG : tone, .title = g_strdup (trace->summary),
                  .evidence = g_strdup (trace->reason), .is_about_trace = TRUE };
}

static Words
tell_verdict (const NqOutcome *outcome, const NqSizeVerdict *size)
{
  Words words = { get_tone (size) };
  g_autofree char *headline = describe_faults (size);

  if (outcome->verdict->sizes->len > 1)
    {
      g_autofree char *faults = g_steal_pointer (&headline);

      headline = g_strdup_printf ("%d×%d · %s", size->size, size->size, faults);
    }

  if (size->cause != NQ_CAUSE_UNKNOWN)
    {
      /* Translators: "2 boards are wrong". The cause follows in a line of its own. */
      words.lead = g_strdup_printf (_ ("%s. Likely cause:"), headline);
      words.title = nq_advice_cause (size);
      words.evidence = nq_advice_evidence (size);
      words.advice = nq_advice_remedy (size);
    }
  else if (outcome->trace != NULL && outcome->trace->line > 0)
    {
      words = tell_trace (outcome->trace);
      words.lead = g_steal_pointer (&headline);
    }
  else
    words.title = g_steal_pointer (&headline);

  if (words.tone == TONE_RIGHT && outcome->total.line > 0)
    words.tone = TONE_INCOMPLETE;
  words.counts = nq_report_counts (size);
  return words;
}

static const char *
get_remedy (NqRole doubt)
{
  if (nq_role_is_settled_by_size (doubt))
    return _ ("Give the board size under Read As.");
  if (doubt == NQ_DOUBT_OTHER_BASE)
    return _ ("Say under Read As whether the numbers count from 0 or from 1.");
  return NULL;
}

static Words
tell_problem (const NqOutcome *outcome)
{
  Words words = { TONE_UNCLEAR, .evidence = g_strdup (outcome->problem) };

  if (outcome->reading == NULL)
    words.title = g_strdup (_ ("Nothing to Check"));
  else if (nq_role_is_doubt (outcome->reading->doubt.role))
    {
      const char *remedy = get_remedy (outcome->reading->doubt.role);

      words.title = g_strdup (_ ("No verdict: part of the text is unclear"));
      words.advice = g_strdup (remedy != NULL ? remedy : outcome->advice);
    }
  else
    {
      words.title = g_strdup (_ ("No verdict: the text has no board"));
      words.advice = g_strdup (outcome->advice);

      /* The problem would only list the forms that a board can have. */
      if (outcome->advice != NULL && outcome->reading->doubt.line == 0)
        g_clear_pointer (&words.evidence, g_free);
    }
  return words;
}

/* Takes @absence over. The verdict on another size comes second. */
static Words
tell_absence (char *absence, const NqSizeVerdict *shown)
{
  g_autofree char *faults = describe_faults (shown);

  return (Words){ TONE_WRONG, .title = absence,
                  .evidence = g_strdup_printf ("%d×%d · %s", shown->size, shown->size, faults),
                  .counts = nq_report_counts (shown) };
}

static Words
choose_words (NqReview *review, const NqOutcome *outcome)
{
  const NqSizeVerdict *size = nq_review_get_size (review);
  NqDemands demands = { .expected_size = nq_review_get_expected_size (review) };

  if (outcome->problem != NULL)
    return tell_problem (outcome);
  if (size == NULL)
    return tell_trace (outcome->trace);

  char *absence = nq_outcome_describe_absence (outcome, demands);

  if (absence != NULL)
    return tell_absence (absence, size);
  return tell_verdict (outcome, size);
}

/* Takes @text over. */
static void
take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static void
show_words (NqCheckSummary *self, Words words)
{
  static const char *const icons[] = { "object-select-symbolic", "dialog-warning-symbolic",
                                       "nq-wrong-symbolic", "nq-doubt-symbolic" };
  static const char *const styles[] = { "success", "warning", "error", "warning" };

  gtk_image_set_from_icon_name (self->icon, icons[words.tone]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ styles[words.tone], NULL });
  nq_compat_announce (GTK_WIDGET (self), words.title);
  take_text (self->lead, words.lead);
  take_text (self->title, words.title);
  take_text (self->evidence, words.evidence);
  take_text (self->advice, words.advice);
  take_text (self->counts, words.counts);
}

static void
update (NqCheckSummary *self)
{
  NqSubmission *submission = nq_review_get_submission (self->review);

  if (submission == NULL)
    return;

  const NqOutcome *outcome = nq_submission_get_outcome (submission);
  const NqTrace *trace = outcome->trace;
  Words words = choose_words (self->review, outcome);
  char *trace_text = NULL;

  /* The list of pieces ends early if there is no reason. */
  if (trace != NULL && !words.is_about_trace)
    trace_text = g_strjoin ("\n", trace->summary, trace->reason, NULL);

  show_words (self, words);
  take_text (self->total, nq_total_describe (&outcome->total));
  take_text (self->trace, trace_text);
  gtk_widget_set_visible (self->watch,
                          trace != NULL && trace->reason != NULL && trace->size <= NQ_MAX_SIZE);
}

void
nq_check_summary_set_review (NqCheckSummary *self, NqReview *review)
{
  g_return_if_fail (NQ_IS_CHECK_SUMMARY (self) && self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "notify::submission", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::size", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
nq_check_summary_finalize (GObject *object)
{
  g_clear_object (&NQ_CHECK_SUMMARY (object)->review);

  G_OBJECT_CLASS (nq_check_summary_parent_class)->finalize (object);
}

static void
nq_check_summary_class_init (NqCheckSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_summary_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, lead);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, title);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, evidence);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, advice);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, total);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, trace);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, watch);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSummary, counts);
}

static void
nq_check_summary_init (NqCheckSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
