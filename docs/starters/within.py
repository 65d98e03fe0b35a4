"""Whether a maze has a solution that is short enough.

Fill in can_be_solved_maxlen, and try it:

    mazetool grade --task within -- python3 within.py

You may print what you like. Only the last line with "Answer:" counts.
"""

Cell = tuple[int, int]  # (row, column), from (0, 0) at the top left


class Maze:
    """Rows of # (wall) and floor, with the start S and the goal E."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.start = self.find("S")
        self.goal = self.find("E")

    def find(self, mark: str) -> Cell:
        return divmod("".join(self.rows).index(mark), len(self.rows[0]))

    def free_neighbors(self, p: Cell) -> list[Cell]:
        """The floor to the left of p, above it, to its right and below."""
        r, c = p
        return [(y, x)
                for y, x in [(r, c - 1), (r - 1, c), (r, c + 1), (r + 1, c)]
                if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] != "#"]


def can_be_solved_maxlen(M: Maze, k: int) -> bool:
    """Whether a path from M.start to M.goal has at most k cells.

    Both ends count.
    """
    raise NotImplementedError


def main() -> None:
    rows, _, k = map(int, input().split())
    maze = Maze([input() for _ in range(rows)])
    print("Answer:", can_be_solved_maxlen(maze, k))


if __name__ == "__main__":
    main()
