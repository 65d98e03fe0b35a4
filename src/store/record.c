#include "store/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/array.h"

#define EXTENSION ".replay"

enum { FULL_SPEED = 100, MOST_STAGES = 32 };

static const char TITLE_CHARACTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+,";

/* A space and a full stop would be awkward in a file's name, so two other characters stand for them. */
static const char IN_TITLE[] = " .";
static const char IN_NAME[] = "+,";

static char respell(char character, const char *from, const char *to)
{
    const char *found = strchr(from, character);
    return (char)(found != NULL ? to[found - from] : character);
}

static const struct {
    const char *tag;
    size_t offset;
    uint64_t most;
} FIELDS[] = {
    {"", offsetof(Record, saved_ms), 32000000000000}, /* the year 2984, which every calendar reaches */
    {"game", offsetof(Record, game), UINT32_MAX},     {"by", offsetof(Record, sitting), UINT32_MAX},
    {"mode", offsetof(Record, mode), MODE_COUNT - 1}, {"daily", offsetof(Record, daily), 1},
    {"seed", offsetof(Record, seed), UINT64_MAX},     {"from", offsetof(Record, first_level), MOST_STAGES},
    {"at", offsetof(Record, level), MOST_STAGES},     {"won", offsetof(Record, won), 1},
    {"stars", offsetof(Record, stars), INT16_MAX},    {"of", offsetof(Record, most_stars), INT16_MAX},
    {"moves", offsetof(Record, moves), INT32_MAX},    {"par", offsetof(Record, par), INT32_MAX},
    {"ticks", offsetof(Record, ticks), INT64_MAX},    {"hints", offsetof(Record, hints), INT32_MAX},
    {"turns", offsetof(Record, turn_based), 1},       {"speed", offsetof(Record, speed_percent), INT16_MAX},
    {"light", offsetof(Record, light), INT32_MAX},    {"lost", offsetof(Record, lost), 1},
};

/* The mode comes early in a name, so a reader knows it in time. */
static int32_t field_count(const Record *record)
{
    enum { SUPPLY_FIELDS = 2 };
    return COUNT_OF(FIELDS) - (record_mode(record)->supply != NULL ? 0 : SUPPLY_FIELDS);
}

void record_describe(Record *record, const Game *game)
{
    const Totals totals = game_totals(game);
    const Try *try = game_try(game);
    const bool won = game_is_won(game);
    *record = (Record){
        .saved_ms = record->saved_ms,
        .game = record->game,
        .sitting = record->sitting,
        .mode = game->setup.mode,
        .daily = game_is_daily(game),
        .seed = game->setup.seed,
        .first_level = (uint64_t)game->setup.first_stage + 1,
        .level = (uint64_t)try->stage + 1 + (!won && try->score.outcome == OUTCOME_WON),
        .won = won,
        .lost = game_is_lost(game),
        .light = (uint64_t)game_light(game),
        .stars = (uint64_t)totals.stars,
        .most_stars = (uint64_t)totals.stages_won * ALL_STARS,
        .moves = (uint64_t)totals.moves,
        .par = (uint64_t)totals.par,
        .ticks = (uint64_t)totals.ticks,
        .hints = (uint64_t)totals.hints,
        .turn_based = game->pace.turn_based,
        .speed_percent = (uint64_t)game->pace.speed_percent,
        .tries = game_mode(game)->of_puzzles ? 0 : (uint64_t)game->try_count,
    };
    const int32_t zombie_stage = game_mode(game)->zombie_stage;
    const Try *field = zombie_stage > 0 ? game_last_try(game, zombie_stage) : NULL;
    if (field != NULL) {
        record->wall_permille = (uint64_t)field->board->wall_permille;
        record->zombies = (uint64_t)field->board->zombie_count;
    }
    const char *title = game->setup.title;
    for (size_t i = 0; title[i] != '\0' && i + 1 < sizeof record->title; i++) {
        const char spelled = respell(title[i], IN_TITLE, IN_NAME);
        const bool fits = strchr(TITLE_CHARACTERS, spelled) != NULL && strchr(IN_NAME, title[i]) == NULL;
        record->title[i] = (char)(fits ? spelled : '_');
    }
}

/* What the first release's names lack, as in "t5w450z20". No dash comes before it, so it is never a title. */
static Label name_extras(const Record *record)
{
    if (record->zombies > 0) {
        return label_of("t%dw%dz%d", (int)record->tries, (int)record->wall_permille, (int)record->zombies);
    }
    return record->tries > 0 ? label_of("t%d", (int)record->tries) : (Label){""};
}

/* 0 if the tag is not next. A number that is too large reads as `most`, which fails the name. */
static uint64_t read_extra(const char **next, char tag, uint64_t most)
{
    if (**next != tag) {
        return 0;
    }
    char *end = NULL;
    const uint64_t value = strtoull(*next + 1, &end, 10);
    *next = end;
    return value < most ? value : most;
}

RecordName record_name(const Record *record)
{
    RecordName name = {""};
    for (int32_t i = 0; i < field_count(record); i++) {
        uint64_t value = 0;
        memcpy(&value, (const char *)record + FIELDS[i].offset, sizeof value);
        const size_t used = strlen(name.text);
        snprintf(name.text + used, sizeof name.text - used, "%s%" PRIu64 "-", FIELDS[i].tag, value);
    }
    const size_t used = strlen(name.text) - 1;
    snprintf(name.text + used, sizeof name.text - used, "%s%s%s" EXTENSION, name_extras(record).text,
             record->title[0] != '\0' ? "-" : "", record->title);
    return name;
}

const char *record_read_name(Record *record, const char *text)
{
    *record = (Record){0};
    const char *next = text;
    for (int32_t i = 0; i < field_count(record); i++) {
        char *end = NULL;
        const uint64_t value = strtoull(next + strcspn(next, "0123456789"), &end, 10);
        if (value > FIELDS[i].most) {
            return NULL;
        }
        memcpy((char *)record + FIELDS[i].offset, &value, sizeof value);
        next = end;
    }
    record->tries = read_extra(&next, 't', GAME_MAX_TRIES);
    record->wall_permille = read_extra(&next, 'w', PERMILLE);
    record->zombies = read_extra(&next, 'z', MAX_ZOMBIES);
    next += *next == '-';
    snprintf(record->title, sizeof record->title, "%.*s", (int)strspn(next, TITLE_CHARACTERS), next);
    /* The reading was lenient, so the name counts only if it is the one that would be written. */
    const RecordName name = record_name(record);
    const size_t length = strlen(name.text);
    return record_exists(record) && strncmp(text, name.text, length) == 0 ? text + length : NULL;
}

bool record_is(const Record *record, const Record *other)
{
    return record->saved_ms == other->saved_ms && record->game == other->game &&
           record->sitting == other->sitting;
}

static int ascending(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* A right claim that there is no path takes no moves and has no par, which counts as on par. */
static int compare_against_par(const Record *a, const Record *b)
{
    const uint64_t a_moves = a->par > 0 ? a->moves : 1;
    const uint64_t b_moves = b->par > 0 ? b->moves : 1;
    return ascending(a_moves * (b->par > 0 ? b->par : 1), b_moves * (a->par > 0 ? a->par : 1));
}

/* Games without a supply are level with each other, and come before all that have one. */
static int compare_depths(const Record *a, const Record *b)
{
    const int32_t a_depth = record_mode(a)->supply != NULL ? record_depth(a) : INT32_MAX;
    const int32_t b_depth = record_mode(b)->supply != NULL ? record_depth(b) : INT32_MAX;
    return a_depth != b_depth ? (a_depth < b_depth) - (a_depth > b_depth) : ascending(b->light, a->light);
}

int record_compare(const void *first, const void *second)
{
    const Record *a = first;
    const Record *b = second;
    int order = ascending(record_is_finished(a), record_is_finished(b));
    if (order == 0 && record_is_finished(a)) {
        order = compare_depths(a, b);
        order = order != 0 ? order : ascending(b->stars, a->stars);
        order = order != 0 ? order : compare_against_par(a, b);
        order = order != 0 ? order : ascending(a->ticks, b->ticks);
    }
    return order != 0 ? order : ascending(b->saved_ms, a->saved_ms);
}

Label record_subject(const Record *record)
{
    const Mode *mode = record_mode(record);
    const int level = (int)record->level;
    if (mode->supply != NULL && !record_is_finished(record)) {
        return label_of("Deep floor %d", level);
    }
    const bool named_by_stages = mode->name == NULL;
    if (named_by_stages && record->won && record->first_level != record->level) {
        return label_of("%ss %d-%d", mode->stage_noun, (int)record->first_level, level);
    }
    if (named_by_stages || (mode->stage_noun != NULL && !record_is_finished(record))) {
        return label_of("%s %d", record_is_daily_campaign(record) ? "Daily level" : mode->stage_noun, level);
    }
    if (record_is_of_book(record)) {
        return label_of("%s", book_puzzle((int32_t)record->seed).title);
    }
    Label subject = label_of("%s", record->title[0] != '\0' ? record->title : mode->name);
    for (char *next = subject.text; *next != '\0'; next++) {
        *next = respell(*next, IN_NAME, IN_TITLE);
    }
    return subject;
}

Label record_date(const Record *record)
{
    Label date = {""};
    const time_t seconds = (time_t)(record->saved_ms / 1000);
    const struct tm *day = gmtime(&seconds);
    if (day != NULL) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d", day);
    }
    return date;
}

Label record_walls(const Record *record)
{
    const Label number = label_of("%g", (double)record->wall_permille / PERMILLE);
    return label_of("%s", record->zombies == 0 ? "-" : number.text + (number.text[1] == '.'));
}

Label record_pace(const Record *record)
{
    Label pace;
    if (record->speed_percent == 0 || record->speed_percent == FULL_SPEED) {
        snprintf(pace.text, sizeof pace.text, "%s", record->turn_based ? "turn-based" : "");
    } else {
        snprintf(pace.text, sizeof pace.text, "%s %d%%", record->turn_based ? "turns" : "speed",
                 (int)record->speed_percent);
    }
    return pace;
}

void record_write_line(const Record *record, char *line, size_t capacity)
{
    const Message field = record->zombies > 0 ? message_of(", walls %s, %d zombies",
                                                           record_walls(record).text, (int)record->zombies)
                                              : (Message){""};
    const Label tries = record->tries > 0
                            ? label_of(", %d %s", (int)record->tries, record->tries == 1 ? "try" : "tries")
                            : (Label){""};
    char speed[32] = "";
    if (record->speed_percent != 0 && record->speed_percent != FULL_SPEED) {
        snprintf(speed, sizeof speed, ", at %d%% speed", (int)record->speed_percent);
    }
    snprintf(line, capacity,
             "Mazebound%s, seed %" PRIu64 ", %s: %d of %d stars, %d moves (par %d), %s, %d hint%s%s%s%s%s",
             record_is_daily_campaign(record) ? " daily" : "", record->seed, record_subject(record).text,
             (int)record->stars, (int)record->most_stars, (int)record->moves, (int)record->par,
             clock_label((int64_t)record->ticks).text, (int)record->hints, record->hints == 1 ? "" : "s",
             field.text, tries.text, record->turn_based ? ", turn-based" : "", speed);
}
