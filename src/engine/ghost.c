#include "engine/playback.h"

void ghost_free(Ghost *ghost)
{
    for (int32_t stage = 0; stage < GAME_MAX_STAGES; stage++) {
        route_free(&ghost->routes[stage]);
    }
    game_free(&ghost->game);
}

bool ghost_open(Ghost *ghost, Game *game)
{
    *ghost = (Ghost){0};
    for (int32_t stage = 0; stage < game_stage_count(game); stage++) {
        const Try *win = game_last_win(game, stage);
        const Try *run = win != NULL ? win : game_last_try(game, stage);
        if (run != NULL && !route_of_try(&ghost->routes[stage], game, run)) {
            ghost_free(ghost);
            return false;
        }
    }
    ghost->game = *game;
    *game = (Game){0};
    return true;
}

GameSetup ghost_race_setup(const Ghost *ghost)
{
    const Mode *mode = game_mode(&ghost->game);
    GameSetup setup = ghost->game.setup;
    setup.daily = false;
    if (mode->seed_names != SEED_NAMES_NOTHING) {
        setup.mode = MODE_PUZZLE;
        setup.seed = 0;
    }
    /* The board holds the zombies that the ghost earned, so the race sets their number, as a flag would. */
    const Board *earned = mode->zombie_stage > 0 ? ghost_board(ghost, mode->zombie_stage) : NULL;
    if (earned != NULL) {
        setup.zombie_count = earned->zombie_count;
        setup.wall_permille = earned->wall_permille;
    }
    return setup;
}

const Route *ghost_beside(const Ghost *ghost, const Try *try)
{
    const Route *route = &ghost->routes[try->stage];
    return route->board != NULL && route->board->checksum == try->board->checksum ? route : NULL;
}

Lead ghost_lead(const Ghost *ghost, const Try *try)
{
    const Route *route = ghost_beside(ghost, try);
    if (route == NULL || route->outcome != OUTCOME_WON || try->score.outcome != OUTCOME_WON) {
        return (Lead){0};
    }
    const bool in_turns = board_is_clockless(try->board);
    return (Lead){1, in_turns ? route->moves - try->score.moves : route_ticks(route) - try->score.ticks,
                  in_turns};
}

Lead ghost_total_lead(const Ghost *ghost, const Game *game)
{
    Lead total = {0};
    for (int32_t stage = 0; stage < game_stage_count(game); stage++) {
        const Try *win = game_last_win(game, stage);
        const Lead lead = win != NULL ? ghost_lead(ghost, win) : (Lead){0};
        total =
            (Lead){total.boards + lead.boards, total.amount + lead.amount, total.in_turns || lead.in_turns};
    }
    return total;
}
