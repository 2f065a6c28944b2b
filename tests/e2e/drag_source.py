"""A window to drag a file from. Usage: drag_source.py files|uris FILE

With `files` it offers the file as GTK 4 does, through the portal; with `uris`, only by name."""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk  # noqa: E402

file = Gio.File.new_for_path(sys.argv[2])
if sys.argv[1] == "files":
    content = Gdk.ContentProvider.new_for_value(GObject.Value(Gio.File, file))
else:
    uris = GLib.Bytes.new(f"{file.get_uri()}\r\n".encode())
    content = Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)

label = Gtk.Label(label="Drag me", width_request=200, height_request=200)
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Drag source", child=label).present()
GLib.MainLoop().run()
