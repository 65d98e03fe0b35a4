#include "bench/queries/rival.h"

#include <stdio.h>
#include <string.h>

enum { LINE_SIZE = GRID_MAX_SIDE + 3, DECIMAL = 10 };

/* The next whole number in the text, which moves past it. */
static int32_t next_number(char **text)
{
    return (int32_t)strtol(*text + strcspn(*text, "0123456789"), text, DECIMAL);
}

/* 0 if the line holds no number that could be a side. */
static int32_t read_header_line(FILE *file)
{
    char line[LINE_SIZE];
    char *rest = fgets(line, sizeof line, file);
    const int32_t side = rest == NULL ? 0 : next_number(&rest);
    return side > 0 && side <= GRID_MAX_SIDE ? side : 0;
}

/* A Moving AI map: "type", "height", "width" and "map", then the rows. */
static bool read_map(Grid *grid, FILE *file)
{
    read_header_line(file);
    const int32_t rows = read_header_line(file);
    const int32_t columns = read_header_line(file);
    read_header_line(file);
    if (rows == 0 || columns == 0 || !grid_create(grid, rows, columns, TILE_WALL)) {
        return false;
    }
    char line[LINE_SIZE];
    for (int32_t row = 0; row < rows; row++) {
        if (fgets(line, sizeof line, file) == NULL || strlen(line) < (size_t)columns) {
            return false;
        }
        for (int32_t column = 0; column < columns; column++) {
            const bool floor = line[column] == '.' || line[column] == 'G' || line[column] == 'S';
            grid_set(grid, (Cell){row, column}, floor ? TILE_FLOOR : TILE_WALL);
        }
    }
    return true;
}

static Cell next_cell(char **text)
{
    const int32_t row = next_number(text);
    return (Cell){row, next_number(text)};
}

static bool answer_queries(const Grid *grid, FILE *file)
{
    Rival *rival = rival_create(grid);
    if (rival == NULL) {
        return false;
    }
    char line[LINE_SIZE];
    for (char *rest; (rest = fgets(line, sizeof line, file)) != NULL;) {
        const Cell from = next_cell(&rest);
        const Cell to = next_cell(&rest);
        const bool on_floor = grid_is_floor(grid, from) && grid_is_floor(grid, to);
        const int32_t moves = on_floor ? rival_moves(rival, from, to) : UNREACHED;
        if (moves == UNREACHED) {
            puts("none");
        } else {
            printf("%d\n", moves + 1);
        }
    }
    rival_free(rival);
    return true;
}

int main(int argc, char **argv)
{
    FILE *map = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *queries = argc == 3 ? fopen(argv[2], "r") : NULL;
    Grid grid = {0};
    const bool answered =
        map != NULL && queries != NULL && read_map(&grid, map) && answer_queries(&grid, queries);
    if (!answered) {
        fprintf(stderr, "%s needs a Moving AI map and a file of queries\n", argv[0]);
    }
    grid_free(&grid);
    if (map != NULL) {
        fclose(map);
    }
    if (queries != NULL) {
        fclose(queries);
    }
    return answered ? EXIT_SUCCESS : EXIT_FAILURE;
}
