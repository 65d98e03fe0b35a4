/* Chapter 6 of the book: everything. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage FINALE_PAGES[] = {
    /* 51. One pot and two hunters: drown one and outwit the other. */
    {.title = "Pick Your Poison", .pots = 1, .rows = {
        "....E",
        "R#_@.",
        ".Z.C.",
    }},
    /* 52. Two pots, and a pool for each hunter. */
    {.title = "Belt and Braces", .pots = 2, .rows = {
        ".RE...",
        ".._...",
        "Z.C_..",
        ".....@",
    }},
    /* 53. Bring both into one pool on the same turn. */
    {.title = "Two Birds", .pots = 1, .rows = {
        ".EZ....",
        "_.###._",
        "..#.#..",
        "R#@..#.",
        "._._._.",
        "..._C..",
    }},
    /* 54. Spend the pot on the zombie, and live with the runner. */
    {.title = "The Devil You Know", .pots = 1, .rows = {
        "CZ..R..",
        "..._#.#",
        ".###...",
        ".E.###.",
        "#.#_...",
        "...@...",
    }},
    /* 55. Paint at once, and shuttle over a bridge that is yours alone. */
    {.title = "Drawbridge", .pots = 1, .rows = {
        ".C..Z.R",
        "...#...",
        "..#.#..",
        ".@___..",
        "..#.#E.",
        "...#...",
        ".......",
    }},
    /* 56. Lead each hunter to a pool of its own. */
    {.title = "One at a Time", .pots = 2, .rows = {
        "..C#._..",
        "._..._..",
        "__.#.#..",
        "C..##R.Z",
        "..#.#.__",
        ".@_..E_.",
        ".._.#...",
    }},
    /* 57. With hardly a wall in sight, paint the cover that you need. */
    {.title = "Anchorage", .pots = 1, .rows = {
        "..Z._.E..",
        ".._._._..",
        "..__.__..",
        "...R_....",
        "C@#._.#..",
        "#._____.#",
        "....#..C.",
    }},
    /* 58. Drown nobody: build the traps out of paint. */
    {.title = "Stonemason", .pots = 2, .rows = {
        "..##.##..",
        "._.._.._E",
        "._#._.#_.",
        "._#...#_R",
        "._..@.._.",
        "..C#.#.Z.",
        ".....Z...",
    }},
    /* 59. A tour of nearly every room, with the pack left a room behind. */
    {.title = "Round the Houses", .pots = 1, .rows = {
        "C..#.#...",
        "._.@..._.",
        "#.#####C#",
        "#...#...#",
        "#.#...#.#",
        "...###C..",
        ".#_.#._#.",
        "...Z..E.R",
    }},
    /* 60. Three hunters to re-pen for each coin, and one best line in all. */
    {.title = "Daybreak", .pots = 2, .rows = {
        "..#...#.R",
        ".#...R.#.",
        ".@...C...",
        "._.___._.",
        "...#_#...",
        "#_#._.#_#",
        "....#...Z",
        "C##___##.",
        "...#E#C..",
    }},
};
// clang-format on
