#include "store/link.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/record.h"

#define AROUND_LINKS " \t\r\n<>\"`"

const char *link_find(const char *text)
{
    text += strspn(text, AROUND_LINKS);
    if (text[0] == '#' && islower((uint8_t)text[1])) {
        return text;
    }
    while (*text != '\0') {
        const size_t size = strcspn(text, AROUND_LINKS);
        const char *mark = memchr(text, '#', size);
        for (const char *at = text; mark != NULL && at < mark; at++) {
            if (strncmp(at, "://", 3) == 0 || strncmp(at, ".html#", 6) == 0) {
                return text;
            }
        }
        text += size + strspn(text + size, AROUND_LINKS);
    }
    return NULL;
}

/* A % that begins no escape stands for itself, as in 45%. */
static char next_byte(const char **text)
{
    const char *at = *text;
    const bool is_escape = at[0] == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2]);
    *text += is_escape ? 3 : 1;
    return (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0]);
}

bool link_read(LinkFlags *flags, const char *link, Failure *failure)
{
    const char *at = strchr(link, '#') + 1;
    const char *end = at + strcspn(at, AROUND_LINKS);
    while (end > at && strchr(".,;:!?)]'*", end[-1]) != NULL) {
        end--;
    }
    if (end - at >= LINK_CAPACITY - 3 * LINK_MOST_FLAGS) {
        return FAIL(failure, "it is too long");
    }
    char *out = flags->text;
    for (flags->count = 0; at < end; at++) {
        if (*at == '&') {
            continue;
        }
        if (flags->count == LINK_MOST_FLAGS) {
            return FAIL(failure, "it has more than %d flags", LINK_MOST_FLAGS);
        }
        flags->words[flags->count++] = out;
        *out++ = '-';
        *out++ = '-';
        while (at < end && *at != '&') {
            *out = next_byte(&at);
            if (*out++ == '\0') {
                return FAIL(failure, "it holds %%00, which is no character");
            }
        }
        *out++ = '\0';
    }
    return true;
}

bool link_read_puzzle(Puzzle *puzzle, const char *text, Failure *failure)
{
    static const char FLAG[] = "--puzzle=";
    const char *link = link_find(text);
    if (link == NULL) {
        return puzzle_code_read(puzzle, text, failure);
    }
    LinkFlags flags;
    if (!link_read(&flags, link, failure)) {
        return false;
    }
    for (int32_t i = 0; i < flags.count; i++) {
        if (text_begins(flags.words[i], FLAG)) {
            return puzzle_code_read(puzzle, flags.words[i] + strlen(FLAG), failure);
        }
    }
    return FAIL(failure, "that link leads to no puzzle");
}

Message link_to_puzzle(const Puzzle *puzzle)
{
    return message_of("puzzle=%s", puzzle_code_write(puzzle).text);
}

Message link_to_result(const char *line, uint64_t seed)
{
    SharedLine shared;
    if (!shared_line_read(line, &shared, &(Failure){""})) {
        return message_of("seed=%" PRIu64, seed);
    }
    const GameSetup *setup = &shared.setup;
    const Message walls = message_of("&wall-probability=%d.%03d", setup->wall_permille / PERMILLE,
                                     setup->wall_permille % PERMILLE);
    return message_of("seed=%" PRIu64 "&night=%d%s%s&level=%d", setup->seed, setup->night,
                      setup->wall_permille != NOT_SET ? walls.text : "",
                      setup->zombie_count != NOT_SET ? label_of("&zombies=%d", setup->zombie_count).text : "",
                      setup->first_stage + 1);
}
