"""What fills in the starters, by the methods as taught. $BUG plants a bug."""
from __future__ import annotations

import os
import random
from collections import deque
from collections.abc import Iterator
from typing import Any

Cell = tuple[int, int]
BUG = os.environ.get("BUG", "")


def around(grid: Any, cell: Cell, step: int = 1) -> list[Cell]:
    r, c = cell
    near = [(r, c - step), (r - step, c), (r, c + step), (r + step, c)]
    if BUG == "corners":
        near += [(r + y, c + x) for y in (-1, 1) for x in (-1, 1)]
    low = -1 if BUG == "minus-one" else 0
    return [(y, x) for y, x in near
            if low <= y < len(grid) and low <= x < len(grid[0])]


def solutions(maze: Any, path: list[Cell],
              marked: set[Cell]) -> Iterator[list[Cell]]:
    if path[-1] == maze.goal:
        yield path
        return
    marked.add(path[-1])
    for r, c in around(maze.rows, path[-1]):
        if maze.rows[r][c] != "#" and (r, c) not in marked:
            yield from solutions(maze, path + [(r, c)], marked)
    if BUG != "never-unmarks":
        marked.remove(path[-1])


def every(maze: Any) -> list[list[Cell]]:
    found = list(solutions(maze, [maze.start], set()))
    return found[:1] if BUG == "first" else found


def shortest_path(maze: Any) -> list[Cell] | None:
    nothing = [maze.start] if BUG == "never-none" else None
    path = min(every(maze), key=len, default=nothing)
    return [(c, r) for r, c in path or []] if BUG == "swapped" else path


def cheapest_path(maze: Any) -> list[Cell] | None:
    def rank(path: list[Cell]) -> list[int]:
        if BUG == "greedy":
            return [abs(r - maze.goal[0]) + abs(c - maze.goal[1])
                    for r, c in path]
        cost = sum(map(maze.cost, path[1:]))
        return [len(path) if BUG == "breadth-first" else 0, cost]
    paths = every(maze)
    return min(paths, key=rank) if paths else None


def can_be_solved_maxlen(M: Any, k: int) -> bool:
    assert M.free_neighbors(M.start) == [
        (r, c) for r, c in around(M.rows, M.start) if M.rows[r][c] != "#"]
    return any(len(path) - (BUG == "moves") <= k for path in every(M))


def count_solutions(maze: Any) -> int:
    return len(every(maze))


def compute_path(maze: str, src: Any, dest: Any) -> list[Cell]:
    size = int(len(maze) ** .5)
    queue = deque([[(src[0][1], src[1][1])]])
    while queue:
        path = queue.popleft()
        x, y = path[-1]
        if x == dest[0][1] and (y == dest[1][1] or BUG == "any-end"):
            return path
        for below in y - 1, y, y + 1:
            below = below % size if BUG == "wraps" else below
            if x + 1 < size and 0 <= below < size:
                colour = maze[(x + 1) * size + below]
                if colour in ("GY" if BUG == "yellow" else "G"):
                    queue.append(path + [(x + 1, below)])
    return []


def fill(grid: list[list[str]], row: int, column: int) -> int:
    symbol, grid[row][column] = grid[row][column], " "
    return 1 + sum(fill(grid, r, c) for r, c in around(grid, (row, column))
                   if grid[r][c] == symbol)


def carve(rows: int, columns: int) -> list[list[str]]:
    grid = [["#"] * columns for _ in range(rows)]

    def dig(r: int, c: int) -> None:
        grid[r][c] = "."
        rooms = around(grid, (r, c), 2)
        for y, x in random.sample(rooms, len(rooms)):
            if grid[y][x] == "#":
                grid[(r + y) // 2][(c + x) // 2] = "."
                dig(y, x)
    dig(1, 1)
    if BUG == "loop":
        grid[1][2] = grid[2][1] = grid[2][3] = grid[3][2] = "."
    grid[0][0] = "." if BUG == "cut-off" else "#"
    grid[1][1], grid[1][3], grid[3][1] = "@", "C", "C"
    return grid


def make_field(rows: int, columns: int, percent: int) -> list[list[str]]:
    grid = [["#" if random.randrange(100) < percent else "."
             for _ in range(columns)] for _ in range(rows)]
    if BUG != "no-guarantee":
        grid[0] = ["."] * columns
        for row in grid:
            row[-1] = "."
    grid[0][0], grid[-1][-1] = "@", "E"
    grid[0][-1] = "." if BUG == "no-map" else "M"
    return grid
