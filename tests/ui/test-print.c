/* Exporting and printing from the window. */

#include "support/test-command.h"
#include "support/test-window.h"
#include "ui/share/nq-export-dialog.h"

static void
export_series (NqWindow *window, const char *filter, const char *expected)
{
  g_auto (NqPageContent) content =
      nq_page_get_content (nq_window_get_page (window), nq_window_get_workspace (window));
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_runtime_dir (), "a<b>.pdf", NULL);
  g_autofree char *line =
      g_strdup_printf ("pdftotext '%s' - | %s", g_file_peek_path (file), filter);

  content.export.kind = content.series;

  NqExportDialog *dialog = nq_export_dialog_new (GTK_WINDOW (window), &content);

  g_object_add_weak_pointer (G_OBJECT (dialog), (gpointer *) &dialog);
  gtk_window_present (GTK_WINDOW (dialog));
  nq_export_dialog_write (dialog, file);
  TEST_WAIT_UNTIL (dialog == NULL);
  g_assert_true (test_shows_text (window, "Exported a<b>.pdf"));
  test_assert_prints (line, expected);
}

static void
test_export (void)
{
  NqWindow *window = test_window_open (8, "learn", 1040, 740);

  export_series (window, "grep -c 'Step [0-9]'", "20\n");
  test_act (window, "win.page", "'play'");
  export_series (window, "grep -o -e Answers -e 'Puzzle [0-9]*' | sed -n '7p;$=' | xargs",
                 "Answers 13\n");
  test_act (window, "win.copy-as", "'image'");
  g_assert_true (gdk_content_formats_contain_gtype (
      gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (window))),
      GDK_TYPE_TEXTURE));
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();
  g_test_add_func ("/print/export", test_export);
  return g_test_run ();
}
