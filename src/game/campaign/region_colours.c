/* Greedy colouring. Regions choose in turn, and each takes the colour that is used least by the earlier
 * regions around it. A cell within two moves outweighs all the farther ones together, so near regions share a
 * colour only when every colour is near already. Colouring with the fewest colours is NP-hard, and greed does
 * not promise it, but a clash here only looks worse. Each region scans the grid for its cells, so the cost is
 * regions times cells, which suits a level's board and not a large maze. */
#include "game/campaign/drawing.h"

#include "render/ui.h"

enum { NEAR = 3 };

static void weigh_neighbours(const Grid *grid, const Regions *regions, const uint8_t *colours, Cell cell,
                             int64_t weights[REGION_COLOURS])
{
    for (int32_t down = -NEAR; down <= NEAR; down++) {
        for (int32_t across = -NEAR; across <= NEAR; across++) {
            const Cell other = {cell.row + down, cell.column + across};
            const int32_t region = grid_contains(grid, other) ? regions_at(regions, other) : NO_REGION;
            if (region != NO_REGION && region < regions_at(regions, cell)) {
                weights[colours[region]] += cell_distance(cell, other) < NEAR ? INT32_MAX : 1;
            }
        }
    }
}

uint8_t *region_colours_choose(const Grid *grid, const Regions *regions)
{
    uint8_t *colours = array_new(regions->count, 1);
    for (int32_t region = 0; colours != NULL && region < regions->count; region++) {
        int64_t weights[REGION_COLOURS] = {0};
        for (int32_t i = 0; i < grid_area(grid); i++) {
            if (regions->numbers[i] == region) {
                weigh_neighbours(grid, regions, colours, grid_cell(grid, i), weights);
            }
        }
        /* Ties go to a different colour for each region, so that all the colours get used. */
        int32_t best = region % REGION_COLOURS;
        for (int32_t colour = 0; colour < REGION_COLOURS; colour++) {
            best = weights[colour] < weights[best] ? colour : best;
        }
        colours[region] = (uint8_t)best;
    }
    return colours;
}
