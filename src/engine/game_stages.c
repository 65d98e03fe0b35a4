/* Where a game stands among its stages, and where it may go next. Nothing here changes it. */
#include "engine/game.h"

int32_t game_stage_count(const Game *game)
{
    return game_mode(game)->stage_count;
}

LevelId game_stage_level(const Game *game, int32_t stage)
{
    return game_mode(game)->stages[stage];
}

static const Try *latest(const Game *game, int32_t stage, bool must_have_won)
{
    for (int32_t i = game->try_count - 1; i >= 0; i--) {
        const Try *try = &game->tries[i];
        if (try->stage == stage && (!must_have_won || try->score.outcome == OUTCOME_WON)) {
            return try;
        }
    }
    return NULL;
}

const Try *game_last_try(const Game *game, int32_t stage)
{
    return latest(game, stage, false);
}

const Try *game_last_win(const Game *game, int32_t stage)
{
    return latest(game, stage, true);
}

int32_t game_tries_at(const Game *game, int32_t stage)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->try_count; i++) {
        count += game->tries[i].stage == stage;
    }
    return count;
}

bool game_sets_zombies(const Game *game, int32_t stage)
{
    return stage > 0 && stage == game_mode(game)->zombie_stage;
}

/* Those of the winning try alone, though a later night's count goes on from the tries before. */
static int32_t earning_moves(const Game *game)
{
    const int32_t stage = game_mode(game)->zombie_stage;
    const Try *win = stage > 0 ? game_last_win(game, stage - 1) : NULL;
    return win == NULL ? 0 : win->score.moves - win->moves_before;
}

bool game_may_go_back(const Game *game, int32_t stage)
{
    if (!game_sets_zombies(game, stage) || game->setup.zombie_count != NOT_SET) {
        return false;
    }
    const Try *win = game_last_win(game, stage - 1);
    return win != NULL && zombies_earned(win->board->par) < zombies_earned(earning_moves(game));
}

bool game_is_daily(const Game *game)
{
    bool daily = game->setup.daily && game->setup.first_stage == 0;
    for (int32_t i = 0; daily && i < game->board_count; i++) {
        daily = game->boards[i]->variant == 0;
    }
    return daily;
}

bool game_offers_new_board(const Game *game, int32_t stage)
{
    return level_rules(game_stage_level(game, stage))->generate != NULL && !game_is_daily(game);
}

bool game_asks_walls(const Game *game, int32_t stage, bool fresh)
{
    return level_rules(game_stage_level(game, stage))->takes_walls && !game->setup.daily &&
           !night_is_later(game->setup.night) && (fresh || game->setup.wall_permille == NOT_SET);
}

bool game_zombies_capped(const Game *game)
{
    return game->setup.zombie_count == NOT_SET && earning_moves(game) * ZOMBIES_PER_FILL > MAX_ZOMBIES;
}

Recipe game_recipe(const Game *game, int32_t stage, bool fresh)
{
    const GameSetup *setup = &game->setup;
    Recipe recipe = {
        .level = game_stage_level(game, stage),
        .seed = setup->seed,
        .size = setup->size,
        .stage = stage,
        .night = setup->night,
        .wall_permille = setup->wall_permille != NOT_SET ? setup->wall_permille : DEFAULT_WALL_PERMILLE,
        .zombie_count =
            setup->zombie_count != NOT_SET ? setup->zombie_count : zombies_earned(earning_moves(game)),
    };
    const Try *last = game_last_try(game, stage);
    if (last != NULL) {
        recipe.variant = last->board->variant + fresh;
        recipe.wall_permille = last->board->wall_permille;
    }
    return recipe;
}

bool game_may_enter(const Game *game, int32_t stage)
{
    const bool begun = game->try_count > 0;
    const int32_t from = begun ? game_try(game)->stage : game->setup.first_stage;
    if (stage == from + 1) {
        return stage < game_stage_count(game) && begun && game_try(game)->score.outcome == OUTCOME_WON;
    }
    if (game_mode(game)->supply != NULL) {
        return !begun && stage == 0 && from == 0;
    }
    return stage == from || (stage == from - 1 && game_sets_zombies(game, from));
}

int32_t game_light(const Game *game)
{
    const Supply *supply = game_mode(game)->supply;
    if (supply == NULL) {
        return 0;
    }
    return game->try_count > 0 ? game_try(game)->light - game_try(game)->score.turns_taken
                               : supply->first_light;
}

bool game_is_won(const Game *game)
{
    return game->try_count > 0 && game_try(game)->stage == game_stage_count(game) - 1 &&
           game_try(game)->score.outcome == OUTCOME_WON;
}

bool game_is_lost(const Game *game)
{
    return history_is_spent(&game->history) && game->state.outcome != OUTCOME_WON;
}

Totals game_totals(const Game *game)
{
    Totals totals = {0};
    for (int32_t stage = 0; stage < game_stage_count(game); stage++) {
        const Try *win = game_last_win(game, stage);
        if (win != NULL) {
            totals.stages_won++;
            totals.moves += win->score.moves;
            totals.par += win->board->par;
            totals.stars += win->score.stars;
        }
    }
    for (int32_t i = 0; i < game->try_count; i++) {
        totals.ticks += game->tries[i].score.ticks;
        totals.hints += game->tries[i].score.hints;
    }
    return totals;
}
