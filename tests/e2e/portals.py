"""The desktop's real portals, on the tests' own bus."""

import contextlib
import os
import pathlib
import subprocess

from desktop import wait_for, xdotool
from gi.repository import Gio, GLib

# Each needs the ones before it.
SERVICES = {
    "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
    "xdg-document-portal": "org.freedesktop.portal.Documents",
    "xdg-desktop-portal-gtk": "org.freedesktop.impl.portal.desktop.gtk",
    "xdg-desktop-portal": "org.freedesktop.portal.Desktop",
}


def has_owner(name):
    reply = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
        GLib.Variant("(s)", [name]), None, Gio.DBusCallFlags.NONE, -1)
    return reply[0]


@contextlib.contextmanager
def service(program, environment):
    with subprocess.Popen([f"/usr/libexec/{program}"], cwd=pathlib.Path.home(), env=environment,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: has_owner(SERVICES[program]), program)
            yield
        finally:
            process.terminate()
            # The document portal can hang as it ends.
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()


@contextlib.contextmanager
def portals(without=None):
    """Runs them all, or as if one program were not installed."""
    # No test may reach a real printer.
    settings = pathlib.Path(os.environ["XDG_CONFIG_HOME"], "gtk-3.0", "settings.ini")
    settings.parent.mkdir(exist_ok=True)
    settings.write_text("[Settings]\ngtk-print-backends=file\n")

    environment = {**os.environ, "XDG_CURRENT_DESKTOP": "GNOME"}
    if without == "xdg-desktop-portal-gtk":
        environment["XDG_DESKTOP_PORTAL_DIR"] = str(settings.parent)  # It names no back end.

    with contextlib.ExitStack() as stack:
        for program in SERVICES:
            if program != without:
                stack.enter_context(service(program, environment))
        yield


def portal_dialog():
    """Waits for the portal's dialog, and gives it the keyboard."""
    search = "search", "--onlyvisible", "--class", "xdg-desktop-portal-gtk"
    window = wait_for(lambda: xdotool(*search), "the portal's dialog").split()[-1]
    xdotool("windowactivate", "--sync", window)
    return window


def choose_file(app, path):
    window = portal_dialog()
    app.key("alt+Home")  # Among recent files, no folder can be chosen.
    xdotool("sleep", 1)
    app.key("ctrl+l", "ctrl+a")
    xdotool("type", "--delay", 40, path)

    # The chooser drops a Return that comes while it is still looking at the name.
    def accept():
        is_open = xdotool("getactivewindow") == window
        if is_open:
            xdotool("sleep", 1, "key", "Return", "sleep", 2)
        return not is_open

    wait_for(accept, "the chooser to close")
