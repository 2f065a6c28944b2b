#include "ui/share/nq-print.h"

#include "export/nq-layout.h"
#include "model/nq-job.h"
#include "ui/share/nq-portal.h"
#include "ui/share/nq-print-operation.h"
#include "ui/widgets/nq-toast.h"

#include <glib/gi18n.h>

#define PRINT_JOB "nq-print-job"
#define PRINT_CHOICES "nq-print-choices"

/* What the user chose for the last job. */
typedef struct
{
  GtkPrintSettings *settings;
  NqPaper offered;
  GtkPaperSize *paper;
} Choices;

typedef struct
{
  NqExport export;
  NqDocument *document;
  GError *error;
} Layout;

static void
free_layout (gpointer data)
{
  Layout *layout = data;

  nq_export_clear (&layout->export);
  g_clear_pointer (&layout->document, nq_document_free);
  g_clear_error (&layout->error);
  g_free (layout);
}

static void
lay_out (gpointer data, const NqMonitor *monitor, GCancellable *cancellable)
{
  Layout *layout = data;

  layout->document = nq_lay_out (&layout->export, monitor, &layout->error);
}

static void
show_failure (GtkWidget *window, const GError *error)
{
  g_autofree char *message = g_strdup_printf (_ ("Cannot print: %s"), error->message);

  nq_toast_show (window, message, NULL);
}

static void
free_choices (gpointer data)
{
  Choices *choices = data;

  g_clear_object (&choices->settings);
  g_clear_pointer (&choices->paper, gtk_paper_size_free);
  g_free (choices);
}

/* A document that is laid out for other paper than the last one starts from its own. */
static Choices *
get_choices (GtkWindow *window, NqPaper offered)
{
  Choices *choices = g_object_get_data (G_OBJECT (window), PRINT_CHOICES);

  if (choices == NULL)
    {
      choices = g_new0 (Choices, 1);
      g_object_set_data_full (G_OBJECT (window), PRINT_CHOICES, choices, free_choices);
    }
  if (choices->paper == NULL || choices->offered != offered)
    {
      g_clear_pointer (&choices->paper, gtk_paper_size_free);
      choices->offered = offered;
      choices->paper = gtk_paper_size_new (offered == NQ_PAPER_LETTER ? GTK_PAPER_NAME_LETTER
                                                                      : GTK_PAPER_NAME_A4);
    }
  return choices;
}

/* When it prints through the portal, in a sandbox or not, GTK puts this in place of the user's
 * file. */
static gboolean
names_temporary_file (GtkPrintSettings *settings)
{
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);

  return uri != NULL && g_pattern_match_simple ("*/gtkprint??????", uri);
}

static void
remember_choices (GtkPrintOperation *operation, GtkPrintContext *context, GObject *window)
{
  Choices *choices = g_object_get_data (window, PRINT_CHOICES);
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);

  g_clear_object (&choices->settings);
  g_clear_pointer (&choices->paper, gtk_paper_size_free);
  choices->settings = gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
  choices->paper = gtk_paper_size_copy (gtk_page_setup_get_paper_size (setup));

  /* A range of pages belongs to its document. */
  gtk_print_settings_set_print_pages (choices->settings, GTK_PRINT_PAGES_ALL);
  gtk_print_settings_unset (choices->settings, GTK_PRINT_SETTINGS_PAGE_RANGES);

  if (names_temporary_file (choices->settings))
    gtk_print_settings_unset (choices->settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
}

static void
show_dialog (GtkWindow *window, gpointer data)
{
  NqDocument *document = data;
  const Choices *choices = get_choices (window, document->export.paper);
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPrintOperation) operation = nq_print_operation_new (document);

  gtk_page_setup_set_paper_size (setup, choices->paper);
  if (document->width > document->height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_print_settings (operation, choices->settings);

  g_signal_connect_object (operation, "begin-print", G_CALLBACK (remember_choices), window, 0);
  g_signal_connect_object (operation, "failed", G_CALLBACK (show_failure), window,
                           G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

static void
on_laid_out (gpointer data, gpointer window)
{
  Layout *layout = data;

  if (layout->document == NULL)
    show_failure (window, layout->error);
  else
    nq_portal_show_dialog (window, NQ_PORTAL_PRINT, show_dialog,
                           g_steal_pointer (&layout->document), (GDestroyNotify) nq_document_free);
}

void
nq_print (GtkWindow *window, const NqExport *export)
{
  static const NqWork laying_out = { lay_out, on_laid_out, free_layout };

  g_return_if_fail (GTK_IS_WINDOW (window));

  Layout layout = { nq_export_copy (export) };
  NqJob *job = nq_job_new (window);

  layout.export.type = NQ_FILE_PDF;
  g_object_set_data_full (G_OBJECT (window), PRINT_JOB, job, g_object_unref);
  nq_job_start (job, &laying_out, g_memdup2 (&layout, sizeof layout));
}
