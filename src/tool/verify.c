#include <string.h>

#include "base/array.h"
#include "engine/level.h"
#include "engine/playback.h"
#include "store/replay.h"
#include "system/files.h"
#include "tool/tool.h"

/* Prints the board unless it is the one in `shown`, which it then replaces. False when memory runs out. */
static bool print_if_changed(const Playback *playback, char **shown)
{
    const Try *try = playback_try(playback);
    char *text = board_text(try->board, &playback->state);
    if (text != NULL && (*shown == NULL || strcmp(text, *shown) != 0)) {
        printf("%s %d tick %d\n%s", game_mode(playback->game)->stage_word, try->stage + 1,
               playback->history.clock, text);
    }
    free(*shown);
    *shown = text;
    return text != NULL;
}

static bool print_boards_of_try(const Game *game, int32_t index)
{
    Playback playback = {0};
    playback_begin(&playback, game, index);
    const bool has_zombies = game->tries[index].board->zombie_count > 0;
    char *shown = NULL;
    bool printed = print_if_changed(&playback, &shown);
    Events events;
    for (int32_t depth = 0; printed && !ferror(stdout) && playback_step(&playback, &events);
         depth = playback.history.depth) {
        if (events.count > 0 || playback.history.depth != depth ||
            (has_zombies && playback.state.tick % BEAT_TICKS == 0)) {
            printed = print_if_changed(&playback, &shown);
        }
    }
    free(shown);
    playback_free(&playback);
    return printed;
}

static bool print_boards(const Game *game, Failure *failure)
{
    for (int32_t i = 0; i < game->try_count; i++) {
        if (!print_boards_of_try(game, i)) {
            return FAIL_NO_MEMORY(failure);
        }
    }
    return true;
}

/* A file that cannot be read prints no result, so that no script takes part of it for the whole. */
static ExitStatus verify(FILE *stream, const char *name, bool boards, Failure *failure)
{
    Game game;
    const ReplayStatus status = replay_read(&game, stream, name, failure);
    bool read = status == REPLAY_INTACT || status == REPLAY_DRIFTED;
    if (read && boards) {
        read = print_boards(&game, failure);
    } else if (read) {
        campaign_print_tries(&game);
    }
    game_free(&game);
    if (!read) {
        return EXIT_ERROR;
    }
    return status == REPLAY_INTACT ? EXIT_YES : EXIT_NO;
}

static ExitStatus run(char *const *words, int32_t count, Failure *failure)
{
    bool boards = false;
    const char *path = NULL;
    const Flag flags[] = {{"--boards", NULL, &boards}};
    if (!flags_read(flags, COUNT_OF(flags), words, count, &path, failure)) {
        return EXIT_ERROR;
    }
    if (path == NULL) {
        failure_set(failure, "no replay given; name one, or - for standard input");
        return EXIT_ERROR;
    }
    FILE *stream = input_file_open(path, failure);
    if (stream == NULL) {
        return EXIT_ERROR;
    }
    const ExitStatus status = verify(stream, input_file_name(path), boards, failure);
    input_file_close(stream);
    return status;
}

const ToolCommand VERIFY_COMMAND = {
    .name = "verify",
    .summary = "play a replay through, and check it against its checksums",
    .help = "usage: mazetool verify REPLAY [--boards]\n"
            "\n"
            "  --boards   print the board at each try's start and after every tick that changed it\n"
            "\n"
            "It exits 0 for an intact replay, won or not; 1 if it drifts; 2 if it cannot be read.\n"
            "\n"
            "example: mazetool verify seven.replay\n",
    .run = run,
};
