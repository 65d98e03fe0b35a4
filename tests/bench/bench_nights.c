/* bench_nights [SEEDS [NIGHT]]: makes the hunted boards of each later night, and wins each at par. Then a bot
 * that skirts hunters and sees six turns ahead tries them, and the outlook is timed wherever it stands. */
#include <string.h>

#include "base/array.h"
#include "bench/timing.h"
#include "engine/chase.h"
#include "engine/levels/light/light.h"
#include "support/night_oracle.h"

enum {
    USUAL_SEEDS = 100,
    LOOK_AHEAD = 6,
    MOST_SEEN = 4096,
    SKIRTING_COST = 6,
    OUTLOOK_EVERY = 16,
    MOST_OUTLOOKS = 64,
    ZOMBIES = 28,
    SOON = 12,
};

typedef struct {
    double *boards;
    double *outlooks;
    double *steps; /* the longest of each board's */
    int32_t outlook_count;
    int32_t unknown;
    int32_t at_par;
    int32_t bot_wins;
    int32_t warned; /* losses that had a win left SOON turns before */
    int64_t par;
} Tally;

typedef struct {
    int32_t at[ARENA_ROWS][2 * ARENA_COLUMNS];
} Costs;

/* The next piece of the best way without hunters. */
static Cell aim_of(const Board *board, const NightPlace *place)
{
    if (board->level == LEVEL_LIGHT) {
        const CoinOrder order =
            budget_best_order(board, (LightPosition){place->player, place->coins, place->light}, 0);
        return order.moves < UNREACHED && order.count > 0 ? board->coins[order.coins[0]] : board->exit;
    }
    Cell aim = board->exit;
    for (int32_t coin = 0, best = UNREACHED; coin < board->coin_count; coin++) {
        const int32_t turns =
            distances_at(&board->to_coin[coin], place->player) +
            board->rules->turns_to_win(board, board->coins[coin], coin_set_with(place->coins, coin), 0);
        if (!coin_set_has(place->coins, coin) && turns < best) {
            best = turns;
            aim = board->coins[coin];
        }
    }
    return aim;
}

/* The way to the aim from every cell, where those beside a hunter cost more. */
static void skirt(const Board *board, const NightPlace *place, Cell aim, Costs *costs)
{
    static Cell queue[1 << 16];
    memset(costs, 1, sizeof *costs);
    costs->at[aim.row][aim.column] = 0;
    queue[0] = aim;
    for (int32_t head = 0, count = 1; head < count && count + DIRECTION_COUNT < COUNT_OF(queue); head++) {
        const Cell cell = queue[head];
        int32_t cost = costs->at[cell.row][cell.column] + 1;
        for (int32_t i = 0; i < board->hunter_count; i++) {
            cost += cell_distance(place->hunters[i], cell) <= 1 ? SKIRTING_COST : 0;
        }
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            const Cell next = cell_step(cell, direction);
            if (grid_is_floor(&board->grid, next) && cost < costs->at[next.row][next.column]) {
                costs->at[next.row][next.column] = cost;
                queue[count++] = next;
            }
        }
    }
}

typedef struct {
    NightPlace place;
    int32_t first_move;
    int32_t score; /* below 0 once the aim is reached */
} Line;

static bool is_among(const Line *lines, int32_t count, const Line *line)
{
    for (int32_t i = 0; i < count; i++) {
        if (lines[i].score <= line->score && memcmp(&lines[i].place, &line->place, sizeof line->place) == 0) {
            return true;
        }
    }
    return false;
}

static int32_t score_of(const Line *line, int32_t depth, const Costs *costs)
{
    if (line->score < 0) {
        return line->score;
    }
    const int32_t cost = costs->at[line->place.player.row][line->place.player.column];
    return cost == 0 ? depth - LOOK_AHEAD : cost;
}

/* The first move of the line that lives longest and ends nearest to the aim. */
static int32_t bot_move(const NightWorld *world, const NightPlace *place)
{
    static Line lines[MOST_SEEN];
    const Board *board = world->board;
    const Cell aim = aim_of(board, place);
    Costs costs;
    skirt(board, place, aim, &costs);
    Line best = lines[0] = (Line){*place, NIGHT_WAIT, 0};
    for (int32_t head = 0, count = 1; head < count && count + NIGHT_MOVES < MOST_SEEN; head++) {
        const int32_t depth = lines[head].place.turn - place->turn;
        for (int32_t move = 0; move < NIGHT_MOVES && depth < LOOK_AHEAD; move++) {
            Line line = lines[head];
            line.first_move = depth == 0 ? move : line.first_move;
            const NightResult result = night_turn(world, &line.place, move);
            const Cell cell = line.place.player;
            if (result == NIGHT_WON) {
                return line.first_move;
            }
            line.score = score_of(&line, depth, &costs);
            if (result == NIGHT_GOES_ON && !is_among(lines + head, count - head, &line) &&
                board->rules->turns_to_win(board, cell, line.place.coins, line.place.turn) < UNREACHED) {
                lines[count++] = line;
                best = line.place.turn > best.place.turn || line.score < best.score ? line : best;
            }
        }
    }
    return best.first_move;
}

static Outlook time_outlook(const Game *game, Tally *tally)
{
    Outlook outlook;
    const clock_t began = clock();
    for (bool done = !outlook_begin(&outlook, game); !done;) {
        done = outlook_step(&outlook);
    }
    tally->outlooks[tally->outlook_count++] = timing_since(began);
    tally->unknown += outlook.hint.result != PLAN_FOUND;
    return outlook;
}

/* It gives up at three times the par. */
static bool bot_wins(Game *game, Tally *tally)
{
    NightWorld *world = night_world(game_board(game));
    NightPlace place = night_start(world);
    const int32_t most_turns = min_int(3 * world->board->par, (MOST_OUTLOOKS - 2) * OUTLOOK_EVERY);
    Events events;
    while (game->state.outcome == OUTCOME_PLAYING && place.turn < most_turns &&
           !level_is_doomed(world->board, &game->state)) {
        const int32_t move = bot_move(world, &place);
        night_turn(world, &place, move);
        game_tick(game, move == NIGHT_WAIT ? action_wait() : action_step((Direction)move), &events);
        while (game->state.outcome == OUTCOME_PLAYING && !game_is_ready(game)) {
            game_tick(game, NO_ACTION, &events);
        }
        if (game->state.outcome == OUTCOME_PLAYING && place.turn % OUTLOOK_EVERY == 0 &&
            place.turn <= world->board->par) {
            time_outlook(game, tally);
        }
    }
    free(world);
    const bool won = game->state.outcome == OUTCOME_WON;
    tally->warned += !won && time_outlook(game, tally).turns_back <= SOON;
    tally->bot_wins += won;
    return won;
}

static bool try_board(int32_t night, int32_t stage, int32_t seed, Tally *tally)
{
    Game game;
    game_init(&game, &(GameSetup){.seed = (uint64_t)seed,
                                  .first_stage = stage,
                                  .wall_permille = NOT_SET,
                                  .zombie_count = ZOMBIES,
                                  .night = night});
    Making making = {.recipe = game_recipe(&game, stage, false)};
    Board board;
    Failure failure;
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        const clock_t began = clock();
        work = board_generate_step(&making, &board, &failure);
        const double took = timing_since(began);
        tally->boards[seed] += took;
        tally->steps[seed] = took > tally->steps[seed] ? took : tally->steps[seed];
    }
    bool won = work == WORK_DONE && game_play(&game, stage, &board, &failure);
    if (won) {
        tally->par += game_board(&game)->par;
        tally->at_par += autoplay_try(&game) && game.state.moves == game_board(&game)->par;
        won = game_retry(&game, stage, &failure) && bot_wins(&game, tally);
    }
    game_free(&game);
    return won;
}

/* Marks the seeds that the bot loses. False unless every board is won at par. */
static bool try_level(int32_t night, int32_t stage, int32_t seeds, bool *lost)
{
    double *times = calloc((size_t)seeds * (2 + MOST_OUTLOOKS), sizeof *times);
    if (times == NULL) {
        return false;
    }
    Tally tally = {.boards = times, .steps = times + seeds, .outlooks = times + seeds + seeds};
    for (int32_t seed = 0; seed < seeds; seed++) {
        lost[seed] |= !try_board(night, stage, seed, &tally);
    }
    printf("night %d, level %d: %d of %d won at par, mean par %d; the bot wins %d, and %d of its other tries "
           "had a win %d turns before their end\n  a board: ",
           night, stage + 1, tally.at_par, seeds, (int32_t)(tally.par / seeds), tally.bot_wins, tally.warned,
           SOON);
    timing_print(tally.boards, seeds);
    printf("  its longest step: ");
    timing_print(tally.steps, seeds);
    printf("  a hint (%d of %d not found): ", tally.unknown, tally.outlook_count);
    timing_print(tally.outlooks, tally.outlook_count);
    free(times);
    return tally.at_par == seeds;
}

int main(int word_count, char **words)
{
    const int32_t seeds = word_count > 1 ? max_int((int32_t)strtol(words[1], NULL, 10), 1) : USUAL_SEEDS;
    const int32_t only = word_count > 2 ? (int32_t)strtol(words[2], NULL, 10) : 0;
    bool *lost = calloc((size_t)seeds, sizeof *lost);
    bool at_par = lost != NULL;
    for (int32_t night = FIRST_NIGHT + 1; at_par && night <= NIGHT_COUNT; night++) {
        if (only != 0 && night != only) {
            continue;
        }
        at_par = try_level(night, STAGE_COINS, seeds, lost) && try_level(night, STAGE_ZOMBIES, seeds, lost) &&
                 try_level(night, STAGE_LIGHT, seeds, lost);
        int32_t finished = 0;
        for (int32_t seed = 0; seed < seeds; seed++) {
            finished += !lost[seed];
            lost[seed] = false;
        }
        printf("night %d: the bot finishes %d of %d campaigns\n", night, finished, seeds);
    }
    free(lost);
    return at_par ? EXIT_SUCCESS : EXIT_FAILURE;
}
