/* What a person says about a maze file: read from flags, changed, and worded as flags again. */
#include "toolkit/read.h"

#include <string.h>

#include "base/array.h"

bool flag_read_lines(const char *text, void *target, Failure *failure)
{
    MazeReading *reading = target;
    const char *dash = strchr(text, '-');
    if (dash == NULL) {
        return FAIL(failure, "give the maze's first and last line, as in 2-8");
    }
    const Message first = message_of("%.*s", (int)(dash - text), text);
    return number_read_int(first.text, "the first line", 1, INT32_MAX, &reading->first_line, failure) &&
           number_read_int(dash + 1, "the last line", reading->first_line, INT32_MAX, &reading->last_line,
                           failure);
}

bool flag_read_indent(const char *text, void *target, Failure *failure)
{
    int32_t *first_column = target;
    const bool read = number_read_int(text, "the indent", 0, MAZE_MAX_INDENT, first_column, failure);
    *first_column += read;
    return read;
}

bool flag_read_pitch(const char *text, void *target, Failure *failure)
{
    return number_read_int(text, "the pitch", 1, MAZE_MAX_PITCH, target, failure);
}

const char *maze_reading_flag(MazeReading reading)
{
    static const char *const NAMES[] = {"--wall",   "--start", "--goal",    "--lines",
                                        "--indent", "--pitch", "--cheapest"};
    const bool given[] = {reading.walls != NULL,  reading.start != NULL,    reading.goal != NULL,
                          reading.first_line > 0, reading.first_column > 0, reading.pitch > 0,
                          reading.has_costs};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (given[i]) {
            return NAMES[i];
        }
    }
    return NULL;
}

static Label spelt(uint32_t character)
{
    Label label = {""};
    utf8_encode(character, label.text);
    return label;
}

MazeChoices maze_choices_of(MazeReading reading)
{
    MazeChoices choices = {.first_line = reading.first_line,
                           .last_line = reading.last_line,
                           .first_column = reading.first_column,
                           .pitch = reading.pitch,
                           .has_costs = reading.has_costs};
    snprintf(choices.walls.text, sizeof choices.walls.text, "%s", reading.walls != NULL ? reading.walls : "");
    snprintf(choices.start.text, sizeof choices.start.text, "%s", reading.start != NULL ? reading.start : "");
    snprintf(choices.goal.text, sizeof choices.goal.text, "%s", reading.goal != NULL ? reading.goal : "");
    return choices;
}

static const char *unless_empty(const char *text)
{
    return text[0] != '\0' ? text : NULL;
}

MazeReading maze_choices_reading(const MazeChoices *choices)
{
    return (MazeReading){.walls = unless_empty(choices->walls.text),
                         .start = unless_empty(choices->start.text),
                         .goal = unless_empty(choices->goal.text),
                         .first_line = choices->first_line,
                         .last_line = choices->last_line,
                         .first_column = choices->first_column,
                         .pitch = choices->pitch,
                         .has_costs = choices->has_costs};
}

Role maze_choices_role(const MazeChoices *choices, uint32_t character)
{
    const Label name = spelt(character);
    return strcmp(choices->start.text, name.text) == 0      ? ROLE_START
           : strcmp(choices->goal.text, name.text) == 0     ? ROLE_GOAL
           : strstr(choices->walls.text, name.text) != NULL ? ROLE_WALL
                                                            : ROLE_UNKNOWN;
}

static void strike_out(char *text, const char *name)
{
    for (char *at = strstr(text, name); at != NULL; at = strstr(at, name)) {
        memmove(at, at + strlen(name), strlen(at + strlen(name)) + 1);
    }
}

void maze_choices_assign(MazeChoices *choices, uint32_t character, Role role)
{
    const Label name = spelt(character);
    strike_out(choices->walls.text, name.text);
    strike_out(choices->start.text, name.text);
    strike_out(choices->goal.text, name.text);
    if (role == ROLE_WALL) {
        choices->walls = message_of("%s%s", choices->walls.text, name.text);
    } else if (role == ROLE_START || role == ROLE_GOAL) {
        *(role == ROLE_START ? &choices->start : &choices->goal) = name;
    }
}

static void add_flag(Message *flags, const char *flag, const char *value)
{
    static const char PLAIN[] = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    if (value[0] == '\0') {
        return;
    }
    const char *quote = value[0] != '-' && value[strspn(value, PLAIN)] == '\0' ? "" : "'";
    *flags = message_of("%s%s%s %s", flags->text, flags->text[0] != '\0' ? " " : "", flag, quote);
    while (*value != '\0') {
        const uint32_t character = utf8_next(&value);
        *flags = message_of("%s%s", flags->text, character == '\'' ? "'\\''" : spelt(character).text);
    }
    *flags = message_of("%s%s", flags->text, quote);
}

Message maze_choices_flags(const MazeChoices *choices)
{
    Message flags = {""};
    add_flag(&flags, "--wall", choices->walls.text);
    add_flag(&flags, "--start", choices->start.text);
    add_flag(&flags, "--goal", choices->goal.text);
    add_flag(&flags, "--lines",
             choices->first_line > 0 ? label_of("%d-%d", choices->first_line, choices->last_line).text : "");
    add_flag(&flags, "--indent",
             choices->first_column > 0 ? label_of("%d", choices->first_column - 1).text : "");
    add_flag(&flags, "--pitch", choices->pitch > 0 ? label_of("%d", choices->pitch).text : "");
    return message_of("%s%s", flags.text,
                      !choices->has_costs     ? ""
                      : flags.text[0] != '\0' ? " --cheapest"
                                              : "--cheapest");
}

Role maze_spelling_role(const MazeSpelling *spelling, uint32_t character)
{
    for (int32_t i = 0; i < spelling->count; i++) {
        if (spelling->characters[i] == character) {
            return spelling->roles[i];
        }
    }
    return ROLE_UNKNOWN;
}
