/* Chapter 1 of the book: the zombie. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage ZOMBIE_PAGES[] = {
    /* 1. A draft. */
    {.title = "Draft 1", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 2. A draft. */
    {.title = "Draft 2", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 3. A draft. */
    {.title = "Draft 3", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 4. A draft. */
    {.title = "Draft 4", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 5. A draft. */
    {.title = "Draft 5", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 6. A draft. */
    {.title = "Draft 6", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 7. A draft. */
    {.title = "Draft 7", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 8. A draft. */
    {.title = "Draft 8", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 9. A draft. */
    {.title = "Draft 9", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
    /* 10. A draft. */
    {.title = "Draft 10", .rows = {
        "@....E",
        ".####.",
        "..#Z#.",
    }},
};
// clang-format on
