/* Chapter 2 of the book: coins. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage COIN_PAGES[] = {
    /* 11. A draft. */
    {.title = "Draft 11", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 12. A draft. */
    {.title = "Draft 12", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 13. A draft. */
    {.title = "Draft 13", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 14. A draft. */
    {.title = "Draft 14", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 15. A draft. */
    {.title = "Draft 15", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 16. A draft. */
    {.title = "Draft 16", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 17. A draft. */
    {.title = "Draft 17", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 18. A draft. */
    {.title = "Draft 18", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 19. A draft. */
    {.title = "Draft 19", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
    /* 20. A draft. */
    {.title = "Draft 20", .rows = {
        "@..C.E",
        ".####.",
        "..#Z#.",
    }},
};
// clang-format on
