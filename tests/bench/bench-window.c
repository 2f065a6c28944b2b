/* Measures the window. It prints lines of a name and a number, in seconds or megabytes.
 *
 *   bench-window empty    an empty libadwaita window of the same size, up to its first frame
 *   bench-window start    the app, up to its first frame of boards
 *   bench-window use      scrolling, changing the size, and making moves */

#include "support/test-window.h"
#include "ui/grid/nq-board-grid.h"
#include "ui/nq-application.h"

#include <string.h>

#define WIDTH 1040
#define HEIGHT 740
#define N_FRAMES 300
#define PIXELS_A_FRAME 40

static double
get_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static double
get_resident_megabytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) * 1024 / 1e6;
}

/* The caller knows when it started the process, on the same clock. */
static void
report_first_frame (void)
{
  g_print ("shown-at %f\nmemory %f\n", get_seconds (), get_resident_megabytes ());
}

static void
wait_for_boards (GtkWidget *window)
{
  for (gboolean has_boards = FALSE; !has_boards;)
    {
      test_wait_for_frame (window);
      has_boards = test_find_tile_in_view (window, "Solution 1,") != NULL;
    }
}

static void
show_empty_window (void)
{
  AdwApplication *application = adw_application_new ("org.example.Empty", G_APPLICATION_NON_UNIQUE);

  g_application_register (G_APPLICATION (application), NULL, NULL);

  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);
  GtkWindow *window =
      g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "title", "Empty",
                    "default-width", WIDTH, "default-height", HEIGHT, "content", header, NULL);

  gtk_window_present (window);
  test_wait_for_frame (window);
  report_first_frame ();
}

static void
start_app (void)
{
  GApplication *application = G_APPLICATION (
      nq_application_new (g_getenv ("GSETTINGS_SCHEMA_DIR"), G_APPLICATION_NON_UNIQUE));

  g_application_register (application, NULL, NULL);
  g_application_activate (application);
  wait_for_boards (GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (application))));
  report_first_frame ();
}

static void
note_time (double *time)
{
  *time = get_seconds ();
}

/* A frame's time is the work of the scroll itself, and then of layout and painting. */
static void
scroll (NqWindow *window, const char *name)
{
  GtkAdjustment *position = gtk_scrollable_get_vadjustment (test_find (window, NQ_TYPE_BOARD_GRID));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  double step = PIXELS_A_FRAME, frame_start = 0;
  gulong handler =
      g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (note_time), &frame_start);

  for (int i = 0; i < N_FRAMES; i++)
    {
      double value = gtk_adjustment_get_value (position);
      double start = get_seconds ();

      if (value + step < 0
          || value + step
                 > gtk_adjustment_get_upper (position) - gtk_adjustment_get_page_size (position))
        step = -step;
      gtk_adjustment_set_value (position, value + step);

      double scrolling = get_seconds () - start;

      test_wait_for_frame (window);
      g_print ("%s %f\n", name, scrolling + get_seconds () - frame_start);
    }
  g_signal_handler_disconnect (clock, handler);
}

static void
count_frames_to_show_moves (NqWindow *window)
{
  NqWorkspace *workspace = nq_window_get_workspace (window);
  NqPage *page = nq_window_show_page (window, "play");

  for (int size = 1; size <= NQ_MAX_SIZE; size++)
    {
      guint n_frames = 0, n_shown = 0;

      nq_workspace_set_size (workspace, size);
      test_window_settle (window);

      double start = get_seconds ();

      nq_game_toggle (nq_workspace_get_game (workspace), (NqSquare){ 0, 0 });
      g_print ("move-seconds %f\n", get_seconds () - start);

      /* What the board holds before a frame is what that frame draws. */
      for (; n_shown == 0; n_frames++)
        {
          g_auto (NqPageContent) content = nq_page_get_content (page, workspace);

          n_shown = content.export.scene->queens->len;
          test_wait_for_frame (window);
        }
      g_print ("move-frames %u\n", n_frames);
    }
}

static void
use_app (void)
{
  test_window_init ();

  NqWindow *window = test_window_open (8, "gallery", WIDTH, HEIGHT);

  scroll (window, "frame-8");

  double memory = get_resident_megabytes ();
  double start = get_seconds ();

  nq_workspace_set_size (nq_window_get_workspace (window), 16);
  wait_for_boards (GTK_WIDGET (window));
  g_print ("first-boards %f\n", get_seconds () - start);

  test_window_settle (window);
  test_act (window, "gallery.go-to", "uint32 7000000");
  scroll (window, "frame-16");
  g_print ("more-memory %f\n", get_resident_megabytes () - memory);
  count_frames_to_show_moves (window);
}

int
main (int argc, char **argv)
{
  const char *mode = argc == 2 ? argv[1] : "";

  if (g_str_equal (mode, "empty"))
    show_empty_window ();
  else if (g_str_equal (mode, "start"))
    start_app ();
  else if (g_str_equal (mode, "use"))
    use_app ();
  else
    return 2;
  return 0;
}
