/* Every colour on the screen, by its role. */
#ifndef MAZEBOUND_RENDER_THEME_H
#define MAZEBOUND_RENDER_THEME_H

#include "render/geometry.h"

enum { REGION_COLOURS = 7 };

/* A surface in level 4: out of the light, and in it at three distances from the flame. */
typedef struct {
    Colour dark;
    Colour far;
    Colour middle;
    Colour near;
} Shades;

/* The parts that cells play in the Lab's pictures. Each is at 3:1 or better against the floor. */
typedef struct {
    Colour visited;
    Colour waiting;
    Colour stacked;
    Colour given_up;
    Colour green;
    Colour blue;
    Colour paint;
    Colour home;   /* the region that a picture picks out */
    Colour thread; /* a path, where cells are too small for it to have an edge */
} StateColours;

typedef struct {
    Colour background;
    Colour panel;
    Colour line;
    Colour text;
    Colour dim;
    Colour wall;
    Colour floor;
    Colour player;
    Colour gold; /* coins, the map, and whatever has the focus */
    Colour exit;
    Colour zombie;
    Colour runner;
    Colour water;
    Colour green;
    Colour blue;
    Colour paint;
    Shades lit_floor; /* which stays darker than the walls in the same light */
    Shades lit_wall;
    Colour home;       /* the region that a picture in the Lab picks out */
    Colour own_region; /* the player's on level 3's map: lighter than the others, darker than the walls */
    Colour regions[REGION_COLOURS];
    StateColours states;
    float rim; /* the dark edge that parts a piece from the walls, in cells */
} Theme;

extern const Theme STANDARD_THEME;
extern const Theme CONTRAST_THEME;
extern const Theme LIGHT_THEME; /* the Lab's, for a projector: it has no colours for levels 3 and 4 */

#endif
