"""The number of a maze's solutions.

Fill in count_solutions, and try it:

    mazetool grade --task count -- python3 count.py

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


def count_solutions(maze: Maze) -> int:
    """How many paths lead from start to goal, with no cell twice.

    A move goes left, up, right or down. The maze may have no border.
    """
    raise NotImplementedError


def main() -> None:
    rows, _ = map(int, input().split())
    maze = Maze([input() for _ in range(rows)])
    print("Answer:", count_solutions(maze))


if __name__ == "__main__":
    main()
