/* The rules, the previews and the search of the later nights, against an oracle written apart from them. */
#include <stdlib.h>

#include "engine/chase.h"
#include "support/games.h"
#include "support/night_oracle.h"
#include "support/testing.h"

enum { ORACLE_PLACES = 60000 };

static const int32_t STAGES[] = {STAGE_COINS, STAGE_ZOMBIES, STAGE_LIGHT};

static Action action_of(int32_t move)
{
    return move == NIGHT_WAIT ? action_wait() : action_step((Direction)move);
}

static void assert_same_place(const Board *board, const State *state, const NightPlace *place)
{
    assert_same_cell(state->player, place->player);
    assert_int_equal(state->coins, place->coins);
    assert_memory_equal(state->hunters, place->hunters, sizeof state->hunters);
    if (board->level == LEVEL_LIGHT && state->outcome != OUTCOME_CAUGHT) {
        assert_int_equal(state->own.light.steps_left, place->light);
    }
}

/* Plays a turn in the game and in the oracle, which must agree with each other and with the preview. */
static NightResult play_both(Game *game, const NightWorld *world, NightPlace *place, int32_t move)
{
    static const Outcome OUTCOMES[] = {
        [NIGHT_WON] = OUTCOME_WON, [NIGHT_CAUGHT] = OUTCOME_CAUGHT, [NIGHT_DARK] = OUTCOME_OUT_OF_STEPS};
    const TurnPreview preview = chase_preview(world->board, &game->state, action_of(move));
    const NightPlace before = *place;
    const NightResult result = night_turn(world, place, move);
    assert_int_equal(games_act(game, action_of(move)), result != NIGHT_BLOCKED);
    games_idle(game, STEP_TICKS);
    assert_int_equal(game->state.outcome, OUTCOMES[result]);
    assert_same_place(world->board, &game->state, place);
    assert_int_equal(preview.allowed, result != NIGHT_BLOCKED);
    assert_int_equal(preview.outcome, OUTCOMES[result]);
    for (int32_t i = 0; i < world->board->hunter_count; i++) {
        const int32_t count = preview.hunters[i].count;
        assert_same_cell(preview.hunters[i].cell, place->hunters[i]);
        assert_same_cell(count > 0 ? preview.hunters[i].steps[count - 1] : before.hunters[i],
                         place->hunters[i]);
    }
    return result;
}

static Cell free_cell(const Board *board, Random *random)
{
    Cell cell = board->start;
    while (board_has_piece_at(board, cell)) {
        cell = grid_random_cell_of(&board->grid, TILE_FLOOR, random);
    }
    return cell;
}

/* Small enough for the oracle, but long enough for hunters to fall asleep and for the light to run out. */
static void scatter(Board *board, int32_t stage, Random *random)
{
    static const int32_t COINS[CAMPAIGN_STAGES] = {[STAGE_COINS] = 2, [STAGE_LIGHT] = 3};
    board_init(board, level_rules(mode_of(MODE_CAMPAIGN)->stages[stage]));
    board->night = 2;
    assert_true(grid_create(&board->grid, 7, stage == STAGE_LIGHT ? 22 : 12, TILE_FLOOR));
    grid_scatter_walls(&board->grid, 250, random);
    board->start = (Cell){2, 0};
    board->exit = (Cell){2, board->grid.columns - 1};
    grid_set(&board->grid, board->start, TILE_FLOOR);
    grid_set(&board->grid, board->exit, TILE_FLOOR);
    for (; board->coin_count < COINS[stage]; board->coin_count++) {
        board->coins[board->coin_count] = free_cell(board, random);
    }
    for (const int32_t count = 1 + random_below(random, 2); board->hunter_count < count;
         board->hunter_count++) {
        board->hunters[board->hunter_count].cell = free_cell(board, random);
        board->hunters[board->hunter_count].kind = (HunterKind)random_below(random, HUNTER_KIND_COUNT);
    }
    for (; stage == STAGE_ZOMBIES && board->zombie_count < 2; board->zombie_count++) {
        board->zombies[board->zombie_count].cell = free_cell(board, random);
        board->zombies[board->zombie_count].seed = random_next(random);
    }
}

typedef struct {
    int32_t won;
    int32_t hopeless;
    int32_t far_back;
} Met;

/* Going back in level 4 seeks a win with light to spare, except at the start. */
static NightPlace gone_back_to(const NightWorld *world, NightPlace place)
{
    place.light -= world->board->level == LEVEL_LIGHT && place.turn > 0 ? SPARE_TURNS : 0;
    return place;
}

/* `line` holds the places from the start on; the last is not in play if the try is lost. */
static void check_outlook(const Game *game, const NightWorld *world, const NightPlace *line, Met *met)
{
    Outlook outlook;
    assert_true(outlook_begin(&outlook, game));
    while (!outlook_step(&outlook)) {
    }
    const int32_t last_win = game->state.tick - outlook.turns_back;
    const NightPlace from = outlook.turns_back > 0 ? gone_back_to(world, line[last_win]) : line[last_win];
    const int32_t turns = night_fewest_turns(world, from, ORACLE_PLACES);
    assert_int_equal(outlook.verdict, outlook.turns_back == 0 ? WIN_LEFT : WIN_NONE);
    assert_int_equal(outlook.hint.result, PLAN_FOUND);
    assert_same_cell(outlook.hint.cells[0], line[last_win].player);
    assert_true(turns == NIGHT_TOO_LARGE || turns == outlook.turns_left);
    met->won += turns > 0;
    if (outlook.turns_back > (game->state.outcome != OUTCOME_PLAYING)) {
        const NightPlace next = gone_back_to(world, line[last_win + 1]);
        const bool is_dark = world->board->level == LEVEL_LIGHT && next.light <= 0;
        const int32_t after = is_dark ? NIGHT_NO_WIN : night_fewest_turns(world, next, ORACLE_PLACES);
        assert_true(after < 0);
        met->far_back += after == NIGHT_NO_WIN;
    }
}

static void wander(Game *game, const NightWorld *world, Random *random, Met *met)
{
    enum { MOST_TURNS = 30 };
    NightPlace line[MOST_TURNS + 1] = {night_start(world)};
    const int32_t turns = 1 + random_below(random, MOST_TURNS);
    while (game->state.outcome == OUTCOME_PLAYING && game->state.tick < turns) {
        NightPlace place = line[game->state.tick];
        play_both(game, world, &place,
                  random_below(random, 3) == 0 ? DIRECTION_RIGHT : random_below(random, NIGHT_MOVES));
        line[game->state.tick] = place;
    }
    if (game->state.outcome != OUTCOME_WON) {
        check_outlook(game, world, line, met);
    }
}

static void try_small_board(int32_t stage, Random *random, Met *met)
{
    Board board;
    Failure failure;
    scatter(&board, stage, random);
    const bool prepared = board_prepare(&board, &failure);
    if (!prepared && random_below(random, 10) > 0) {
        board_free(&board); /* most cannot be won, and a sample of those will do */
        return;
    }
    NightWorld *world = night_world(&board);
    const int32_t par =
        night_fewest_turns(world, night_start(world), prepared ? ORACLE_PLACES : ORACLE_PLACES / 10);
    assert_true(par == NIGHT_TOO_LARGE || par == (prepared ? board.par : NIGHT_NO_WIN));
    met->hopeless += par == NIGHT_NO_WIN;
    if (prepared) {
        Game game;
        game_init(&game, &CAMPAIGN_FROM(stage, 0));
        assert_true(game_play(&game, stage, &board, &failure));
        world->board = game_board(&game);
        wander(&game, world, random, met);
        game_free(&game);
    }
    board_free(&board);
    free(world);
}

TEST(par_and_outlook_are_the_oracles_on_small_boards)
{
    Random random = {1};
    for (int32_t i = 0; i < COUNT_OF(STAGES); i++) {
        Met met = {0};
        for (int32_t board = 0; board < 1000; board++) {
            try_small_board(STAGES[i], &random, &met);
        }
        assert_true(met.won >= 40 && met.hopeless >= 20 && met.far_back >= 15);
    }
}

static void check_hunters(const Game *game)
{
    const Board *board = game_board(game);
    int32_t counts[HUNTER_KIND_COUNT] = {0};
    for (int32_t i = 0; i < board->hunter_count; i++) {
        counts[board->hunters[i].kind]++;
        assert_false(hunter_is_awake(&game->state, i));
    }
    assert_memory_equal(counts, night_of(board->night)->hunters[board->level], sizeof counts);
    Board deserted;
    Failure failure;
    assert_true(board_copy(&deserted, board, &failure));
    deserted.hunter_count = deserted.zombie_count = 0;
    assert_true(board_prepare(&deserted, &failure));
    assert_true(board->par >= deserted.par + 2 * board->hunter_count);
    board_free(&deserted);
}

TEST(every_night_has_its_hunters_and_is_won_at_par_by_the_oracles_rules)
{
    for (int32_t i = 0; i < 2 * (NIGHT_COUNT - 1) * COUNT_OF(STAGES); i++) {
        GameSetup setup = CAMPAIGN_FROM(STAGES[i % COUNT_OF(STAGES)], (uint64_t)i);
        setup.night = 2 + i / COUNT_OF(STAGES) / 2;
        setup.zombie_count = i % 2 == 0 ? 24 : MAX_ZOMBIES;
        Game game;
        games_begin(&game, setup);
        check_hunters(&game);
        const Board *board = game_board(&game);
        assert_int_equal(board->zombie_count, board->level == LEVEL_ZOMBIES ? setup.zombie_count : 0);
        NightWorld *world = night_world(board);
        NightPlace place = night_start(world);
        if (setup.night == 2 && board->level != LEVEL_ZOMBIES) {
            assert_int_equal(night_fewest_turns(world, place, 20 * ORACLE_PLACES), board->par);
        }
        Plan plan;
        level_plan(board, &game.state, &plan);
        bool woke = false;
        for (int32_t turn = 0; turn < plan.count; turn++) {
            const Action action = plan.actions[turn];
            play_both(&game, world, &place,
                      action.kind == ACTION_WAIT ? NIGHT_WAIT : (int32_t)action.direction);
            for (int32_t hunter = 0; hunter < board->hunter_count; hunter++) {
                woke = woke || hunter_is_awake(&game.state, hunter);
            }
            for (int32_t zombie = 0; zombie < board->zombie_count; zombie++) {
                assert_true(cell_distance(game.state.zombies[zombie].cell, board->exit) > 1);
            }
        }
        assert_true(woke);
        assert_int_equal(game_try(&game)->score.moves, board->par);
        assert_int_equal(game_try(&game)->score.stars, ALL_STARS);
        free(world);
        game_free(&game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_and_outlook_are_the_oracles_on_small_boards),
        cmocka_unit_test(every_night_has_its_hunters_and_is_won_at_par_by_the_oracles_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
