/* mazetool's commands. Each has a file of its own, and a row in the table in main.c. */
#ifndef MAZEBOUND_TOOL_COMMAND_H
#define MAZEBOUND_TOOL_COMMAND_H

#include "formats/flags.h"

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

#endif
