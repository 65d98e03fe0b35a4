/* Chapter 1 of the book: the zombie. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage ZOMBIE_PAGES[] = {
    /* 1. A zombie never walks round a wall. */
    {.title = "First Steps", .rows = {
        "@....E",
        ".####.",
        ".#Z.#.",
        "......",
    }},
    /* 2. One step the wrong way sends it down the wrong side. */
    {.title = "Feint", .rows = {
        ".....",
        "@###Z",
        "....E",
    }},
    /* 3. It is no faster than you: one step of lead is enough. */
    {.title = "At Your Heels", .rows = {
        "......",
        "E#..#.",
        "Z####.",
        "...@..",
    }},
    /* 4. Stand still until it has walked past the turning. */
    {.title = "Patience", .rows = {
        "@#....",
        ".##.#Z",
        "....#E",
        ".#....",
    }},
    /* 5. Walk out until it drops into the pocket, then walk back. */
    {.title = "The Pocket", .rows = {
        "......",
        "Z#.#..",
        ".####.",
        ".E#.#.",
        ".....@",
    }},
    /* 6. It slips between corners, both into the trap and out of it. */
    {.title = "Through the Cracks", .rows = {
        "..@....",
        ".#..#E.",
        "..###..",
        "..#..#Z",
        ".......",
    }},
    /* 7. It sits on the exit, and must be called away. */
    {.title = "The Doorman", .rows = {
        "..#@...",
        ".....#E",
        ".###.#Z",
        ".....#.",
        "..#....",
    }},
    /* 8. Enter the trap yourself, and leave as it follows you in. */
    {.title = "Live Bait", .rows = {
        "Z......",
        "...E...",
        ".#####.",
        ".#...#.",
        ".#...#.",
        "....@..",
    }},
    /* 9. Work the upper hall to steer it about the lower one. */
    {.title = "Hall of Mirrors", .rows = {
        "...#...",
        ".#.....",
        ".#####.",
        ".@...##",
        ".#####.",
        ".#.....",
        ".EZ#...",
    }},
    /* 10. No corner holds it for the whole way: hand it from one to the next. */
    {.title = "So Near", .rows = {
        ".......Z.",
        "..#.#E#..",
        "...#@#...",
        ".........",
        "..#.#.#..",
        ".##...##.",
        ".........",
    }},
};
// clang-format on
