#include "engine/levels/puzzle/level.h"

#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "engine/levels/puzzle/solver.h"

static bool copy_pieces(Board *board, const Puzzle *puzzle)
{
    PuzzleBoard *own = &board->own.puzzle;
    board->start = puzzle->player;
    board->exit = puzzle->exit;
    board->coin_count = puzzle->coin_count;
    memcpy(board->coins, puzzle->coins, sizeof puzzle->coins);
    own->pots = puzzle->pots;
    bool copied = true;
    for (int32_t i = 0; i < puzzle->hunter_count; i++) {
        const Hunter *hunter = &puzzle->hunters[i];
        copied = copied &&
                 cell_list_push(hunter->kind == HUNTER_ZOMBIE ? &own->zombies : &own->runners, hunter->cell);
    }
    return copied;
}

bool puzzle_lay_board(Board *board, const Puzzle *puzzle, Failure *failure)
{
    Puzzle copy = *puzzle;
    const Grid grid = puzzle_grid(&copy);
    board_init(board, &PUZZLE_RULES);
    if (!grid_copy(&board->grid, &grid) || !copy_pieces(board, puzzle)) {
        board_free(board);
        return FAIL_NO_MEMORY(failure);
    }
    return true;
}

bool puzzle_to_board(Board *board, const Puzzle *puzzle, Failure *failure)
{
    if (!puzzle_lay_board(board, puzzle, failure)) {
        return false;
    }
    if (!board_prepare(board, failure)) {
        board_free(board);
        return false;
    }
    return true;
}

static bool put_pieces(Puzzle *puzzle, const Cell *cells, int32_t count, char letter, Failure *failure)
{
    for (int32_t i = 0; i < count; i++) {
        if (puzzle_letter(puzzle, cells[i]) != '.') {
            return FAIL(failure, "the %c at (%d, %d) is not on free floor", letter, cells[i].row,
                        cells[i].column);
        }
        if (!puzzle_put(puzzle, cells[i], letter, failure)) {
            return false;
        }
    }
    return true;
}

static bool read_puzzle(const Board *board, Puzzle *puzzle, Failure *failure)
{
    const PuzzleBoard *own = &board->own.puzzle;
    puzzle_begin(puzzle, board->grid.rows, board->grid.columns);
    memcpy(puzzle->tiles, board->grid.tiles, (size_t)grid_area(&board->grid));
    puzzle->pots = own->pots;
    return put_pieces(puzzle, &board->start, 1, '@', failure) &&
           put_pieces(puzzle, &board->exit, 1, 'E', failure) &&
           put_pieces(puzzle, board->coins, board->coin_count, 'C', failure) &&
           put_pieces(puzzle, own->zombies.cells, own->zombies.count, 'Z', failure) &&
           put_pieces(puzzle, own->runners.cells, own->runners.count, 'R', failure);
}

Puzzle puzzle_of_board(const Board *board)
{
    Puzzle puzzle;
    Failure failure;
    read_puzzle(board, &puzzle, &failure);
    return puzzle;
}

static bool prepare(Board *board, Failure *failure)
{
    Puzzle puzzle;
    return read_puzzle(board, &puzzle, failure) && hunt_prepare(&board->own.puzzle.hunt, &puzzle, failure);
}

static void unprepare(Board *board)
{
    free(board->own.puzzle.best);
    board->own.puzzle.best = NULL;
}

static bool keep_best(Board *board, const uint8_t *moves, int32_t turns)
{
    if (turns > SOLUTION_MAX_KEPT) {
        return true;
    }
    uint8_t *best = array_new(turns, 1);
    board->own.puzzle.best = best != NULL ? memcpy(best, moves, (size_t)turns) : NULL;
    return best != NULL;
}

static Work solve_step(Board *board, Preparation *preparation, Failure *failure)
{
    const Hunt *hunt = &board->own.puzzle.hunt;
    Solver *solver = preparation->own;
    if (!solver->has_begun) {
        solver_begin(solver, &hunt->start, NO_SOLVE_LIMITS);
    }
    Solution solution;
    solver_step(solver, hunt, SOLVER_SHORT_STEP, &solution);
    preparation->permille = solver->count / (SOLVER_MAX_POSITIONS / PERMILLE + 1);
    if (solution.status == SOLVE_WORKING) {
        return WORK_GOES_ON;
    }
    if (solution.status == SOLVE_TOO_LARGE && !solver->out_of_memory) {
        failure_set(failure, "solving it would take more than %d MiB", SOLVER_MAX_MIB);
        return WORK_FAILED;
    }
    const bool found = solution.status == SOLVE_FOUND;
    board->par = found ? solution.turns : UNREACHED;
    const bool had_memory = found ? keep_best(board, solution.moves, solution.turns) : !solver->out_of_memory;
    return had_memory || FAIL_NO_MEMORY(failure) ? WORK_DONE : WORK_FAILED;
}

static void free_solver(void *solver)
{
    solver_free(solver);
}

static bool copy_best(Board *copy, const Board *board)
{
    return keep_best(copy, board->own.puzzle.best, board->par);
}

static const LongPreparation SOLVING = {sizeof(Solver), solve_step, free_solver, copy_best};

static void begin(const Board *board, State *state)
{
    state->own.puzzle = (PuzzleState){board->own.puzzle.hunt.start, HUNT_GOES_ON};
}

static Verdict check(const Board *board, const State *state, Action action)
{
    if (action.kind != ACTION_STEP && action.kind != ACTION_WAIT) {
        return VERDICT_IGNORED;
    }
    HuntPosition tried = state->own.puzzle.position;
    const HuntOutcome outcome = hunt_turn(&board->own.puzzle.hunt, &tried, action_move(action), NULL);
    return outcome == HUNT_BLOCKED ? VERDICT_BLOCKED : VERDICT_ALLOWED;
}

static void announce(const Board *board, const HuntPosition *before, const HuntPosition *after,
                     Events *events)
{
    const Cell cell = spot_cell(after->player);
    events_add_move(events, before->player == after->player ? EVENT_WAITED : EVENT_STEPPED,
                    spot_cell(before->player), cell);
    if (after->painted != before->painted) {
        events_add(events, EVENT_PAINTED, cell);
    }
    for (int32_t i = 0; i < PUZZLE_MAX_HUNTERS; i++) {
        if (after->hunters[i] == GONE && before->hunters[i] != GONE) {
            events_add(events, EVENT_HUNTER_GONE, spot_cell(before->hunters[i]));
        }
    }
    if (after->coins != before->coins) {
        events_add(events, EVENT_COIN_TAKEN, cell);
        if (after->coins == board->own.puzzle.hunt.all_coins) {
            events_add(events, EVENT_EXIT_SHOWN, board->exit);
        }
    }
}

static void act(const Board *board, State *state, Action action, Events *events)
{
    PuzzleState *own = &state->own.puzzle;
    const HuntPosition before = own->position;
    own->outcome = hunt_turn(&board->own.puzzle.hunt, &own->position, action_move(action), NULL);
    state->came_from = state->player;
    state->player = spot_cell(own->position.player);
    state->coins = own->position.coins;
    state->moves++;
    announce(board, &before, &own->position, events);
}

static Outcome judge(const Board *board, const State *state)
{
    (void)board;
    static const Outcome OUTCOMES[] = {
        [HUNT_GOES_ON] = OUTCOME_PLAYING, [HUNT_CAUGHT] = OUTCOME_CAUGHT, [HUNT_WON] = OUTCOME_WON};
    return OUTCOMES[state->own.puzzle.outcome];
}

/* From a position that the kept solution passes through, its rest is a best way on. */
static bool plan_by_best(const Board *board, const HuntPosition *from, Plan *plan)
{
    const PuzzleBoard *own = &board->own.puzzle;
    HuntPosition position = own->hunt.start;
    int32_t turn = 0;
    for (; turn < board->par && memcmp(&position, from, sizeof position) != 0; turn++) {
        hunt_turn(&own->hunt, &position, (Move)own->best[turn], NULL);
    }
    while (turn < board->par && plan_add(plan, move_action((Move)own->best[turn]))) {
        turn++;
    }
    return plan->count > 0;
}

static void plan_turns(const Board *board, const State *state, Plan *plan)
{
    if (board->own.puzzle.best != NULL && plan_by_best(board, &state->own.puzzle.position, plan)) {
        return;
    }
    Solution solution;
    solver_solve(&board->own.puzzle.hunt, &state->own.puzzle.position, &solution);
    if (solution.status != SOLVE_FOUND) {
        plan->result = solution.status == SOLVE_NONE ? PLAN_IMPOSSIBLE : PLAN_NOT_FOUND;
        return;
    }
    for (int32_t i = 0; i < solution.turns && plan_add(plan, move_action((Move)solution.moves[i])); i++) {
    }
}

static int32_t stars(const Board *board, const State *state)
{
    if (state->moves == board->par) {
        return 3;
    }
    return state->moves <= puzzle_two_star_turns(board->par) ? 2 : 1;
}

static char letter_at(const Board *board, const State *state, Cell cell)
{
    return hunt_is_painted(&board->own.puzzle.hunt, &state->own.puzzle.position, spot_of(cell)) ? '+' : '\0';
}

static char mover_at(const Board *board, const State *state, Cell cell)
{
    const Hunt *hunt = &board->own.puzzle.hunt;
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        if (state->own.puzzle.position.hunters[i] == spot_of(cell)) {
            return HUNTER_LETTERS[hunt->kinds[i]];
        }
    }
    return '\0';
}

uint64_t puzzle_identity(const Puzzle *puzzle)
{
    uint64_t hash = hash_add(hash_add(LEVEL_PUZZLE, (uint64_t)puzzle->columns), (uint64_t)puzzle->pots);
    for (int32_t i = 0; i < puzzle->rows * puzzle->columns; i++) {
        hash =
            hash_add(hash, (uint64_t)puzzle_letter(puzzle, (Cell){i / puzzle->columns, i % puzzle->columns}));
    }
    return hash;
}

static uint64_t hash_board(const Board *board)
{
    const Puzzle puzzle = puzzle_of_board(board);
    return puzzle_identity(&puzzle);
}

static uint64_t hash_state(const Board *board, const State *state)
{
    const HuntPosition *position = &state->own.puzzle.position;
    const int32_t numbers[] = {(int32_t)state->outcome, state->moves,      state->hints,
                               position->player,        position->painted, position->coins};
    uint64_t hash = board->checksum;
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_add(hash, (uint64_t)numbers[i]);
    }
    for (int32_t i = 0; i < PUZZLE_MAX_HUNTERS; i++) {
        hash = hash_add(hash, position->hunters[i]);
    }
    return hash;
}

static const BoardLine LINES[] = {
    {"pots", LINE_NUMBER, offsetof(Board, own.puzzle.pots), PUZZLE_MAX_POTS, .noun = "pots"},
    {"chaser", LINE_PLACES, offsetof(Board, own.puzzle.zombies), PUZZLE_MAX_HUNTERS, 'Z', .noun = "zombies"},
    {"runner", LINE_PLACES, offsetof(Board, own.puzzle.runners), PUZZLE_MAX_HUNTERS, 'R', .noun = "runners"},
};

const Rules PUZZLE_RULES = {
    .id = LEVEL_PUZZLE,
    .name = "Puzzle",
    .max_rows = PUZZLE_MAX_ROWS,
    .max_columns = PUZZLE_MAX_COLUMNS,
    .max_coins = PUZZLE_MAX_COINS,
    .offers_undo = true,

    .clockless = true,
    .word = "puzzle",
    .tile_letters = PUZZLE_TILE_LETTERS,
    .lines = LINES,
    .line_count = COUNT_OF(LINES),
    .hash_board = hash_board,
    .hash_state = hash_state,
    .prepare = prepare,
    .long_preparation = &SOLVING,
    .unprepare = unprepare,
    .begin = begin,
    .check = check,
    .act = act,
    .judge = judge,
    .plan = plan_turns,
    .stars = stars,
    .letter_at = letter_at,
    .mover_at = mover_at,
};
