/* Chapter 2 of the book: coins. The comments give the ideas away. */
#include "engine/levels/puzzle/book/chapters.h"

// clang-format off
const BookPage COIN_PAGES[] = {
    /* 11. The exit is floor until the coin is taken. */
    {.title = "Loose Change", .rows = {
        "@.E.C",
        ".###.",
        ".#Z#.",
        ".....",
    }},
    /* 12. Trap the zombie before you collect. */
    {.title = "Safety First", .rows = {
        ".Z...",
        "..##C",
        ".##CE",
        "....@",
    }},
    /* 13. The coin beside you is the second to take. */
    {.title = "Far Before Near", .rows = {
        ".....",
        "C#.#.",
        "E###Z",
        ".#.#.",
        ".@C..",
    }},
    /* 14. Pass the coin by, and take it on the way back. */
    {.title = "Window Shopping", .rows = {
        ".......",
        ".#.C.#.",
        ".#@..#.",
        ".##.##.",
        "..E#.Z.",
    }},
    /* 15. One route that never treads a cell twice. */
    {.title = "Paper Round", .rows = {
        "....E.",
        ".##.#.",
        "..#.#C",
        ".##.#.",
        "..@C.Z",
    }},
    /* 16. Cross the exit three times before it opens. */
    {.title = "Revolving Door", .rows = {
        "..Z#...",
        ".#....C",
        ".#.###.",
        ".###C#.",
        "....E#@",
        "...#...",
    }},
    /* 17. More than half of the walk is spent before the first coin. */
    {.title = "Work Before Pay", .rows = {
        ".....#CZ",
        ".#.#@...",
        ".###C#..",
        ".###.#..",
        ".#.#.E..",
        ".....#C.",
    }},
    /* 18. Use the middle aisle to change sides between corners. */
    {.title = "Four Corners", .rows = {
        "C.....C",
        "..#.#.Z",
        ".##.##.",
        ".#...#.",
        ".##.##.",
        "..#.#..",
        "C@.E...",
    }},
    /* 19. Park it on one coin while you take the other. */
    {.title = "The Miser", .rows = {
        "....Z...",
        ".##..##.",
        "........",
        "C.#..#C.",
        ".##.E##.",
        "...@....",
    }},
    /* 20. Every errand leads back through one junction. */
    {.title = "Grand Central", .rows = {
        ".........",
        ".###.###.",
        ".@C#.#.E.",
        "##.#C#.##",
        "...#.#..C",
        ".#...C.#.",
        ".Z.......",
    }},
};
// clang-format on
