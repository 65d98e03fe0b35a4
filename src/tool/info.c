/* mazetool info: how a maze file was read. */
#include "base/array.h"
#include "maze/bfs.h"
#include "tool/tool.h"
#include "toolkit/read.h"

enum { GOALS_SHOWN = 16 };

static void print_places(const char *key, const Maze *maze, const Cell *squares, int32_t count)
{
    printf("%s: %s", key, count == 0 ? "none" : "");
    for (int32_t i = 0; i < min_int(count, GOALS_SHOWN); i++) {
        fputs(i == 0 ? "" : ", ", stdout);
        position_write(stdout, maze, (Notation){0}, squares[i]);
    }
    if (count > GOALS_SHOWN) {
        printf(" and %d more", count - GOALS_SHOWN);
    }
    putchar('\n');
}

static bool print_info(const MazeFile *file, Failure *failure)
{
    const Maze *maze = &file->maze;
    RegionScan scan;
    if (!region_scan_begin(&scan, &maze->grid, REGIONS_OF_FLOOR)) {
        return FAIL_NO_MEMORY(failure);
    }
    RegionStep step;
    while (region_scan_step(&scan, &step)) {
        /* Only the final count matters. */
    }
    printf("format: %s\nrows: %d\ncolumns: %d\nunit: %s\nregions: %d\n", maze_family_name(file->family),
           maze_place_rows(maze), maze_place_columns(maze), maze->in_rooms ? "rooms" : "squares",
           scan.region_count);
    region_scan_free(&scan);
    print_places("start", maze, &maze->start, cell_exists(maze->start));
    print_places("goals", maze, maze->goals.cells, maze->goals.count);
    if (maze->costs != NULL) {
        printf("costly squares: %d\n", maze_costly_squares(maze));
    }
    if (file->has_other_lines) {
        printf("lines: %d-%d\n", file->first_line, file->last_line);
    }
    if (file->missing_ends.text[0] != '\0') {
        printf("note: %s\n", file->missing_ends.text);
    }
    return true;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    MazeFlags maze = {0};
    const Flag flags[] = {MAZE_READING_FLAGS(&maze.reading), MAZE_END_FLAGS(&maze)};
    MazeFile file;
    if (!flags_read(flags, COUNT_OF(flags), words, count, &maze.file, failure) ||
        !maze_flags_load(&maze, &file, failure)) {
        return EXIT_ERROR;
    }
    const bool printed =
        maze_flags_move_ends(&maze, (Notation){0}, &file, failure) && print_info(&file, failure);
    maze_free(&file.maze);
    return printed ? EXIT_YES : EXIT_ERROR;
}

const ToolCommand INFO_COMMAND = {
    .name = "info",
    .summary = "say how a maze file is read",
    .help = "mazetool info FILE [--wall CHARS] [--start CHAR] [--goal CHAR] [--lines FIRST-LAST]\n"
            "                   [--indent N] [--pitch N] [--from R,C] [--to R,C] [--cheapest]\n"
            "  Prints the file's format, size, regions of floor, start and goals. FILE is a character grid,\n"
            "  a 0/1 matrix, line art, a list, hex walls, a Moving AI map or a PNG; - is standard input.\n"
            "  --wall CHARS        the characters that are walls; all others are floor or marks\n"
            "  --start, --goal C   the character that marks that end\n"
            "  --lines FIRST-LAST  the lines that are the maze, counted from 1\n"
            "  --indent N          the characters before each row that are no part of it\n"
            "  --pitch N           the characters from one square to the next\n"
            "  --cheapest          digits are the costs of floor\n"
            "  Example: mazetool info maze.txt --wall X\n",
    .run = run,
};
