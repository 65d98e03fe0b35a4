#include "tool/tool.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "engine/levels/puzzle/level.h"
#include "engine/levels/puzzle/solver.h"
#include "store/puzzle_text.h"

#define MOVE_SPACING " ,\t\r\n"

static bool solve(const Hunt *hunt, const HuntPosition *from, Solution *solution, Failure *failure)
{
    solver_solve(hunt, from, solution);
    return solution->status != SOLVE_TOO_LARGE ||
           FAIL(failure, "solving this puzzle would take more than %d MiB", SOLVER_MAX_MIB);
}

/* A solution keeps only so many moves; any more come from a search that starts where those end. */
static bool print_moves(const Hunt *hunt, Solution *solution, Failure *failure)
{
    HuntPosition position = hunt->start;
    do {
        for (int32_t i = 0; i < min_int(solution->turns, SOLUTION_MAX_KEPT); i++) {
            putchar(MOVE_LETTERS[solution->moves[i]]);
            if (hunt_turn(hunt, &position, (Move)solution->moves[i], NULL) == HUNT_WON) {
                return true;
            }
        }
    } while (solve(hunt, &position, solution, failure));
    return false;
}

ExitStatus puzzle_answer_par(const Puzzle *puzzle, Failure *failure)
{
    Hunt hunt;
    Solution solution;
    if (!hunt_prepare(&hunt, puzzle, failure) || !solve(&hunt, &hunt.start, &solution, failure)) {
        return EXIT_ERROR;
    }
    if (solution.status == SOLVE_NONE) {
        puts("par: none");
        return EXIT_NO;
    }
    printf("par: %d\nmoves: ", solution.turns);
    if (!print_moves(&hunt, &solution, failure)) {
        return EXIT_ERROR;
    }
    printf("\ncode: %s\n", puzzle_code_write(puzzle).text);
    return EXIT_YES;
}

/* MOVE_COUNT for a letter that is none. */
static Move move_of(char letter)
{
    return (Move)strcspn(MOVE_LETTERS, (char[]){(char)toupper((unsigned char)letter), '\0'});
}

bool puzzle_check_moves(const char *letters, Failure *failure)
{
    for (const char *next = letters; *next != '\0'; next++) {
        if (move_of(*next) == MOVE_COUNT && strchr(MOVE_SPACING, *next) == NULL) {
            return FAIL(failure, "character %d of the moves is '%.*s'; a move is L, U, R, D or W",
                        (int)(next - letters) + 1, (int)(utf8_skip(next, 1) - next), next);
        }
    }
    return true;
}

/* At the pace of turn-based play, so that the replay can be watched. */
static void record_moves(Game *game, const char *letters)
{
    Events events;
    for (; *letters != '\0'; letters++) {
        const bool acted =
            move_of(*letters) != MOVE_COUNT && game->state.outcome == OUTCOME_PLAYING &&
            level_check(game_board(game), &game->state, move_action(move_of(*letters))) == VERDICT_ALLOWED &&
            game_tick(game, move_action(move_of(*letters)), &events);
        for (int32_t tick = 1; acted && tick < TURN_TICKS; tick++) {
            game_tick(game, NO_ACTION, &events);
        }
    }
}

static bool write_replay(const Puzzle *puzzle, const char *letters, Output output, Failure *failure)
{
    Board board;
    if (!puzzle_to_board(&board, puzzle, failure)) {
        return FAIL(failure, "no replay was written, since %s", failure->message);
    }
    GameSetup setup = {.mode = MODE_PUZZLE};
    utf8_copy_printable(setup.title, sizeof setup.title, puzzle->title);
    Game game;
    game_init(&game, &setup);
    bool written = game_play(&game, 0, &board, failure);
    if (written) {
        record_moves(&game, letters);
        written = campaign_write_replay(&game, output, failure);
    }
    game_free(&game);
    return written;
}

/* The outcome comes from the rules alone, not from a game, so that it needs no search and no par. */
ExitStatus puzzle_answer_moves(const Puzzle *puzzle, const char *letters, Output output, Failure *failure)
{
    Hunt hunt;
    if (!hunt_prepare(&hunt, puzzle, failure) ||
        (output.path != NULL && !write_replay(puzzle, letters, output, failure))) {
        return EXIT_ERROR;
    }
    HuntPosition position = hunt.start;
    HuntOutcome outcome = HUNT_GOES_ON;
    int32_t turns = 0;
    for (; *letters != '\0' && outcome != HUNT_WON && outcome != HUNT_CAUGHT; letters++) {
        if (move_of(*letters) != MOVE_COUNT) {
            outcome = hunt_turn(&hunt, &position, move_of(*letters), NULL);
            turns += outcome != HUNT_BLOCKED;
        }
    }
    if (!output_is_printed(output)) {
        printf("outcome: %s\nturns: %d\n",
               outcome == HUNT_WON      ? "won"
               : outcome == HUNT_CAUGHT ? "caught"
                                        : "unfinished",
               turns);
    }
    return outcome == HUNT_WON ? EXIT_YES : EXIT_NO;
}
