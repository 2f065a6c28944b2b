"""Runs each faulty solver at several sizes, prints its boards in each form, and scores the causes.

With a folder as its argument, it leaves the outputs there.
"""

import collections
import json
import os
import pathlib
import subprocess
import sys
import tempfile

from solvers import NO_BOARD, SOLVERS

PROGRAM = os.environ["NQUEENS"]

# "1 1 3 5 7 2 4 6" gets no verdict, since it may be solution 1 of 7×7.
KNOWN_MISSES = {"safety_loop_starts_at_one_and_wants_one_answer": {"8-from-1": "none"}}


def to_grid(board):
    return [[int(position == i) for i in range(len(board))] for position in board]


def draw(grid, marks, gap):
    return "".join(gap.join(marks[cell] for cell in row) + "\n" for row in grid)


GRID_FORMS = {
    "matrix": lambda grid: draw(grid, "01", " "),
    "picture": lambda grid: draw(grid, ".Q", " "),
    "turned": lambda grid: draw(zip(*grid), "-Q", ""),
    "strings": lambda grid: str(draw(grid, ".Q", "").split()),
}
LIST_FORMS = {
    "list": str,
    "from-1": lambda board: " ".join(str(position + 1) for position in board),
    "pairs": lambda board: " ".join(f"({i}, {p})" for i, p in enumerate(board) if p >= 0),
    "chess": lambda board: " ".join(f"{chr(97 + i)}{p + 1}" for i, p in enumerate(board) if p >= 0),
}


def print_boards(solver, size):
    """What the solver prints in each form."""
    texts = collections.defaultdict(list)

    def show(board):
        is_grid = isinstance(board[0], list)
        for name, form in GRID_FORMS.items():
            texts[name].append(form(board if is_grid else to_grid(board)))
        for name, form in LIST_FORMS.items() if not is_grid else ():
            texts[name].append(form(board))

    solver.run(size, show)

    # Running past the edge of 7×7 prints the very numbers that stopping short on 8×8 does.
    heading = f"N = {size}\n" if size % 2 else ""
    return {name: heading + "\n".join(boards) + "\n" for name, boards in texts.items()}


def find_causes(solver, folder):
    """From the name of each output to the causes that it is given."""
    folder.mkdir(parents=True)
    for size in solver.sizes:
        for form, text in print_boards(solver, size).items():
            (folder / f"{size}-{form}").write_text(text)

    lines = subprocess.run([PROGRAM, "check", "--json", folder], capture_output=True).stdout
    return {pathlib.Path(result["file"]).name: {size["cause"] for size in result["sizes"]} - {None}
            for result in map(json.loads, lines.splitlines())}


def judge(solver, causes):
    if causes - {solver.cause}:
        return "wrong"
    if solver.cause is None:
        return "rightly none"
    return "right" if causes else "none"


def test_solver(solver, folder, score):
    results = {name: judge(solver, causes) for name, causes in find_causes(solver, folder).items()}
    score.update(results.values())
    misses = {name: result for name, result in results.items() if result in ("wrong", "none")}
    if misses:
        print(f"# {solver.run.__name__}: {misses}")
    return results and misses == KNOWN_MISSES.get(solver.run.__name__, {})


def test_advice(solver):
    lines = []
    solver.run(solver.sizes[0], lambda board: lines.append(str(board)))
    text = "\n".join(lines + [f"Total: {len(lines)}\n"])
    run = subprocess.run([PROGRAM, "check"], input=text, capture_output=True, text=True)
    return run.returncode == 2 and not run.stdout and solver.cause in run.stderr


def main(folder):
    score = collections.Counter()
    results = [(solver, test_solver(solver, folder / solver.run.__name__, score))
               for solver in SOLVERS] + [(solver, test_advice(solver)) for solver in NO_BOARD]

    print(f"1..{len(results)}")
    for number, (solver, is_ok) in enumerate(results, 1):
        print(f"{'ok' if is_ok else 'not ok'} {number} {solver.run.__name__}")
    print(f"# Outputs: {dict(score)}")
    return not all(is_ok for _, is_ok in results)


with tempfile.TemporaryDirectory() as scratch:
    sys.exit(main(pathlib.Path(sys.argv[1] if len(sys.argv) > 1 else scratch)))
