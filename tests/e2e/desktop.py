"""Drives the real program as a person would: by pointer and key, reading the accessible tree."""

import subprocess
import sys
import time
import traceback

import pyatspi
from gi.repository import GLib

# Warnings are fatal for the app, but not for the library that watches it come and go.
GLib.log_set_always_fatal(GLib.LogLevelFlags.LEVEL_ERROR)

PATIENCE_SECONDS = 30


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


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


class App:
    def __init__(self, *command, env=None):
        self.process = subprocess.Popen(command, env=env)
        found = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "nqueens"), "window")
        self.window = found.split()[-1]
        xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)

    def __enter__(self):
        return self

    def __exit__(self, kind, *details):
        if self.process.poll() is not None:
            return
        try:
            if kind is None:
                self.key("ctrl+q")
                assert self.process.wait(PATIENCE_SECONDS) == 0, "The app did not end cleanly"
        finally:
            self.process.kill()

    def nodes(self):
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.childCount > 0:
                application.clear_cache()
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
