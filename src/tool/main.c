/* mazetool: the game's engine on the command line. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "system/system.h"
#include "tool/tool.h"

static const ToolCommand *const COMMANDS[] = {
    &BOARD_COMMAND,   &AUTOPLAY_COMMAND, &VERIFY_COMMAND,    &PUZZLE_COMMAND,
    &DESCENT_COMMAND, &GENERATE_COMMAND, &SOLVE_COMMAND,     &INFO_COMMAND,
    &CHECK_COMMAND,   &GRADE_COMMAND,    &WORKSHEET_COMMAND,
};

static void print_help(void)
{
    puts("usage: mazetool COMMAND [FLAGS]\n\nMazebound's engine, without a window.\n");
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-10s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("\n%s", COMMANDS[i]->help);
    }
    puts("\nExit status: 0 success or yes; 1 no; 2 bad usage, bad input or a limit passed.");
}

static const ToolCommand *find_command(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

static ExitStatus dispatch(char *const *words, int32_t count, Failure *failure)
{
    if (count == 0) {
        failure_set(failure, "no command given (see --help)");
        return EXIT_ERROR;
    }
    const ToolCommand *command = find_command(words[0]);
    const bool wants_help = flags_mention(words, count, "--help") || flags_mention(words, count, "-h");
    if (wants_help && command != NULL) {
        fputs(command->help, stdout);
    } else if (wants_help) {
        print_help();
    } else if (flags_mention(words, count, "--version")) {
        puts("mazetool " MAZEBOUND_VERSION);
    } else if (command != NULL) {
        return command->run(words + 1, count - 1, failure);
    } else {
        failure_set(failure, "unknown %s '%.60s' (see --help)", words[0][0] == '-' ? "flag" : "command",
                    words[0]);
        return EXIT_ERROR;
    }
    return EXIT_YES;
}

int main(int argc, char **argv)
{
    if (!system_start(&argc, &argv)) {
        fputs("mazetool: out of memory\n", stderr);
        return EXIT_ERROR;
    }
    Failure failure = {""};
    ExitStatus status = dispatch(argv + 1, argc - 1, &failure);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != EXIT_ERROR) {
        failure_set(&failure, "cannot write the output: %s", strerror(errno));
        status = EXIT_ERROR;
    }
    if (status != EXIT_YES && failure.message[0] != '\0') {
        fprintf(stderr, "mazetool: %s\n", failure.message);
    }
    return (int)status;
}
