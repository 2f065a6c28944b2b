#include "ui/check/nq-check-selection.h"

#include "check/nq-explanation.h"
#include "config.h"
#include "ui/check/nq-mark-gutter.h"
#include "ui/nq-compat.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>

struct _NqCheckSelection
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *watch;

  NqReview *review;
};

G_DEFINE_FINAL_TYPE (NqCheckSelection, nq_check_selection, ADW_TYPE_BIN)

static void
show (NqCheckSelection *self, NqLineMark mark, const char *name, const char *status,
      const char *detail)
{
  g_autofree char *title = g_strjoin (" · ", name, status, NULL);

  gtk_image_set_from_icon_name (self->icon, nq_line_mark_get_icon (mark));
  gtk_widget_set_visible (GTK_WIDGET (self->icon), mark != NQ_LINE_MARK_BLANK);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ nq_line_mark_get_style (mark), NULL });
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
}

static void
show_finding (NqCheckSelection *self, NqFinding *finding)
{
  static const NqLineMark marks[NQ_N_FILTERS] = { NQ_LINE_MARK_VALID, NQ_LINE_MARK_WRONG,
                                                  NQ_LINE_MARK_REPEAT, NQ_LINE_MARK_BLANK };

  show (self, marks[nq_finding_get_kind (finding)], nq_finding_get_title (finding),
        nq_finding_get_status (finding), nq_finding_get_detail (finding));
}

static char *
explain_line (const NqOutcome *outcome, guint line)
{
  NqRole role = NQ_ROLE_BLANK;

  if (outcome->trace != NULL && line == outcome->trace->line)
    return g_strdup (outcome->trace->reason);
  if (line == outcome->total.line)
    return nq_total_describe (&outcome->total);

  if (line <= outcome->reading->n_lines)
    role = nq_reading_get_role (outcome->reading, line);
  if (nq_role_is_doubt (role))
    /* Translators: a reason such as "the rows of this grid differ in length". */
    return g_strdup_printf (_ ("No verdict, because %s."), nq_role_describe (role));
  /* Translators: what a line of text was taken for, such as "a table of counts". */
  return g_strdup_printf (_ ("Taken for %s."), nq_role_describe (role));
}

static void
show_line (NqCheckSelection *self, NqSubmission *submission, guint line)
{
  const char *statuses[NQ_N_LINE_MARKS] = {
    [NQ_LINE_MARK_BLANK] = C_ ("line of text", "Blank"),
    [NQ_LINE_MARK_SKIPPED] = C_ ("line of text", "Skipped"),
    [NQ_LINE_MARK_VALID] = _ ("Valid"),
    [NQ_LINE_MARK_REPEAT] = _ ("Repeated"),
    [NQ_LINE_MARK_WRONG] = _ ("Wrong"),
    [NQ_LINE_MARK_DOUBT] = C_ ("line of text", "In doubt"),
  };
  NqLineMark mark = nq_transcript_get_mark (nq_submission_get_transcript (submission), line);
  g_autofree char *name = g_strdup_printf (_ ("Line %u"), line);
  g_autofree char *detail = explain_line (nq_submission_get_outcome (submission), line);

  show (self, mark, name, statuses[mark], mark != NQ_LINE_MARK_BLANK ? detail : "");
}

static void
update (NqCheckSelection *self)
{
  NqSubmission *submission = nq_review_get_submission (self->review);
  NqFinding *finding = nq_review_get_finding (self->review);
  guint line = nq_review_get_line (self->review);

  gtk_widget_set_visible (GTK_WIDGET (self),
                          submission != NULL && nq_submission_get_transcript (submission) != NULL);
  gtk_widget_set_visible (self->watch,
                          finding != NULL && nq_finding_get_kind (finding) == NQ_FILTER_MISSING);
  if (finding != NULL)
    show_finding (self, finding);
  else if (line > 0)
    show_line (self, submission, line);
  else
    show (self, NQ_LINE_MARK_BLANK, _ ("Nothing Selected"), NULL,
          _ ("Choose a board or a line of the text."));
}

/* A screen reader speaks a line of the text, but not the mark beside it. */
static void
on_line_changed (NqCheckSelection *self)
{
  update (self);
  if (nq_review_get_line (self->review) > 0)
    nq_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->title));
}

void
nq_check_selection_set_review (NqCheckSelection *self, NqReview *review)
{
  g_return_if_fail (NQ_IS_CHECK_SELECTION (self) && self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "notify::submission", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::finding", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "notify::line", G_CALLBACK (on_line_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_check_selection_finalize (GObject *object)
{
  g_clear_object (&NQ_CHECK_SELECTION (object)->review);

  G_OBJECT_CLASS (nq_check_selection_parent_class)->finalize (object);
}

static void
nq_check_selection_class_init (NqCheckSelectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_selection_finalize;

  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-selection.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckSelection, icon);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSelection, title);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSelection, detail);
  gtk_widget_class_bind_template_child (widget_class, NqCheckSelection, watch);
}

static void
nq_check_selection_init (NqCheckSelection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
