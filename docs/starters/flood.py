"""The size of a flood fill.

Fill in fill, and try it:

    mazetool grade --task flood -- python3 flood.py

You may print what you like. Only the last line with "Answer:" counts.
"""


def fill(grid: list[list[str]], row: int, column: int) -> int:
    """How many cells a fill at (row, column) paints.

    The grid holds . and _. A fill paints that cell, and spreads left, up,
    right and down over cells with the same symbol.
    """
    raise NotImplementedError


def main() -> None:
    rows, _, row, column = map(int, input().split())
    grid = [list(input()) for _ in range(rows)]
    print("Answer:", fill(grid, row, column))


if __name__ == "__main__":
    main()
