/* The two tasks in which the program makes a board. A case is only a size, and the judge finds the bugs. */
#include "toolkit/grade/task.h"

#include <string.h>

#include "maze/bfs.h"

enum { PERCENT = 100, JITTER = 2, DEVIATIONS = 5 };

typedef struct {
    const char *name;
    int32_t rows; /* the least; a case may have a few more */
    int32_t columns;
    int32_t percent;
} Recipe;

/* What a program made: rows of symbols, each followed by a slash or the end. */
typedef struct {
    const char *text;
    Grid grid;
} Made;

static bool draw_size(Case *drawn, const Recipe *recipe, Random *random)
{
    const int32_t rows = recipe->rows + 2 * random_below(random, JITTER);
    const int32_t columns = recipe->columns + 2 * random_below(random, JITTER);
    drawn->name = recipe->name;
    drawn->given = recipe->percent;
    case_print(drawn, "%d %d", rows, columns);
    return grid_create(&drawn->maze.grid, rows, columns, TILE_FLOOR);
}

/* Inside a border, a perfect maze is a third floor from 7 by 7 on. The largest has under 400 rooms, which a
 * recursive carver in Python can bear. */
static bool draw_carve(Case *drawn, int32_t number, Random *random)
{
    static const Recipe RECIPES[CASE_COUNT] = {
        {"smallest", 7, 7, 0},   {"small", 9, 11, 0},          {"wide", 9, 21, 0},
        {"tall", 21, 9, 0},      {"very-wide", 5, 41, 0},      {"very-tall", 41, 5, 0},
        {"middling", 15, 15, 0}, {"middling-wide", 13, 27, 0}, {"middling-tall", 27, 13, 0},
        {"large", 25, 25, 0},    {"large-wide", 21, 41, 0},    {"largest", 31, 41, 0},
    };
    const bool made = draw_size(drawn, &RECIPES[number], random);
    case_print(drawn, "\n");
    return made;
}

/* In the dense fields, luck joins neither the corners nor the map. */
static bool draw_field(Case *drawn, int32_t number, Random *random)
{
    static const Recipe RECIPES[CASE_COUNT] = {
        {"no-walls", 6, 9, 0},       {"small", 5, 6, 30},         {"few-walls", 20, 30, 10},
        {"some-walls", 20, 30, 30},  {"half-walls", 20, 26, 50},  {"dense", 20, 30, 60},
        {"dense-wide", 14, 40, 65},  {"dense-tall", 40, 14, 65},  {"denser", 22, 32, 70},
        {"denser-wide", 16, 40, 75}, {"denser-tall", 40, 16, 75}, {"densest", 24, 32, 80},
    };
    const bool made = draw_size(drawn, &RECIPES[number], random);
    case_print(drawn, " %d\n", drawn->given);
    return made;
}

static bool refuse(Message *reason, Message why)
{
    *reason = why;
    return false;
}

static bool read_rows(Made *made, const char *symbols, Message *reason)
{
    Grid *grid = &made->grid;
    const char *row = made->text;
    int32_t rows = 0;
    for (; *row != '\0'; rows++) {
        const size_t size = strspn(row, symbols);
        if (row[size] != '/' && row[size] != '\0') {
            const int bytes = (int)(utf8_skip(row + size, 1) - (row + size));
            return refuse(reason, message_of("row %d holds '%.*s', but rows are made of %s and joined by /",
                                             rows, bytes, row + size, symbols));
        }
        if (size != (size_t)grid->columns) {
            return refuse(reason, message_of("row %d has %d cells, not %d", rows, (int)size, grid->columns));
        }
        for (Cell cell = {rows, 0}; grid_contains(grid, cell); cell.column++) {
            grid_set(grid, cell, row[cell.column] == '#' ? TILE_WALL : TILE_FLOOR);
        }
        row += size + (row[size] == '/');
    }
    return rows == grid->rows || refuse(reason, message_of("it has %d rows, not %d", rows, grid->rows));
}

static int32_t count_of(const Made *made, char symbol)
{
    int32_t count = 0;
    for (const char *at = strchr(made->text, symbol); at != NULL; at = strchr(at + 1, symbol)) {
        count++;
    }
    return count;
}

static bool has(const Made *made, char symbol, int32_t wanted, Message *reason)
{
    const int32_t count = count_of(made, symbol);
    return count == wanted || refuse(reason, message_of("it has %d of %c, not %d", count, symbol, wanted));
}

/* The symbol must be there. */
static Cell cell_of(const Made *made, char symbol)
{
    return grid_cell(&(Grid){.columns = made->grid.columns + 1},
                     (int32_t)(strchr(made->text, symbol) - made->text));
}

/* Whether the player can walk to every cell that holds one of the symbols. */
static bool reaches(const Made *made, const char *symbols, Message *reason)
{
    const Cell player = cell_of(made, '@');
    Distances walk;
    if (!distances_measure(&walk, &made->grid, &player, 1)) {
        return refuse(reason, message_of("out of memory"));
    }
    bool reached = true;
    for (int32_t i = 0; reached && i < grid_area(&made->grid); i++) {
        const Cell cell = grid_cell(&made->grid, i);
        const char symbol = made->text[i + cell.row];
        reached = strchr(symbols, symbol) == NULL || distances_at(&walk, cell) != UNREACHED ||
                  refuse(reason,
                         message_of("the '%c' at (%d, %d) is cut off from @", symbol, cell.row, cell.column));
    }
    distances_free(&walk);
    return reached;
}

/* Floor that hangs together is a tree if it has one passage fewer than cells. */
static bool is_perfect(const Case *asked, const Made *made, Message *reason)
{
    const Grid *grid = &made->grid;
    const int32_t area = grid_area(&asked->maze.grid);
    const int32_t floor = area - count_of(made, '#');
    int32_t loops = 1 - floor;
    for (int32_t i = 0; i < area; i++) {
        const Cell cell = grid_cell(grid, i);
        loops += grid_is_floor(grid, cell) * (grid_is_floor(grid, cell_step(cell, DIRECTION_RIGHT)) +
                                              grid_is_floor(grid, cell_step(cell, DIRECTION_DOWN)));
    }
    return has(made, '@', 1, reason) && has(made, 'C', 2, reason) && reaches(made, ".C", reason) &&
           (loops == 0 || refuse(reason, message_of("it has %d loop%s, and a perfect maze has none", loops,
                                                    loops == 1 ? "" : "s"))) &&
           (3 * floor >= area ||
            refuse(reason, message_of("only %d of its %d cells are floor, less than a third", floor, area)));
}

/* Allows for chance, to five standard deviations, and for two corridors opened from corner to corner. */
static bool has_share_of_walls(const Made *made, int32_t percent, Message *reason)
{
    const int32_t area = grid_area(&made->grid);
    const int32_t corridors = 2 * (made->grid.rows + made->grid.columns);
    const int32_t walls = count_of(made, '#');
    int32_t chance = 1;
    while (chance * chance <
           DEVIATIONS * DEVIATIONS * area * percent * (PERCENT - percent) / PERCENT / PERCENT) {
        chance++;
    }
    *reason = message_of("%d%% of it is wall, not about %d%%", walls * PERCENT / area, percent);
    return walls <= area * percent / PERCENT + chance &&
           walls >= (area - corridors) * percent / PERCENT - chance;
}

static bool is_field(const Case *asked, const Made *made, Message *reason)
{
    const Cell corner = {made->grid.rows - 1, made->grid.columns - 1};
    return has(made, '@', 1, reason) && has(made, 'E', 1, reason) && has(made, 'M', 1, reason) &&
           (made->text[0] == '@' || refuse(reason, message_of("@ is not at the top left"))) &&
           (cell_equal(cell_of(made, 'E'), corner) ||
            refuse(reason, message_of("E is not at the bottom right"))) &&
           reaches(made, "E", reason) && reaches(made, "M", reason) &&
           has_share_of_walls(made, asked->given, reason);
}

static bool judge_board(const Case *asked, const char *answer, const char *symbols,
                        bool (*is_good)(const Case *, const Made *, Message *), Message *reason)
{
    Made made = {.text = answer};
    if (!grid_copy(&made.grid, &asked->maze.grid)) {
        return refuse(reason, message_of("out of memory"));
    }
    const bool right = read_rows(&made, symbols, reason) && is_good(asked, &made, reason);
    grid_free(&made.grid);
    return right;
}

static bool carve_is_right(const Case *asked, const char *answer, Message *reason)
{
    return judge_board(asked, answer, "#.@C", is_perfect, reason);
}

static bool field_is_right(const Case *asked, const char *answer, Message *reason)
{
    return judge_board(asked, answer, "#.@EM", is_field, reason);
}

const Task CARVE_TASK = {"carve", draw_carve, carve_is_right};
const Task FIELD_TASK = {"field", draw_field, field_is_right};
