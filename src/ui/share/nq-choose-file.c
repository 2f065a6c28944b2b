#include "ui/share/nq-choose-file.h"

#include "ui/share/nq-portal.h"

typedef struct
{
  GWeakRef owner;
  char *title;
  char *suggested_name; /* NULL for opening */
  NqFileChosenFunc func;
} Choice;

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  g_weak_ref_clear (&choice->owner);
  g_free (choice->title);
  g_free (choice->suggested_name);
  g_free (choice);
}

static void
end_choice (Choice *choice, GFile *file)
{
  g_autoptr (GtkWidget) owner = g_weak_ref_get (&choice->owner);
  GtkRoot *root = owner != NULL ? gtk_widget_get_root (owner) : NULL;

  if (file != NULL && root != NULL && gtk_widget_get_mapped (GTK_WIDGET (root)))
    choice->func (file, owner);
  free_choice (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_save_finished (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  end_choice (choice, file);
}

static void
on_open_finished (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  end_choice (choice, file);
}

static void
show_chooser (GtkWindow *parent, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", choice->title,
                                                   "initial-name", choice->suggested_name, NULL);

  if (choice->suggested_name != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, on_save_finished, choice);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_open_finished, choice);
}
#else
static void
on_response (GtkFileChooser *dialog, int response, Choice *choice)
{
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (dialog);
  end_choice (choice, file);
  g_object_unref (dialog);
}

static void
show_chooser (GtkWindow *parent, gpointer data)
{
  Choice *choice = data;
  gboolean is_saving = choice->suggested_name != NULL;
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      choice->title, parent,
      is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (is_saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), choice->suggested_name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
#endif

void
nq_choose_file (GtkWidget *owner, const char *title, const char *suggested_name,
                NqFileChosenFunc func)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ .title = g_strdup (title),
                      .suggested_name = g_strdup (suggested_name),
                      .func = func };
  g_weak_ref_init (&choice->owner, owner);
  nq_portal_show_dialog (GTK_WINDOW (gtk_widget_get_root (owner)), NQ_PORTAL_FILE_CHOOSER,
                         show_chooser, choice, free_choice);
}
