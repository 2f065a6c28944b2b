#include "ui/check/nq-check-page.h"

#include "config.h"
#include "ui/check/nq-check-results.h"
#include "ui/widgets/nq-toast.h"
#include "ui/widgets/nq-widget.h"
#include "ui/widgets/nq-wrap-box.h"

#include <glib/gi18n.h>
#include <string.h>

#define EXAMPLE_SIZE 8

struct _NqCheckPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *start;
  GtkWidget *paste_button;
  GtkRevealer *busy;
  GtkProgressBar *progress;

  NqChecker *checker;
  NqCheckResults *results;
};

static void nq_check_page_iface_init (NqPageInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NqCheckPage, nq_check_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NQ_TYPE_PAGE, nq_check_page_iface_init))

static void
check_text (NqCheckPage *self, const char *text, const char *name)
{
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strdup (text), strlen (text), g_free);

  nq_checker_check (self->checker, stream, name);
}

gboolean
nq_check_page_check (NqCheckPage *self, const GValue *value)
{
  g_return_val_if_fail (NQ_IS_CHECK_PAGE (self), FALSE);

  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (files != NULL)
    nq_checker_check (self->checker, files->data, NULL);
  else if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    nq_checker_check (self->checker, g_value_get_object (value), NULL);
  else if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    check_text (self, g_value_get_string (value), _ ("Pasted text"));
  else
    return FALSE;
  return TRUE;
}

static void
on_checked (NqCheckPage *self)
{
  gboolean is_first = gtk_stack_get_visible_child (self->stack) != GTK_WIDGET (self->results);

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->results));
  if (is_first && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_failed (NqCheckPage *self, const char *message)
{
  if (nq_checker_get_verdict (self->checker) != NULL)
    {
      nq_toast_show (GTK_WIDGET (self), message, NULL);
      return;
    }

  /* A status page's description is markup, and the message may quote the user's text. */
  g_autofree char *escaped = g_markup_escape_text (message, -1);

  g_object_set (self->start, "icon-name", "dialog-warning-symbolic", "title",
                _ ("Nothing to Check"), "description", escaped, NULL);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NqCheckPage) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value == NULL || !nq_check_page_check (self, value))
    on_failed (self, _ ("The clipboard holds no text"));
}

static void
paste_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                               : G_TYPE_STRING;

  if (gdk_content_formats_contain_gtype (formats, type))
    gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (widget));
  else
    on_failed (NQ_CHECK_PAGE (widget), _ ("The clipboard holds no text"));
}

/* What a program prints if its first loop stops one row short: 88 boards, not 92. */
static void
example_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (GString) text = g_string_new (NULL);
  NqStepper search = nq_stepper_new (EXAMPLE_SIZE);

  while (nq_stepper_step_to (&search, NQ_FORWARD, NQ_STEP_SOLVED)
         && nq_rows_get (search.stack, 0) < EXAMPLE_SIZE - 1)
    for (int column = 0; column < EXAMPLE_SIZE; column++)
      g_string_append_printf (text, "%s%d%s", column == 0 ? "[" : ", ",
                              nq_rows_get (search.stack, column),
                              column == EXAMPLE_SIZE - 1 ? "]\n" : "");
  check_text (NQ_CHECK_PAGE (widget), text->str, _ ("Example"));
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  nq_job_cancel (nq_checker_get_job (NQ_CHECK_PAGE (widget)->checker));
}

static void
nq_check_page_fill_content (NqPage *page, NqPageContent *content)
{
  nq_check_results_fill_content (NQ_CHECK_PAGE (page)->results, content);
}

static void
nq_check_page_iface_init (NqPageInterface *iface)
{
  iface->fill_content = nq_check_page_fill_content;
}

static gboolean
nq_check_page_grab_focus (GtkWidget *widget)
{
  NqCheckPage *self = NQ_CHECK_PAGE (widget);

  return gtk_widget_grab_focus (nq_checker_get_verdict (self->checker) != NULL
                                    ? GTK_WIDGET (self->results)
                                    : self->paste_button);
}

static void
nq_check_page_finalize (GObject *object)
{
  g_object_unref (NQ_CHECK_PAGE (object)->checker);

  G_OBJECT_CLASS (nq_check_page_parent_class)->finalize (object);
}

static void
nq_check_page_class_init (NqCheckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_check_page_finalize;
  widget_class->grab_focus = nq_check_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "check.paste", NULL, paste_action);
  gtk_widget_class_install_action (widget_class, "check.example", NULL, example_action);
  gtk_widget_class_install_action (widget_class, "check.cancel", NULL, cancel_action);

  g_type_ensure (NQ_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NQ_RESOURCE_PATH "/check/nq-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, start);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, paste_button);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, busy);
  gtk_widget_class_bind_template_child (widget_class, NqCheckPage, progress);
}

static void
nq_check_page_init (NqCheckPage *self)
{
  static const NqKey keys[] = { { "Escape", "check.cancel" }, { NULL } };

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_widget_add_keys (gtk_revealer_get_child (self->busy), keys);

  self->checker = nq_checker_new ();
  g_object_bind_property (nq_checker_get_job (self->checker), "busy", self->busy, "reveal-child",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (nq_checker_get_job (self->checker), "fraction", self->progress,
                          "fraction", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (self->checker, "checked", G_CALLBACK (on_checked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->checker, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
}

NqPage *
nq_check_page_new (NqWorkspace *workspace)
{
  NqCheckPage *self = g_object_new (NQ_TYPE_CHECK_PAGE, NULL);

  self->results = nq_check_results_new (self->checker, workspace);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->results));
  return NQ_PAGE (self);
}
