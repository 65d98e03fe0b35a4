#include "app/program.h"

#include <string.h>

#include "app/window.h"
#include "base/flags.h"
#include "lab/lab.h"
#include "store/link.h"

const char OPTIONS_HELP[] =
    "usage: mazebound [FLAGS] [FILE | LINK]\n"
    "\n"
    "A maze game in four levels, with puzzles. The screen shows the goal and the keys.\n"
    "FILE is a replay to watch, a puzzle, a maze in any form that mazetool reads,\n"
    "saved progress, or for the Lab a sheet of Descent or a case that mazetool grade kept.\n"
    "LINK is an address that ends in flags, as the game gives in a browser: ...#seed=7&level=1\n"
    "\n"
    "  --seed N               the number that decides every board\n"
    "  --night 1-7            the campaign's night, open or not; hunters come from the second\n"
    "  --level 1-4            skip the menus and start there\n"
    "  --wall-probability P   answer level 3's question: .45, 0,45 or 45%\n"
    "  --zombies N            level 3's zombies, 4 to 200, instead of earning them\n"
    "  --daily                today's game, the same for everyone\n"
    "  --puzzle NUMBER-OR-CODE\n"
    "                         a puzzle of the book, 1 to 60, or one that was shared\n"
    "  --ghost REPLAY         race a replay on its own boards\n"
    "  --lab                  open the Lab, with FILE on its bench\n"
    "  --demo NAME[,NAME]     in the Lab: watch an algorithm, or two side by side: bfs,dfs\n"
    "  --estimate NAME        with --demo astar: its h, which is none, manhattan or doubled\n"
    "  --no-weighting, --no-compression\n"
    "                         with --demo union-find: do without that, to see what it costs\n"
    "  --follow TRACE         in the Lab: step through a student's path or trace of FILE;\n"
    "                         with --demo, compare its lines of Visit: (r, c) with that search\n"
    "  --xy                   TRACE has positions as (x, y), not (row, column)\n"
    "  --step N               of a demo or trace: show that step, or the end if it has fewer\n"
    "  --turn-based           time moves only when you do\n"
    "  --light                the Lab's light theme, for a projector\n"
    "  --text-size PERCENT    the size of the Lab's text, 100 to 200\n"
    "  --window WxH           the window's size, 800x450 or more (1280x720)\n"
    "  --screenshot OUT.png   draw one frame to a PNG or BMP and exit; needs no display\n"
    "  --force                let the screenshot replace a file that is no picture, or is FILE\n"
    "  --tick T               of a replay: show the moment T ticks from its start\n"
    "  --wall CHARS           the characters that are walls in FILE, where that is unclear\n"
    "  --start, --goal CHAR   the character that marks that end in FILE\n"
    "  --lines FIRST-LAST     the lines of FILE that are the maze, counted from 1\n"
    "  --indent N, --pitch N  characters before each row of FILE, and from one square to the next\n"
    "  --cheapest             the digits in FILE are the costs of floor\n"
    "  --data-dir DIR         the folder for all that the game stores\n"
    "  --progress             print what that folder holds, and open no window\n"
    "  --help, --version\n"
    "\n"
    "examples:\n"
    "  mazebound --seed 2026\n"
    "  mazebound --night 4 --seed 2026 --level 1\n"
    "  mazebound --level 3 --wall-probability .3 --zombies 40\n"
    "  mazebound --level 4 --seed 7 --window 1920x1080 --screenshot level-4.bmp\n";

static bool read_window_size(const char *text, void *target, Failure *failure)
{
    static const NumberRange RANGES[2] = {{"the width", MIN_WINDOW_WIDTH, MAX_WINDOW_SIDE},
                                          {"the height", MIN_WINDOW_HEIGHT, MAX_WINDOW_SIDE}};
    Options *options = target;
    options->window_size_given = true;
    return number_read_pair(text, "1280x720", RANGES, options->window_size, failure);
}

static bool read_tick(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the tick", 0, INT32_MAX, target, failure);
}

static bool read_text_size(const char *text, void *target, Failure *failure)
{
    const SettingInfo *info = setting_info(SETTING_LAB_TEXT_SIZE);
    return number_read_int(text, "the text size", info->low, info->high, target, failure);
}

/* The first thing given that would choose boards of its own; NULL if there is none. */
static const char *board_choice(const Options *options)
{
    return options->seed.given                 ? "--seed"
           : options->night > 1                ? "--night"
           : options->wall_permille != NOT_SET ? "--wall-probability"
           : options->zombie_count != NOT_SET  ? "--zombies"
           : options->file != NULL             ? "a file"
                                               : NULL;
}

static bool check_daily(const Options *options, Failure *failure)
{
    const char *clash = board_choice(options);
    return !options->daily || clash == NULL ||
           FAIL(failure, "--daily is the same game for everyone, so it does not go with %s", clash);
}

/* The same, or that would choose the game to start. */
static const char *game_choice(const Options *options)
{
    return options->daily ? "--daily" : options->level != NOT_SET ? "--level" : board_choice(options);
}

static bool check_puzzle(const Options *options, Failure *failure)
{
    const char *clash = game_choice(options);
    return options->puzzle == NULL || clash == NULL || FAIL(failure, "--puzzle does not go with %s", clash);
}

static bool check_ghost(const Options *options, Failure *failure)
{
    const char *clash = options->puzzle != NULL                       ? "--puzzle"
                        : options->tick != NOT_SET                    ? "--tick"
                        : maze_reading_flag(options->reading) != NULL ? maze_reading_flag(options->reading)
                                                                      : game_choice(options);
    return options->ghost == NULL || clash == NULL ||
           FAIL(failure, "--ghost plays the replay's boards from the start, so it does not go with %s",
                clash);
}

static bool check_follow(const Options *options, Failure *failure)
{
    if (options->follow == NULL) {
        return !options->xy || FAIL(failure, "--xy needs --follow");
    }
    if (options->file == NULL) {
        return FAIL(failure, "--follow needs a maze: mazebound MAZE --follow FILE");
    }
    return strcmp(options->file, "-") != 0 || strcmp(options->follow, "-") != 0 ||
           FAIL(failure, "the maze and the trace cannot both come from standard input");
}

/* The first flag given that asks for a game, and so not for the Lab. */
static const char *play_choice(const Options *options)
{
    return options->daily              ? "--daily"
           : options->level != NOT_SET ? "--level"
           : options->night != NOT_SET ? "--night"
           : options->puzzle != NULL   ? "--puzzle"
           : options->ghost != NULL    ? "--ghost"
           : options->tick != NOT_SET  ? "--tick"
                                       : NULL;
}

static bool check_lab(const Options *options, Failure *failure)
{
    const char *clash = play_choice(options);
    if (options->cue.has_step && options->cue.count == 0 && options->follow == NULL) {
        return FAIL(failure, "--step needs --demo or --follow");
    }
    if ((options->cue.lapses.no_weighting || options->cue.lapses.no_compression) &&
        options->cue.kinds[0] != DEMO_UNION_FIND) {
        return FAIL(failure, "--no-weighting and --no-compression need --demo union-find");
    }
    if (options->cue.count > 0 && !options->lab && options->follow == NULL) {
        return FAIL(failure, "--demo needs --lab");
    }
    if (options->cue.has_estimate && options->cue.kinds[0] != DEMO_ASTAR &&
        options->cue.kinds[1] != DEMO_ASTAR) {
        return FAIL(failure, "--estimate needs --demo astar");
    }
    if (options->follow != NULL && clash != NULL) {
        return FAIL(failure, "--follow does not go with %s", clash);
    }
    return !options->lab || clash == NULL || FAIL(failure, "--lab does not go with %s", clash);
}

/* A link comes from a stranger, so it has only the flags before --window: none that names a file. */
static bool check_link(const Flag *flags, int32_t flag_count, char *const *words, int32_t count,
                       Failure *failure)
{
    for (int32_t i = 0; i < count; i++) {
        const Message name = message_of("%.*s", (int)strcspn(words[i], "="), words[i]);
        bool is_safe = true;
        int32_t row = 0;
        for (; row < flag_count && strcmp(flags[row].name, name.text) != 0; row++) {
            is_safe = is_safe && strcmp(flags[row].name, "--window") != 0;
        }
        if (row == flag_count) {
            return FAIL(failure, "the game has no flag '%.60s'", name.text + 2);
        }
        if (!is_safe || strcmp(name.text, "--window") == 0) {
            return FAIL(failure, "'%s' is only for the command line", name.text + 2);
        }
    }
    return true;
}

static bool read_flags(Options *options, char *const *words, int32_t count, bool of_link, Failure *failure)
{
    *options = (Options){.level = NOT_SET,
                         .night = NOT_SET,
                         .tick = NOT_SET,
                         .wall_permille = NOT_SET,
                         .zombie_count = NOT_SET,
                         .window_size = {USUAL_WINDOW_WIDTH, USUAL_WINDOW_HEIGHT}};
    const Flag flags[] = {
        {"--seed", flag_read_seed, &options->seed},
        {"--night", flag_read_night, &options->night},
        {"--level", flag_read_level, &options->level},
        {"--wall-probability", flag_read_permille, &options->wall_permille},
        {"--zombies", flag_read_zombies, &options->zombie_count},
        {"--light", NULL, &options->light},
        {"--text-size", read_text_size, &options->text_size},
        {"--daily", NULL, &options->daily},
        {"--lab", NULL, &options->lab},
        {"--estimate", cue_read_estimate, &options->cue},
        {"--demo", cue_read_demos, &options->cue},
        {"--step", cue_read_step, &options->cue},
        {"--no-weighting", NULL, &options->cue.lapses.no_weighting},
        {"--no-compression", NULL, &options->cue.lapses.no_compression},
        {"--puzzle", flag_read_text, &options->puzzle},
        {"--turn-based", NULL, &options->turn_based},
        {"--window", read_window_size, options}, /* from here on, they are not for links */
        OUTPUT_FLAGS("--screenshot", &options->screenshot),
        {"--tick", read_tick, &options->tick},
        {"--follow", flag_read_text, &options->follow},
        {"--xy", NULL, &options->xy},
        {"--ghost", flag_read_text, &options->ghost},
        MAZE_READING_FLAGS(&options->reading),
        {"--progress", NULL, &options->progress},
        {"--data-dir", flag_read_text, &options->data_folder},
    };
    return (!of_link || check_link(flags, COUNT_OF(flags), words, count, failure)) &&
           flags_read(flags, COUNT_OF(flags), words, count, &options->file, failure);
}

static bool check_flags(const Options *options, Failure *failure)
{
    return check_follow(options, failure) && check_lab(options, failure) && check_ghost(options, failure) &&
           check_daily(options, failure) && check_puzzle(options, failure) &&
           (options->file == NULL || options->level == NOT_SET ||
            FAIL(failure, "give either --level or a file, not both")) &&
           (options->file == NULL || options->night == NOT_SET ||
            FAIL(failure, "give either --night or a file, not both"));
}

bool options_read(Options *options, char *const *words, int32_t count, Failure *failure)
{
    if (!read_flags(options, words, count, false, failure) || !check_flags(options, failure)) {
        return false;
    }
    if (options->file != NULL && link_find(options->file) != NULL && !system_exists(options->file)) {
        options->link = link_find(options->file);
        options->file = NULL;
        const char *clash = options->lab                   ? "--lab"
                            : options->follow != NULL      ? "--follow"
                            : play_choice(options) != NULL ? play_choice(options)
                                                           : board_choice(options);
        return clash == NULL ||
               FAIL(failure, "a link has flags of its own, so it does not go with %s", clash);
    }
    return true;
}

bool options_read_link(Options *options, const LinkFlags *flags, Failure *failure)
{
    return read_flags(options, flags->words, flags->count, true, failure) && check_flags(options, failure);
}
