/* Chapter 3 of the book: the runner. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage RUNNER_PAGES[] = {
    /* 21. A draft. */
    {.title = "Draft 21", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 22. A draft. */
    {.title = "Draft 22", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 23. A draft. */
    {.title = "Draft 23", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 24. A draft. */
    {.title = "Draft 24", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 25. A draft. */
    {.title = "Draft 25", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 26. A draft. */
    {.title = "Draft 26", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 27. A draft. */
    {.title = "Draft 27", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 28. A draft. */
    {.title = "Draft 28", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 29. A draft. */
    {.title = "Draft 29", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
    /* 30. A draft. */
    {.title = "Draft 30", .rows = {
        "@....E",
        ".####.",
        "..#R#.",
    }},
};
// clang-format on
