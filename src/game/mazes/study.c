#include "game/mazes/preview.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "maze/bfs.h"
#include "system/files.h"

enum { LIKENESS_MAX_SIDE = 400, LIKENESS_MAX_GOALS = 256, ASCII_COUNT = 128 };

static bool find_lines(SharedFile *source)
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

SharedFile *shared_file_create(MazeOriginal *original)
{
    SharedFile *source = calloc(1, sizeof *source);
    if (source == NULL) {
        return NULL;
    }
    SDL_AtomicSet(&source->holders, 1);
    source->text = text_file_decode(original->bytes, (size_t)original->size, &(Failure){""});
    if (source->text == NULL || !find_lines(source)) {
        shared_file_release(source);
        return NULL;
    }
    source->original = *original;
    *original = (MazeOriginal){0};
    return source;
}

void shared_file_release(SharedFile *source)
{
    if (source != NULL && SDL_AtomicDecRef(&source->holders)) {
        free(source->original.bytes);
        free((void *)source->lines);
        free(source->text);
        free(source);
    }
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

static void count_characters(Study *study)
{
    const SharedFile *source = study->source;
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

static Cell shrunk(Cell square, int32_t step)
{
    return (Cell){square.row / step, square.column / step};
}

/* The step is odd, or a maze with a wall in every second row would be all wall. */
static bool draw_likeness(Maze *likeness, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    const int32_t step = (1 + max_int(grid->rows, grid->columns) / LIKENESS_MAX_SIDE) | 1;
    const Cell last = shrunk((Cell){grid->rows - 1, grid->columns - 1}, step);
    *likeness = (Maze){.in_rooms = maze->in_rooms || step > 1, .start = shrunk(maze->start, step)};
    bool drawn = grid_create(&likeness->grid, last.row + 1, last.column + 1, TILE_WALL);
    for (int32_t i = 0; drawn && i < grid_area(&likeness->grid); i++) {
        const Cell cell = grid_cell(&likeness->grid, i);
        grid_set(&likeness->grid, cell, grid_tile(grid, (Cell){cell.row * step, cell.column * step}));
    }
    for (int32_t i = 0; drawn && i < min_int(maze->goals.count, LIKENESS_MAX_GOALS); i++) {
        drawn = cell_list_push(&likeness->goals, shrunk(maze->goals.cells[i], step));
    }
    return drawn;
}

static bool examine(Study *study, Failure *failure)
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
    return (solved && draw_likeness(&study->likeness, maze)) || FAIL_NO_MEMORY(failure);
}

static int32_t work(void *task)
{
    Study *study = task;
    const MazeOriginal *original = &study->source->original;
    MazeFile file;
    Failure failure;
    count_characters(study);
    if (maze_file_parse(&file, original->bytes, (size_t)original->size, WORDING_FILE_NAME,
                        maze_choices_reading(&study->choices), &failure)) {
        study->maze = file.maze;
        study->spelling = file.spelling;
        study->first_line = file.first_line;
        study->last_line = file.last_line;
        study->is_read = examine(study, &failure);
    }
    study->doubt = wording_without_flags(study->is_read ? file.doubt.sentence.text : failure.message);
    shared_file_release(study->source);
    study->source = NULL;
    return JOB_DONE;
}

void study_free(Study *study)
{
    maze_free(&study->maze);
    maze_free(&study->likeness);
}

static void discard(void *task)
{
    shared_file_release(((Study *)task)->source);
    study_free(task);
}

Job *study_start(SharedFile *source, const MazeChoices *choices)
{
    static const JobKind KIND = {sizeof(Study), work, discard};
    SDL_AtomicIncRef(&source->holders);
    return job_start(&KIND, &(Study){.source = source, .choices = *choices});
}

Role study_role(const Study *study, uint32_t character)
{
    const Role named = maze_choices_role(&study->choices, character);
    const Role seen = named != ROLE_UNKNOWN ? named : maze_spelling_role(&study->spelling, character);
    return seen == ROLE_UNKNOWN && !study->is_read && study->choices.walls.text[0] != '\0' ? ROLE_FLOOR
                                                                                           : seen;
}
