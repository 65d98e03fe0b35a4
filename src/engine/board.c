#include "engine/board.h"

#include "engine/chase/hunters.h"
#include "engine/chase/search.h"
#include <stdlib.h>
#include <string.h>

void board_init(Board *board, const Rules *rules)
{
    *board = (Board){.rules = rules, .level = rules->id, .start = NO_CELL, .exit = NO_CELL};
    memset(&board->own, 0, sizeof board->own); /* an initialiser would clear only a union's first member */
    for (int32_t i = 0; i < rules->line_count; i++) {
        if (rules->lines[i].kind == LINE_PLACE) {
            *(Cell *)board_field(board, &rules->lines[i]) = NO_CELL;
        }
    }
}

static void forget_distances(Board *board)
{
    distances_free(&board->to_exit);
    for (int32_t i = 0; i < MAX_COINS; i++) {
        distances_free(&board->to_coin[i]);
    }
}

static void forget_preparation(Board *board)
{
    forget_distances(board);
    free(board->field);
    board->field = NULL;
    if (board->rules->unprepare != NULL) {
        board->rules->unprepare(board);
    }
}

void board_free(Board *board)
{
    forget_preparation(board);
    grid_free(&board->grid);
    for (int32_t i = 0; i < board->rules->line_count; i++) {
        if (board->rules->lines[i].kind == LINE_PLACES) {
            cell_list_free(board_field(board, &board->rules->lines[i]));
        }
    }
}

static bool check_against_level(const Board *board, const Rules *rules, Failure *failure)
{
    const Grid *grid = &board->grid;
    if (grid->rows > rules->max_rows || grid->columns > rules->max_columns) {
        return FAIL(failure, "a %s board has at most %d rows and %d columns", rules->name, rules->max_rows,
                    rules->max_columns);
    }
    if (!grid_contains(grid, board->start) || !grid_contains(grid, board->exit)) {
        return FAIL(failure, "the start or the exit lies off the board");
    }
    if (board->coin_count > rules->max_coins) {
        return FAIL(failure, "a %s board has at most %d coins", rules->name, rules->max_coins);
    }
    if (board->zombie_count > 0 && rules->gait == GAIT_NONE) {
        return FAIL(failure, "a %s board has no zombies", rules->name);
    }
    return true;
}

bool board_prepare_ground(Board *board, Failure *failure)
{
    forget_preparation(board);
    return check_against_level(board, board->rules, failure) && board->rules->prepare(board, failure) &&
           (!board_is_hunted(board) || hunters_prepare(board, failure));
}

static const LongPreparation *long_preparation_of(const Board *board)
{
    return board_is_hunted(board) ? &CHASE_SOLVING : board->rules->long_preparation;
}

void preparation_free(Preparation *preparation)
{
    if (preparation->own != NULL) {
        preparation->kind->free_own(preparation->own);
        free(preparation->own);
    }
    *preparation = (Preparation){0};
}

Work board_prepare_step(Board *board, Preparation *preparation, Failure *failure)
{
    const LongPreparation *rest = long_preparation_of(board);
    if (preparation->own == NULL && !board_prepare_ground(board, failure)) {
        return WORK_FAILED;
    }
    if (preparation->own == NULL && rest != NULL) {
        *preparation = (Preparation){.kind = rest, .own = calloc(1, rest->size)};
        return preparation->own != NULL || FAIL_NO_MEMORY(failure) ? WORK_GOES_ON : WORK_FAILED;
    }
    const Work work = rest != NULL ? rest->step(board, preparation, failure) : WORK_DONE;
    if (work != WORK_GOES_ON) {
        preparation_free(preparation);
    }
    if (work != WORK_DONE) {
        return work;
    }
    board->checksum = board_checksum(board);
    return board->par < UNREACHED || FAIL(failure, "the board cannot be won") ? WORK_DONE : WORK_FAILED;
}

bool board_prepare(Board *board, Failure *failure)
{
    Preparation preparation = {0};
    Work work = WORK_GOES_ON;
    while (work == WORK_GOES_ON) {
        work = board_prepare_step(board, &preparation, failure);
    }
    return work == WORK_DONE;
}

uint64_t board_identity(const Board *board)
{
    /* More zombies on the same ground may open a few sealed cells, but the first is drawn alike. */
    if (board->zombie_count > 0) {
        return board->zombies[0].seed;
    }
    if (board->variant == 0) {
        return board->checksum;
    }
    Board first = *board;
    first.variant = 0;
    return board_checksum(&first);
}

static bool copy_line(Board *copy, const Board *board, const BoardLine *line)
{
    if (line->kind == LINE_NUMBER || line->kind == LINE_LIMIT || line->kind == LINE_PLACE) {
        memcpy(board_field(copy, line), board_value(board, line),
               line->kind == LINE_PLACE ? sizeof(Cell) : sizeof(int32_t));
    }
    return line->kind != LINE_PLACES || cell_list_append(board_field(copy, line), board_value(board, line));
}

bool board_copy(Board *copy, const Board *board, Failure *failure)
{
    board_init(copy, board->rules);
    copy->variant = board->variant;
    copy->wall_permille = board->wall_permille;
    copy->night = board->night;
    copy->in_rooms = board->in_rooms;
    copy->start = board->start;
    copy->exit = board->exit;
    copy->coin_count = board->coin_count;
    copy->zombie_count = board->zombie_count;
    copy->hunter_count = board->hunter_count;
    memcpy(copy->hunters, board->hunters, sizeof copy->hunters);
    memcpy(copy->coins, board->coins, sizeof copy->coins);
    memcpy(copy->zombies, board->zombies, sizeof copy->zombies);
    bool copied = grid_copy(&copy->grid, &board->grid);
    for (int32_t i = 0; copied && i < board->rules->line_count; i++) {
        copied = copy_line(copy, board, &board->rules->lines[i]);
    }
    const LongPreparation *rest = long_preparation_of(board);
    copied = (copied || FAIL_NO_MEMORY(failure)) && board_prepare_ground(copy, failure) &&
             (rest == NULL || rest->copy == NULL || rest->copy(copy, board) || FAIL_NO_MEMORY(failure));
    copy->par = board->par;
    copy->checksum = board->checksum;
    if (!copied) {
        board_free(copy);
    }
    return copied;
}

bool board_measure(Board *board)
{
    forget_distances(board);
    bool measured = distances_measure(&board->to_exit, &board->grid, &board->exit, 1);
    for (int32_t i = 0; measured && i < board->coin_count; i++) {
        measured = distances_measure(&board->to_coin[i], &board->grid, &board->coins[i], 1);
    }
    return measured;
}

int32_t board_coin_at(const Board *board, Cell cell)
{
    return cells_find(board->coins, board->coin_count, cell);
}

static bool is_an_end(const Board *board, Cell cell)
{
    return cell_equal(cell, board->start) || cell_equal(cell, board->exit);
}

bool board_has_piece_at(const Board *board, Cell cell)
{
    for (int32_t i = 0; i < board->zombie_count; i++) {
        if (cell_equal(board->zombies[i].cell, cell)) {
            return true;
        }
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        if (cell_equal(board->hunters[i].cell, cell)) {
            return true;
        }
    }
    return is_an_end(board, cell) || board_coin_at(board, cell) >= 0;
}

static bool check_on_floor(const Board *board, const char *piece, Cell cell, Failure *failure)
{
    return grid_is_floor(&board->grid, cell) ||
           FAIL(failure, "%s at (%d, %d) is not on floor", piece, cell.row, cell.column);
}

static bool check_pickup(const Board *board, const char *piece, Cell cell, bool doubled, Failure *failure)
{
    if (doubled || is_an_end(board, cell)) {
        return FAIL(failure, "%s at (%d, %d) shares its cell", piece, cell.row, cell.column);
    }
    return check_on_floor(board, piece, cell, failure);
}

bool board_check_pickup(const Board *board, const char *piece, Cell cell, Failure *failure)
{
    return check_pickup(board, piece, cell, false, failure);
}

bool board_check_pieces(const Board *board, Failure *failure)
{
    bool good = check_on_floor(board, "the start", board->start, failure) &&
                check_on_floor(board, "the exit", board->exit, failure);
    for (int32_t i = 0; good && i < board->coin_count; i++) {
        good = check_pickup(board, "the coin", board->coins[i], board_coin_at(board, board->coins[i]) != i,
                            failure);
    }
    for (int32_t i = 0; good && i < board->zombie_count; i++) {
        good = check_on_floor(board, "the zombie", board->zombies[i].cell, failure);
    }
    return good;
}
