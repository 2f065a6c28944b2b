#include "ui/share/nq-choose-file.h"

typedef struct
{
  GWeakRef owner;
  NqFileChosenFunc func;
  gboolean is_saving;
} Choice;

static void
end_choice (Choice *choice, GFile *file)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&choice->owner);

  if (owner != NULL && file != NULL
      && gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (owner))))
    choice->func (file, owner);
  g_weak_ref_clear (&choice->owner);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file =
      (choice->is_saving ? gtk_file_dialog_save_finish
                         : gtk_file_dialog_open_finish) (GTK_FILE_DIALOG (source), result, NULL);

  end_choice (choice, file);
}
#else
static void
on_file_chosen (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  end_choice (choice, file);
  g_object_unref (dialog);
}
#endif

void
nq_choose_file (GtkWidget *owner, const char *title, const char *suggested_name,
                NqFileChosenFunc func)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (owner));
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ .func = func, .is_saving = suggested_name != NULL };
  g_weak_ref_init (&choice->owner, owner);

#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", suggested_name, NULL);

  (choice->is_saving ? gtk_file_dialog_save : gtk_file_dialog_open) (dialog, parent, NULL,
                                                                     on_file_chosen, choice);
#else
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent,
      choice->is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (choice->is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), suggested_name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_chosen), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
#endif
}
