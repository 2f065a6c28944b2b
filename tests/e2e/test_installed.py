"""An installed app, be it in a prefix or a Flatpak. The arguments are the command that runs it."""

import os
import subprocess
import sys

from desktop import App, run_tests, wait_for

COMMAND = sys.argv[1:]


def in_locale(name):
    return {**os.environ, "LC_ALL": name, "LANG": name, "LANGUAGE": ""}


def test_list_prints_92_lines():
    output = subprocess.run([*COMMAND, "list", "8"], check=True, capture_output=True).stdout
    assert len(output.splitlines()) == 92


def test_window_shows_92_and_filters_to_12():
    with App(*COMMAND, env=in_locale("C.UTF-8")) as app:
        app.find("92 solutions, 12 unique")
        assert len(app.browse("Solution ", 92)) == 92
        app.key("ctrl+2")
        wait_for(lambda: not any(n.name.startswith("Solution 92,") for n in app.nodes()), "filter")
        assert len(app.browse("Solution ", 12)) == 12


def test_size_survives_a_restart():
    with App(*COMMAND, env=in_locale("C.UTF-8")) as app:
        app.find("92 solutions")
        app.key("ctrl+bracketleft")
        app.find("40 solutions, 6 unique")
    with App(*COMMAND, env=in_locale("C.UTF-8")) as app:
        app.find("40 solutions, 6 unique")


def test_window_speaks_chinese():
    with App(*COMMAND, "--size", "8", env=in_locale("zh_TW.UTF-8")) as app:
        app.find("共 92 組解，12 組獨立解")
        app.find("第 1 組解")


run_tests(
    test_list_prints_92_lines,
    test_window_shows_92_and_filters_to_12,
    test_size_survives_a_restart,
    test_window_speaks_chinese,
)
