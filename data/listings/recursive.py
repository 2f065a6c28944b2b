"""N queens, by recursion."""

N = 8

# The row of each column's queen.
queen = [0] * N


def print_board() -> None:
    """Prints the rows, from 1."""
    print(*(row + 1 for row in queen))


def attack(row: int, col: int) -> bool:
    for c in range(col):
        r = queen[c]
        if row == r:
            return True
        if abs(row - r) == abs(col - c):
            return True
    return False


def decide_position(col: int) -> None:
    for row in range(N):
        if not attack(row, col):
            queen[col] = row
            if col == N - 1:
                print_board()
            else:
                decide_position(col + 1)


decide_position(0)
