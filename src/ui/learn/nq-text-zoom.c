#include "ui/learn/nq-text-zoom.h"

#include <math.h>

#define KEY "learn-text-scale"

static const double scales[] = { 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.4, 1.6, 1.8, 2, 2.5, 3 };

static void
load_scale (GtkCssProvider *provider, const char *key, GSettings *settings)
{
  g_autofree char *css = g_strdup_printf (
      ".zoomed { font-size: %d%%; }", (int) round (100 * g_settings_get_double (settings, key)));

  gtk_css_provider_load_from_data (provider, css, -1);
}

static void
remove_provider (gpointer provider)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (display != NULL)
    gtk_style_context_remove_provider_for_display (display, provider);
  g_object_unref (provider);
}

void
nq_text_zoom_follow (GtkWidget *widget, GSettings *settings)
{
  GtkCssProvider *provider = gtk_css_provider_new ();

  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (load_scale), provider,
                           G_CONNECT_SWAPPED);
  load_scale (provider, KEY, settings);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_object_set_data_full (G_OBJECT (widget), KEY, provider, remove_provider);
}

void
nq_text_zoom_step (GSettings *settings, int direction)
{
  double scale = g_settings_get_double (settings, KEY);
  int n_scales = G_N_ELEMENTS (scales);

  if (direction == 0)
    {
      g_settings_reset (settings, KEY);
      return;
    }

  for (int i = 0; i < n_scales; i++)
    {
      double next = scales[direction > 0 ? i : n_scales - 1 - i];

      if ((next - scale) * direction > 0.01)
        {
          g_settings_set_double (settings, KEY, next);
          return;
        }
    }
}
