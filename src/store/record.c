#include "store/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"

enum { FULL_SPEED = 100 };

void record_describe(Record *record, const Game *game)
{
    const Totals totals = game_totals(game);
    const Try *try = game_try(game);
    const bool won = game_is_won(game);
    const Record before = *record;
    *record = (Record){
        .saved_ms = before.saved_ms,
        .saved_offset = before.saved_offset,
        .began = game->setup.began > 0 ? (uint64_t)game->setup.began : 0,
        .began_offset = game->setup.utc_offset,
        .size = (uint64_t)game->setup.size,
        .board = game->tries[0].board->checksum,
        .game = before.game,
        .is_ours = before.is_ours,
        .chosen_walls = game->setup.wall_permille,
        .chosen_zombies = game->setup.zombie_count,
        .actions = (uint64_t)game->entry_count,
        .order = before.order,
        .mode = game->setup.mode,
        .daily = game_is_daily(game),
        .seed = game->setup.seed,
        .night = game->setup.night > 1 ? (uint64_t)game->setup.night : 0,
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
    for (int32_t i = 0; try->board->rules->offers_undo && i < game->entry_count; i++) {
        record->restarts += game->entries[i].action.kind == ACTION_RESTART;
        record->undos += game->entries[i].action.kind == ACTION_UNDO;
    }
    for (int32_t stage = 0; stage < game_stage_count(game); stage++) {
        const Try *win = game_last_win(game, stage);
        record->is_redrawn = record->is_redrawn || (win != NULL && win->board->variant > 0);
    }
    const int32_t zombie_stage = game_mode(game)->zombie_stage;
    const Try *field = zombie_stage > 0 ? game_last_try(game, zombie_stage) : NULL;
    if (field != NULL) {
        record->wall_permille = (uint64_t)field->board->wall_permille;
        record->zombies = (uint64_t)field->board->zombie_count;
    }
    utf8_copy_printable(record->title, sizeof record->title, game->setup.title);
    memcpy(record->file, before.file, sizeof record->file);
}

void record_begin_game(const Record *record, Game *game)
{
    GameSetup setup = {
        .mode = (ModeId)record->mode,
        .seed = record->seed,
        .night = (int32_t)record->night,
        .first_stage = (int32_t)record->first_level - 1,
        .wall_permille = record->chosen_walls,
        .zombie_count = record->chosen_zombies,
        .size = (int32_t)record->size,
        .daily = record->daily,
        .began = (int64_t)record->began,
        .utc_offset = record->began_offset,
    };
    memcpy(setup.title, record->title, sizeof setup.title);
    game_init(game, &setup);
    game->pace = (Pace){record->turn_based, (int32_t)record->speed_percent};
}

bool record_is(const Record *record, const Record *other)
{
    return record->order == other->order && record->saved_ms == other->saved_ms &&
           record->game == other->game;
}

static int ascending(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_ages(const Record *a, const Record *b)
{
    return a->order != b->order ? ascending(a->order, b->order) : ascending(a->saved_ms, b->saved_ms);
}

bool record_is_after(const Record *record, const Record *other)
{
    return compare_ages(record, other) > 0;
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

/* A later night's clock counts only turns, which are ranked already. */
static uint64_t time_of(const Record *record)
{
    return night_is_later(record_night(record)) ? 0 : record->ticks;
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
        order = order != 0 ? order : ascending(time_of(a), time_of(b));
    }
    return order != 0 ? order : compare_ages(b, a);
}

Message record_subject(const Record *record)
{
    const Mode *mode = record_mode(record);
    const int level = (int)record->level;
    if (mode->supply != NULL && !record_is_finished(record)) {
        return message_of("Deep floor %d", level);
    }
    if (record_night(record) > 1 && !record->won) {
        return message_of("Night %d, level %d", record_night(record), level);
    }
    const bool named_by_stages = mode->name == NULL;
    if (named_by_stages && record->won && record->first_level != record->level) {
        return message_of("%ss %d-%d", mode->stage_noun, (int)record->first_level, level);
    }
    if (named_by_stages || (mode->stage_noun != NULL && !record_is_finished(record))) {
        return message_of("%s %d", record_is_daily_campaign(record) ? "Daily level" : mode->stage_noun,
                          level);
    }
    if (record_is_of_book(record)) {
        return message_of("%s", book_puzzle((int32_t)record->seed).title);
    }
    const Date date = date_of_number(record->seed);
    if (mode->seed_names == SEED_NAMES_DAY && date_exists(date)) {
        return message_of("%s", day_label(date_day(date)).text);
    }
    return message_of("%s", record->title[0] != '\0' ? record->title : mode->name);
}

Label record_date(const Record *record)
{
    return day_label(moment_day(record_moment(record)));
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
    const Label kind = record_is_daily_campaign(record) ? label_of(" daily")
                       : record->mode == MODE_CAMPAIGN  ? label_of(" night %d", record_night(record))
                                                        : (Label){""};
    const Label time = night_is_later(record_night(record))
                           ? (Label){""}
                           : label_of(", %s", clock_label((int64_t)record->ticks).text);
    char speed[32] = "";
    if (record->speed_percent != 0 && record->speed_percent != FULL_SPEED) {
        snprintf(speed, sizeof speed, ", at %d%% speed", (int)record->speed_percent);
    }
    snprintf(line, capacity,
             "Mazebound%s, seed %" PRIu64 ", %s: %d of %d stars, %d moves (par %d)%s, %d hint%s%s%s%s%s%s",
             kind.text, record->seed, record_subject(record).text, (int)record->stars,
             (int)record->most_stars, (int)record->moves, (int)record->par, time.text, (int)record->hints,
             record->hints == 1 ? "" : "s", field.text, record->is_redrawn ? ", redrawn" : "", tries.text,
             record->turn_based ? ", turn-based" : "", speed);
}
