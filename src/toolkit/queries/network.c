/* Once the dead ends are gone, every cell has two exits or more. One with just two offers no choice, so a
 * search need not stop there. Call the others junctions, walk each corridor once from the junction at one end
 * to that at the other, and keep only its length. What is left unwalked is rings with no junction at all, and
 * any one cell of a ring will serve as its junction. The walk numbers the cells as it goes, so a cell's
 * number tells its corridor and how far along it lies. All this takes linear time. */
#include "toolkit/queries/study.h"

#include "base/array.h"

enum {
    MOST_JUNCTIONS = 1 << 20,
    LEAST_CELLS_PER_JUNCTION = 5, /* with fewer, A* on the grid is the faster */
    UNWALKED = 0,
};

static inline bool offers_choice(const Peel *peel, Cell cell)
{
    const uint32_t exits = peel_exits(peel, cell);
    return exits_several(exits & (exits - 1));
}

bool network_suits(const Peel *peel)
{
    int32_t standing = 0;
    int32_t junctions = 0;
    for (Cell cell = {0, 0}; cell.row < peel->marks.rows; cell.row++) {
        for (cell.column = 0; cell.column < peel->marks.columns; cell.column++) {
            if (peel_mark(peel, cell) == PEEL_STANDING) {
                standing++;
                junctions += offers_choice(peel, cell);
            }
        }
    }
    return junctions <= min_int(MOST_JUNCTIONS, standing / LEAST_CELLS_PER_JUNCTION);
}

static int32_t *number_at(const Network *network, Cell cell)
{
    return &network->numbers[grid_index(&network->peel->marks, cell)];
}

/* Negative if the cell has not been made a junction. */
static int32_t junction_at(const Network *network, Cell cell)
{
    return -1 - *number_at(network, cell);
}

static bool add_junction(Network *network, Cell cell)
{
    if (network->junction_count == MOST_JUNCTIONS) {
        return false;
    }
    Fork *forks = array_reserve(network->forks, &network->junction_capacity, network->junction_count + 1,
                                sizeof *forks);
    if (forks == NULL) {
        return false;
    }
    network->forks = forks;
    forks[network->junction_count++] = (Fork){0};
    *number_at(network, cell) = -network->junction_count;
    return true;
}

static bool add_corridor(Network *network, Corridor corridor)
{
    Corridor *corridors = array_reserve(network->corridors, &network->corridor_capacity,
                                        network->corridor_count + 1, sizeof *corridors);
    if (corridors == NULL) {
        return false;
    }
    network->corridors = corridors;
    corridors[network->corridor_count++] = corridor;
    return true;
}

static void add_way(Fork *fork, JunctionWay way)
{
    fork->ways[fork->count++] = way;
}

static bool walk_corridor(Network *network, Cell start, Direction leaving)
{
    Run cells = {network->numbered + 1, 0};
    Direction heading = leaving;
    Cell cell = cell_step(start, heading);
    for (; *number_at(network, cell) == UNWALKED; cell = cell_step(cell, heading)) {
        *number_at(network, cell) = cells.first + cells.count++;
        heading = exits_first(peel_exits(network->peel, cell) & ~(1U << direction_opposite(heading)));
    }
    network->numbered += cells.count;
    const int32_t from = junction_at(network, start);
    const int32_t to = junction_at(network, cell);
    add_way(&network->forks[from], (JunctionWay){to, cells.count + 1});
    add_way(&network->forks[to], (JunctionWay){from, cells.count + 1});
    return cells.count == 0 || add_corridor(network, (Corridor){cells, {from, to}});
}

static bool walk_from(Network *network, Cell cell)
{

    for (uint32_t exits = peel_exits(network->peel, cell); exits != 0; exits &= exits - 1) {
        const Direction leaving = exits_first(exits);
        const Cell next = cell_step(cell, leaving);
        /* Of two junctions side by side, the first makes the link. */
        const bool unwalked =
            *number_at(network, next) == UNWALKED || junction_at(network, next) > junction_at(network, cell);
        if (unwalked && !walk_corridor(network, cell, leaving)) {
            return false;
        }
    }
    return true;
}

static bool find_junctions(Network *network, CellList *junctions)
{
    const Peel *peel = network->peel;
    for (Cell cell = {0, 0}; cell.row < peel->marks.rows; cell.row++) {
        for (cell.column = 0; cell.column < peel->marks.columns; cell.column++) {
            if (peel_mark(peel, cell) == PEEL_STANDING && offers_choice(peel, cell) &&
                !(add_junction(network, cell) && cell_list_push(junctions, cell))) {
                return false;
            }
        }
    }
    return true;
}

static bool walk_rings(Network *network)
{
    const Grid *marks = &network->peel->marks;
    for (int32_t i = 0; i < grid_area(marks); i++) {
        const bool missed = marks->tiles[i] == PEEL_STANDING && network->numbers[i] == UNWALKED;
        if (missed &&
            !(add_junction(network, grid_cell(marks, i)) && walk_from(network, grid_cell(marks, i)))) {
            return false;
        }
    }
    return true;
}

bool network_create(Network *network, const Peel *peel, int32_t *numbers)
{
    *network = (Network){.peel = peel};
    network->numbers = numbers;
    CellList junctions = {0};
    bool made = find_junctions(network, &junctions);
    for (int32_t i = 0; made && i < junctions.count; i++) {
        made = walk_from(network, junctions.cells[i]);
    }
    cell_list_free(&junctions);
    return made && walk_rings(network);
}

void network_free(Network *network)
{
    free(network->forks);
    free(network->corridors);
    *network = (Network){0};
}

Spot network_spot(const Network *network, Cell cell)
{
    const int32_t junction = junction_at(network, cell);
    if (junction >= 0) {
        return (Spot){NULL, {{junction, 0}, {junction, 0}}};
    }
    const int32_t number = *number_at(network, cell);
    const Corridor *corridor =
        run_find(number, network->corridors, network->corridor_count, sizeof *corridor);
    const int32_t before = number - corridor->cells.first;
    return (Spot){corridor,
                  {{corridor->ends[0], before + 1}, {corridor->ends[1], corridor->cells.count - before}}};
}
