"""Drives the real program as a person would: by pointer and key, reading the accessible tree."""

import contextlib
import os
import pathlib
import shutil
import signal
import subprocess
import sys
import time
import traceback

import pyatspi
from gi.repository import GLib

# Warnings are fatal for the app, but not for the library that watches it come and go.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)

PATIENCE_SECONDS = 90
TOOLTIP_HEIGHT = 60


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = condition()
        except GLib.Error:  # A widget went away while the tree was being read.
            result = None
        if result:
            return result
        time.sleep(0.1)
    raise AssertionError(f"Timed out waiting for {what}")


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@contextlib.contextmanager
def window_manager():
    """Without one, a popover takes no grab and the window never loses the keyboard."""
    ready = pathlib.Path(os.environ["XDG_RUNTIME_DIR"], "window-manager")
    with subprocess.Popen(["openbox", "--startup", f"touch {ready}"],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as openbox:
        try:
            wait_for(ready.exists, "the window manager")
            yield
        finally:
            openbox.kill()


def geometry(window):
    """Where an X window is on the screen: x, y, width and height. None if it has gone."""
    output = subprocess.run(["xwininfo", "-id", window], capture_output=True, text=True).stdout
    facts = dict(line.strip().split(":", 1) for line in output.splitlines() if ":" in line)
    names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
    return [int(facts[name]) for name in names] if "Width" in facts else None


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def has_size(node):
    """GTK 4.8 keeps hidden widgets in the tree, where they have no size."""
    return node.queryComponent().getSize()[0] > 0


class App:
    def __init__(self, *command, **options):
        self.process = subprocess.Popen(command, **options)
        found = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "nqueens"), "window")
        self.window = found.split()[-1]
        xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def __enter__(self):
        return self

    def __exit__(self, kind, *details):
        if self.process.poll() is not None:
            assert kind or self.process.returncode in (0, -signal.SIGKILL), "The app crashed"
            return
        try:
            if kind is None:
                self.key("ctrl+q")
                assert self.process.wait(PATIENCE_SECONDS) == 0, "The app did not end cleanly"
        finally:
            self.process.kill()
            self.process.wait()

    def nodes(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.childCount > 0:
                # Clearing the cache instead can recurse until the stack overflows.
                application.set_cache_mask(pyatspi.cache.NONE)
                yield from walk(application)

    def find(self, prefix, role=None):
        def look():
            for node in self.nodes():
                if node.name.startswith(prefix) and role in (None, node.getRoleName()):
                    return [node]

        return wait_for(look, repr(prefix))[0]

    def centre(self, prefix, role=None):
        def measure():
            box = self.find(prefix, role).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return box.width > 0 and (box.x + box.width // 2, box.y + box.height // 2)

        return wait_for(measure, f"{prefix!r} to be laid out")

    def click(self, prefix, role=None):
        xdotool("mousemove", "--window", self.window, *self.centre(prefix, role), "click", 1)

    def popups(self):
        """Where the open menus, popovers and dialogs are. Tooltips are too low to count."""
        windows = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        boxes = {window: geometry(window) for window in windows if window != self.window}
        return {window: box for window, box in boxes.items() if box and box[3] > TOOLTIP_HEIGHT}

    def choose(self, place):
        """Clicks an item of the open menu, counting from 0. GTK 4.8 reports only its height rightly."""
        x, _, width, _ = list(wait_for(self.popups, "the menu").values())[-1]
        items = wait_for(
            lambda: [n for n in self.nodes() if "menu item" in n.getRoleName() and has_size(n)],
            "items")
        box = items[place].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        y = geometry(self.window)[1] + box.y + box.height // 2
        xdotool("mousemove", x + width // 2, y, "sleep", 0.2, "click", 1, "sleep", 1)

    def focus(self):
        """The name of the widget that has the focus."""
        names = [n.name for n in self.nodes() if n.getState().contains(pyatspi.STATE_FOCUSED)]
        return names[-1] if names else ""

    def drag(self, start, end):
        (x, y), (end_x, end_y) = self.centre(start), self.centre(end)
        xdotool("mousemove", "--window", self.window, x, y, "mousedown", 1)
        for share in (0.3, 0.6, 1):
            place = int(x + (end_x - x) * share), int(y + (end_y - y) * share)
            xdotool("sleep", 0.05, "mousemove", "--window", self.window, *place)
        xdotool("sleep", 0.05, "mouseup", 1)

    def key(self, *keys):
        xdotool("key", "--delay", 40, *keys)

    def browse(self, prefix, expected):
        """Scrolls the gallery with the wheel, and returns the names of the boards that it passed."""
        names = set()

        def collect():
            names.update(n.name for n in self.nodes() if n.name.startswith(prefix) and "," in n.name)
            xdotool("mousemove", "--window", self.window, 500, 400, "click", "--repeat", 4, 5)
            return len(names) >= expected

        wait_for(collect, f"{expected} boards")
        collect()
        return names


def fresh_app(*arguments, **options):
    """The program under test, with the default settings and no saved games."""
    shutil.rmtree(pathlib.Path(os.environ["XDG_DATA_HOME"], "nqueens"), ignore_errors=True)
    shutil.rmtree(pathlib.Path(os.environ["XDG_CONFIG_HOME"], "glib-2.0"), ignore_errors=True)
    return App(os.environ["NQUEENS"], *arguments, **options)


def run_tests(*tests):
    """Prints the results as TAP."""
    failures = 0
    print(f"1..{len(tests)}", flush=True)
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}", flush=True)
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}", flush=True)
            failures += 1
    sys.exit(failures > 0)
