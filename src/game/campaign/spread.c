#include "game/campaign/drawing.h"

void spread_from(Scene *scene, Cell cell)
{
    if (scene->own == NULL) {
        scene->own = calloc(1, sizeof(Distances));
    }
    if (scene->own != NULL) {
        distances_free(scene->own);
        distances_measure(scene->own, &scene->board->grid, &cell, 1);
    }
}

int32_t spread_at(const Scene *scene, Cell cell)
{
    return scene->own != NULL ? distances_at(scene->own, cell) : UNREACHED;
}

void spread_free(void *own)
{
    distances_free(own);
    free(own);
}
