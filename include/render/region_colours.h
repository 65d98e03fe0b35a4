/* Chooses a colour for each region, so that regions that lie near each other differ. */
#ifndef MAZEBOUND_RENDER_REGION_COLOURS_H
#define MAZEBOUND_RENDER_REGION_COLOURS_H

#include "maze/regions.h"

/* An index into the theme's region colours for each region, to be freed by the caller; or NULL. */
uint8_t *region_colours_choose(const Grid *grid, const Regions *regions);

#endif
