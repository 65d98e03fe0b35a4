#include "support/match.h"

#include "support/testing.h"

static void place(Board *board, Cell cell, char letter)
{
    if (letter == '#' || letter == '_' || (letter == 'E' && board->level == LEVEL_FLOOD)) {
        grid_set(&board->grid, cell, TILE_WALL);
    }
    board->start = letter == '@' ? cell : board->start;
    board->exit = letter == 'E' ? cell : board->exit;
    if (letter == 'M') {
        board->own.zombies.map = cell;
    } else if (letter == 'C') {
        board->coins[board->coin_count++] = cell;
    } else if (letter == 'Z') {
        board->zombies[board->zombie_count] = (ZombieStart){cell, (uint64_t)board->zombie_count};
        board->zombie_count++;
    }
}

void match_draw(Match *match, LevelId level, const char *picture)
{
    Board *board = &match->board;
    const int32_t width = (int32_t)strcspn(picture, "|") + 1;
    assert_int_equal((int32_t)strlen(picture) % width, 0);
    board_init(board, level_rules(level));
    assert_true(grid_create(&board->grid, (int32_t)strlen(picture) / width, width - 1, TILE_FLOOR));
    for (int32_t i = 0; picture[i] != '\0'; i++) {
        place(board, (Cell){i / width, i % width}, picture[i]);
    }
    Failure failure;
    if (!board_prepare(board, &failure)) {
        fail_msg("%s", failure.message);
    }
    level_begin(board, &match->state);
}

void match_generate(Match *match, Recipe recipe)
{
    Failure failure;
    assert_true(board_generate(&match->board, &recipe, &failure));
    level_begin(&match->board, &match->state);
}

void match_free(Match *match)
{
    board_free(&match->board);
}

bool match_tick(Match *match, Action action)
{
    return level_tick(&match->board, &match->state, action, &match->events);
}

void match_idle(Match *match, int32_t ticks)
{
    Events ignored;
    for (int32_t i = 0; i < ticks; i++) {
        level_tick(&match->board, &match->state, NO_ACTION, &ignored);
    }
}

bool match_turn(Match *match, Action action)
{
    const bool acted = match_tick(match, action);
    match_idle(match, TURN_TICKS - 1);
    return acted;
}

void match_walk(Match *match, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        const char letter[] = {*letters, '\0'};
        match_turn(match, *letters == '.' ? action_wait() : action_step((Direction)strcspn("LURD", letter)));
    }
}

bool match_saw(const Match *match, EventKind kind)
{
    for (int32_t i = 0; i < match->events.count; i++) {
        if (match->events.items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

PlanResult match_follow_plan(Match *match)
{
    Plan plan;
    level_plan(&match->board, &match->state, &plan);
    if (plan.result == PLAN_FOUND) {
        match_idle(match, match->state.rest);
        for (int32_t i = 0; i < plan.count; i++) {
            assert_true(match_turn(match, plan.actions[i]));
        }
        assert_int_equal(match->state.outcome, OUTCOME_WON);
    }
    return plan.result;
}
