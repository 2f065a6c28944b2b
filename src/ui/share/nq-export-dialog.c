#include "ui/share/nq-export-dialog.h"

#include "config.h"
#include "core/text/nq-text.h"
#include "export/nq-export-write.h"
#include "model/nq-job.h"
#include "ui/nq-compat.h"
#include "ui/share/nq-choose-file.h"
#include "ui/share/nq-print.h"
#include "ui/widgets/nq-toast.h"
#include "ui/widgets/nq-widget.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_NAME_CHARS 60

struct _NqExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *form;
  AdwComboRow *kind_row;
  AdwComboRow *type_row;  /* in the order of NqFileType */
  AdwComboRow *paper_row; /* in the order of NqPaper */
  AdwComboRow *difficulty_row;
  AdwPreferencesRow *from_row;
  AdwPreferencesRow *count_row;
  GtkSpinButton *from;
  GtkSpinButton *count;
  GtkLabel *trouble;
  GtkProgressBar *progress;

  NqPageContent content;
  NqJob *job;
  gboolean is_updating;
};

typedef struct
{
  NqExport export;
  char *path;
  GError *error;
} Writing;

G_DEFINE_FINAL_TYPE (NqExportDialog, nq_export_dialog, ADW_TYPE_WINDOW)

/* The board comes first, if there is one. */
static NqExportKind
get_kind (NqExportDialog *self)
{
  return self->content.export.scene != NULL && adw_combo_row_get_selected (self->kind_row) == 0
             ? NQ_EXPORT_BOARD
             : self->content.series;
}

/* The result borrows the content's references. */
static NqExport
get_choice (NqExportDialog *self)
{
  NqExport export = self->content.export;

  export.kind = get_kind (self);
  export.type = adw_combo_row_get_selected (self->type_row);
  export.paper = adw_combo_row_get_selected (self->paper_row);
  export.difficulty = adw_combo_row_get_selected (self->difficulty_row);
  export.from = (guint64) gtk_spin_button_get_value (self->from);
  export.count = gtk_spin_button_get_value_as_int (self->count);
  return export;
}

static void
show_trouble (NqExportDialog *self, const char *text)
{
  gtk_label_set_text (self->trouble, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), text != NULL);
  if (text != NULL)
    nq_compat_announce (GTK_WIDGET (self), text);
}

static guint64
get_max_count (NqExportDialog *self)
{
  guint64 n_left = self->content.last - (guint64) gtk_spin_button_get_value (self->from) + 1;

  if (self->content.series == NQ_EXPORT_WORKSHEET)
    return NQ_MAX_WORKSHEET_PUZZLES;
  return self->content.series == NQ_EXPORT_SLIDES ? MIN (n_left, NQ_MAX_SLIDES) : n_left;
}

static void
update (NqExportDialog *self)
{
  if (self->is_updating)
    return;

  self->is_updating = TRUE;
  gtk_spin_button_set_range (self->count, 1, get_max_count (self));
  self->is_updating = FALSE;

  NqExport export = get_choice (self);
  NqExport printed = export;
  gboolean is_idle = !nq_job_is_busy (self->job);
  g_autoptr (GError) refusal = NULL;

  printed.type = NQ_FILE_PDF;
  gtk_widget_set_visible (GTK_WIDGET (self->paper_row), export.type == NQ_FILE_PDF);
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty_row), export.kind == NQ_EXPORT_WORKSHEET);
  gtk_widget_set_visible (GTK_WIDGET (self->from_row), export.kind != NQ_EXPORT_BOARD);
  gtk_widget_set_visible (GTK_WIDGET (self->count_row), export.kind != NQ_EXPORT_BOARD);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), !is_idle);
  gtk_widget_set_sensitive (self->form, is_idle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save",
                                 nq_export_check (&export, &refusal) && is_idle);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.print",
                                 nq_export_check (&printed, NULL) && is_idle);
  show_trouble (self, refusal != NULL ? refusal->message : NULL);
}

static void
on_kind_changed (NqExportDialog *self)
{
  const char *titles[NQ_N_FILE_TYPES] = { "PDF", "SVG", "PNG", _ ("Text"), "CSV", "JSON" };
  g_autoptr (GtkStringList) types = gtk_string_list_new (NULL);

  if (self->is_updating)
    return;

  for (NqFileType type = 0;
       type < NQ_N_FILE_TYPES && nq_export_kind_has_type (get_kind (self), type); type++)
    gtk_string_list_append (types, titles[type]);

  self->is_updating = TRUE;
  adw_combo_row_set_model (self->type_row, G_LIST_MODEL (types));
  adw_combo_row_set_selected (self->type_row,
                              get_kind (self) == NQ_EXPORT_BOARD ? NQ_FILE_PNG : NQ_FILE_PDF);
  self->is_updating = FALSE;
  update (self);
}

static void
write_file (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Writing *writing = data;

  nq_export_to_file (&writing->export, writing->path, monitor, &writing->error);
}

static void
free_writing (gpointer data)
{
  Writing *writing = data;

  nq_export_clear (&writing->export);
  g_free (writing->path);
  g_clear_error (&writing->error);
  g_free (writing);
}

static void
toast_in_parent (NqExportDialog *self, const char *text)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  if (parent != NULL)
    nq_toast_show (GTK_WIDGET (parent), text, NULL);
}

static void
on_written (gpointer data, gpointer owner)
{
  NqExportDialog *self = owner;
  const Writing *writing = data;
  g_autofree char *base = g_filename_display_basename (writing->path);
  g_autofree char *name = nq_text_make_printable (base, MAX_NAME_CHARS);
  g_autofree char *message =
      writing->error != NULL
          ? g_strdup_printf (_ ("Cannot write %s: %s"), name, writing->error->message)
          : g_strdup_printf (_ ("Exported %s"), name);

  if (writing->error != NULL)
    {
      update (self);
      show_trouble (self, message);
      return;
    }

  toast_in_parent (self, message);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* A name that ends in .svg gets an SVG, whatever the form says. */
static void
follow_extension (NqExportDialog *self, const char *path)
{
  const char *dot = strrchr (path, '.');

  for (NqFileType type = 0; dot != NULL && type < NQ_N_FILE_TYPES; type++)
    if (g_ascii_strcasecmp (dot + 1, nq_file_type_names[type]) == 0
        && nq_export_kind_has_type (get_kind (self), type))
      adw_combo_row_set_selected (self->type_row, type);
}

void
nq_export_dialog_write (NqExportDialog *self, GFile *file)
{
  static const NqWork exporting = { write_file, on_written, free_writing,
                                    .holds_application = TRUE };

  g_return_if_fail (NQ_IS_EXPORT_DIALOG (self) && G_IS_FILE (file));

  if (g_file_peek_path (file) == NULL)
    {
      show_trouble (self, _ ("Choose a folder on this computer"));
      return;
    }

  follow_extension (self, g_file_peek_path (file));

  NqExport choice = get_choice (self);
  Writing writing = { nq_export_copy (&choice), g_file_get_path (file) };

  nq_job_start (self->job, &exporting, g_memdup2 (&writing, sizeof writing));
  update (self);
}

static void
on_file_chosen (GFile *file, gpointer owner)
{
  nq_export_dialog_write (owner, file);
}

/* A number that is typed counts only once its field is told to take it. */
static void
take_typed_numbers (NqExportDialog *self)
{
  gtk_spin_button_update (self->from);
  gtk_spin_button_update (self->count);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqExportDialog *self = NQ_EXPORT_DIALOG (widget);

  take_typed_numbers (self);

  NqExport export = get_choice (self);
  const char *subjects[] = { "board", nq_view_names[export.view], "steps", "puzzles" };
  g_autofree char *name = g_strdup_printf (
      "queens-%d-%s.%s", export.kind == NQ_EXPORT_BOARD ? export.scene->size : export.size,
      subjects[export.kind], nq_file_type_names[export.type]);

  if (nq_export_check (&export, NULL))
    nq_choose_file (widget, _ ("Export"), name, on_file_chosen);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  take_typed_numbers (NQ_EXPORT_DIALOG (widget));

  NqExport export = get_choice (NQ_EXPORT_DIALOG (widget));

  nq_print (gtk_window_get_transient_for (GTK_WINDOW (widget)), &export);
  gtk_window_destroy (GTK_WINDOW (widget));
}

static gboolean
nq_export_dialog_close_request (GtkWindow *window)
{
  NqExportDialog *self = NQ_EXPORT_DIALOG (window);

  if (nq_job_is_busy (self->job))
    toast_in_parent (self, _ ("Export cancelled"));
  nq_job_cancel (self->job);

  return GTK_WINDOW_CLASS (nq_export_dialog_parent_class)->close_request (window);
}

static void
nq_export_dialog_dispose (GObject *object)
{
  NqExportDialog *self = NQ_EXPORT_DIALOG (object);

  self->is_updating = TRUE;
  g_clear_object (&self->job);
  nq_page_content_clear (&self->content);

  G_OBJECT_CLASS (nq_export_dialog_parent_class)->dispose (object);
}

static void
nq_export_dialog_class_init (NqExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_export_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = nq_export_dialog_close_request;

  gtk_widget_class_install_action (widget_class, "export.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "export.print", NULL, print_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/share/nq-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, kind_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, type_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, paper_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, difficulty_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, from_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, count_row);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, from);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, count);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, trouble);
  gtk_widget_class_bind_template_child (widget_class, NqExportDialog, progress);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_changed);
}

static void
nq_export_dialog_init (NqExportDialog *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  self->job = nq_job_new (self);
  g_object_bind_property (self->job, "fraction", self->progress, "fraction", G_BINDING_DEFAULT);
}

/* The title of what the page has besides its board, and that of its first entry. */
static void
name_series (const NqPageContent *content, const char *titles[2])
{
  const char *sheets[NQ_N_VIEWS] = { _ ("All Solutions"), _ ("Unique Solutions"),
                                     _ ("Symmetry Classes") };

  if (content->series == NQ_EXPORT_SHEET)
    {
      titles[0] = sheets[content->export.view];
      titles[1] = content->export.view == NQ_VIEW_ALL ? _ ("First Solution") : _ ("First Class");
    }
  else
    {
      titles[0] =
          content->series == NQ_EXPORT_SLIDES ? _ ("Steps as Slides") : _ ("Puzzle Worksheet");
      titles[1] = content->series == NQ_EXPORT_SLIDES ? _ ("First Step") : _ ("First Puzzle");
    }
}

static void
fill_form (NqExportDialog *self)
{
  const NqPageContent *content = &self->content;
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) difficulties = gtk_string_list_new (NULL);
  const char *titles[2];

  name_series (content, titles);
  if (content->export.scene != NULL)
    gtk_string_list_append (kinds, _ ("This Board"));
  if (content->has_series)
    gtk_string_list_append (kinds, titles[0]);
  for (NqDifficulty difficulty = 0;
       difficulty < NQ_N_DIFFICULTIES && nq_difficulty_fits_size (difficulty, content->export.size);
       difficulty++)
    gtk_string_list_append (difficulties, nq_difficulty_get_title (difficulty));

  g_object_set (self->kind_row, "model", kinds, "selected",
                content->export.scene != NULL && content->export.kind != NQ_EXPORT_BOARD, NULL);
  g_object_set (self->difficulty_row, "model", difficulties, "selected", content->export.difficulty,
                NULL);
  adw_combo_row_set_selected (self->paper_row, content->export.paper);
  adw_preferences_row_set_title (self->from_row, titles[1]);
  nq_widget_set_accessible_name (GTK_WIDGET (self->from), titles[1]);

  gtk_spin_button_set_range (self->from, content->first, content->last);
  gtk_spin_button_set_value (self->from, content->export.from);
  gtk_spin_button_set_range (self->count, 1, get_max_count (self));
  gtk_spin_button_set_value (self->count, content->export.count);
}

NqExportDialog *
nq_export_dialog_new (GtkWindow *parent, const NqPageContent *content)
{
  g_return_val_if_fail (content->export.scene != NULL || content->has_series, NULL);

  NqExportDialog *self = g_object_new (NQ_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);

  self->content = *content;
  self->content.export = nq_export_copy (&content->export);
  fill_form (self);
  self->is_updating = FALSE;
  on_kind_changed (self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->kind_row));
  return self;
}
