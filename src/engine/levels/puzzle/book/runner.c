/* Chapter 3 of the book: the runner. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage RUNNER_PAGES[] = {
    /* 21. A runner is harmless behind a wall, and fast once past it. */
    {.title = "Head Start", .rows = {
        "...#R",
        "@....",
        ".#E..",
    }},
    /* 22. It goes across before it goes up, and so misses the opening. */
    {.title = "Blind Side", .rows = {
        "....@",
        ".#.#.",
        "..#E.",
        ".R...",
    }},
    /* 23. It gets free, and is one turn too late. */
    {.title = "Photo Finish", .rows = {
        ".@...",
        ".#.#.",
        "..###",
        ".#.#.",
        "RE...",
    }},
    /* 24. It keeps to your column, so tow it along the far wall. */
    {.title = "Shadow", .rows = {
        "......",
        ".####.",
        "#....@",
        ".####.",
        ".R..E.",
    }},
    /* 25. Two pauses, each to let it overshoot. */
    {.title = "Hold Your Nerve", .rows = {
        "E......",
        "...###.",
        ".#....@",
        "R##.##.",
        ".......",
    }},
    /* 26. Pass it corner to corner, where it cannot slant. */
    {.title = "Matador", .rows = {
        ".ER..#.",
        ".#.#.#.",
        "#@..#..",
        "..#...#",
        ".#.#.#.",
        ".#.....",
    }},
    /* 27. Begin with nine steps away from the exit. */
    {.title = "The Long Way Round", .rows = {
        ".......",
        ".#....#",
        ".##.##.",
        "@.#....",
        "#......",
        "E..R...",
    }},
    /* 28. It falls for one niche three times. */
    {.title = "Same Old Trick", .rows = {
        "......R",
        ".#...#.",
        ".#.#@#.",
        "#..#..#",
        "#.###.#",
        "#.C#.E#",
        "...#...",
    }},
    /* 29. Keep to the rim while it is caught up in the middle. */
    {.title = "Lap of Honour", .rows = {
        "........",
        "R##..##.",
        "..#@.#E.",
        "........",
        "..#..#.C",
        ".##..##.",
        "........",
    }},
    /* 30. Bounce it off one wall after another, right round the board. */
    {.title = "Pinball", .rows = {
        "........",
        "@#.##.#.",
        "...#.#..",
        "..#.....",
        "..#.....",
        "...#.#..",
        ".#.##R#.",
        ".....E..",
    }},
};
// clang-format on
