/* The legs of a route on level 4: shortest walks from the player or a coin, to a coin or the exit. */
#ifndef MAZEBOUND_ENGINE_LEVELS_LIGHT_LEGS_H
#define MAZEBOUND_ENGINE_LEVELS_LIGHT_LEGS_H
#include "engine/board.h"
#include "maze/astar.h"

/* The ends of a leg are coins, by number, or these. */
enum { LEG_PLAYER = -1, LEG_EXIT = -1 };

/* Without `astar`, legs are read from the board, which must be measured. An A* search, made for the board's
 * floor, measures each when it is first needed: much less work for a board that may yet be thrown away. */
typedef struct {
    const Board *board;
    Cell player;
    AStar *astar;
    int32_t known_moves[MAX_COINS + 1][MAX_COINS + 1]; /* by the ends plus one; starts as zeroes */
} Legs;

/* A leg of more than `most` moves may come out as UNREACHED. */
static inline int32_t legs_moves(Legs *legs, int32_t from, int32_t to, int32_t most)
{
    const Board *board = legs->board;
    const Cell start = from == LEG_PLAYER ? legs->player : board->coins[from];
    if (legs->astar == NULL) {
        return distances_at(to == LEG_EXIT ? &board->to_exit : &board->to_coin[to], start);
    }
    int32_t *moves = &legs->known_moves[from + 1][to + 1];
    if (*moves == 0) {
        const Cell end = to == LEG_EXIT ? board->exit : board->coins[to];
        if (cell_distance(start, end) > most) {
            return UNREACHED;
        }
        *moves = astar_moves(legs->astar, start, end);
    }
    return *moves;
}

#endif
