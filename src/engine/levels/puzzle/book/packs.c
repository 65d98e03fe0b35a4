/* Chapter 5 of the book: packs. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage PACK_PAGES[] = {
    /* 41. Two zombies that meet move as one. */
    {.title = "Two's Company", .rows = {
        "..@...",
        "Z#..#.",
        "Z...E.",
    }},
    /* 42. One walk puts each kind behind a wall of its own. */
    {.title = "Odd Couple", .rows = {
        ".Z.E#R",
        ".#.#..",
        "##..#.",
        "..@...",
    }},
    /* 43. Move one zombie without ever waking the other. */
    {.title = "Let It Lie", .rows = {
        "...#..@",
        ".#..Z#.",
        ".#..##.",
        "Z#.E.#.",
        "...#...",
    }},
    /* 44. The fast and the slow end in the same trap. */
    {.title = "Cellmates", .rows = {
        "ZR...E.",
        ".#####.",
        "...#..@",
        ".#####.",
        ".......",
    }},
    /* 45. Each step steers two runners, which never meet. */
    {.title = "Two Leashes", .rows = {
        ".@.#...",
        ".#...#.",
        "..###..",
        "....E..",
        ".##.##.",
        "R..#.R.",
    }},
    /* 46. Let them meet, then use their different steps to part them. */
    {.title = "Parting Ways", .rows = {
        "......R.",
        ".####E#.",
        "....#.#.",
        ".#.#....",
        ".#.####Z",
        "@.......",
    }},
    /* 47. One stands on the exit and one on the coin: relieve both. */
    {.title = "Changing the Guard", .rows = {
        "@E.Z..#.",
        ".####CR.",
        "....##..",
        "..##....",
        "...####.",
        ".#......",
    }},
    /* 48. Three hunters held in three places at once. */
    {.title = "Spinning Plates", .rows = {
        ".....#..",
        ".##....#",
        ".#Z.##..",
        ".##..##@",
        "R.##..#.",
        "#...E##.",
        "..#.Z...",
    }},
    /* 49. Herd three zombies into one, then pen it. */
    {.title = "Sheepdog", .rows = {
        ".......",
        ".#####.",
        ".#.#...",
        ".Z...@.",
        "...#.#.",
        ".#####E",
        "Z....Z.",
    }},
    /* 50. Four hunters, and each trap that you set opens another. */
    {.title = "Rush Hour", .rows = {
        "#.....E..",
        ".##.###..",
        "..@..#R#Z",
        ".###...##",
        ".....#.#Z",
        "C##.###..",
        "#.R......",
    }},
};
// clang-format on
