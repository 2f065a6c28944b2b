#include "ui/check/nq-check-files.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "files/nq-replace.h"
#include "ui/check/nq-check-header.h"
#include "ui/check/nq-file-row.h"
#include "ui/nq-compat.h"
#include "ui/share/nq-choose-file.h"
#include "ui/widgets/nq-toast.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_CHARS 80

/* The places in the list of demands. Those for each size follow, from 1×1. */
enum
{
  DEMAND_NO_FAULTS,
  DEMAND_ALL
};

struct _NqCheckFiles
{
  AdwBin parent_instance;

  NqCheckHeader *header;
  GtkLabel *headline;
  GtkLabel *counts;
  GtkDropDown *demands;
  GtkStringList *demand_names;
  GtkListView *list;
  GtkNoSelection *rows;

  NqBatch *batch;
  NqJob *saving;
};

typedef struct
{
  GFile *file;
  char *csv;
  GError *error;
} Save;

static guint opened_signal;

G_DEFINE_FINAL_TYPE (NqCheckFiles, nq_check_files, ADW_TYPE_BIN)

NqDemands
nq_check_files_get_demands (NqCheckFiles *self)
{
  guint choice = gtk_drop_down_get_selected (self->demands);

  if (choice > DEMAND_ALL)
    return (NqDemands){ .expected_size = (int) choice - DEMAND_ALL };
  return (NqDemands){ .needs_all = choice == DEMAND_ALL };
}

static void
update_headline (NqCheckFiles *self)
{
  GListModel *rows = G_LIST_MODEL (self->rows);
  guint n_files = g_list_model_get_n_items (rows);
  guint counts[NQ_STATUS_NO_VERDICT + 1] = { 0 };

  for (guint i = 0; i < n_files; i++)
    {
      g_autoptr (NqSubmission) submission = g_list_model_get_item (rows, i);

      counts[nq_outcome_get_status (nq_submission_get_outcome (submission),
                                    nq_check_files_get_demands (self))]++;
    }

  g_autofree char *headline =
      g_strdup_printf (ngettext ("%s of %s file passes", "%s of %s files pass", n_files),
                       NQ_GROUPED (counts[NQ_STATUS_PASSED]), NQ_GROUPED (n_files));
  /* Translators: these count files. */
  g_autofree char *others =
      g_strdup_printf (_ ("%s failed, %s with no verdict"), NQ_GROUPED (counts[NQ_STATUS_FAILED]),
                       NQ_GROUPED (counts[NQ_STATUS_NO_VERDICT]));

  if (!g_str_equal (headline, gtk_label_get_text (self->headline)))
    nq_compat_announce (GTK_WIDGET (self), headline);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->counts, others);
}

static void
on_submissions_changed (NqCheckFiles *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%X");
  g_autofree char *subtitle = g_strdup_printf (_ ("Checked at %s"), time);

  g_object_set (self->header, "subtitle", subtitle, NULL);
  gtk_no_selection_set_model (self->rows, nq_batch_get_submissions (self->batch));
}

static void
update_row (GtkListItem *item, GParamSpec *pspec, GtkWidget *demands)
{
  NqCheckFiles *self = NQ_CHECK_FILES (gtk_widget_get_ancestor (demands, NQ_TYPE_CHECK_FILES));
  GtkWidget *row = gtk_list_item_get_child (item);

  if (gtk_list_item_get_item (item) == NULL)
    return;

  nq_file_row_set (NQ_FILE_ROW (row), gtk_list_item_get_item (item),
                   nq_check_files_get_demands (self));

  g_autofree char *name = nq_file_row_describe (NQ_FILE_ROW (row));

  nq_widget_set_accessible_name (gtk_widget_get_parent (row), name);
}

static void
on_row_setup (NqCheckFiles *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (NQ_TYPE_FILE_ROW, NULL));
  g_signal_connect_object (self->demands, "notify::selected", G_CALLBACK (update_row), item,
                           G_CONNECT_SWAPPED);
}

static void
on_row_bind (NqCheckFiles *self, GtkListItem *item)
{
  update_row (item, NULL, GTK_WIDGET (self->demands));
}

static void
on_row_activated (NqCheckFiles *self, guint position)
{
  g_autoptr (NqSubmission) submission = g_list_model_get_item (G_LIST_MODEL (self->rows), position);

  g_signal_emit (self, opened_signal, 0, submission);
}

static void
run_save (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Save *save = data;
  const char *path = g_file_peek_path (save->file);

  if (path == NULL)
    g_set_error_literal (&save->error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("Choose a folder on this computer"));
  else
    nq_replace_file_contents (path, save->csv, strlen (save->csv), &save->error);
}

static void
on_saved (gpointer data, gpointer owner)
{
  const Save *save = data;
  g_autofree char *basename = g_file_get_basename (save->file);
  g_autofree char *name = nq_text_make_printable (basename, MAX_NAME_CHARS);
  g_autofree char *message =
      save->error != NULL ? g_strdup_printf (_ ("Cannot write %s: %s"), name, save->error->message)
                          : g_strdup_printf (_ ("Exported %s"), name);

  nq_toast_show (owner, message, NULL);
}

static void
free_save (gpointer data)
{
  Save *save = data;

  g_object_unref (save->file);
  g_free (save->csv);
  g_clear_error (&save->error);
  g_free (save);
}

static void
on_file_chosen (GFile *file, gpointer owner)
{
  static const NqWork saving = { run_save, on_saved, free_save, .holds_application = TRUE };
  NqCheckFiles *self = owner;
  Save save = { g_object_ref (file),
                nq_batch_to_csv (self->batch, nq_check_files_get_demands (self)) };

  nq_job_start (self->saving, &saving, g_memdup2 (&save, sizeof save));
}

void
nq_check_files_export (NqCheckFiles *self)
{
  g_return_if_fail (NQ_IS_CHECK_FILES (self));

  nq_choose_file (GTK_WIDGET (self), _ ("Export as CSV"), "verdicts.csv", on_file_chosen);
}

static gboolean
nq_check_files_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (NQ_CHECK_FILES (widget)->list), GTK_DIR_TAB_FORWARD);
}

static void
nq_check_files_dispose (GObject *object)
{
  NqCheckFiles *self = NQ_CHECK_FILES (object);

  g_clear_object (&self->saving);
  g_clear_object (&self->batch);

  G_OBJECT_CLASS (nq_check_files_parent_class)->dispose (object);
}

static void
nq_check_files_class_init (NqCheckFilesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_check_files_dispose;
  nq_compat_set_grab_focus (widget_class, nq_check_files_grab_focus);

  opened_signal = g_signal_new ("opened", NQ_TYPE_CHECK_FILES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, NQ_TYPE_SUBMISSION);

  g_type_ensure (NQ_TYPE_CHECK_HEADER);
  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-files.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, header);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, headline);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, counts);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, demands);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, demand_names);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, list);
  gtk_widget_class_bind_template_child (widget_class, NqCheckFiles, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
nq_check_files_init (NqCheckFiles *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->saving = nq_job_new (self);

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    gtk_string_list_take (self->demand_names,
                          g_strdup_printf (_ ("Expect All of %d×%d"), size, size));
  gtk_drop_down_set_selected (self->demands, DEMAND_ALL);

  g_signal_connect_object (self->demands, "notify::selected", G_CALLBACK (update_headline), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rows, "items-changed", G_CALLBACK (update_headline), self,
                           G_CONNECT_SWAPPED);
}

NqCheckFiles *
nq_check_files_new (NqBatch *batch)
{
  NqCheckFiles *self = g_object_new (NQ_TYPE_CHECK_FILES, NULL);

  self->batch = g_object_ref (batch);
  g_object_bind_property (batch, "name", self->header, "title", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (batch, "notify::submissions", G_CALLBACK (on_submissions_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
