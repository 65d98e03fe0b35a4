#include "engine/game.h"

static bool goes_on(const Game *game)
{
    return game->state.outcome == OUTCOME_PLAYING && !game_is_full(game);
}

static bool take_turn(Game *game, Action action)
{
    Events events;
    const bool acted = game_tick(game, action, &events);
    for (int32_t tick = 1; tick < TURN_TICKS; tick++) {
        game_tick(game, NO_ACTION, &events);
    }
    return acted;
}

static bool follow_plan(Game *game)
{
    Plan plan;
    level_plan(game_board(game), &game->state, &plan);
    bool followed = plan.result == PLAN_FOUND && plan.count > 0;
    for (int32_t i = 0; followed && i < plan.count; i++) {
        followed = take_turn(game, plan.actions[i]);
    }
    return followed;
}

bool autoplay_try(Game *game)
{
    Events events;
    while (goes_on(game) && !game_is_ready(game)) {
        game_tick(game, NO_ACTION, &events);
    }
    /* A long way takes several plans. */
    while (goes_on(game) && follow_plan(game)) {
    }
    return game->state.outcome == OUTCOME_WON;
}

static bool enter_stage(Game *game, int32_t stage, Failure *failure)
{
    const Recipe recipe = game_recipe(game, stage, false);
    return game_play_recipe(game, stage, &recipe, failure);
}

bool autoplay_game(Game *game, Failure *failure)
{
    bool entered = game->try_count > 0 || enter_stage(game, game->setup.first_stage, failure);
    while (entered && autoplay_try(game) && !game_is_won(game)) {
        entered = enter_stage(game, game_try(game)->stage + 1, failure);
    }
    return entered;
}
