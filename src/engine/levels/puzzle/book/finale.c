/* Chapter 6 of the book: everything. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage FINALE_PAGES[] = {
    /* 51. A draft. */
    {.title = "Draft 51", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 52. A draft. */
    {.title = "Draft 52", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 53. A draft. */
    {.title = "Draft 53", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 54. A draft. */
    {.title = "Draft 54", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 55. A draft. */
    {.title = "Draft 55", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 56. A draft. */
    {.title = "Draft 56", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 57. A draft. */
    {.title = "Draft 57", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 58. A draft. */
    {.title = "Draft 58", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 59. A draft. */
    {.title = "Draft 59", .pots = 1, .rows = {
        "@____ZCE",
    }},
    /* 60. A draft. */
    {.title = "Draft 60", .pots = 1, .rows = {
        "@____ZCE",
    }},
};
// clang-format on
