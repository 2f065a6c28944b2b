/* Exporting and printing from the window. */

#include "support/test-command.h"
#include "support/test-window.h"
#include "ui/share/nq-export-dialog.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#ifdef __SANITIZE_ADDRESS__
#  include <sanitizer/lsan_interface.h>
#endif

/* Far less than a page of boards. */
#define ROOM_ON_FULL_DISK 4096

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

static GtkWindow *
find_print_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkPrintUnixDialog")
        && gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

static gboolean
has_printer (GtkWindow *dialog)
{
  g_autoptr (GObject) printer = NULL;

  g_object_get (dialog, "selected-printer", &printer, NULL);
  return printer != NULL;
}

static GtkWindow *
open_print_dialog (NqWindow *window)
{
  test_act (window, "win.print", NULL);
  TEST_WAIT_UNTIL (find_print_dialog () != NULL);
  return find_print_dialog ();
}

static void
choose (GtkWindow *dialog, const char *path, GtkPrintSettings *settings)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  g_object_set (dialog, "print-settings", settings, NULL);
  TEST_WAIT_UNTIL (has_printer (dialog));
}

static gboolean
watch_operation (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer slot)
{
  g_set_weak_pointer ((gpointer *) slot, g_value_get_object (&values[0]));
  return FALSE;
}

static void
on_next (const char *signal, GSignalEmissionHook hook, gpointer data)
{
  g_type_class_unref (g_type_class_ref (GTK_TYPE_PRINT_OPERATION));
  g_signal_add_emission_hook (g_signal_lookup (signal, GTK_TYPE_PRINT_OPERATION), 0, hook, data,
                              NULL);
}

#ifdef __SANITIZE_ADDRESS__
static gboolean
call (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer func)
{
  ((GCallback) func) ();
  return FALSE;
}
#endif

/* Presses Print, and waits for the end of the job. */
static void
finish_printing (GtkWindow *dialog)
{
  gpointer operation = NULL;

#ifdef __SANITIZE_ADDRESS__
  /* GTK 4.8 leaks the stream that it opens between these two, from where no suppression can tell.
   */
  on_next ("end-print", call, __lsan_disable);
  on_next ("done", call, __lsan_enable);
#endif
  on_next ("begin-print", watch_operation, &operation);
  gtk_widget_activate (gtk_window_get_default_widget (dialog));
  TEST_WAIT_UNTIL (operation != NULL);
  TEST_WAIT_UNTIL (operation == NULL);
}

static void
print_to (NqWindow *window, const char *path)
{
  GtkWindow *dialog = open_print_dialog (window);
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();

  choose (dialog, path, settings);
  finish_printing (dialog);
}

static char *
make_path (const char *name)
{
  return g_build_filename (g_get_user_runtime_dir (), name, NULL);
}

static void
test_pages_reach_the_file (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autofree char *path = make_path ("all.pdf");

  print_to (window, path);
  test_assert_prints ("pdftotext $XDG_RUNTIME_DIR/all.pdf - | grep -oE 'Solution [0-9]+'"
                      " | sort -u | wc -l",
                      "92\n");
  g_assert_false (test_shows_text (window, "Cannot print"));
  test_window_close (window);
}

static void
assert_three_pages_of_a5 (void)
{
  test_assert_prints ("pdfinfo $XDG_RUNTIME_DIR/twice.pdf | grep -oE 'Pages.*| x 595' | xargs",
                      "Pages: 3 x 595\n");
}

static void
test_choices_are_remembered (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  GtkWindow *dialog = open_print_dialog (window);
  g_autofree char *path = make_path ("twice.pdf");
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) paper = gtk_paper_size_new (GTK_PAPER_NAME_A5);

  gtk_print_settings_set_n_copies (settings, 3);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_RANGES);
  gtk_print_settings_set_page_ranges (settings, &(GtkPageRange){ 1, 1 }, 1);
  choose (dialog, path, settings);
  gtk_page_setup_set_paper_size (setup, paper);
  g_object_set (dialog, "page-setup", setup, NULL);
  finish_printing (dialog);
  assert_three_pages_of_a5 ();
  g_unlink (path);

  /* The printer, the file, the copies and the paper stay. Page 2 is none of this document's. */
  nq_workspace_set_size (nq_window_get_workspace (window), 4);
  test_window_settle (window);
  dialog = open_print_dialog (window);
  TEST_WAIT_UNTIL (has_printer (dialog));
  finish_printing (dialog);
  assert_three_pages_of_a5 ();
  test_window_close (window);
}

static void
set_limit (int resource, rlim_t value)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (resource, &limit));
  limit.rlim_cur = MIN (value, limit.rlim_max);
  g_assert_no_errno (setrlimit (resource, &limit));
}

/* A limit on the size of files fails a write as a full disk does, and needs no privilege. */
static gboolean
fill_disk (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  set_limit (RLIMIT_FSIZE, ROOM_ON_FULL_DISK);
  return FALSE;
}

static gboolean
limit_open_files (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer limit)
{
  set_limit (RLIMIT_NOFILE, *(rlim_t *) limit);
  return FALSE;
}

/* A file that was there earlier would make the dialog stop and ask. */
static gboolean
make_old_file (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer path)
{
  g_assert_true (g_file_set_contents (path, "old", -1, NULL));
  return FALSE;
}

static void
test_no_room_for_the_file (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autofree char *path = make_path ("cut.pdf");

  on_next ("done", fill_disk, NULL);
  print_to (window, path);
  set_limit (RLIMIT_FSIZE, RLIM_INFINITY);
  g_assert_true (test_shows_text (window, "Cannot print: Error writing to file"));
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  test_window_close (window);
}

static void
test_no_room_for_the_spool (void)
{
  NqWindow *window = test_window_open (8, "gallery", 1040, 740);
  g_autofree char *path = make_path ("old.pdf");

  on_next ("begin-print", make_old_file, path);
  on_next ("begin-print", fill_disk, NULL);
  print_to (window, path);
  set_limit (RLIMIT_FSIZE, RLIM_INFINITY);
  g_assert_true (test_shows_text (window, "Cannot print: There is no room for the pages"));
  test_assert_prints ("cat $XDG_RUNTIME_DIR/old.pdf", "old");
  test_window_close (window);
}

/* Unlike a file's mode, a limit on open files stops root too. */
static void
test_file_cannot_be_opened (void)
{
  NqWindow *window = test_window_open (4, "gallery", 1040, 740);
  g_autofree char *path = make_path ("locked.pdf");
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_NOFILE, &usual));
  on_next ("begin-print", make_old_file, path);
  gtk_recent_manager_get_default (); /* It opens a file when it is first used. */
  on_next ("end-print", limit_open_files, &(rlim_t){ 3 });
  on_next ("done", limit_open_files, &usual.rlim_cur);
  print_to (window, path);
  g_assert_true (test_shows_text (window, "Too many open files"));
  test_assert_prints ("cat $XDG_RUNTIME_DIR/locked.pdf", "old");
  test_window_close (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_window_init ();

  /* No test may reach a real printer. GTK 4.8 leaks when it records a recent file. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file",
                "gtk-recent-files-enabled", FALSE, NULL);

  g_test_add_func ("/print/export", test_export);
  g_test_add_func ("/print/pages-reach-the-file", test_pages_reach_the_file);
  g_test_add_func ("/print/choices-are-remembered", test_choices_are_remembered);
  g_test_add_func ("/print/no-room-for-the-file", test_no_room_for_the_file);
  g_test_add_func ("/print/no-room-for-the-spool", test_no_room_for_the_spool);
  g_test_add_func ("/print/file-cannot-be-opened", test_file_cannot_be_opened);
  return g_test_run ();
}
