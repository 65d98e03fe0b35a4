/* Chapter 4 of the book: water and paint. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage WATER_PAGES[] = {
    /* 31. A draft. */
    {.title = "Draft 31", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 32. A draft. */
    {.title = "Draft 32", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 33. A draft. */
    {.title = "Draft 33", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 34. A draft. */
    {.title = "Draft 34", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 35. A draft. */
    {.title = "Draft 35", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 36. A draft. */
    {.title = "Draft 36", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 37. A draft. */
    {.title = "Draft 37", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 38. A draft. */
    {.title = "Draft 38", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 39. A draft. */
    {.title = "Draft 39", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 40. A draft. */
    {.title = "Draft 40", .pots = 1, .rows = {
        "@____Z.E",
    }},
};
// clang-format on
