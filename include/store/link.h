/* Links: after its #, an address holds the game's flags, as in mazebound.html#seed=7&level=1. */
#ifndef MAZEBOUND_STORE_LINK_H
#define MAZEBOUND_STORE_LINK_H

#include "base/failure.h"
#include "store/puzzle_text.h"

enum { LINK_MOST_FLAGS = 16, LINK_CAPACITY = 1024 };

/* Where the first link in the text begins, or NULL. It is an address with a #, or a text that is nothing but
 * what follows from the # on. */
const char *link_find(const char *text);

/* A link's flags as a command line has them: "--seed=7". None of them can be taken for a file. */
typedef struct {
    char text[LINK_CAPACITY];
    char *words[LINK_MOST_FLAGS]; /* into the text */
    int32_t count;
} LinkFlags;

/* Reads a link that link_find has found. Punctuation that a sentence put after it is left out. */
bool link_read(LinkFlags *flags, const char *link, Failure *failure);

/* Reads a puzzle's code, or a link to it. */
bool link_read_puzzle(Puzzle *puzzle, const char *text, Failure *failure);

/* What follows the # in a link to a puzzle, or to the boards of a result. A campaign's level comes last, so
 * that a link that is cut short starts no other game. Any other result leads to the title, with its seed. */
Message link_to_puzzle(const Puzzle *puzzle);
Message link_to_result(const char *line, uint64_t seed);

#endif
