#include "engine/levels/puzzle/sketch.h"

#include "base/array.h"

enum { WALL_PERMILLE = 240, PIECE_PERMILLE = 300 };
enum { SMALLEST_POOL = 3, LARGEST_POOL = 7, WATER_PERMILLE = 500, SHORTEST_WALL = 2, LONGEST_WALL = 4 };
enum { ENDS = 2 };

static int32_t piece_count(const Puzzle *puzzle)
{
    return ENDS + puzzle->coin_count + puzzle->hunter_count;
}

static Cell *piece_at(Puzzle *puzzle, int32_t piece)
{
    if (piece < ENDS) {
        return piece == 0 ? &puzzle->player : &puzzle->exit;
    }
    piece -= ENDS;
    return piece < puzzle->coin_count ? &puzzle->coins[piece]
                                      : &puzzle->hunters[piece - puzzle->coin_count].cell;
}

static int32_t neighbours(const Puzzle *puzzle, Cell cell, Tile tile)
{
    const Grid frame = {puzzle->rows, puzzle->columns, NULL};
    int32_t count = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Cell next = cell_step(cell, direction);
        count += grid_contains(&frame, next) && puzzle_tile(puzzle, next) == tile;
    }
    return count;
}

/* Whether the cell, as wall, would be one of a square of four. */
static bool makes_lump(const Grid *grid, Cell cell)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Direction turned = (Direction)((direction + 1) % DIRECTION_COUNT);
        const Cell ahead = cell_step(cell, direction);
        const Cell corner = cell_step(ahead, turned);
        if (grid_contains(grid, corner) && grid_tile(grid, corner) == TILE_WALL &&
            grid_tile(grid, ahead) == TILE_WALL && grid_tile(grid, cell_step(cell, turned)) == TILE_WALL) {
            return true;
        }
    }
    return false;
}

bool sketch_is_lone_wall(const Puzzle *puzzle, Cell cell)
{
    return puzzle_tile(puzzle, cell) == TILE_WALL && neighbours(puzzle, cell, TILE_WALL) == 0;
}

/* Floods a row at a time, with a bit for each cell, until nothing more is reached. */
bool sketch_is_whole(const Puzzle *puzzle)
{
    uint32_t open[PUZZLE_MAX_ROWS + 2] = {0};
    uint32_t reached[PUZZLE_MAX_ROWS + 2] = {0};
    for (int32_t row = 0; row < puzzle->rows; row++) {
        for (int32_t column = 0; column < puzzle->columns; column++) {
            open[row + 1] |= (uint32_t)(puzzle->tiles[row * puzzle->columns + column] != TILE_WALL) << column;
        }
    }
    reached[puzzle->player.row + 1] = 1U << puzzle->player.column;
    uint32_t grown = 1;
    uint32_t missed = 0;
    while (grown != 0) {
        grown = 0;
        missed = 0;
        for (int32_t row = 1; row <= puzzle->rows; row++) {
            const uint32_t was = reached[row];
            reached[row] = (was | was << 1 | was >> 1 | reached[row - 1] | reached[row + 1]) & open[row];
            grown |= reached[row] ^ was;
            missed |= reached[row] ^ open[row];
        }
    }
    return missed == 0;
}

/* Short straight lines, which read as walls where scattered cells read as noise. */
static void build_walls(Grid *grid, Random *random)
{
    for (int32_t left = grid_area(grid) * WALL_PERMILLE / PERMILLE; left > 0;) {
        Cell cell = grid_random_cell(grid, random);
        const Direction direction = (Direction)random_below(random, DIRECTION_COUNT);
        int32_t length = random_between(random, SHORTEST_WALL, LONGEST_WALL);
        for (; length > 0 && grid_is_floor(grid, cell) && !makes_lump(grid, cell); length--, left--) {
            grid_set(grid, cell, TILE_WALL);
            cell = cell_step(cell, direction);
        }
    }
}

/* A short random walk leaves a blob. */
static void pour_pool(Grid *grid, Random *random)
{
    Cell cell = grid_random_cell(grid, random);
    for (int32_t left = random_between(random, SMALLEST_POOL, LARGEST_POOL); left > 0;) {
        const Cell next = cell_step(cell, (Direction)random_below(random, DIRECTION_COUNT));
        if (grid_contains(grid, next)) {
            cell = next;
            left -= grid_tile(grid, cell) != TILE_WATER;
            grid_set(grid, cell, TILE_WATER);
        }
    }
}

static void place_pieces(Puzzle *puzzle, const PuzzleTier *tier, Random *random)
{
    const Grid grid = puzzle_grid(puzzle);
    puzzle->pots = tier->pots;
    puzzle->coin_count = tier->coins;
    puzzle->hunter_count = tier->zombies + tier->runners;
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        puzzle->hunters[i].kind = i < tier->zombies ? HUNTER_ZOMBIE : HUNTER_RUNNER;
    }
    int32_t order[COUNT_OF(puzzle->tiles)];
    for (int32_t i = 0; i < grid_area(&grid); i++) {
        order[i] = i;
    }
    random_shuffle(random, order, grid_area(&grid));
    for (int32_t piece = 0; piece < piece_count(puzzle); piece++) {
        *piece_at(puzzle, piece) = grid_cell(&grid, order[piece]);
        puzzle->tiles[order[piece]] = TILE_FLOOR;
    }
}

void sketch_begin(Puzzle *puzzle, const PuzzleTier *tier, Random *random)
{
    puzzle_begin(puzzle, tier->rows, tier->columns);
    Grid grid = puzzle_grid(puzzle);
    build_walls(&grid, random);
    for (int32_t pool = 0; tier->pots > 0 && pool <= tier->pots; pool++) {
        pour_pool(&grid, random);
    }
    place_pieces(puzzle, tier, random);
}

bool sketch_change(Puzzle *puzzle, Random *random)
{
    Grid grid = puzzle_grid(puzzle);
    const Cell cell = grid_random_cell(&grid, random);
    const Tile tile = grid_tile(&grid, cell);
    if (tile != TILE_FLOOR) {
        grid_set(&grid, cell, TILE_FLOOR);
        return true;
    }
    if (puzzle_letter(puzzle, cell) != '.') {
        return false;
    }
    if (random_chance(random, PIECE_PERMILLE)) {
        *piece_at(puzzle, random_below(random, piece_count(puzzle))) = cell;
        return true;
    }
    /* Water only spreads from water, so that it lies in pools and not in specks. */
    const bool floods = neighbours(puzzle, cell, TILE_WATER) > 0 && random_chance(random, WATER_PERMILLE);
    if (!floods && makes_lump(&grid, cell)) {
        return false;
    }
    grid_set(&grid, cell, floods ? TILE_WATER : TILE_WALL);
    return true;
}
