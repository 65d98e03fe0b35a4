#include "render/world/materials.h"

static const Shape LEAF = {.taper = 1, .spin = 3, .scatter = 1, .relief = 0.2F};
static const Shape BLADE = {.taper = 1, .angle = 1.57F, .spin = 0.45F, .scatter = 1, .relief = 0.2F};
static const Shape PATCH = {.round = 1, .taper = 0.3F, .spin = 0.6F, .scatter = 1};
static const Shape PEBBLE = {.round = 1, .spin = 1, .scatter = 1, .relief = 0.3F};
static const Shape COBBLE = {.round = 0.11F, .spin = 0.1F, .scatter = 0.16F, .relief = 0.17F, .bonded = true};
static const Shape BRICK = {.round = 0.035F, .scatter = 0.04F, .relief = 0.14F, .bonded = true};
static const Shape FLAGSTONE = {.round = 0.07F, .relief = 0.07F};
static const Shape SLAB = {0.05F, 0.3F, .angle = -0.14F, .spin = 0.13F, .scatter = 0.7F, .relief = 0.22F};
static const Shape CRACK = {.taper = 1, .wave = 0.014F, .spin = 3, .scatter = 1};
static const Shape RIPPLE = {.taper = 1, .wave = 0.01F, .scatter = 1};
static const Shape WAVE = {.round = 1, .wave = 0.04F};
static const Shape UNDERSCORE = {.lowered = 0.2F};
static const Shape PERIOD = {.round = 1, .lowered = 0.12F};

static const Material WALLS[PLACE_COUNT] = {
    [PLACE_HEDGES] = {.colour = 0xFF468266,
                      .gaps = 0xFF326350,
                      .layers = {{&LEAF, 14, 14, {0.18F, 0.1F}, {0xFF35694F, 0xFF407A62}, 0},
                                 {&LEAF, 12, 12, {0.14F, 0.075F}, {0xFF42805F, 0xFF4E9070}, 0},
                                 {&LEAF, 10, 10, {0.11F, 0.055F}, {0xFF559A72, 0xFF6FB287}, 0.35F}},
                      .outline = {0.03F, 0.32F, 0.035F, 0.22F, 0.3F}},
    [PLACE_MARSH] = {.colour = 0xFF74844A,
                     .gaps = 0xFF56663A,
                     .layers = {{&PATCH, 7, 7, {0.26F, 0.18F}, {0xFF5E7340, 0xFF758246}, 0},
                                {&BLADE, 26, 10, {0.2F, 0.028F}, {0xFF64783E, 0xFF879652}, 0},
                                {&BLADE, 16, 8, {0.17F, 0.02F}, {0xFF8FA058, 0xFFB0B46C}, 0.3F},
                                {&BLADE, 5, 5, {0.08F, 0.03F}, {0xFF5A3E26, 0xFF74502E}, 0.4F}},
                     .outline = {0.03F, 0.34F, 0.035F, 0.18F, 0.25F}},
    [PLACE_GRAVEYARD] = {.colour = 0xFF69759A,
                         .gaps = 0xFF515B7C,
                         .layers = {{&COBBLE, 6, 8, {0.235F, 0.172F}, {0xFF616D93, 0xFF7783A6}, 0},
                                    {&PATCH, 4, 4, {0.17F, 0.09F}, {0x40588A70, 0x7062947A}, 0.5F},
                                    {&PATCH, 14, 14, {0.02F, 0.016F}, {0x40303850, 0x40C0CCE0}, 0.4F}},
                         .outline = {0, 0.24F, 0.014F, 0.2F, 0.3F}},
    [PLACE_CATACOMBS] = {.colour = 0xFF8A8478,
                         .gaps = 0xFF67615A,
                         .layers = {{&BRICK, 6, 12, {0.236F, 0.111F}, {0xFF817A6E, 0xFF9A9486}, 0},
                                    {&CRACK, 4, 4, {0.1F, 0.007F}, {0x50302A26, 0x80302A26}, 0.5F},
                                    {&PATCH, 14, 14, {0.02F, 0.014F}, {0x38302A26, 0x30F0E8D8}, 0.4F}},
                         .outline = {0, 0.16F, 0.01F, 0.22F, 0.26F}},
    [PLACE_CLIFF] = {.colour = 0xFF927462,
                     .gaps = 0xFF755B4E,
                     .layers = {{&SLAB, 4, 9, {0.5F, 0.2F}, {0xFF806454, 0xFF947660}, 0},
                                {&SLAB, 4, 6, {0.3F, 0.11F}, {0xFF8E705E, 0xFFAA8A70}, 0.3F},
                                {&PATCH, 12, 12, {0.03F, 0.012F}, {0x40302018, 0x38F0D8C0}, 0.4F}},
                     .outline = {0.02F, 0.22F, 0.03F, 0.24F, 0.3F}},
};

static const Material FLOORS[PLACE_COUNT] = {
    [PLACE_HEDGES] = {.colour = 0xFF141C20,
                      .gaps = 0xFF141C20,
                      .layers = {{&BLADE, 22, 14, {0.07F, 0.012F}, {0xFF182626, 0xFF1E322D}, 0.4F},
                                 {&PEBBLE, 9, 9, {0.032F, 0.022F}, {0xFF1E272D, 0xFF2B353B}, 0.5F}}},
    [PLACE_MARSH] = {.colour = 0xFF121A1A,
                     .gaps = 0xFF121A1A,
                     .layers = {{&PATCH, 5, 7, {0.26F, 0.08F}, {0xFF0F1719, 0xFF152226}, 0.3F},
                                {&BLADE, 16, 10, {0.07F, 0.012F}, {0xFF1C261C, 0xFF283320}, 0.5F}}},
    [PLACE_GRAVEYARD] = {.colour = 0xFF141925,
                         .gaps = 0xFF141925,
                         .layers = {{&PATCH, 6, 8, {0.22F, 0.1F}, {0xFF121620, 0xFF181D2A}, 0},
                                    {&BLADE, 18, 12, {0.07F, 0.011F}, {0xFF1A2330, 0xFF22303A}, 0.5F}}},
    [PLACE_CATACOMBS] = {.colour = 0xFF2E241D,
                         .gaps = 0xFF211A15,
                         .layers = {{&FLAGSTONE, 4, 4, {0.482F, 0.482F}, {0xFF2B211A, 0xFF31271E}, 0},
                                    {&CRACK, 4, 4, {0.2F, 0.008F}, {0xFF201813, 0xFF241B16}, 0.5F},
                                    {&PEBBLE, 11, 11, {0.026F, 0.018F}, {0xFF261D17, 0xFF3D3227}, 0.5F}}},
    [PLACE_CLIFF] = {.colour = 0xFF201D26,
                     .gaps = 0xFF18161E,
                     .layers = {{&SLAB, 4, 9, {0.68F, 0.27F}, {0xFF1B1921, 0xFF211E26}, 0},
                                {&RIPPLE, 5, 7, {0.3F, 0.009F}, {0xFF131118, 0xFF2C2730}, 0.3F}}},
};

static const Material BANK = {.layers = {{&PATCH, 6, 6, {0.28F, 0.18F}, {0xFF2F8C55, 0xFF42A25C}, 0},
                                         {&BLADE, 18, 9, {0.12F, 0.026F}, {0xFF2A7F4E, 0xFF5DB86C}, 0.25F}},
                              .outline = {0.06F, 0.36F, 0.025F, 0.15F, 0.25F}};

static Material water(const Theme *theme, Colour colour, const Shape *mark, Point half)
{
    const Colour ink = colour_mix(colour, theme->paint, 0.44F + theme->rim);
    const Colour deep = colour_mix(colour, 0xFF000000, 0.14F);
    const Colour glint = colour_mix(colour, theme->paint, 0.13F);
    return (Material){colour,
                      colour,
                      {{&RIPPLE, 4, 7, {0.34F, 0.07F}, {deep, colour}, 0},
                       {&RIPPLE, 5, 9, {0.17F, 0.014F}, {colour, glint}, 0.3F}},
                      {mark, SHEET_CELLS, SHEET_CELLS, half, {ink, ink}, 0},
                      {0.05F, 0.34F, 0, 0, -0.45F},
                      colour_mix(colour, theme->paint, 0.1F + 1.5F * theme->rim)};
}

static Material paint(const Theme *theme)
{
    const Colour ink = colour_mix(theme->paint, theme->water, 0.62F);
    return (Material){theme->paint,
                      theme->paint,
                      {{&RIPPLE, 4, 5, {0.26F, 0.04F}, {0x1840B0E0, 0x90FFFFFF}, 0.3F}},
                      {&PERIOD, SHEET_CELLS, SHEET_CELLS, {0.07F, 0.07F}, {ink, ink}, 0},
                      {0.05F, 0.34F, 0, 0, 0.25F},
                      colour_mix(theme->paint, ink, 0.35F)};
}

static Material in_colour(Material material, Colour colour)
{
    material.colour = material.gaps = colour;
    return material;
}

static Material textured(const Theme *theme, Place place, Stuff stuff)
{
    switch (stuff) {
    case STUFF_FLOOR:
        return FLOORS[place];
    case STUFF_WALL:
        return WALLS[place];
    case STUFF_WATER:
        return water(theme, theme->water, &WAVE, (Point){0.24F, 0.02F});
    case STUFF_PAINT:
        return paint(theme);
    case STUFF_GREEN:
        return in_colour(BANK, theme->green);
    case STUFF_BLUE:
        return water(theme, theme->blue, &UNDERSCORE, (Point){0.18F, 0.045F});
    default:
        return in_colour((Material){.outline.radius = 0.38F, .lip = theme->gold},
                         colour_fade(theme->paint, 0.14F));
    }
}

Material material_of(const Theme *theme, Place place, Stuff stuff)
{
    const Material rich = textured(theme, place, stuff);
    if (theme == &STANDARD_THEME) {
        return rich;
    }
    if (stuff == STUFF_FLOOR || stuff == STUFF_WALL) {
        return in_colour((Material){.outline.radius = 0.16F},
                         stuff == STUFF_FLOOR ? theme->floor : theme->wall);
    }
    const Outline flat = {.inset = rich.outline.inset, .radius = rich.outline.radius};
    return in_colour((Material){.mark = rich.mark, .outline = flat, .lip = rich.lip}, rich.colour);
}
