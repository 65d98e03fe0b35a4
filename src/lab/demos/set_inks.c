/* Colouring a map. A large set may have more neighbours than there are inks, so inking the sets in any order
 * could leave it none. Instead, lift off every set that has fewer neighbours left than there are inks, until
 * the map is empty. That always ends: in a flat map, even where a border crosses one other, some set has at
 * most seven neighbours. Then put the sets back, the last first. Each finds fewer neighbours than inks, so
 * one is free. */
#include "lab/demos/demo.h"

#include "base/array.h"

static const Cell NEAR[] = {{0, -1}, {-1, 0}, {0, 1},  {1, 0},  {-1, -1}, {-1, 1},
                            {1, -1}, {1, 1},  {0, -2}, {-2, 0}, {0, 2},   {2, 0}};

enum { NO_SET = -1, NO_MEMBER = -1, NO_INK = 0, ALL_INKS = (1 << SET_INKS) - 1 };

/* The arrays go by grid index, and what they say of a set stands at its root. */
typedef struct {
    const SetMap *map;
    int32_t near_count;
    int32_t *roots;   /* NO_SET for a cell that takes no part */
    int32_t *members; /* the next cell of the same set, beginning at its root */
    int32_t *order;   /* of lifting */
    uint8_t *lifted;
    uint8_t *inks;
} Atlas;

static int32_t set_near(const Atlas *atlas, Cell cell, Cell offset)
{
    const Grid shape = {atlas->map->rows, atlas->map->columns, NULL};
    const Cell other = {cell.row + offset.row, cell.column + offset.column};
    return grid_contains(&shape, other) ? atlas->roots[grid_index(&shape, other)] : NO_SET;
}

/* Lists the neighbours that are not lifted, and stops at SET_INKS of them. */
static int32_t list_neighbours(const Atlas *atlas, int32_t root, int32_t found[SET_INKS])
{
    int32_t count = 0;
    for (int32_t member = root; member != NO_MEMBER; member = atlas->members[member]) {
        const Cell cell = {member / atlas->map->columns, member % atlas->map->columns};
        for (int32_t i = 0; i < atlas->near_count; i++) {
            const int32_t other = set_near(atlas, cell, NEAR[i]);
            if (other == NO_SET || other == root || atlas->lifted[other]) {
                continue;
            }
            int32_t at = 0;
            for (found[count] = other; found[at] != other; at++) {
            }
            count += at == count;
            if (count == SET_INKS) {
                return count;
            }
        }
    }
    return count;
}

/* Returns the number of sets, whose roots it puts in `order`. */
static int32_t gather_sets(Atlas *atlas, int32_t area)
{
    const SetMap *map = atlas->map;
    int32_t count = 0;
    for (int32_t i = 0; i < area; i++) {
        const bool takes_part = map->tiles == NULL || map->tiles[i] == TILE_FLOOR;
        atlas->roots[i] = takes_part ? union_find_peek(map->sets, i) : NO_SET;
        atlas->members[i] = NO_MEMBER;
    }
    for (int32_t i = area - 1; i >= 0; i--) {
        const int32_t root = atlas->roots[i];
        if (root == i) {
            atlas->order[count++] = i;
        } else if (root != NO_SET) {
            atlas->members[i] = atlas->members[root];
            atlas->members[root] = i;
        }
    }
    return count;
}

static void lift_sets(Atlas *atlas, int32_t count)
{
    int32_t neighbours[SET_INKS];
    for (int32_t done = 0; done < count;) {
        for (int32_t i = done; i < count; i++) {
            const int32_t root = atlas->order[i];
            const int32_t size = -atlas->map->sets->links[root];
            if (size * atlas->near_count < SET_INKS || list_neighbours(atlas, root, neighbours) < SET_INKS) {
                atlas->lifted[root] = true;
                atlas->order[i] = atlas->order[done];
                atlas->order[done++] = root;
            }
        }
    }
}

/* With those beside them on the colour wheel, which look much alike. */
static uint32_t with_likes(uint32_t inks)
{
    return (inks | inks << 1 | inks >> 1 | inks << (SET_INKS - 1) | inks >> (SET_INKS - 1)) & ALL_INKS;
}

static void put_back(Atlas *atlas, int32_t root)
{
    int32_t neighbours[SET_INKS];
    uint32_t taken = 0;
    for (int32_t i = list_neighbours(atlas, root, neighbours) - 1; i >= 0; i--) {
        taken |= 1U << (atlas->inks[neighbours[i]] - INK_SET);
    }
    const uint32_t alike = with_likes(with_likes(taken));
    const uint32_t shunned = alike == ALL_INKS ? taken : alike;
    int32_t number = (int32_t)ink_of_set(root) - INK_SET;
    while ((shunned >> number & 1U) != 0) {
        number = (number + 1) % SET_INKS;
    }
    atlas->inks[root] = (uint8_t)(INK_SET + number);
    atlas->lifted[root] = false;
}

static uint8_t *inks_of_roots(const UnionFind *sets, int32_t area)
{
    uint8_t *inks = array_new(area, 1);
    for (int32_t i = 0; inks != NULL && i < area; i++) {
        inks[i] = (uint8_t)ink_of_set(union_find_peek(sets, i));
    }
    return inks;
}

uint8_t *set_inks_choose(const SetMap *map)
{
    const int32_t area = map->rows * map->columns;
    if (area > MOST_MINDED_CELLS) {
        return inks_of_roots(map->sets, area);
    }
    Atlas atlas = {map,
                   map->tiles == NULL ? DIRECTION_COUNT : COUNT_OF(NEAR),
                   array_new(area, sizeof *atlas.roots),
                   array_new(area, sizeof *atlas.members),
                   array_new(area, sizeof *atlas.order),
                   array_new(area, 1),
                   NULL};
    if (atlas.roots != NULL && atlas.members != NULL && atlas.order != NULL && atlas.lifted != NULL) {
        atlas.inks = array_new(area, 1);
    }
    if (atlas.inks != NULL) {
        const int32_t count = gather_sets(&atlas, area);
        lift_sets(&atlas, count);
        for (int32_t i = count - 1; i >= 0; i--) {
            put_back(&atlas, atlas.order[i]);
        }
        for (int32_t i = 0; i < area; i++) {
            atlas.inks[i] = atlas.roots[i] == NO_SET ? NO_INK : atlas.inks[atlas.roots[i]];
        }
    }
    free(atlas.roots);
    free(atlas.members);
    free(atlas.order);
    free(atlas.lifted);
    return atlas.inks;
}
