/* mazetool's commands, and what they share. */
#ifndef MAZEBOUND_TOOL_TOOL_H
#define MAZEBOUND_TOOL_TOOL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/flags.h"
#include "engine/game.h"
#include "engine/levels/puzzle/hunt.h"
#include "maze/carve.h"
#include "system/files.h"
#include "toolkit/read.h"

/* shared_flags.c: Flags that several of mazetool's commands take, and the game does not. */

typedef enum { OUTPUT_TEXT, OUTPUT_JSON, OUTPUT_SVG, OUTPUT_FORMAT_COUNT } OutputFormat;

bool flag_read_format(const char *text, void *target, Failure *failure); /* OutputFormat */

bool flag_read_algorithm(const char *text, void *target, Failure *failure); /* CarveAlgorithm */

/* ROWSxCOLUMNS, into the spec. */
bool carve_size_read(const char *text, int32_t max_side, CarveSpec *spec, Failure *failure);

/* The seed that was given, or else one that differs from run to run. */
uint64_t seed_given_or_new(SeedFlag seed);

/* answers.c: The answers that `mazetool solve` gives. Each prints to standard output, and stops when that
 * fails: main then reports it. */

typedef struct {
    const Maze *maze; /* has a start and a goal, except for queries */
    OutputFormat format;
    Notation notation;
    bool first_only; /* a listing or a trace stops at its first solution */
    bool cheapest;   /* the one solution is one of least cost */
    bool limited;
    int32_t max_length; /* in places; ANY_LENGTH unless limited */
} Question;

ExitStatus answer_shortest(const Question *question, Failure *failure);
ExitStatus answer_all(const Question *question, Failure *failure);
ExitStatus answer_trace(const Question *question, Failure *failure);
ExitStatus answer_count(const Question *question, Failure *failure);
ExitStatus answer_queries(const Question *question, const char *path, Failure *failure);

/* campaign.c: What the commands that play the game share: their flags, and their lines of results. */

/* Reads --level, --seed, --wall-probability and --zombies, and -o and --force unless `output` is NULL.
 * Without --level, the first stage is NOT_SET. */
bool campaign_read_flags(char *const *words, int32_t count, GameSetup *setup, bool *has_seed, Output *output,
                         Failure *failure);

/* Both do nothing where no replay is asked for. `input` is the file that the command reads, or NULL. */
bool campaign_check_replay(Output output, const char *input, Failure *failure);
bool campaign_write_replay(const Game *game, Output output, Failure *failure);

/* A line for each try. */
void campaign_print_tries(const Game *game);

/* mazetool's commands. Each has a file of its own, and a row in the table in main.c. */

typedef struct {
    const char *name;
    const char *summary;
    const char *help; /* usage, flags and examples */
    /* Gets the words after the command's name. With EXIT_ERROR it words the failure; with EXIT_NO it may. */
    ExitStatus (*run)(char *const *words, int32_t count, Failure *failure);
} ToolCommand;

extern const ToolCommand BOARD_COMMAND;
extern const ToolCommand AUTOPLAY_COMMAND;
extern const ToolCommand VERIFY_COMMAND;
extern const ToolCommand PUZZLE_COMMAND;
extern const ToolCommand DESCENT_COMMAND;
extern const ToolCommand GENERATE_COMMAND;
extern const ToolCommand WORKSHEET_COMMAND;
extern const ToolCommand SOLVE_COMMAND;
extern const ToolCommand INFO_COMMAND;
extern const ToolCommand CHECK_COMMAND;
extern const ToolCommand GRADE_COMMAND;

/* maze_flags.c: The flags that say how to read a maze and where its ends are, for every command that reads
 * one. */

/* Each is NULL unless given. */
typedef struct {
    const char *file;
    MazeReading reading;
    const char *from;
    const char *to;
} MazeFlags;

/* Rows for a command's table of flags. */
// clang-format off
#define MAZE_END_FLAGS(maze) {"--from", flag_read_text, &(maze)->from}, {"--to", flag_read_text, &(maze)->to}
// clang-format on

/* Whether any flag was given, the file aside. */
bool maze_flags_given(const MazeFlags *flags);

/* Refuses a doubtful file. On success the caller frees `file->maze`. */
bool maze_flags_load(const MazeFlags *flags, MazeFile *file, Failure *failure);

/* Puts --from and --to in the place of the file's own marks. The second fails if the maze then lacks an end.
 */
bool maze_flags_move_ends(const MazeFlags *flags, Notation notation, MazeFile *file, Failure *failure);
bool maze_flags_set_ends(const MazeFlags *flags, Notation notation, MazeFile *file, Failure *failure);

bool flag_read_length(const char *text, void *target, Failure *failure); /* int32_t */

/* progress.c: A line on standard error that tells how long work is going. It appears only on a terminal, and
 * only once the work has taken a moment. */

typedef struct {
    const char *work;
    bool on_terminal;
    bool shown;
    int64_t due_ms;
} Progress;

Progress progress_begin(const char *work);

/* Shows "counting: 45% done" for the work "counting", the amount 45 and the unit "% done". */
void progress_show(Progress *progress, uint64_t amount, const char *unit);

/* Wipes the line. */
void progress_end(const Progress *progress);

/* puzzle_answers.c: The answers that `mazetool puzzle` gives about a file. Each prints to standard output. */

/* The par, a best solution and the code. */
ExitStatus puzzle_answer_par(const Puzzle *puzzle, Failure *failure);

/* Whether the text holds only moves, in either case, and spacing. It may hold none. */
bool puzzle_check_moves(const char *letters, Failure *failure);

/* What comes of the moves, and their replay if one is asked for. */
ExitStatus puzzle_answer_moves(const Puzzle *puzzle, const char *letters, Output output, Failure *failure);

#endif
