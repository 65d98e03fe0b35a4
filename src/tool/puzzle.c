#include "base/array.h"
#include "base/flags.h"
#include "engine/levels/puzzle/sources.h"
#include "store/link.h"
#include "tool/tool.h"

typedef struct {
    int32_t tier; /* these two are 0 unless given */
    int32_t number;
    SeedFlag seed;
    const char *date; /* these are NULL unless given */
    const char *code;
    const char *file;
    const char *moves;
    Output output;
} Request;

static bool read_tier(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the tier", 1, PUZZLE_TIERS, target, failure);
}

static bool read_number(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the puzzle's number", 1, BOOK_PUZZLES, target, failure);
}

static bool read_moves(const char *text, void *target, Failure *failure)
{
    *(const char **)target = text;
    return puzzle_check_moves(text, failure);
}

static bool check_one_source(const Request *request, Failure *failure)
{
    const struct {
        const char *name;
        bool given;
    } sources[] = {{"a file", request->file != NULL},
                   {"--tier", request->tier != 0},
                   {"--number", request->number != 0},
                   {"--date", request->date != NULL},
                   {"--code", request->code != NULL}};
    const char *first = NULL;
    for (int32_t i = 0; i < COUNT_OF(sources); i++) {
        if (sources[i].given && first != NULL) {
            return FAIL(failure, "give either %s or %s, not both", first, sources[i].name);
        }
        first = sources[i].given ? sources[i].name : first;
    }
    return first != NULL || FAIL(failure, "puzzle needs a file, --tier, --number, --date or --code");
}

static bool read_request(Request *request, char *const *words, int32_t count, Failure *failure)
{
    const Flag flags[] = {
        {"--tier", read_tier, &request->tier},       {"--seed", flag_read_seed, &request->seed},
        {"--number", read_number, &request->number}, {"--date", flag_read_text, &request->date},
        {"--code", flag_read_text, &request->code},  {"--moves", read_moves, &request->moves},
        OUTPUT_FLAGS("-o", &request->output),
    };
    return flags_read(flags, COUNT_OF(flags), words, count, &request->file, failure) &&
           (!request->seed.given || request->tier != 0 || FAIL(failure, "--seed needs --tier")) &&
           (request->moves == NULL || request->file != NULL ||
            FAIL(failure, "--moves needs a file, or - for standard input")) &&
           (request->output.path == NULL || request->moves != NULL ||
            FAIL(failure, "-o writes a replay, so it needs --moves")) &&
           check_one_source(request, failure) &&
           campaign_check_replay(request->output, request->file, failure);
}

static bool find_puzzle(Puzzle *puzzle, const Request *request, Failure *failure)
{
    if (request->file != NULL) {
        return puzzle_file_load(puzzle, request->file, failure);
    }
    if (request->code != NULL) {
        return link_read_puzzle(puzzle, request->code, failure);
    }
    if (request->date != NULL) {
        Day day = 0;
        return number_read_day(request->date, &day, failure) &&
               (puzzle_of_day(puzzle, day) || FAIL_NO_MEMORY(failure));
    }
    if (request->number != 0) {
        *puzzle = book_puzzle(request->number);
        return true;
    }
    return puzzle_generate(puzzle, request->tier, seed_given_or_new(request->seed)) ||
           FAIL_NO_MEMORY(failure);
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    Request request = {0};
    Puzzle puzzle;
    if (!read_request(&request, words, count, failure) || !find_puzzle(&puzzle, &request, failure)) {
        return EXIT_ERROR;
    }
    if (request.file == NULL) {
        puzzle_file_write(stdout, &puzzle);
        return EXIT_YES;
    }
    return request.moves != NULL ? puzzle_answer_moves(&puzzle, request.moves, request.output, failure)
                                 : puzzle_answer_par(&puzzle, failure);
}

const ToolCommand PUZZLE_COMMAND = {
    .name = "puzzle",
    .summary = "print a puzzle, solve it, or play moves on it",
    .help = "usage: mazetool puzzle --tier 1-7 [--seed N] | --number 1-60 | --date YYYY-MM-DD | --code CODE\n"
            "       mazetool puzzle FILE [--moves LETTERS [-o REPLAY [--force]]]\n"
            "\n"
            "  --tier 1-7          print a new puzzle's file; 7 is the hardest\n"
            "  --seed N            the same seed makes the same puzzle; without it, each is new\n"
            "  --number 1-60       print a puzzle of the book\n"
            "  --date YYYY-MM-DD   print that day's puzzle\n"
            "  --code CODE         print the puzzle that a code holds\n"
            "  FILE                print its par, a best solution and its code\n"
            "  --moves LETTERS     play L, U, R, D and W (wait) on it instead, and print the outcome\n"
            "  -o REPLAY           write the replay of those moves; - prints it instead of the outcome\n"
            "  --force             let it replace a file that is no replay\n"
            "\n"
            "It exits 0 for a par or a win; 1 for none; 2 for bad input.\n"
            "\n"
            "example: mazetool puzzle --tier 3 --seed 7 | mazetool puzzle -\n",
    .run = run,
};
