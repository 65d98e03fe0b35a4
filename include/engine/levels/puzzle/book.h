/* The book: sixty named puzzles in six chapters. */
#ifndef MAZEBOUND_ENGINE_LEVELS_PUZZLE_BOOK_H
#define MAZEBOUND_ENGINE_LEVELS_PUZZLE_BOOK_H

#include "engine/levels/puzzle/puzzle.h"

enum { BOOK_CHAPTERS = 6, CHAPTER_PUZZLES = 10, BOOK_PUZZLES = BOOK_CHAPTERS * CHAPTER_PUZZLES };

typedef struct {
    const char *name;    /* up to 16 characters */
    const char *subject; /* what it brings in, in up to 32 */
} Chapter;

/* Chapters count from 0. */
const Chapter *book_chapter(int32_t chapter);

/* Puzzles count from 1, as players see them. Titles have up to 22 characters. */
Puzzle book_puzzle(int32_t number);

#endif
