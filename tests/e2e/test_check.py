"""The Check page under a real pointer and real keys. Run it through tests/with-display."""

import os
import pathlib

from desktop import fresh_app, run_tests, wait_for, window_manager

FOLDER = pathlib.Path(os.environ["XDG_RUNTIME_DIR"], "class")
BOTH = "2 4 1 3\n3 1 4 2\n"


def put(name, text):
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / name).write_text(text)
    return FOLDER / name


def test_a_click_chooses_and_a_second_opens():
    with fresh_app(put("ann", "answers\n2 4 1 3\n1 2 4 3\n")) as app:
        app.click("Line 3, Wrong")
        app.find("Line 3 · Wrong")
        app.key("Tab", "Up")
        app.find("Line 2 · Solution 1")
        app.click("Line 2, Solution 1")
        app.find("Back to the List")


def test_a_class_by_keys():
    with fresh_app(put("ann", BOTH), put("bo", "Total: 0\n")) as app:
        app.find("1 of 2 files pass")
        app.key("Down", "Return")
        app.find("No verdict: the text has no board")
        wait_for(lambda: app.focus() == "Checked text", "the text to have the focus")
        app.key("alt+Left")
        app.find("1 of 2 files pass")

        put("bo", BOTH)
        app.key("ctrl+r")
        app.find("2 of 2 files pass")


with window_manager():
    run_tests(test_a_click_chooses_and_a_second_opens, test_a_class_by_keys)
