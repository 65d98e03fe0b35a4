/* What the ground is made of, and the images that it is laid with. */
#ifndef MAZEBOUND_RENDER_WORLD_MATERIALS_H
#define MAZEBOUND_RENDER_WORLD_MATERIALS_H

#include "render/ground.h"

/* materials.c: The look of each wall, floor and pool, as data. Lengths are in cells. */

/* A kind of small shape, such as a leaf or a brick. */
typedef struct {
    float round; /* the radius of its corners */
    float taper; /* 1 brings both ends to a point */
    float wave;  /* how far it bends to and fro */
    float angle; /* in radians, give or take `spin` */
    float spin;
    float scatter; /* how far from its place and size it may be, from 0 to 1 */
    float relief;  /* how strongly it is lit from above */
    float lowered; /* below the middle of its place */
    bool bonded;   /* every other row is laid half a shape along */
} Shape;

/* Many of one shape, set out in rows. */
typedef struct {
    const Shape *shape;
    int32_t across; /* how many places there are along each side of the sheet; 0 after the last layer */
    int32_t down;
    Point half;        /* of a shape's length and width */
    Colour colours[2]; /* each shape has one between these */
    float missing;     /* the share of places that stay empty */
} Layer;

/* The outline of a mass. */
typedef struct {
    float inset;
    float radius;
    float ragged; /* how far its light shapes stick out and its gaps cut in */
    float face;   /* the height of the side that it shows to the south; 0 for what lies flat */
    float relief; /* of its edge, which is sunk if this is negative */
} Outline;

enum { MATERIAL_LAYERS = 4 };

typedef struct {
    Colour colour; /* as a whole, and all that is left of it in small cells */
    Colour gaps;   /* between the shapes */
    Layer layers[MATERIAL_LAYERS];
    Layer mark; /* one in each cell, in every theme, so that colour alone tells nothing */
    Outline outline;
    Colour lip; /* a line along its edge, or none */
} Material;

typedef enum {
    STUFF_FLOOR,
    STUFF_WALL,
    STUFF_WATER,
    STUFF_PAINT,
    STUFF_GREEN,
    STUFF_BLUE,
    STUFF_AIMED,
    STUFF_COUNT
} Stuff;

/* Only the standard theme has textures, and walls and floors that differ by place. */
Material material_of(const Theme *theme, Place place, Stuff stuff);

/* tiles.c: Turns a material into pixels, which the canvas keeps. */

/* A texture that repeats without a seam after so many cells. Floors are chequered, so theirs is even. */
enum { SHEET_CELLS = 3, FLOOR_SHEET_CELLS = 4 };

typedef struct {
    Material material;
    Stuff stuff;
    int32_t side; /* of a cell */
    int32_t cells;
    const Image *image; /* NULL if memory ran out */
} Sheet;

Sheet sheet_of(Ui *ui, Place place, Stuff stuff, int32_t side);

/* Which of the nine cells round and at one belong to its mass. */
typedef struct {
    bool has[3][3];
} Around;

/* One cell of a mass, with the face and shadow that hang below it. Unless it is empty, the mass ends at
 * `frame` too. */
void draw_mass_tile(Ui *ui, const Sheet *sheet, const BoardLayout *layout, Cell cell, const Around *around,
                    Rect frame);

#endif
