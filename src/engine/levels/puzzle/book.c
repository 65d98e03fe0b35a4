#include "engine/levels/puzzle/sources.h"

#include <stdio.h>
#include <string.h>

#include "engine/levels/puzzle/book/chapters.h"

static const struct {
    Chapter chapter;
    const BookPage *pages;
} CHAPTERS[BOOK_CHAPTERS] = {
    {{"Dead Reckoning", "The zombie"}, ZOMBIE_PAGES}, {{"Grave Goods", "Coins"}, COIN_PAGES},
    {{"Quick and Dead", "The runner"}, RUNNER_PAGES}, {{"Wet Paint", "Water and paint"}, WATER_PAGES},
    {{"Bad Company", "Packs"}, PACK_PAGES},           {{"The Long Night", "Everything"}, FINALE_PAGES},
};

const Chapter *book_chapter(int32_t chapter)
{
    return &CHAPTERS[chapter].chapter;
}

Puzzle book_puzzle(int32_t number)
{
    const BookPage *page = &CHAPTERS[(number - 1) / CHAPTER_PUZZLES].pages[(number - 1) % CHAPTER_PUZZLES];
    int32_t rows = 1;
    while (page->rows[rows] != NULL) {
        rows++;
    }
    Puzzle puzzle;
    puzzle_begin(&puzzle, rows, (int32_t)strlen(page->rows[0]));
    Failure unused; /* the tests show that every page is well formed */
    for (int32_t row = 0; row < rows; row++) {
        for (int32_t column = 0; column < puzzle.columns; column++) {
            puzzle_put(&puzzle, (Cell){row, column}, page->rows[row][column], &unused);
        }
    }
    puzzle.pots = page->pots;
    snprintf(puzzle.title, sizeof puzzle.title, "%s", page->title);
    return puzzle;
}
