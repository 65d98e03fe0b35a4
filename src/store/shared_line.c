/* Chat programs wrap a line, quote it, mark it up, and change its dashes, spaces and capitals. They leave its
 * words and numbers in order, so only those are read, and a number counts only with a known word on each side
 * of it: one that was cut short or split in two is never taken for another. */
#include "store/record.h"

#include <string.h>

#include "base/flags.h"
#include "base/text.h"

typedef struct {
    char text[32];
} Word;

static bool is_letter(uint32_t character)
{
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

/* Soft hyphens and the marks of no width, which are put in to let a long word break. */
static bool is_invisible(uint32_t character)
{
    return character == 0xAD || (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           character == BYTE_ORDER_MARK;
}

/* The next run of letters, in lower case, or of digits and their point. It is empty at the text's end. */
static Word next_word(const char **text)
{
    Word word = {""};
    for (size_t size = 0; **text != '\0';) {
        const char *after = *text;
        const uint32_t character = utf8_next(&after);
        const bool in_number = is_digit(character) || (character == '.' && is_digit((uint8_t)*after));
        const bool belongs = is_letter((uint8_t)word.text[0]) ? is_letter(character) : in_number;
        if (size > 0 && !belongs && !is_invisible(character)) {
            break;
        }
        if ((in_number || is_letter(character)) && size + 1 < sizeof word.text) {
            word.text[size++] = (char)(character | ' ');
        }
        *text = after;
    }
    return word;
}

/* Moves past the next word only if it is that one. */
static bool accept(const char **text, const char *word)
{
    const char *after = *text;
    const bool is_there = strcmp(next_word(&after).text, word) == 0;
    *text = is_there ? after : *text;
    return is_there;
}

/* What follows the game's name in the next result; NULL if there is none. */
static const char *find_line(const char *text)
{
    while (*text != '\0') {
        const bool is_named = strcmp(next_word(&text).text, "mazebound") == 0;
        const char *rest = text;
        accept(&rest, "daily");
        if (is_named && (accept(&rest, "seed") ||
                         (accept(&rest, "night") && is_digit((uint8_t)next_word(&rest).text[0])))) {
            return text;
        }
    }
    return NULL;
}

bool shared_line_is_in(const char *text)
{
    return find_line(text) != NULL;
}

static bool read_field(const char **text, GameSetup *setup, Failure *failure)
{
    const Word walls = next_word(text);
    const Word zombies = next_word(text);
    return (accept(text, "zombies") || FAIL(failure, "the line is cut short or broken at its walls")) &&
           flag_read_permille(walls.text, &setup->wall_permille, failure) &&
           flag_read_zombies(zombies.text, &setup->zombie_count, failure);
}

/* Level 3's board depends on its walls and zombies. Only a line from before the nights may lack them. */
static bool read_figures(const char *text, bool names_night, SharedLine *line, Failure *failure)
{
    while (*text != '\0' && !accept(&text, "tries") && !accept(&text, "try") && !accept(&text, "mazebound")) {
        if (accept(&text, "walls")) {
            if (!read_field(&text, &line->setup, failure)) {
                return false;
            }
        } else if (strcmp(next_word(&text).text, "redrawn") == 0) {
            line->is_redrawn = true;
        }
    }
    const bool lacks_field = line->setup.first_stage <= STAGE_ZOMBIES && line->setup.zombie_count == NOT_SET;
    return !names_night || !lacks_field ||
           FAIL(failure, "the line is cut short or broken before its zombies");
}

static bool read_line(const char *text, SharedLine *line, Failure *failure)
{
    *line = (SharedLine){
        .setup = {.mode = MODE_CAMPAIGN, .night = 1, .wall_permille = NOT_SET, .zombie_count = NOT_SET}};
    GameSetup *setup = &line->setup;
    if (accept(&text, "daily")) {
        setup->wall_permille = DEFAULT_WALL_PERMILLE;
    }
    const bool names_night = accept(&text, "night");
    if (names_night && !flag_read_night(next_word(&text).text, &setup->night, failure)) {
        return false;
    }
    const bool has_seed = accept(&text, "seed");
    const Word seed = next_word(&text);
    if (has_seed && accept(&text, "set")) {
        return FAIL(failure, "that is a set of Descent: start the game with --seed %s to play it", seed.text);
    }
    if (!has_seed || !(accept(&text, "levels") || accept(&text, "level"))) {
        return FAIL(failure, "the line is cut short or broken at its seed");
    }
    int32_t level = 0;
    if (!number_read_u64(seed.text, "the seed", &setup->seed, failure) ||
        !flag_read_level(next_word(&text).text, &level, failure)) {
        return false;
    }
    setup->first_stage = level - 1;
    return read_figures(text, names_night, line, failure);
}

bool shared_line_read(const char *text, SharedLine *line, Failure *failure)
{
    text = find_line(text);
    if (text == NULL) {
        return FAIL(failure, "that is no line from the end of a campaign");
    }
    if (!read_line(text, line, failure)) {
        return false;
    }
    /* A reply may quote the result that it answers. */
    for (SharedLine other; (text = find_line(text)) != NULL;) {
        if (!read_line(text, &other, failure) || other.setup.seed != line->setup.seed ||
            other.setup.night != line->setup.night) {
            return FAIL(failure, "there is more than one game in it; copy one line alone");
        }
    }
    return true;
}
