"""A shortest path through a maze.

Fill in shortest_path, and try it:

    mazetool grade --task shortest -- python3 shortest.py

You may print what you like. Only the last line with "Answer:" counts.
"""

from __future__ import annotations

Cell = tuple[int, int]  # (row, column), from (0, 0) at the top left


class Maze:
    """Rows of # (wall) and floor, with the start S and the goal E."""

    def __init__(self, rows: list[str]) -> None:
        self.rows = rows
        self.start = self.find("S")
        self.goal = self.find("E")

    def find(self, mark: str) -> Cell:
        return divmod("".join(self.rows).index(mark), len(self.rows[0]))


def shortest_path(maze: Maze) -> list[Cell] | None:
    """The cells from start to goal, both included, or None.

    A move goes left, up, right or down. The maze may have no border.
    """
    raise NotImplementedError


def main() -> None:
    rows, _ = map(int, input().split())
    maze = Maze([input() for _ in range(rows)])
    print("Answer:", shortest_path(maze))


if __name__ == "__main__":
    main()
