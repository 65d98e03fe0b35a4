/* The book as it is written down, a file for each chapter. Only book.c reads it. Players' stars are kept by
 * number, so a board that has been released never changes. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_BOOK_CHAPTERS_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_BOOK_CHAPTERS_H

#include "engine/levels/puzzle/hunt.h"

typedef struct {
    const char *title;
    int32_t pots;
    const char *rows[PUZZLE_MAX_ROWS + 1]; /* in the letters of a puzzle file, up to a NULL */
} BookPage;

extern const BookPage ZOMBIE_PAGES[];
extern const BookPage COIN_PAGES[];
extern const BookPage RUNNER_PAGES[];
extern const BookPage WATER_PAGES[];
extern const BookPage PACK_PAGES[];
extern const BookPage FINALE_PAGES[];

#endif
