#include "ui/check/nq-file-row.h"

#include "check/nq-advice.h"
#include "config.h"

#include <glib/gi18n.h>

struct _NqFileRow
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *status;
  GtkLabel *cause;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (NqFileRow, nq_file_row, ADW_TYPE_BIN)

void
nq_file_row_set (NqFileRow *self, NqSubmission *submission, NqDemands demands)
{
  /* These are in the order of NqStatus. */
  static const char *const icons[] = { "object-select-symbolic", "nq-wrong-symbolic",
                                       "nq-doubt-symbolic" };
  static const char *const styles[] = { "success", "error", "warning" };
  const char *statuses[] = { C_ ("file", "Passes"), C_ ("file", "Fails"),
                             C_ ("file", "No verdict") };

  const NqOutcome *outcome = nq_submission_get_outcome (submission);
  NqStatus status = nq_outcome_get_status (outcome, demands);
  const char *cause = nq_cause_get_title (nq_outcome_get_cause (outcome, demands));
  g_autofree char *summary = nq_outcome_summarize (outcome, demands);
  const char *classes[] = { styles[status], NULL };

  gtk_image_set_from_icon_name (self->icon, icons[status]);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), classes);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status), classes);
  gtk_label_set_text (self->status, statuses[status]);
  gtk_label_set_text (self->name, nq_submission_get_name (submission));
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->cause, cause != NULL ? cause : "");
  gtk_widget_set_visible (GTK_WIDGET (self->cause), cause != NULL);
}

char *
nq_file_row_describe (NqFileRow *self)
{
  return g_strchomp (
      g_strjoin ("\n", gtk_label_get_text (self->name), gtk_label_get_text (self->status),
                 gtk_label_get_text (self->summary), gtk_label_get_text (self->cause), NULL));
}

static void
nq_file_row_class_init (NqFileRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-file-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqFileRow, icon);
  gtk_widget_class_bind_template_child (widget_class, NqFileRow, name);
  gtk_widget_class_bind_template_child (widget_class, NqFileRow, status);
  gtk_widget_class_bind_template_child (widget_class, NqFileRow, cause);
  gtk_widget_class_bind_template_child (widget_class, NqFileRow, summary);
}

static void
nq_file_row_init (NqFileRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
