#include "ui/share/nq-print.h"

#include "export/nq-layout.h"
#include "model/nq-job.h"
#include "ui/widgets/nq-toast.h"

#include <glib/gi18n.h>

#define PRINT_JOB "nq-print-job"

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

/* The user may have chosen other paper in the dialog, so the page is scaled to fit it. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page,
              NqDocument *document)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context),
         height = gtk_print_context_get_height (context);
  double scale = MIN (width / document->width, height / document->height);

  cairo_translate (cr, (width - scale * document->width) / 2,
                   (height - scale * document->height) / 2);
  cairo_scale (cr, scale, scale);
  nq_document_paint_page (document, cr, page);
}

static void
show_failure (GtkWidget *window, const GError *error)
{
  g_autofree char *message = g_strdup_printf (_ ("Cannot print: %s"), error->message);

  nq_toast_show (window, message, NULL);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL)
    show_failure (window, error);
}

static GtkPageSetup *
make_page_setup (const NqDocument *document)
{
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (
      document->export.paper == NQ_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, paper);
  gtk_page_setup_set_orientation (setup, document->width > document->height
                                             ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                             : GTK_PAGE_ORIENTATION_PORTRAIT);
  return setup;
}

static void
free_document (gpointer document, GClosure *closure)
{
  nq_document_free (document);
}

static void
on_laid_out (gpointer data, gpointer window)
{
  Layout *layout = data;

  if (layout->document == NULL)
    {
      show_failure (window, layout->error);
      return;
    }

  NqDocument *document = g_steal_pointer (&layout->document);
  g_autoptr (GtkPageSetup) setup = make_page_setup (document);
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name", document->title, "n-pages", document->n_pages,
      "default-page-setup", setup, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
      "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);

  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page), document, free_document,
                         0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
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
