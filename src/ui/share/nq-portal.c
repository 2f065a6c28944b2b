#include "ui/share/nq-portal.h"

#include "files/nq-sandbox.h"
#include "ui/nq-compat.h"

#include <glib/gi18n.h>

typedef struct
{
  GWeakRef parent;
  const char *interface;
  NqPortalFunc show;
  gpointer data;
  GDestroyNotify free_data;
} Request;

static void
explain_absence (GtkWindow *parent, const char *interface)
{
  const char *heading = _ ("Cannot Choose a File");

  if (g_str_equal (interface, NQ_PORTAL_PRINT))
    heading = _ ("Cannot Print");

  nq_compat_show_alert (
      parent, heading,
      _ ("A Flatpak needs the desktop's portal for this, and none answers. Install xdg-desktop-portal and xdg-desktop-portal-gtk, and then log in again. Copy and Paste work without them."));
}

static void
on_probed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkWindow) parent = g_weak_ref_get (&request->parent);
  g_autoptr (GDBusProxy) portal = g_dbus_proxy_new_for_bus_finish (result, NULL);
  g_autoptr (GVariant) version = NULL;
  gboolean is_wanted = parent != NULL && gtk_widget_get_visible (GTK_WIDGET (parent));

  g_weak_ref_clear (&request->parent);

  /* A portal without a back end runs, but lacks the interface and so its properties. */
  if (portal != NULL)
    version = g_dbus_proxy_get_cached_property (portal, "version");

  if (is_wanted && version != NULL)
    {
      request->show (parent, request->data);
      return;
    }

  request->free_data (request->data);
  if (is_wanted)
    explain_absence (parent, request->interface);
}

void
nq_portal_show_dialog (GtkWindow *parent, const char *interface, NqPortalFunc show, gpointer data,
                       GDestroyNotify free_data)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  if (!nq_sandbox_is_active ())
    {
      show (parent, data);
      return;
    }

  Request *request = g_new (Request, 1);

  *request =
      (Request){ .interface = interface, .show = show, .data = data, .free_data = free_data };
  g_weak_ref_init (&request->parent, parent);
  g_dbus_proxy_new_for_bus (G_BUS_TYPE_SESSION, G_DBUS_PROXY_FLAGS_DO_NOT_CONNECT_SIGNALS, NULL,
                            "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                            interface, NULL, on_probed, request);
}
