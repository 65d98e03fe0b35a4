/* Distances from one cell, kept as a view's own data: how far paint has run. */
#ifndef MAZEBOUND_RENDER_SPREAD_H
#define MAZEBOUND_RENDER_SPREAD_H

#include "render/scene.h"

/* Measures afresh. Until the first time, or if memory runs out, every cell is unreached. */
void spread_from(Scene *scene, Cell cell);
int32_t spread_at(const Scene *scene, Cell cell);
void spread_free(void *own);

#endif
