"""Small solvers with the mistakes that students make, all model-written.

Each gets the board's size and a function that prints one list or grid. The decorator gives the
cause that Check should name, or None for a mistake that has no name and must not get another's.
"""

import collections
import itertools
import random

Solver = collections.namedtuple("Solver", "run cause sizes")
SOLVERS = []


def mistake(cause, sizes=(4, 5, 6, 7, 8)):
    def register(function):
        SOLVERS.append(Solver(function, cause, sizes))
        return function
    return register


def is_safe(queens, k, position):
    for i in range(k):
        if queens[i] == position or abs(queens[i] - position) == k - i:
            return False
    return True


def backtrack(n, show, safe=is_safe, positions=None, start=()):
    """The usual recursion over one array. It stops when show returns something true."""
    queens = list(start) + [0] * (n - len(start))

    def place(k):
        if k == n:
            return show(queens)
        for position in positions(k) if positions else range(n):
            if safe(queens, k, position):
                queens[k] = position
                if place(k + 1):
                    return True

    place(len(start))


def and_stop(show):
    return lambda board: show(board) or True


def grid_is_safe(board, row, col, steps=(-1, 0, 1)):
    for step in steps:
        r, c = row - 1, col + step
        while r >= 0 and 0 <= c < len(board):
            if board[r][c]:
                return False
            r, c = r - 1, c + step
    return True


def fill_grid(n, show, safe=grid_is_safe, undo=True):
    """The usual recursion over a matrix."""
    board = [[0] * n for _ in range(n)]

    def place(row):
        if row == n:
            return show(board)
        for col in range(n):
            if safe(board, row, col):
                board[row][col] = 1
                if place(row + 1):
                    return True
                if undo:
                    board[row][col] = 0

    place(0)


def use_flags(n, show, keys, kept=()):
    """The usual recursion with a set for each kind of line. Those in kept are not undone."""
    used = [set() for _ in keys]

    def place(queens):
        if len(queens) == n:
            return show(queens)
        for col in range(n):
            lines = [key(len(queens), col) for key in keys]
            if any(line in flags for line, flags in zip(lines, used)):
                continue
            for line, flags in zip(lines, used):
                flags.add(line)
            place(queens + [col])
            for i, (line, flags) in enumerate(zip(lines, used)):
                if i not in kept:
                    flags.remove(line)

    place([])


COLUMN, SUM, DIFFERENCE = (lambda r, c: c), (lambda r, c: r + c), (lambda r, c: r - c)


# The safety test

def without_abs(q, k, p):
    return all(q[i] != p and q[i] - p != k - i for i in range(k))


@mistake("one-diagonal")
def forgets_abs(n, show):
    backtrack(n, show, without_abs)


@mistake("one-diagonal", sizes=(8, 10))
def forgets_abs_and_wants_one_answer(n, show):
    backtrack(n, and_stop(show),
              lambda q, k, p: all(q[i] != p and p - q[i] != k - i for i in range(k)))


@mistake("one-diagonal")
def forgets_abs_and_conses(n, show):
    def queens(k):
        if k == 0:
            return [[]]
        return [[p] + rest for rest in queens(k - 1) for p in range(n)
                if all(p != q and p - q != d for d, q in enumerate(rest, 1))]

    for board in queens(n):
        show(board)


@mistake("one-diagonal")
def scans_up_left_only(n, show):
    fill_grid(n, show, lambda board, row, col: grid_is_safe(board, row, col, (-1, 0)))


@mistake("one-diagonal")
def flags_one_diagonal_twice(n, show):
    use_flags(n, show, [COLUMN, DIFFERENCE, lambda r, c: c - r + n])


@mistake("one-diagonal")
def filters_permutations_by_sums_into_a_set(n, show):
    found = {p for p in itertools.permutations(range(n))
             if len({p[i] + i for i in range(n)}) == n}
    for board in found:
        show(list(board))


@mistake("no-diagonals", sizes=(4, 5, 6))
def compares_with_a_negative_distance(n, show):
    backtrack(n, show,
              lambda q, k, p: all(q[i] != p and abs(q[i] - p) != i - k for i in range(k)))


@mistake("no-line-test", sizes=(4, 5, 6))
def tests_diagonals_only(n, show):
    backtrack(n, show, lambda q, k, p: all(abs(q[i] - p) != k - i for i in range(k)))


@mistake("no-line-test", sizes=(4, 5, 6))
def scans_its_own_row_for_the_column(n, show):
    fill_grid(n, show, lambda board, row, col:
              not any(board[row]) and grid_is_safe(board, row, col, (-1, 1)))


@mistake("no-line-test", sizes=(4, 5, 6))
def flags_the_row_for_the_column(n, show):
    use_flags(n, show, [lambda r, c: r, SUM, DIFFERENCE])


@mistake("neighbour-only", sizes=(4, 5, 6))
def tests_the_previous_queen(n, show):
    backtrack(n, show, lambda q, k, p: k == 0 or abs(q[k - 1] - p) > 1)


@mistake("neighbour-only", sizes=(5, 6, 7))
def filters_permutations_by_neighbours(n, show):
    for p in itertools.permutations(range(n)):
        if all(abs(p[i] - p[i + 1]) != 1 for i in range(n - 1)):
            show(list(p))


def from_one(q, k, p):
    return all(q[i] != p and abs(q[i] - p) != k - i for i in range(1, k))


@mistake("first-queen-untested")
def safety_loop_starts_at_one(n, show):
    backtrack(n, show, from_one)


@mistake("first-queen-untested", sizes=(7, 8))
def safety_loop_starts_at_one_and_wants_one_answer(n, show):
    backtrack(n, and_stop(show), from_one)


@mistake("first-queen-untested")
def counts_down_to_one(n, show):
    backtrack(n, show, lambda q, k, p:
              p not in q[:k] and all(abs(q[i] - p) != k - i for i in range(k - 1, 0, -1)))


@mistake("previous-queen-untested", sizes=(4, 5, 6, 7))
def safety_loop_ends_early(n, show):
    backtrack(n, show,
              lambda q, k, p: all(q[i] != p and abs(q[i] - p) != k - i for i in range(k - 1)))


@mistake("previous-queen-untested")
def pairs_start_two_apart(n, show):
    for p in itertools.permutations(range(n)):
        if all(abs(p[i] - p[j]) != j - i for i in range(n) for j in range(i + 2, n)):
            show(list(p))


@mistake("only-first-queen-tested", sizes=(4, 5, 6))
def returns_from_the_safety_loop(n, show):
    def safe(q, k, p):
        for i in range(k):
            if q[i] == p or abs(q[i] - p) == k - i:
                return False
            else:
                return True
        return True

    backtrack(n, show, safe)


# The loops

@mistake("one-past-the-edge")
def loops_to_n_inclusive(n, show):
    backtrack(n, show, positions=lambda k: range(n + 1))


@mistake("one-past-the-edge")
def stack_moves_past_the_edge(n, show):
    stack, position = [], 0
    while stack or position <= n:
        if position > n:
            position = stack.pop() + 1
        elif not is_safe(stack, len(stack), position):
            position += 1
        elif len(stack) == n - 1:
            show(stack + [position])
            position += 1
        else:
            stack.append(position)
            position = 0


@mistake("last-line-skipped")
def finishes_one_queen_early(n, show):
    queens = [-1] * n

    def place(k):
        if k == n - 1:
            return show(queens)
        for position in range(n):
            if is_safe(queens, k, position):
                queens[k] = position
                place(k + 1)

    place(0)


@mistake("last-line-skipped")
def finishes_early_over_zeros(n, show):
    backtrack(n - 1, lambda queens: show(queens + [0]), positions=lambda k: range(n))


@mistake("last-square-skipped", sizes=(5, 7, 8))
def first_loop_ends_early(n, show):
    for first in range(n - 1):
        backtrack(n, show, start=[first])


@mistake("first-queen-fixed", sizes=(5, 7, 8, 9))
def starts_with_a_queen_placed(n, show):
    backtrack(n, show, start=[1])


@mistake("first-queen-fixed", sizes=(5, 7, 8))
def starts_in_the_middle(n, show):
    backtrack(n, show, start=[n // 2])


@mistake("stopped-early", sizes=(5, 7, 8))
def starts_at_the_second_queen(n, show):
    backtrack(n, show, start=[0])


@mistake("stopped-early")
def returns_at_the_first_solution(n, show):
    fill_grid(n, and_stop(show))


@mistake("stopped-early", sizes=(8, 9))
def has_room_for_twenty(n, show):
    count = itertools.count(1)
    backtrack(n, lambda queens: show(queens) or next(count) == 20)


@mistake("mirror-half", sizes=(7, 8, 9))
def forgets_to_mirror(n, show):
    backtrack(n, show, positions=lambda k: range(n if k else n // 2))


@mistake("one-per-class", sizes=(5, 7, 8))
def drops_symmetric_boards(n, show):
    seen = set()

    def show_if_new(queens):
        board = tuple(queens)
        if board not in seen:
            show(queens)
        for _ in range(4):
            board = tuple(n - 1 - board.index(i) for i in range(n))
            seen.update([board, board[::-1]])

    backtrack(n, show_if_new)


# The state

@mistake("not-cleared")
def draws_on_a_grid_that_it_never_clears(n, show):
    board = [[0] * n for _ in range(n)]

    def safe_and_mark(queens, k, position):
        board[k][position] |= is_safe(queens, k, position)
        return is_safe(queens, k, position)

    backtrack(n, lambda queens: show(board), safe_and_mark)


@mistake("not-cleared", sizes=(4, 6, 8))
def never_clears_and_wants_one_answer(n, show):
    draws_on_a_grid_that_it_never_clears(n, lambda board: show(board) or True)


@mistake("not-cleared")
def prints_through_a_buffer_that_it_never_clears(n, show):
    board = [[0] * n for _ in range(n)]

    def draw(queens):
        for row, col in enumerate(queens):
            board[row][col] = 1
        show(board)

    backtrack(n, draw)


@mistake("same-board")
def stores_the_array_itself(n, show):
    found = []
    backtrack(n, found.append)
    for board in found:
        show(board)


@mistake("same-board")
def stores_an_array_that_holds_each_try(n, show):
    queens, found = [0] * n, []

    def place(k):
        if k == n:
            return found.append(queens)
        for queens[k] in range(n):
            if is_safe(queens, k, queens[k]):
                place(k + 1)

    place(0)
    for board in found:
        show(board)


@mistake("same-board")
def stores_a_shallow_copy_of_the_grid(n, show):
    found = []
    fill_grid(n, lambda board: found.append(board[:]))
    for board in found:
        show(board)


# Mistakes that have no name

@mistake(None, sizes=(5, 7, 8))
def flags_the_absolute_difference(n, show):
    use_flags(n, show, [COLUMN, SUM, lambda r, c: r - c if r > 1 else abs(r - c)])


@mistake(None, sizes=(7,))
def wraps_the_diagonals_around(n, show):
    use_flags(n, show, [COLUMN, lambda r, c: (r + c) % n, lambda r, c: (r - c) % n])


@mistake(None, sizes=(5, 6, 7, 8))
def scan_stops_short_of_the_left_edge(n, show):
    fill_grid(n, show, lambda board, row, col:
              not any(line[col] for line in board)
              and grid_is_safe([[0] + line[1:] for line in board], row, col))


@mistake(None, sizes=(4, 5))
def joins_its_tests_with_and(n, show):
    backtrack(n, show, lambda q, k, p:
              not any(q[i] == p and abs(q[i] - p) == k - i for i in range(k)))


@mistake(None)
def accepts_anything_and_wants_one_answer(n, show):
    backtrack(n, and_stop(show), lambda q, k, p: True)


@mistake(None)
def prints_only_the_main_diagonal(n, show):
    """With no diagonal test at all, the first answer would be the same."""
    backtrack(n, and_stop(show), without_abs)


@mistake(None)
def never_tests_the_last_queen(n, show):
    backtrack(n, show, lambda q, k, p: k == n - 1 or is_safe(q, k, p))


@mistake(None, sizes=(5, 7, 8))
def first_loop_starts_at_one(n, show):
    backtrack(n, show, positions=lambda k: range(k == 0, n))


@mistake(None, sizes=(5, 7, 8))
def stops_once_for_each_first_queen(n, show):
    for first in range(n):
        backtrack(n, and_stop(show), start=[first])


@mistake(None)
def prints_each_board_twice(n, show):
    backtrack(n, lambda queens: show(queens) or show(queens))


@mistake(None)
def searches_again_for_each_answer(n, show):
    for _ in range(3):
        backtrack(n, and_stop(show))


@mistake(None, sizes=(6, 7, 8))
def shuffles_until_it_has_three(n, show):
    chance, queens = random.Random(n), list(range(n))
    for _ in range(3):
        chance.shuffle(queens)
        while not all(is_safe(queens, k, queens[k]) for k in range(n)):
            chance.shuffle(queens)
        show(queens)


# Mistakes that leave no board. In place of a cause stand words that the advice must have.

NO_BOARD = []


def prints_no_board(advice):
    return lambda function: NO_BOARD.append(Solver(function, advice, (8,))) or function


@prints_no_board("not undone")
def never_undoes_its_flags(n, show):
    use_flags(n, show, [COLUMN, SUM, DIFFERENCE], kept=(0, 1, 2))


@prints_no_board("not undone")
def never_undoes_one_diagonal(n, show):
    use_flags(n, show, [COLUMN, SUM, DIFFERENCE], kept=(2,))


@prints_no_board("not undone")
def never_takes_a_queen_off(n, show):
    fill_grid(n, show, undo=False)


@prints_no_board("early return")
def returns_the_first_recursive_call(n, show):
    def place(queens):
        if len(queens) == n:
            return show(queens)
        for position in range(n):
            if is_safe(queens, len(queens), position):
                return place(queens + [position])

    place([])


@prints_no_board("Store a copy")
def stores_the_stack_itself(n, show):
    stack, found = [], []

    def place():
        if len(stack) == n:
            found.append(stack)
        for position in range(n):
            if is_safe(stack, len(stack), position):
                stack.append(position)
                place()
                stack.pop()

    place()
    for board in found:
        show(board)
