/* Chapter 4 of the book: water and paint. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage WATER_PAGES[] = {
    /* 31. Paint is floor to you and wall to them. */
    {.title = "Fresh Coat", .pots = 1, .rows = {
        "@.__.E",
        "..__..",
        "Z.__..",
    }},
    /* 32. Wait until it wades in, then paint. */
    {.title = "Cold Feet", .pots = 1, .rows = {
        "@____Z.E",
    }},
    /* 33. Paint the very cell that it stands on. */
    {.title = "Stepping Stone", .pots = 1, .rows = {
        "._.@..",
        "...#E.",
        "...#.R",
        "._....",
    }},
    /* 34. On paint you can wait with a zombie beside you. */
    {.title = "Safe Haven", .pots = 1, .rows = {
        "....._",
        ".Z#.#_",
        "..#.._",
        "..#.#_",
        "E...@_",
    }},
    /* 35. One cell of paint turns a corner into a trap. */
    {.title = "Stopgap", .pots = 1, .rows = {
        "..E..R.",
        ".......",
        "..###..",
        "._#.#_.",
        ".@.....",
    }},
    /* 36. Of two pools, keep the pot for the one by the exit. */
    {.title = "Last Drop", .pots = 1, .rows = {
        ".....E.",
        ".##.#._",
        "..#.#Z.",
        "_.#@##.",
        ".....C.",
    }},
    /* 37. Drown it from the far end of the pool. */
    {.title = "Long Reach", .pots = 1, .rows = {
        ".......",
        "@#._.#.",
        "__#.#__",
        "#_____#",
        ".C#.#..",
        "...#RE.",
    }},
    /* 38. It wades within reach, but the best line spends the pot elsewhere. */
    {.title = "Mercy", .pots = 1, .rows = {
        "...#.Z.",
        "._###_C",
        ".@___..",
        ".._#_..",
        "..###..",
        "...E...",
    }},
    /* 39. Paint one long refuge, and make sorties from it. */
    {.title = "Promenade", .pots = 1, .rows = {
        ".....C.",
        ".......",
        "_..#.@_",
        "._____.",
        ".##.##C",
        "E..#R..",
    }},
    /* 40. Choose which two gates to shut, and let it wade through the rest. */
    {.title = "Sluice Gates", .pots = 2, .rows = {
        "..CR.....",
        "..._#_.@C",
        "..#.#.#..",
        "__..#..__",
        "..#.#.#..",
        "..._#_...",
        "..E......",
    }},
};
// clang-format on
