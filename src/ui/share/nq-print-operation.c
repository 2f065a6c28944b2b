/* GTK, from 4.8 to at least 4.22, draws the pages into a temporary file, and then copies that to
 * the printer or to the user's file. "done" reports a failure of neither: the first is ignored, and
 * the second comes later. */

#include "ui/share/nq-print-operation.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

struct _NqPrintOperation
{
  GtkPrintOperation parent_instance;

  NqDocument *document;
  gboolean is_sending;

  /* For Print to File: the file, and what it was before the job. */
  char *path;
  GStatBuf old_status;
};

static guint failed_signal;

G_DEFINE_FINAL_TYPE (NqPrintOperation, nq_print_operation, GTK_TYPE_PRINT_OPERATION)

static void
pass_on_error (NqPrintOperation *self)
{
  g_autoptr (GError) error = NULL;

  gtk_print_operation_get_error (GTK_PRINT_OPERATION (self), &error);
  g_signal_emit (self, failed_signal, 0, error);
}

static void
nq_print_operation_begin_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  NqPrintOperation *self = NQ_PRINT_OPERATION (operation);
  const char *uri = gtk_print_settings_get (gtk_print_operation_get_print_settings (operation),
                                            GTK_PRINT_SETTINGS_OUTPUT_URI);

  if (uri != NULL)
    self->path = g_filename_from_uri (uri, NULL, NULL);
  if (self->path != NULL)
    g_stat (self->path, &self->old_status);
}

/* The user may have chosen other paper in the dialog, so the page is scaled to fit it. */
static void
nq_print_operation_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  NqDocument *document = NQ_PRINT_OPERATION (operation)->document;
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  double width = gtk_print_context_get_width (context);
  double height = gtk_print_context_get_height (context);
  double scale = MIN (width / document->width, height / document->height);

  cairo_translate (cr, (width - scale * document->width) / 2,
                   (height - scale * document->height) / 2);
  cairo_scale (cr, scale, scale);
  nq_document_paint_page (document, cr, page);
}

/* This is the last chance to keep a job that is cut short from being sent. */
static void
nq_print_operation_end_print (GtkPrintOperation *operation, GtkPrintContext *context)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  cairo_surface_t *spool = cairo_get_target (cr);
  gboolean is_drawn = cairo_status (cr) == CAIRO_STATUS_SUCCESS;

  cairo_surface_finish (spool);
  if (is_drawn && cairo_surface_status (spool) == CAIRO_STATUS_SUCCESS)
    return;

  g_autofree char *folder = g_filename_display_name (g_get_tmp_dir ());
  g_autoptr (GError) error = g_error_new (
      /* Translators: the folder for temporary files. */
      G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("There is no room for the pages in %s"), folder);

  gtk_print_operation_cancel (operation);
  g_signal_emit (operation, failed_signal, 0, error);
}

static gboolean
is_unchanged (const GStatBuf *before, const GStatBuf *after)
{
  return before->st_ino == after->st_ino && before->st_size == after->st_size
         && before->st_mtime == after->st_mtime;
}

/* A file that could not even be opened is still the user's old one, and stays. */
static void
remove_cut_file (NqPrintOperation *self)
{
  if (self->path == NULL)
    return;

  g_autofree char *target = realpath (self->path, NULL);
  GStatBuf status;

  if (target != NULL && g_stat (target, &status) == 0 && S_ISREG (status.st_mode)
      && !is_unchanged (&self->old_status, &status))
    g_unlink (target);
}

/* While the job is being sent, neither the operation nor the process may end. */
static void
nq_print_operation_status_changed (GtkPrintOperation *operation)
{
  NqPrintOperation *self = NQ_PRINT_OPERATION (operation);
  GtkPrintStatus status = gtk_print_operation_get_status (operation);

  if (status == GTK_PRINT_STATUS_SENDING_DATA && !self->is_sending)
    {
      self->is_sending = TRUE;
      g_application_hold (g_application_get_default ());
      g_object_ref (self);
    }
  else if (self->is_sending && gtk_print_operation_is_finished (operation))
    {
      if (status == GTK_PRINT_STATUS_FINISHED_ABORTED)
        {
          remove_cut_file (self);
          pass_on_error (self);
        }
      self->is_sending = FALSE;
      g_application_release (g_application_get_default ());
      g_object_unref (self);
    }
}

static void
nq_print_operation_done (GtkPrintOperation *operation, GtkPrintOperationResult result)
{
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    pass_on_error (NQ_PRINT_OPERATION (operation));
}

static void
nq_print_operation_finalize (GObject *object)
{
  NqPrintOperation *self = NQ_PRINT_OPERATION (object);

  nq_document_free (self->document);
  g_free (self->path);

  G_OBJECT_CLASS (nq_print_operation_parent_class)->finalize (object);
}

static void
nq_print_operation_class_init (NqPrintOperationClass *klass)
{
  GtkPrintOperationClass *operation_class = GTK_PRINT_OPERATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_print_operation_finalize;
  operation_class->begin_print = nq_print_operation_begin_print;
  operation_class->draw_page = nq_print_operation_draw_page;
  operation_class->end_print = nq_print_operation_end_print;
  operation_class->status_changed = nq_print_operation_status_changed;
  operation_class->done = nq_print_operation_done;

  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
nq_print_operation_init (NqPrintOperation *self)
{
}

GtkPrintOperation *
nq_print_operation_new (NqDocument *document)
{
  NqPrintOperation *self =
      g_object_new (NQ_TYPE_PRINT_OPERATION, "job-name", document->title, "n-pages",
                    document->n_pages, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
                    "embed-page-setup", TRUE, "allow-async", TRUE, "show-progress", TRUE, NULL);

  self->document = document;
  return GTK_PRINT_OPERATION (self);
}
