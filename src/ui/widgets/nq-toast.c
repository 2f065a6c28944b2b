#include "ui/widgets/nq-toast.h"

#include "ui/nq-compat.h"

#include <glib/gi18n.h>

#define LATEST_TOAST "nq-latest-toast"
#define MIN_LINE_CHARS 10
#define MAX_LINE_CHARS 64

static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  if (ADW_IS_TOAST_OVERLAY (widget))
    return ADW_TOAST_OVERLAY (widget);

  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *content = ADW_IS_APPLICATION_WINDOW (root)
                           ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (root))
                           : NULL;

  for (GtkWidget *child = content != NULL ? gtk_widget_get_first_child (content) : NULL;
       child != NULL; child = gtk_widget_get_next_sibling (child))
    if (ADW_IS_TOAST_OVERLAY (child))
      return ADW_TOAST_OVERLAY (child);
  return NULL;
}

static int
get_natural_width (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

/* A toast is as tall as its text is at its natural width, so that width has to fit. */
static void
fit_lines (GtkWidget *label)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (label, ADW_TYPE_TOAST_OVERLAY);
  GtkWidget *toast = label;

  if (overlay == NULL)
    return;
  while (gtk_widget_get_parent (toast) != overlay)
    toast = gtk_widget_get_parent (toast);

  PangoFontMetrics *font =
      pango_context_get_metrics (gtk_widget_get_pango_context (label), NULL, NULL);
  int char_width = MAX (pango_font_metrics_get_approximate_char_width (font),
                        pango_font_metrics_get_approximate_digit_width (font));
  int room = gtk_widget_get_width (overlay) - get_natural_width (toast) + get_natural_width (label);

  gtk_label_set_max_width_chars (GTK_LABEL (label), CLAMP (room * PANGO_SCALE / MAX (char_width, 1),
                                                           MIN_LINE_CHARS, MAX_LINE_CHARS));
  pango_font_metrics_unref (font);
}

static void
keep_lines_fitted (GtkWidget *label)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (label), "after-paint",
                           G_CALLBACK (fit_lines), label, G_CONNECT_SWAPPED);
}

/* A toast's own title is markup, and is cut short in a narrow window. */
static AdwToast *
make_toast (const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars",
                                   MAX_LINE_CHARS, "margin-top", 6, "margin-bottom", 6, NULL);

  g_signal_connect (label, "realize", G_CALLBACK (keep_lines_fitted), NULL);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                       NULL);
}

static void
forget_toast (GObject *overlay, AdwToast *toast)
{
  if (g_object_get_data (overlay, LATEST_TOAST) == toast)
    g_object_set_data (overlay, LATEST_TOAST, NULL);
}

static AdwToast *
get_latest_toast (GtkWidget *widget)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  return overlay != NULL ? g_object_get_data (G_OBJECT (overlay), LATEST_TOAST) : NULL;
}

void
nq_toast_withdraw_undo (GtkWidget *widget)
{
  AdwToast *toast = get_latest_toast (widget);

  /* It is left to time out: libadwaita 1.2 crashes if a toast is dismissed while sliding in. */
  if (toast != NULL)
    g_object_set (toast, "button-label", NULL, "action-name", NULL, NULL);
}

/* The toast on show is reused, so that messages never queue up behind it. */
void
nq_toast_show (GtkWidget *widget, const char *text, const char *undo_action)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  AdwToast *toast = get_latest_toast (widget);

  if (overlay == NULL)
    return;

  if (toast != NULL)
    gtk_label_set_text (GTK_LABEL (adw_toast_get_custom_title (g_object_ref (toast))), text);
  else
    {
      toast = make_toast (text);
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget_toast), overlay,
                               G_CONNECT_SWAPPED);
      g_object_set_data (G_OBJECT (overlay), LATEST_TOAST, toast);
    }

  g_object_set (toast, "button-label", undo_action != NULL ? _ ("_Undo") : NULL, "action-name",
                undo_action, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  nq_compat_announce (widget, text);
}

void
nq_toast_alert (GtkWidget *widget, const char *text)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  if (overlay == NULL)
    return;

  AdwToast *toast = make_toast (text);

  adw_toast_set_timeout (toast, 0);
  nq_compat_announce (widget, text);
  adw_toast_overlay_add_toast (overlay, toast);
}
