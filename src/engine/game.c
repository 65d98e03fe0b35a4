#include "engine/game.h"

#include "base/array.h"
#include "engine/level.h"

enum { IDLE_TICKS = 10 * 60 * TICKS_PER_SECOND };

void game_init(Game *game, const GameSetup *setup)
{
    *game = (Game){.setup = *setup, .speed_percent = 100};
}

void game_free(Game *game)
{
    for (int32_t i = 0; i < game->board_count; i++) {
        board_free(game->boards[i]);
        free(game->boards[i]);
    }
    free(game->boards);
    free(game->tries);
    free(game->entries);
    history_free(&game->history);
    *game = (Game){0};
}

static Forfeit forfeit_of(const Try *try, const State *state)
{
    if (state->hints > 0) {
        return FORFEIT_HINT;
    }
    const Board *board = try->board;
    if (board->rules->takes_walls && board->wall_permille < THIRD_STAR_LEAST_WALLS) {
        return FORFEIT_FEW_WALLS;
    }
    if (board->rules->takes_walls && board->wall_permille > THIRD_STAR_MOST_WALLS) {
        return FORFEIT_MANY_WALLS;
    }
    return try->inherited;
}

static void show_kept_stars(Try *try)
{
    if (try->kept_stars > try->score.stars) {
        try->score.stars = try->kept_stars;
        try->score.forfeit = FORFEIT_NONE;
    }
}

static void keep_score(Game *game)
{
    Try *try = &game->tries[game->try_count - 1];
    const State *state = &game->state;
    const Forfeit forfeit = forfeit_of(try, state);
    const int32_t by_moves = level_stars(try->board, state);
    try->score = (Score){.outcome = state->outcome,
                         .moves = state->moves,
                         .ticks = game->history.clock,
                         .hints = state->hints,
                         .stars = forfeit == FORFEIT_NONE ? by_moves : min_int(by_moves, ALL_STARS - 1),
                         .turns_taken = game->history.turns_taken,
                         .stars_by_moves = by_moves,
                         .forfeit = forfeit};
    show_kept_stars(try);
}

void game_note_answer(Game *game)
{
    Try *try = &game->tries[game->try_count - 1];
    if (try->inherited == FORFEIT_NONE) {
        try->inherited = FORFEIT_ANSWER;
        try->answer_noted = true;
        keep_score(game);
    }
}

void game_keep_stars(Game *game, int32_t stars)
{
    const int32_t stages = game_stage_count(game);
    for (int32_t turn = 0; turn < 2 * stages && game_totals(game).stars < stars; turn++) {
        const int32_t missing = stars - game_totals(game).stars;
        const Try *win = game_last_win(game, turn % stages);
        if (win != NULL && win->score.hints == 0) {
            Try *try = &game->tries[win - game->tries];
            const int32_t most = turn < stages ? try->score.stars_by_moves : ALL_STARS;
            try->kept_stars = min_int(try->score.stars + missing, most);
            show_kept_stars(try);
        }
    }
}

/* A board goes by its variant: level 3's is made again after a return to level 2, from the same draws. */
static Forfeit forfeit_inherited(const Game *game, int32_t stage, const Board *board)
{
    const Try *last = game_last_try(game, stage);
    if (last == NULL || last->board->variant != board->variant) {
        return FORFEIT_NONE;
    }
    if (last->score.hints > 0) {
        return FORFEIT_HINT;
    }
    return try_shows_answer(last) ? FORFEIT_ANSWER : last->inherited;
}

static int32_t moves_inherited(const Game *game, int32_t stage, const Board *board)
{
    const Try *last = game_last_try(game, stage);
    const bool tries_again =
        last != NULL && last->board->variant == board->variant && last->score.outcome != OUTCOME_WON;
    return tries_again && night_is_later(board->night) ? last->score.moves : 0;
}

void game_set_state(Game *game, const State *state, History *history)
{
    history_free(&game->history);
    game->history = *history;
    *history = (History){0};
    game->state = *state;
    keep_score(game);
}

uint32_t game_try_checksum(const Game *game, int32_t try_index)
{
    return try_index + 1 < game->try_count ? game->tries[try_index + 1].checksum_before
                                           : state_checksum(game_board(game), &game->state);
}

static int32_t ticks_in_all(const Game *game)
{
    return game_try(game)->ticks_before + game_try(game)->score.ticks;
}

bool game_is_full(const Game *game)
{
    return ticks_in_all(game) >= GAME_MAX_TICKS || game->entry_count >= GAME_MAX_ENTRIES;
}

static bool take_stair(const Game *game, Try *next, Failure *failure)
{
    if (!game_may_enter(game, next->stage)) {
        return FAIL(failure, "each floor has one try, after the floor above is won");
    }
    if (next->board->variant >= STAIR_COUNT) {
        return FAIL(failure, "a floor has only %d stairs", STAIR_COUNT);
    }
    next->light =
        game_light(game) + supply_pay(game_mode(game)->supply, (Stair)next->board->variant, next->board->par);
    return true;
}

static bool begin_try(Game *game, int32_t stage, const Board *board, Failure *failure)
{
    if (game->try_count >= GAME_MAX_TRIES) {
        return FAIL(failure, "a game has at most %d tries", GAME_MAX_TRIES);
    }
    Try next = {.stage = stage,
                .board = board,
                .inherited = forfeit_inherited(game, stage, board),
                .moves_before = moves_inherited(game, stage, board),
                .first_entry = game->entry_count};
    if (game_mode(game)->supply != NULL && !take_stair(game, &next, failure)) {
        return false;
    }
    if (game->try_count > 0) {
        next.ticks_before = ticks_in_all(game);
        next.checksum_before = game_try_checksum(game, game->try_count - 1);
    }
    Try *tries = array_reserve(game->tries, &game->try_capacity, game->try_count + 1, sizeof *tries);
    if (tries == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    game->tries = tries;
    game->tries[game->try_count++] = next;
    history_free(&game->history);
    game->history.turn_limit = next.light;
    level_begin(board, &game->state);
    game->state.moves = next.moves_before;
    keep_score(game);
    return true;
}

bool game_play(Game *game, int32_t stage, Board *board, Failure *failure)
{
    if (game->board_count >= GAME_MAX_BOARDS) {
        board_free(board);
        return FAIL(failure, "a game has at most %d boards", GAME_MAX_BOARDS);
    }
    Board **boards =
        array_reserve(game->boards, &game->board_capacity, game->board_count + 1, sizeof(Board *));
    game->boards = boards != NULL ? boards : game->boards;
    Board *kept = boards != NULL ? malloc(sizeof *kept) : NULL;
    if (kept == NULL) {
        board_free(board);
        return FAIL_NO_MEMORY(failure);
    }
    *kept = *board;
    board_init(board, kept->rules);
    game->boards[game->board_count++] = kept;
    return begin_try(game, stage, kept, failure);
}

bool game_play_recipe(Game *game, int32_t stage, const Recipe *recipe, Failure *failure)
{
    Board board;
    return board_generate(&board, recipe, failure) && game_play(game, stage, &board, failure);
}

bool game_retry(Game *game, int32_t stage, Failure *failure)
{
    const Try *last = game_last_try(game, stage);
    if (last == NULL) {
        return FAIL(failure, "level %d has had no board yet", stage + 1);
    }
    return begin_try(game, stage, last->board, failure);
}

static int32_t ticks_since_action(const Game *game)
{
    for (int32_t i = game->entry_count - 1; i >= game_try(game)->first_entry; i--) {
        if (game->entries[i].action.kind != ACTION_HINT) {
            return game->history.clock - game->entries[i].tick;
        }
    }
    return IDLE_TICKS;
}

static bool plays_in_turns(const Game *game)
{
    return game->turn_based && !board_is_clockless(game_board(game));
}

bool game_time_stands(const Game *game)
{
    return ticks_since_action(game) >= (plays_in_turns(game) ? TURN_TICKS : IDLE_TICKS);
}

static bool turn_is_under_way(const Game *game)
{
    return plays_in_turns(game) && !game_time_stands(game);
}

bool game_is_ready(const Game *game)
{
    return game->state.rest == 0 && !turn_is_under_way(game);
}

static bool make_room_for_entry(Game *game)
{
    Entry *entries =
        array_reserve(game->entries, &game->entry_capacity, game->entry_count + 1, sizeof *entries);
    game->entries = entries != NULL ? entries : game->entries;
    return entries != NULL;
}

static void append_entry(Game *game, Entry entry)
{
    game->entries[game->entry_count++] = entry;
    game->tries[game->try_count - 1].entry_count++;
}

bool game_add_entry(Game *game, Entry entry, Failure *failure)
{
    if (game->entry_count >= GAME_MAX_ENTRIES) {
        return FAIL(failure, "a game has at most %d actions", GAME_MAX_ENTRIES);
    }
    if (!make_room_for_entry(game)) {
        return FAIL_NO_MEMORY(failure);
    }
    append_entry(game, entry);
    return true;
}

static void record(Game *game, int32_t tick, Action action)
{
    append_entry(game, (Entry){tick, action, state_checksum(game_board(game), &game->state)});
    Pace *pace = &game->pace;
    pace->turn_based = pace->turn_based || plays_in_turns(game);
    pace->speed_percent =
        pace->speed_percent == 0 ? game->speed_percent : min_int(pace->speed_percent, game->speed_percent);
}

bool game_tick(Game *game, Action action, Events *events)
{
    const Board *board = game_board(game);
    if (game_is_full(game)) {
        events->count = 0;
        return false;
    }
    if (action.kind != ACTION_NONE &&
        ((turn_is_under_way(game) && action.kind != ACTION_HINT) || !make_room_for_entry(game))) {
        action = NO_ACTION;
    }
    if (game_time_stands(game)) {
        const Verdict verdict = history_check(&game->history, board, &game->state, action);
        if (verdict != VERDICT_ALLOWED) {
            level_refuse(&game->state, action, verdict, events);
            return false;
        }
    }
    const int32_t tick = game->history.clock;
    const bool acted = history_tick(&game->history, board, &game->state, action, events);
    if (acted) {
        record(game, tick, action);
    }
    keep_score(game);
    return acted;
}
