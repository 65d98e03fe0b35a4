#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "engine/levels/puzzle/sources.h"
#include "store/replay/reader.h"

static bool read_setting(ReplayReader *reader, const char *key, int32_t high, int32_t *value)
{
    *value = NOT_SET;
    return reader_expect(reader, key) &&
           (reader_accept(reader, "unset") || reader_int(reader, key, 0, high, value)) &&
           reader_end_line(reader);
}

static bool read_mode(ReplayReader *reader, GameSetup *setup)
{
    const char *words[MODE_COUNT];
    for (ModeId id = 0; id < MODE_COUNT; id++) {
        words[id] = mode_of(id)->word;
    }
    int32_t mode = 0;
    const bool read = reader_expect(reader, "mode") &&
                      reader_choice(reader, &(Vocabulary){"a mode", words, MODE_COUNT}, &mode);
    setup->mode = (ModeId)mode;
    return read && reader_end_line(reader);
}

static bool check_seed(const ReplayReader *reader, const GameSetup *setup)
{
    const SeedName name = mode_of(setup->mode)->seed_names;
    if (name == SEED_NAMES_BOOK_PUZZLE && (setup->seed < 1 || setup->seed > BOOK_PUZZLES)) {
        return FAIL(reader->failure, "the book's puzzles are numbered 1 to %d", BOOK_PUZZLES);
    }
    return name != SEED_NAMES_DAY || date_exists(date_of_number(setup->seed)) ||
           FAIL(reader->failure, "a daily puzzle's seed is its date, such as 20261225");
}

static bool read_seed(ReplayReader *reader, GameSetup *setup)
{
    return reader_expect(reader, "seed") && reader_u64(reader, "seed", &setup->seed) &&
           check_seed(reader, setup) && reader_end_line(reader);
}

static bool read_first_stage(ReplayReader *reader, Game *game)
{
    int32_t number = 1;
    const bool read = reader_int_line(reader, "first-stage", 1, game_stage_count(game), &number);
    game->setup.first_stage = number - 1;
    return read;
}

static bool read_title(ReplayReader *reader, GameSetup *setup)
{
    const char *text = NULL;
    size_t length = 0;
    if (!reader_expect(reader, "title") || !reader_bars(reader, &text, &length)) {
        return false;
    }
    if (length >= sizeof setup->title) {
        return FAIL(reader->failure, "a title has at most %zu bytes", sizeof setup->title - 1);
    }
    char title[sizeof setup->title] = "";
    memcpy(title, text, length);
    utf8_copy_printable(setup->title, sizeof setup->title, title);
    return reader_end_line(reader);
}

static bool read_began(ReplayReader *reader, GameSetup *setup)
{
    uint64_t seconds = 0;
    if (!reader_expect(reader, "began") || !reader_u64(reader, "began", &seconds)) {
        return false;
    }
    if (seconds > INT64_MAX) {
        return FAIL(reader->failure, "began is too far in the future");
    }
    setup->began = (int64_t)seconds;
    return reader_end_line(reader);
}

/* The second release said so here, and only if it was so. */
static bool read_hinted(ReplayReader *reader)
{
    reader->hinted = reader_accept(reader, "hinted");
    return !reader->hinted || (reader_expect(reader, "yes") && reader_end_line(reader));
}

static bool read_check(ReplayReader *reader)
{
    uint32_t sum = 0;
    return reader_expect(reader, "check") && reader_hex32(reader, &sum) &&
           (sum == reader->sum || FAIL(reader->failure, "the header does not match its checksum")) &&
           reader_end_line(reader);
}

bool replay_read_pace(ReplayReader *reader, Pace *pace)
{
    return reader_yes_line(reader, "turn-based", &pace->turn_based) &&
           reader_int_line(reader, "speed", 0, INT32_MAX, &pace->speed_percent);
}

bool replay_read_header(ReplayReader *reader, Game *game)
{
    GameSetup *setup = &game->setup;
    return read_mode(reader, setup) && read_seed(reader, setup) && read_first_stage(reader, game) &&
           read_setting(reader, "wall-permille", PERMILLE, &setup->wall_permille) &&
           read_setting(reader, "zombies", MAX_ZOMBIES, &setup->zombie_count) &&
           reader_int_line(reader, "size", 0, DESCENT_MAX_PLAYED, &setup->size) &&
           read_title(reader, setup) && reader_yes_line(reader, "daily", &setup->daily) &&
           read_began(reader, setup) && replay_read_pace(reader, &game->pace) && read_hinted(reader) &&
           read_check(reader);
}
