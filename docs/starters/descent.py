"""A way down a Descent maze.

Fill in compute_path, and try it:

    mazetool grade --task descent -- python3 descent.py

You may print what you like. Only the last line with "Answer:" counts.
"""

from typing import Any

Cell = tuple[int, int]  # (x, y): x is the row and y the column
End = list[list[Any]]  # two pairs of a label and a number


def compute_path(maze: str, src: End, dest: End) -> list[Cell]:
    """The cells from source to destination, both included, or [].

    maze is the rows of a square, joined end to end. Only G is open; R and Y
    are not. A move goes one row down: to the left, straight or to the right.
    src is [["source_x : ", x], ["source_y : ", y]], and dest is alike.
    """
    raise NotImplementedError


def main() -> None:
    _, sx, sy, dx, dy = map(int, input().split())
    src: End = [["source_x : ", sx], ["source_y : ", sy]]
    dest: End = [["destin_x : ", dx], ["destin_y : ", dy]]
    print("Answer:", compute_path(input(), src, dest))


if __name__ == "__main__":
    main()
