/* What the reader and the writer of replays share. Files hold these words, so none may ever change. */
#ifndef MAZEBOUND_STORE_REPLAY_WORDS_H
#define MAZEBOUND_STORE_REPLAY_WORDS_H

#include "store/record.h"

enum {
    REPLAY_VERSION = 3,           /* what is written; older ones are read too */
    REPLAY_MAX_LINE = 4200,       /* bytes: the widest row of a board, and some to spare */
    REPLAY_MAX_BLANK_LINES = 100, /* in a row */
};

/* The words for the values of an enum, in its order. */
typedef struct {
    const char *what;
    const char *const *words;
    int32_t count;
} Vocabulary;

extern const Vocabulary DIRECTION_WORDS;
extern const Vocabulary ACTION_WORDS;
extern const Vocabulary OUTCOME_WORDS;
extern const Vocabulary YES_WORDS; /* of a bool */

/* A try's own line, before its actions. */
#define ANSWER_SEEN_WORD "answer-seen"

/* header.c: Words a line of the header, which is empty if it is left out. False past the last. */
bool replay_header_line(const Record *record, int32_t index, Message *line);

/* The checksum of the text: 32-bit FNV-1a over every line that is not blank, each with one "\n". */
#define TEXT_SUM_START 0x811C9DC5U
uint32_t text_sum_add_line(uint32_t sum, const char *line, size_t length);

extern const char *const HUNTER_WORDS[HUNTER_KIND_COUNT];

#endif
