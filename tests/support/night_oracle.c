#include "support/night_oracle.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"

NightWorld *night_world(const Board *board)
{
    NightWorld *world = calloc(1, sizeof *world);
    if (world == NULL) {
        abort();
    }
    world->board = board;
    for (int32_t i = 0; i < board->zombie_count; i++) {
        Zombie zombie = zombie_wake(&board->grid, GAIT_ROAM, &board->zombies[i]);
        for (int32_t beat = 0; beat <= NIGHT_MOST_TURNS / 2; beat++) {
            world->zombies[beat][i] = zombie.cell;
            zombie_step(&board->grid, GAIT_ROAM, &board->zombies[i], beat + 1, &zombie);
        }
    }
    return world;
}

NightPlace night_start(const NightWorld *world)
{
    NightPlace place = {.player = world->board->start, .light = world->board->level == LEVEL_LIGHT ? 24 : 0};
    for (int32_t i = 0; i < world->board->hunter_count; i++) {
        place.hunters[i] = world->board->hunters[i].cell;
    }
    return place;
}

static Cell chase(const Grid *grid, Cell hunter, Cell player, bool slants)
{
    const int32_t down = (player.row > hunter.row) - (player.row < hunter.row);
    const int32_t right = (player.column > hunter.column) - (player.column < hunter.column);
    const Cell choices[] = {{hunter.row + down, hunter.column + right},
                            {hunter.row, hunter.column + right},
                            {hunter.row + down, hunter.column}};
    for (int32_t i = slants ? 0 : 1; i < 3; i++) {
        if (!cell_equal(choices[i], hunter) && grid_is_floor(grid, choices[i])) {
            return choices[i];
        }
    }
    return hunter;
}

static bool is_bitten(const NightWorld *world, const NightPlace *place)
{
    return cells_find(place->hunters, world->board->hunter_count, place->player) >= 0 ||
           cells_find(world->zombies[place->turn / 2], world->board->zombie_count, place->player) >= 0;
}

NightResult night_turn(const NightWorld *world, NightPlace *place, int32_t move)
{
    const Board *board = world->board;
    const Cell to = move == NIGHT_WAIT ? place->player : cell_step(place->player, (Direction)move);
    if (!grid_is_floor(&board->grid, to)) {
        return NIGHT_BLOCKED;
    }
    const bool burns = board->level == LEVEL_LIGHT;
    place->player = to;
    place->light -= burns;
    if (is_bitten(world, place)) {
        return NIGHT_CAUGHT;
    }
    const int32_t coin = cells_find(board->coins, board->coin_count, to);
    if (coin >= 0 && (place->coins >> coin & 1U) == 0) {
        place->coins |= 1U << coin;
        place->light += burns ? 16 : 0;
    }
    if (cell_equal(to, board->exit) && (board->level != LEVEL_COINS || place->coins == 3)) {
        return NIGHT_WON;
    }
    if (burns && place->light == 0) {
        return NIGHT_DARK;
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        Cell *hunter = &place->hunters[i];
        if (abs(hunter->row - to.row) > 4 || abs(hunter->column - to.column) > 4) {
            continue;
        }
        const bool runs = board->hunters[i].kind == HUNTER_RUNNER;
        *hunter = chase(&board->grid, *hunter, to, !runs);
        *hunter = runs ? chase(&board->grid, *hunter, to, false) : *hunter;
    }
    place->turn++;
    return is_bitten(world, place) ? NIGHT_CAUGHT : NIGHT_GOES_ON;
}

typedef struct {
    NightPlace *queue;
    int32_t count;
    int32_t *slots; /* places in the queue, plus one */
    uint64_t slot_count;
    size_t compared; /* the turn matters only to wandering zombies */
} Seen;

static void add_if_new(Seen *seen, const NightPlace *place)
{
    uint64_t slot = hash_add(place->coins, (uint64_t)place->light);
    for (int32_t i = -1; i < MAX_HUNTERS; i++) {
        const Cell cell = i < 0 ? place->player : place->hunters[i];
        slot = hash_add(slot, (uint64_t)cell.row * 1000 + (uint64_t)cell.column);
    }
    slot = hash_add(slot, seen->compared == sizeof *place ? (uint64_t)place->turn : 0) % seen->slot_count;
    for (; seen->slots[slot] != 0; slot = (slot + 1) % seen->slot_count) {
        if (memcmp(&seen->queue[seen->slots[slot] - 1], place, seen->compared) == 0) {
            return;
        }
    }
    seen->queue[seen->count++] = *place;
    seen->slots[slot] = seen->count;
}

static int32_t search(const NightWorld *world, Seen *seen, int32_t most_places)
{
    for (int32_t head = 0; head < seen->count; head++) {
        if (seen->count > most_places || seen->queue[head].turn == NIGHT_MOST_TURNS) {
            return NIGHT_TOO_LARGE;
        }
        for (int32_t move = 0; move < NIGHT_MOVES; move++) {
            NightPlace next = seen->queue[head];
            const NightResult result = night_turn(world, &next, move);
            if (result == NIGHT_WON) {
                return seen->queue[head].turn + 1 - seen->queue[0].turn;
            }
            if (result == NIGHT_GOES_ON) {
                add_if_new(seen, &next);
            }
        }
    }
    return NIGHT_NO_WIN;
}

int32_t night_fewest_turns(const NightWorld *world, NightPlace from, int32_t most_places)
{
    const size_t room = (size_t)most_places + NIGHT_MOVES + 1;
    Seen seen = {calloc(room, sizeof(NightPlace)), 0, calloc(2 * room, sizeof(int32_t)), 2 * room,
                 world->board->zombie_count > 0 ? sizeof(NightPlace) : offsetof(NightPlace, turn)};
    if (seen.queue == NULL || seen.slots == NULL) {
        abort();
    }
    add_if_new(&seen, &from);
    const int32_t turns = search(world, &seen, most_places);
    free(seen.queue);
    free(seen.slots);
    return turns;
}
