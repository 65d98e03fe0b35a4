#include "game/mazes/preview.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "maze/bfs.h"
#include "system/files.h"

enum { MOST_BYTES = 4 << 20, ASCII_COUNT = 128 };

static bool find_lines(MazeSource *source)
{
    int32_t capacity = 0;
    for (const char *at = source->text;; source->line_count++) {
        const char **lines =
            array_reserve((void *)source->lines, &capacity, source->line_count + 1, sizeof *lines);
        if (lines == NULL) {
            return false;
        }
        source->lines = lines;
        lines[source->line_count] = at;
        if (*at == '\0') {
            return source->line_count > 0;
        }
        at += strcspn(at, "\n");
        at += *at == '\n';
    }
}

bool maze_source_decode(MazeSource *source, const char *bytes, size_t size)
{
    *source = (MazeSource){.text = size <= MOST_BYTES ? text_file_decode(bytes, size, &(Failure){""}) : NULL};
    return source->text != NULL && find_lines(source);
}

void maze_source_free(MazeSource *source)
{
    free((void *)source->lines);
    free(source->text);
}

/* ASCII has its own places. Any other character takes the first free one after those, while there is one. */
static void tally(Tally tallies[MOST_TALLIES], uint32_t character)
{
    int32_t place = character < ASCII_COUNT ? (int32_t)character : ASCII_COUNT;
    while (place < MOST_TALLIES && tallies[place].count > 0 && tallies[place].character != character) {
        place++;
    }
    if (place < MOST_TALLIES) {
        tallies[place] = (Tally){character, tallies[place].count + 1};
    }
}

static int commonest_first(const void *left, const void *right)
{
    const Tally *a = left;
    const Tally *b = right;
    return a->count != b->count ? b->count - a->count : (int)a->character - (int)b->character;
}

static void count_characters(Study *study, const MazeSource *source)
{
    const MazeChoices *choices = &study->choices;
    const int32_t last =
        choices->last_line > 0 ? min_int(choices->last_line, source->line_count) : source->line_count;
    Tally all[MOST_TALLIES] = {{0}};
    for (const char *at = source->lines[clamp_int(choices->first_line - 1, 0, last)];
         at < source->lines[last];) {
        tally(all, utf8_next(&at));
    }
    for (int32_t i = 0; i < MOST_TALLIES; i++) {
        if (all[i].count > 0 && utf8_is_printable(all[i].character)) {
            study->tallies[study->tally_count++] = all[i];
        }
    }
    qsort(study->tallies, (size_t)study->tally_count, sizeof *study->tallies, commonest_first);
}

static bool solve(Study *study, Failure *failure)
{
    Maze *maze = &study->maze;
    study->ends_are_put = !cell_exists(maze->start) || maze->goals.count == 0;
    if (study->ends_are_put && !maze_choose_missing_ends(maze, failure)) {
        return false;
    }
    CellList path = {0};
    const bool solved = shortest_solution(&path, maze);
    study->shortest = maze_length_in_places(maze, path.count);
    cell_list_free(&path);
    return solved || FAIL_NO_MEMORY(failure);
}

Study study_of(const MazeSource *source, const MazeChoices *choices)
{
    Study study = {.choices = *choices};
    count_characters(&study, source);
    MazeReading reading = maze_choices_reading(choices);
    reading.is_preview = true;
    MazeFile file;
    Failure failure;
    if (maze_file_parse(&file, source->text, strlen(source->text), "this file", reading, &failure)) {
        study.maze = file.maze;
        study.first_line = file.first_line;
        study.last_line = file.last_line;
        study.spelling = file.spelling;
        study.is_read = solve(&study, &failure);
    }
    study.doubt = file.doubt;
    if (!study.is_read && study.doubt.kind == DOUBT_NONE) {
        study.doubt.sentence = message_of("%s", failure.message);
    }
    return study;
}

Role study_role(const Study *study, uint32_t character)
{
    const Role named = maze_choices_role(&study->choices, character);
    const Role seen = named != ROLE_UNKNOWN ? named : maze_spelling_role(&study->spelling, character);
    return seen == ROLE_UNKNOWN && !study->is_read && study->choices.walls.text[0] != '\0' ? ROLE_FLOOR
                                                                                           : seen;
}
