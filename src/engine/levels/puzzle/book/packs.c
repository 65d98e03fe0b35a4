/* Chapter 5 of the book: packs. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage PACK_PAGES[] = {
    /* 41. A draft. */
    {.title = "Draft 41", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 42. A draft. */
    {.title = "Draft 42", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 43. A draft. */
    {.title = "Draft 43", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 44. A draft. */
    {.title = "Draft 44", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 45. A draft. */
    {.title = "Draft 45", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 46. A draft. */
    {.title = "Draft 46", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 47. A draft. */
    {.title = "Draft 47", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 48. A draft. */
    {.title = "Draft 48", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 49. A draft. */
    {.title = "Draft 49", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
    /* 50. A draft. */
    {.title = "Draft 50", .rows = {
        "@....E",
        ".####.",
        ".#ZR#.",
    }},
};
// clang-format on
