/* The first two releases kept a game's record in its file's name. The first spelled the figures out. The
 * second wrote the save's order, an underscore, and the figures as a row of bits, five to a character: for
 * each its number of binary digits, and then those digits less the first, which is always 1. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "store/saves.h"

#define UNKEPT offsetof(Record, actions) /* where a figure goes that is of no more use */

enum { MOST_STAGES = 32, MOST_MODES = 31, CHARACTER_BITS = 5 };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuv";

/* The first release had those with a tag. */
static const struct {
    const char *tag;
    size_t offset;
    uint64_t most;
} FIELDS[] = {
    {"", offsetof(Record, saved_ms), RECORD_LAST_MS},
    {"game", offsetof(Record, game), UINT32_MAX},
    {"by", UNKEPT, UINT32_MAX},
    {"mode", offsetof(Record, mode), MOST_MODES},
    {"daily", offsetof(Record, daily), 1},
    {"seed", offsetof(Record, seed), UINT64_MAX},
    {"from", offsetof(Record, first_level), MOST_STAGES},
    {"at", offsetof(Record, level), MOST_STAGES},
    {"won", offsetof(Record, won), 1},
    {"stars", offsetof(Record, stars), INT16_MAX},
    {"of", offsetof(Record, most_stars), INT16_MAX},
    {"moves", offsetof(Record, moves), INT32_MAX},
    {"par", offsetof(Record, par), INT32_MAX},
    {"ticks", offsetof(Record, ticks), INT64_MAX},
    {"hints", offsetof(Record, hints), INT32_MAX},
    {"turns", offsetof(Record, turn_based), 1},
    {"speed", offsetof(Record, speed_percent), INT16_MAX},
    {NULL, offsetof(Record, light), INT32_MAX},
    {NULL, offsetof(Record, lost), 1},
    {NULL, offsetof(Record, tries), INT32_MAX},
    {NULL, offsetof(Record, wall_permille), PERMILLE},
    {NULL, offsetof(Record, zombies), INT16_MAX},
};

static bool set_field(Record *record, int32_t field, uint64_t value)
{
    memcpy((char *)record + FIELDS[field].offset, &value, sizeof value);
    return value <= FIELDS[field].most;
}

static int32_t binary_digits(uint64_t value)
{
    int32_t count = 0;
    for (; value > 0; value >>= 1) {
        count++;
    }
    return count;
}

typedef struct {
    const char *code;
    int32_t length; /* these two in bits */
    int32_t used;
} Bits;

/* The bits are appended to those of `value`. Past the end they are 0. */
static uint64_t take_bits(Bits *bits, uint64_t value, int32_t count)
{
    for (int32_t i = 0; i < count; i++, bits->used++) {
        const char *digit =
            bits->used < bits->length ? strchr(DIGITS, bits->code[bits->used / CHARACTER_BITS]) : DIGITS;
        value = value << 1 | ((uint64_t)(digit - DIGITS) >> bits->used % CHARACTER_BITS & 1);
    }
    return value;
}

static bool read_packed(Record *record, const char *code)
{
    Bits bits = {code, (int32_t)strspn(code, DIGITS) * CHARACTER_BITS, 0};
    bool read = true;
    for (int32_t i = 0; read && i < COUNT_OF(FIELDS); i++) {
        const int32_t length_bits = binary_digits((uint64_t)binary_digits(FIELDS[i].most));
        const int32_t digits = (int32_t)take_bits(&bits, 0, length_bits);
        read = set_field(record, i, take_bits(&bits, digits > 0, digits - 1));
    }
    return read && bits.used < bits.length; /* one more bit said whether there is a title */
}

static bool read_spelled(Record *record, const char *next)
{
    for (int32_t i = 0; FIELDS[i].tag != NULL; i++) {
        const size_t length = strlen(FIELDS[i].tag);
        char *end = NULL;
        if (strncmp(next, FIELDS[i].tag, length) != 0 || !isdigit((unsigned char)next[length]) ||
            !set_field(record, i, strtoull(next + length, &end, 10))) {
            return false;
        }
        next = end + (*end == '-');
    }
    return true;
}

bool old_name_read(Record *record, const char *name)
{
    char *end = NULL;
    const uint64_t order = strtoull(name, &end, 10);
    *record = (Record){.order = *end == '_' ? order : 0, .chosen_walls = NOT_SET, .chosen_zombies = NOT_SET};
    const bool read = record->order > 0 ? read_packed(record, end + 1) : read_spelled(record, name);
    record->actions = 0;
    record->game = record_game_number(record, (uint32_t)record->game);
    record->is_note = strstr(name, ".note") != NULL;
    record->order = record->is_note && record->order == 0 ? record->saved_ms : record->order;
    return read && record_exists(record) && record->mode < MODE_COUNT && record->order <= RECORD_LAST_MS;
}

void old_name_write(const Record *record, char name[RECORD_NAME_CAPACITY])
{
    Record brief = *record;
    brief.game = (uint32_t)record->game;
    brief.saved_ms += (uint64_t)((int64_t)record->saved_offset * 1000); /* the name has no zone */
    int used = 0;
    for (int32_t i = 0; FIELDS[i].tag != NULL && used < RECORD_NAME_CAPACITY; i++) {
        uint64_t value = 0;
        memcpy(&value, (const char *)&brief + FIELDS[i].offset, sizeof value);
        used += snprintf(name + used, (size_t)(RECORD_NAME_CAPACITY - used), "%s%" PRIu64 "%s", FIELDS[i].tag,
                         value, FIELDS[i + 1].tag != NULL ? "-" : ".note");
    }
}
