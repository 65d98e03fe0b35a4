/* A grid cut into chunks, as A* (maze/astar.h) walks on it.
 *
 * A lane is a row or a column of a chunk that lies in a straight corridor, of any width: from one cell before
 * the chunk to one after it, the corridor neither narrows nor opens to a side. */
#ifndef MAZEBOUND_MAZE_SEARCH_CHUNK_MAP_H
#define MAZEBOUND_MAZE_SEARCH_CHUNK_MAP_H
#include "maze/grid.h"
#include "maze/search/chunk.h"

enum { AXES = 2, TURNS = 2 };

typedef struct {
    CellBits floor;
    CellBits lanes[AXES]; /* by axis_of() a direction: the two end cells of each lane */
    Cell corner;

    /* The rest is the search's. */
    CellBits open;           /* floor that it has not reached */
    CellBits waiting[TURNS]; /* not empty exactly while the chunk is on that turn's stack */
    const struct Bearings *bearings;
} Chunk;

typedef struct {
    Chunk *chunks; /* in a frame of empty ones, so that no move needs a test of bounds */
    int32_t count;
    ptrdiff_t width;
} ChunkMap;

/* The floor is the cells whose tile is `tile`. All tiles must be below 128. False when memory runs out. */
bool chunk_map_create(ChunkMap *map, const Grid *grid, uint8_t tile);
void chunk_map_free(ChunkMap *map);

static inline int32_t axis_of(Direction direction)
{
    return (int32_t)(direction % AXES);
}

static inline Chunk *chunk_map_at(const ChunkMap *map, Cell cell)
{
    return &map->chunks[(cell.row / CHUNK_SIDE + 1) * map->width + cell.column / CHUNK_SIDE + 1];
}

static inline Chunk *chunk_map_next(const ChunkMap *map, Chunk *chunk, Direction direction)
{
    const Cell step = cell_step((Cell){0, 0}, direction);
    return chunk + step.row * map->width + step.column;
}

#endif
