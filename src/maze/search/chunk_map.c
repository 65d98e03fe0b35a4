/* To find the lanes that run left and right, call a floor cell rough if it has a wall to its left or right,
 * and let roughness spread up and down over the floor. Two cells side by side that are both still smooth have
 * the same floor above and below them, as far as the walls. So a row of eight smooth cells is a lane.
 *
 * One sweep in reading order spreads roughness down and to the right, and one backwards the other two ways.
 * Each takes a few shifts for a chunk, so the map costs less to make than a copy of the grid. */
#include "maze/search/chunk_map.h"

#include <limits.h>

/* Bit i is set if tile i is `tile`. All eight are compared at once, as the bytes of one number. */
static inline CellBits match_tiles(const uint8_t *tiles, int32_t count, uint8_t tile)
{
    const uint64_t each_byte = UINT64_MAX / UINT8_MAX;
    uint64_t bytes = 0;
    for (int32_t i = 0; i < count; i++) {
        bytes |= (uint64_t)tiles[i] << (i * CHAR_BIT);
    }
    /* Adding 127 carries into the top bit of every byte that differs. */
    const uint64_t same = ~((bytes ^ each_byte * tile) + each_byte * INT8_MAX) >> (CHAR_BIT - 1) & each_byte;
    /* The product adds up eight shifted copies, which bring one byte's bit each into the top byte. */
    const uint64_t gather = 0x0102040810204080;
    return same * gather >> (CHUNK_LAST * CHAR_BIT);
}

static CellBits floor_at(const Grid *grid, uint8_t tile, Cell corner)
{
    const int32_t rows = min_int(CHUNK_SIDE, grid->rows - corner.row);
    const int32_t columns = grid->columns - corner.column;
    CellBits floor = 0;
    for (int32_t row = 0; row < rows; row++) {
        const uint8_t *tiles = &grid->tiles[grid_index(grid, corner) + row * grid->columns];
        /* With a constant count, the compiler reads the tiles in one load. */
        const CellBits cells =
            columns >= CHUNK_SIDE ? match_tiles(tiles, CHUNK_SIDE, tile) : match_tiles(tiles, columns, tile);
        floor |= cells << (row * CHUNK_SIDE);
    }
    return floor & chunk_first_columns(columns);
}

/* The cells that a move in the direction reaches from floor. */
static inline CellBits after_floor(const ChunkMap *map, Chunk *chunk, Direction direction)
{
    const Chunk *behind = chunk_map_next(map, chunk, direction_opposite(direction));
    return chunk_move(chunk->floor, direction) | chunk_cross(behind->floor, direction);
}

static inline void find_smooth(const ChunkMap *map, Chunk *chunk, Direction along)
{
    chunk->lanes[axis_of(along)] =
        chunk->floor & after_floor(map, chunk, along) & after_floor(map, chunk, direction_opposite(along));
}

/* Until the sweeps are done, `lanes` holds the smooth cells. */
static inline void spread_roughness(const ChunkMap *map, Chunk *chunk, Direction across)
{
    const int32_t axis = 1 - axis_of(across);
    const Chunk *behind = chunk_map_next(map, chunk, direction_opposite(across));
    CellBits smooth = chunk->lanes[axis] & ~chunk_cross(behind->floor & ~behind->lanes[axis], across);
    for (CellBits rough = chunk->floor & ~smooth; rough != 0; smooth &= ~rough) {
        rough = chunk_move(rough, across) & smooth;
    }
    chunk->lanes[axis] = smooth;
}

static inline void keep_whole_lanes(Chunk *chunk, Direction along)
{
    CellBits ends = chunk->lanes[axis_of(along)];
    for (int32_t i = 0; i < CHUNK_LAST; i++) {
        ends &= chunk_move(ends, along);
    }
    chunk->lanes[axis_of(along)] = ends | chunk_cross(ends, along);
}

static void find_lanes(const ChunkMap *map)
{
    Chunk *first = map->chunks + map->width;
    Chunk *last = map->chunks + map->count - map->width - 1;
    for (Chunk *chunk = first; chunk <= last; chunk++) {
        find_smooth(map, chunk, DIRECTION_RIGHT);
        find_smooth(map, chunk, DIRECTION_DOWN);
        spread_roughness(map, chunk, DIRECTION_DOWN);
        spread_roughness(map, chunk, DIRECTION_RIGHT);
    }
    for (Chunk *chunk = last; chunk >= first; chunk--) {
        spread_roughness(map, chunk, DIRECTION_UP);
        spread_roughness(map, chunk, DIRECTION_LEFT);
    }
    for (Chunk *chunk = first; chunk <= last; chunk++) {
        keep_whole_lanes(chunk, DIRECTION_RIGHT);
        keep_whole_lanes(chunk, DIRECTION_DOWN);
    }
}

static int32_t framed_chunks(int32_t cells)
{
    return (cells + CHUNK_LAST) / CHUNK_SIDE + 2;
}

bool chunk_map_create(ChunkMap *map, const Grid *grid, uint8_t tile)
{
    const int32_t width = framed_chunks(grid->columns);
    const int32_t count = framed_chunks(grid->rows) * width;
    *map = (ChunkMap){array_new(count, sizeof *map->chunks), count, width};
    if (map->chunks == NULL) {
        return false;
    }
    for (Cell corner = {0, 0}; corner.row < grid->rows; corner.row += CHUNK_SIDE) {
        for (corner.column = 0; corner.column < grid->columns; corner.column += CHUNK_SIDE) {
            const CellBits floor = floor_at(grid, tile, corner);
            *chunk_map_at(map, corner) = (Chunk){.floor = floor, .corner = corner, .open = floor};
        }
    }
    find_lanes(map);
    return true;
}

void chunk_map_free(ChunkMap *map)
{
    free(map->chunks);
    *map = (ChunkMap){0};
}
