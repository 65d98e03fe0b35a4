/* A replay's header is its game's record, a line for each row of one table. To store another figure, give
 * Record a field and the table an optional row. */
#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "store/replay/reader.h"

typedef enum {
    VALUE_NUMBER, /* these are uint64_t */
    VALUE_YES,
    VALUE_CHECKSUM,
    VALUE_MODE,
    VALUE_SEED,
    VALUE_STAGE,
    VALUE_NIGHT,
    VALUE_SETTING, /* these two are int32_t */
    VALUE_ZONE,
    VALUE_TITLE,
} ValueKind;

typedef struct {
    const char *key;
    size_t offset;
    ValueKind kind;
    uint64_t most; /* of a number, a setting or a zone */
} Row;

/* Every format has the first rows. The rest are left out where they would say 0 or no. */
enum { REQUIRED_ROWS = 11, SECONDS_PER_DAY = 24 * 60 * 60 };

#define ROW(key, field, kind, most)                                                                          \
    {                                                                                                        \
        key, offsetof(Record, field), kind, most                                                             \
    }

static const Row ROWS[] = {
    ROW("mode", mode, VALUE_MODE, 0),
    ROW("seed", seed, VALUE_SEED, 0),
    ROW("first-stage", first_level, VALUE_STAGE, 0),
    ROW("wall-permille", chosen_walls, VALUE_SETTING, PERMILLE),
    ROW("zombies", chosen_zombies, VALUE_SETTING, MAX_ZOMBIES),
    ROW("size", size, VALUE_NUMBER, DESCENT_MAX_PLAYED),
    ROW("title", title, VALUE_TITLE, 0),
    ROW("daily", daily, VALUE_YES, 0),
    ROW("began", began, VALUE_NUMBER, INT64_MAX),
    ROW("turn-based", turn_based, VALUE_YES, 0),
    ROW("speed", speed_percent, VALUE_NUMBER, INT32_MAX),

    ROW("hinted", hinted, VALUE_YES, 0),
    ROW("night", night, VALUE_NIGHT, 0),
    ROW("began-zone", began_offset, VALUE_ZONE, SECONDS_PER_DAY),
    ROW("first-board", board, VALUE_CHECKSUM, 0),
    ROW("stage", level, VALUE_STAGE, 0),
    ROW("won", won, VALUE_YES, 0),
    ROW("lost", lost, VALUE_YES, 0),
    ROW("stars", stars, VALUE_NUMBER, INT16_MAX),
    ROW("most-stars", most_stars, VALUE_NUMBER, INT16_MAX),
    ROW("moves", moves, VALUE_NUMBER, INT32_MAX),
    ROW("par", par, VALUE_NUMBER, INT32_MAX),
    ROW("ticks", ticks, VALUE_NUMBER, INT64_MAX),
    ROW("actions", actions, VALUE_NUMBER, INT32_MAX),
    ROW("hints", hints, VALUE_NUMBER, INT32_MAX),
    ROW("tries", tries, VALUE_NUMBER, INT32_MAX),
    ROW("restarts", restarts, VALUE_NUMBER, INT32_MAX),
    ROW("undos", undos, VALUE_NUMBER, INT32_MAX),
    ROW("light", light, VALUE_NUMBER, INT32_MAX),
    ROW("walls-met", wall_permille, VALUE_NUMBER, PERMILLE),
    ROW("zombies-met", zombies, VALUE_NUMBER, INT16_MAX),

    ROW("game", game, VALUE_CHECKSUM, 0),
    ROW("saved-ms", saved_ms, VALUE_NUMBER, RECORD_LAST_MS),
    ROW("saved-zone", saved_offset, VALUE_ZONE, SECONDS_PER_DAY),
    ROW("order", order, VALUE_NUMBER, INT64_MAX),
    ROW("note", is_note, VALUE_YES, 0),
};

static Message word_value(const Row *row, const void *field)
{
    const uint64_t *number = field;
    const int32_t *small = field;
    char title[RECORD_TITLE_CAPACITY];
    switch (row->kind) {
    case VALUE_YES:
        return message_of("%s", YES_WORDS.words[*number != 0]);
    case VALUE_CHECKSUM:
        return message_of("%016" PRIx64, *number);
    case VALUE_MODE:
        return message_of("%s", mode_of((ModeId)*number)->word);
    case VALUE_SETTING:
        return *small == NOT_SET ? message_of("unset") : message_of("%d", *small);
    case VALUE_ZONE:
        return message_of("%d", *small);
    case VALUE_TITLE:
        utf8_copy_printable(title, sizeof title, field);
        return message_of("|%s|", title);
    default:
        return message_of("%" PRIu64, *number);
    }
}

bool replay_header_line(const Record *record, int32_t index, Message *line)
{
    static const Record BLANK = {0};
    if (index >= COUNT_OF(ROWS)) {
        return false;
    }
    const Row *row = &ROWS[index];
    const Message value = word_value(row, (const char *)record + row->offset);
    const bool is_left_out =
        index >= REQUIRED_ROWS &&
        strcmp(value.text, word_value(row, (const char *)&BLANK + row->offset).text) == 0;
    *line = is_left_out ? (Message){""} : message_of("%s %s", row->key, value.text);
    return true;
}

static bool read_word(ReplayReader *reader, const Vocabulary *vocabulary, uint64_t *value)
{
    int32_t place = 0;
    const bool read = reader_choice(reader, vocabulary, &place);
    *value = (uint64_t)place;
    return read;
}

static bool read_mode(ReplayReader *reader, uint64_t *mode)
{
    const char *words[MODE_COUNT];
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        words[id] = mode_of(id)->word;
    }
    return read_word(reader, &(Vocabulary){"a mode", words, MODE_COUNT}, mode);
}

static bool check_seed(const ReplayReader *reader, const Record *record)
{
    const SeedName name = record_mode(record)->seed_names;
    if (name == SEED_NAMES_BOOK_PUZZLE && !record_is_of_book(record)) {
        return FAIL(reader->failure, "the book's puzzles are numbered 1 to %d", BOOK_PUZZLES);
    }
    return name != SEED_NAMES_DAY || date_exists(date_of_number(record->seed)) ||
           FAIL(reader->failure, "a daily puzzle's seed is its date, such as 20261225");
}

static bool read_number(ReplayReader *reader, const char *key, uint64_t least, uint64_t most, uint64_t *value)
{
    uint64_t number = 0;
    if (!reader_u64(reader, key, &number)) {
        return false;
    }
    if (number < least || number > most) {
        return FAIL(reader->failure, "%s must be from %" PRIu64 " to %" PRIu64, key, least, most);
    }
    *value = number;
    return true;
}

static bool read_zone(ReplayReader *reader, const Row *row, int32_t *seconds)
{
    const bool is_west = *reader->rest == '-';
    reader->rest += is_west;
    const bool read = reader_int(reader, row->key, 0, (int32_t)row->most, seconds);
    *seconds = is_west ? -*seconds : *seconds;
    return read;
}

static bool read_title(ReplayReader *reader, char title[RECORD_TITLE_CAPACITY])
{
    const char *text = NULL;
    size_t length = 0;
    if (!reader_bars(reader, &text, &length)) {
        return false;
    }
    if (length >= RECORD_TITLE_CAPACITY) {
        return FAIL(reader->failure, "a title has at most %d bytes", RECORD_TITLE_CAPACITY - 1);
    }
    char raw[RECORD_TITLE_CAPACITY] = "";
    memcpy(raw, text, length);
    utf8_copy_printable(title, RECORD_TITLE_CAPACITY, raw);
    return true;
}

static bool read_value(ReplayReader *reader, const Row *row, Record *record)
{
    void *field = (char *)record + row->offset;
    switch (row->kind) {
    case VALUE_NUMBER:
        return read_number(reader, row->key, 0, row->most, field);
    case VALUE_YES:
        return read_word(reader, &YES_WORDS, field);
    case VALUE_CHECKSUM:
        return reader_hex64(reader, field);
    case VALUE_MODE:
        return read_mode(reader, field);
    case VALUE_SEED:
        return reader_u64(reader, row->key, field) && check_seed(reader, record);
    case VALUE_STAGE:
        return read_number(reader, row->key, 1, (uint64_t)record_mode(record)->stage_count, field);
    case VALUE_NIGHT:
        return (record->mode == MODE_CAMPAIGN && !record->daily)
                   ? read_number(reader, row->key, 1, NIGHT_COUNT, field)
                   : FAIL(reader->failure, "only a campaign that is not the daily one has a night");
    case VALUE_SETTING:
        *(int32_t *)field = NOT_SET;
        return reader_accept(reader, "unset") || reader_int(reader, row->key, 0, (int32_t)row->most, field);
    case VALUE_ZONE:
        return read_zone(reader, row, field);
    case VALUE_TITLE:
        return read_title(reader, field);
    }
    return false;
}

bool replay_read_header(ReplayReader *reader, Record *record)
{
    *record = (Record){.first_level = 1};
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Row *row = &ROWS[i];
        if (i >= REQUIRED_ROWS && !reader_accept(reader, row->key)) {
            continue;
        }
        if ((i < REQUIRED_ROWS && !reader_expect(reader, row->key)) || !read_value(reader, row, record) ||
            !reader_end_line(reader)) {
            return false;
        }
    }
    uint32_t sum = 0;
    return reader_expect(reader, "check") && reader_hex32(reader, &sum) &&
           (sum == reader->sum || FAIL(reader->failure, "the header does not match its checksum"));
}
