/* A name is the save's order, an underscore, and the figures as a row of bits, five to a character. Most
 * figures are far smaller than they might be, so each is written as its number of binary digits and then
 * those digits, less the first, which is always 1. Thus 5, or 101, becomes "three digits" and 01. */
#include "store/saves.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"

#define EXTENSION ".replay"
#define MOST_ORDER UINT64_C(999999999999)

enum { MOST_STAGES = 32, MOST_MODES = 31, CHARACTER_BITS = 5, MOST_CHARACTERS = 200, OLD_FIELD_COUNT = 17 };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuv";
static const char OLD_TITLE_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+,";

/* Names depend on every row, so none may change. The first release spelled out those that have a tag. */
static const struct {
    const char *tag;
    size_t offset;
    uint64_t most;
} FIELDS[] = {
    {"", offsetof(Record, saved_ms), RECORD_LAST_MS},
    {"game", offsetof(Record, game), UINT32_MAX},
    {"by", offsetof(Record, sitting), UINT32_MAX},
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
    {NULL, offsetof(Record, titled), 1},
};

static uint64_t field_of(const Record *record, int32_t field)
{
    uint64_t value = 0;
    memcpy(&value, (const char *)record + FIELDS[field].offset, sizeof value);
    return value;
}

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

/* How many bits it takes to say how many digits a figure has. */
static int32_t length_bits(int32_t field)
{
    return binary_digits((uint64_t)binary_digits(FIELDS[field].most));
}

typedef struct {
    uint8_t characters[MOST_CHARACTERS]; /* as places in DIGITS */
    int32_t used;                        /* bits */
} Bits;

static void put_bits(Bits *bits, uint64_t value, int32_t count)
{
    for (int32_t i = count - 1; i >= 0; i--, bits->used++) {
        bits->characters[bits->used / CHARACTER_BITS] |=
            (uint8_t)((value >> i & 1) << bits->used % CHARACTER_BITS);
    }
}

/* The bits are appended to those of `value`. */
static uint64_t take_bits(Bits *bits, uint64_t value, int32_t count)
{
    for (int32_t i = 0; i < count; i++, bits->used++) {
        value = value << 1 |
                ((uint64_t)bits->characters[bits->used / CHARACTER_BITS] >> bits->used % CHARACTER_BITS & 1);
    }
    return value;
}

static RecordName packed_name(const Record *record)
{
    Bits bits = {0};
    for (int32_t i = 0; i < COUNT_OF(FIELDS); i++) {
        const uint64_t value = field_of(record, i);
        const int32_t digits = binary_digits(value);
        put_bits(&bits, (uint64_t)digits, length_bits(i));
        put_bits(&bits, value, digits - 1);
    }
    char code[sizeof bits.characters] = "";
    for (int32_t i = 0; i * CHARACTER_BITS < bits.used; i++) {
        code[i] = DIGITS[bits.characters[i]];
    }
    RecordName name;
    snprintf(name.text, sizeof name.text, "%06" PRIu64 "_%s" EXTENSION, record->order, code);
    return name;
}

static bool read_packed(Record *record, const char *code)
{
    Bits bits = {0};
    const size_t length = strspn(code, DIGITS);
    for (size_t i = 0; i < length && i < sizeof bits.characters; i++) {
        bits.characters[i] = (uint8_t)(strchr(DIGITS, code[i]) - DIGITS);
    }
    bool read = true;
    for (int32_t i = 0; read && i < COUNT_OF(FIELDS); i++) {
        const int32_t digits = (int32_t)take_bits(&bits, 0, length_bits(i));
        read = set_field(record, i, take_bits(&bits, digits > 0, digits - 1));
    }
    return read;
}

/* The first release's name: each figure after its tag, then any title, with dashes between. */
static bool read_old(Record *record, const char *text)
{
    const char *next = text;
    for (int32_t i = 0; i < OLD_FIELD_COUNT; i++) {
        const size_t length = strlen(FIELDS[i].tag);
        char *end = NULL;
        if (strncmp(next, FIELDS[i].tag, length) != 0 || !isdigit((unsigned char)next[length]) ||
            !set_field(record, i, strtoull(next + length, &end, 10))) {
            return false;
        }
        next = end + (*end == '-');
    }
    const size_t title_length = strspn(next, OLD_TITLE_CHARACTERS);
    const int stem_length = (int)(next + title_length - text);
    record->titled = title_length > 0;
    return snprintf(record->old_name, sizeof record->old_name, "%.*s" EXTENSION, stem_length, text) <
           RECORD_NAME_CAPACITY;
}

RecordName record_name(const Record *record)
{
    RecordName old;
    memcpy(old.text, record->old_name, sizeof old.text);
    return record->order > 0 ? packed_name(record) : old;
}

const char *record_read_name(Record *record, const char *text)
{
    char *end = NULL;
    const uint64_t order = strtoull(text, &end, 10);
    *record = (Record){.order = *end == '_' ? order : 0};
    const bool read = record->order > 0 ? read_packed(record, end + 1) : read_old(record, text);
    if (!read || !record_exists(record) || record->mode >= MODE_COUNT || record->order > MOST_ORDER) {
        return NULL;
    }
    /* The reading was lenient, so the name counts only if it is the one that would be written. */
    const RecordName name = record_name(record);
    const size_t length = strlen(name.text);
    return strncmp(text, name.text, length) == 0 ? text + length : NULL;
}
