"""A field of scattered walls that can be crossed.

Fill in make_field, and try it:

    mazetool grade --task field -- python3 field.py

You may print what you like. Only the last line with "Answer:" counts.
"""


def make_field(rows: int, columns: int, percent: int) -> list[list[str]]:
    """A grid of # (wall) and . (floor), with about that share of walls.

    @ is at the top left, E at the bottom right and one M anywhere else, and
    @ can walk to both. With up to 80 percent of walls, luck will not do it.
    """
    raise NotImplementedError


def main() -> None:
    rows, columns, percent = map(int, input().split())
    grid = make_field(rows, columns, percent)
    print("Answer:", "/".join("".join(row) for row in grid))


if __name__ == "__main__":
    main()
