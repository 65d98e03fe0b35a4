/* A board of the first night is its level's own affair. A later one is drawn by its level, is given its
 * hunters, then whatever wanders, and is solved once more just as a replay's is. If any of that does not fit,
 * another is drawn. */
#include "engine/level.h"

#include <stdlib.h>

#include "engine/chase/placing.h"

typedef struct MakingWork {
    Board board;
    Generation generation;
    enum { MAKING_GROUND, MAKING_HUNTERS, MAKING_PAR } phase;
    Placing placing;
    Preparation preparation;
} MakingWork;

void making_free(Making *making)
{
    if (making->work != NULL) {
        board_free(&making->work->board);
        chase_search_free(&making->work->placing.search);
        preparation_free(&making->work->preparation);
        free(making->work);
        making->work = NULL;
    }
}

static bool begin(Making *making, Failure *failure)
{
    const Recipe *recipe = &making->recipe;
    if (level_rules(recipe->level)->generate == NULL) {
        return FAIL(failure, "a maze from a file has no other board");
    }
    MakingWork *work = making->work = calloc(1, sizeof *work);
    if (work == NULL) {
        return FAIL_NO_MEMORY(failure);
    }
    board_init(&work->board, level_rules(recipe->level));
    work->board.variant = recipe->variant;
    work->board.night = recipe->night;
    const uint64_t seed = random_mix(random_mix(recipe->seed, recipe->level), (uint64_t)recipe->variant);
    work->generation = (Generation){
        *recipe, {night_is_later(recipe->night) ? random_mix(seed, (uint64_t)recipe->night) : seed}};
    return true;
}

static Work draw_ground(MakingWork *work)
{
    Board *board = &work->board;
    if (!night_is_later(board->night) || board->rules->draw_night == NULL) {
        return board->rules->generate(board, &work->generation) ? WORK_DONE : WORK_FAILED;
    }
    board->hunter_count = board->zombie_count = 0;
    const Work drawn = board->rules->draw_night(board, &work->generation);
    if (drawn != WORK_DONE || !board_is_hunted(board)) {
        return drawn;
    }
    work->phase = MAKING_HUNTERS;
    placing_begin(&work->placing, board);
    return WORK_GOES_ON;
}

static Work place_hunters(MakingWork *work)
{
    Board *board = &work->board;
    PlacingResult result = placing_step(&work->placing, board, &work->generation.random);
    if (result == PLACING_DONE && board->rules->add_wanderers != NULL) {
        result = board->rules->add_wanderers(board, &work->generation, &work->placing.route);
    }
    if (result != PLACING_GOES_ON) {
        work->phase = result == PLACING_DONE ? MAKING_PAR : MAKING_GROUND;
    }
    return result == PLACING_NO_MEMORY ? WORK_FAILED : WORK_GOES_ON;
}

static Work step(MakingWork *work, Failure *failure)
{
    if (work->phase == MAKING_PAR) {
        return board_prepare_step(&work->board, &work->preparation, failure);
    }
    const Work result = work->phase == MAKING_GROUND ? draw_ground(work) : place_hunters(work);
    return result != WORK_FAILED || FAIL_NO_MEMORY(failure) ? result : WORK_FAILED;
}

Work board_generate_step(Making *making, Board *board, Failure *failure)
{
    if (making->work == NULL && !begin(making, failure)) {
        return WORK_FAILED;
    }
    const Work result = step(making->work, failure);
    if (result == WORK_DONE) {
        *board = making->work->board;
        board->checksum = board_checksum(board); /* a generator may add zombies after preparing */
        board_init(&making->work->board, board->rules);
    }
    if (result != WORK_GOES_ON) {
        making_free(making);
    }
    return result;
}

bool board_generate(Board *board, const Recipe *recipe, Failure *failure)
{
    Making making = {.recipe = *recipe};
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = board_generate_step(&making, board, failure);
    }
    return work == WORK_DONE;
}
