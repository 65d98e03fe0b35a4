"""A perfect maze.

Fill in carve, and try it:

    mazetool grade --task carve -- python3 carve.py

You may print what you like. Only the last line with "Answer:" counts.
"""


def carve(rows: int, columns: int) -> list[list[str]]:
    """A grid of # (wall) and . (floor), whose sides are both odd.

    Exactly one path joins any two cells of floor, and at least a third of
    the grid is floor. One cell of floor holds @ instead, and two hold C.
    """
    raise NotImplementedError


def main() -> None:
    rows, columns = map(int, input().split())
    grid = carve(rows, columns)
    print("Answer:", "/".join("".join(row) for row in grid))


if __name__ == "__main__":
    main()
