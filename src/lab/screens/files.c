#include "lab/screens/files.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "maze/bfs.h"
#include "store/puzzle_text.h"
#include "system/files.h"
#include "toolkit/read.h"
#include "toolkit/write.h"

/* People paste paths in quotes, and type ~ for their home. */
bool lab_read_path(const char *text, Path *path, Failure *failure)
{
    text += strspn(text, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    const int quoted = length >= 2 && strchr("\"'", text[0]) != NULL && text[length - 1] == text[0];
    char home[PATH_CAPACITY];
    const int at_home = text[quoted] == '~' && system_is_separator(text[quoted + 1]) && system_home(home);
    const int size = snprintf(path->text, sizeof path->text, "%s%.*s", at_home ? home : "",
                              length - 2 * quoted - at_home, text + quoted + at_home);
    return (size > 0 && size < PATH_CAPACITY) ||
           FAIL(failure, size == 0 ? "type the path of a file" : "the path is too long");
}

bool lab_admit_maze(App *app, Maze *maze, Failure *failure)
{
    if (max_int(maze->grid.rows, maze->grid.columns) > LAB_MAX_SIDE) {
        return FAIL(failure, "the Lab takes mazes of up to %d squares a side; mazetool solves larger ones",
                    LAB_MAX_SIDE);
    }
    const bool has_ends = cell_exists(maze->start) && maze->goals.count > 0;
    if (!has_ends && !maze_choose_missing_ends(maze, failure)) {
        return false;
    }
    /* A saved S or E has no room for a digit. */
    bool was_costly = false;
    for (int32_t i = -1; i < maze->goals.count; i++) {
        const Cell end = i < 0 ? maze->start : maze->goals.cells[i];
        was_costly = was_costly || maze_cost(maze, end) > 1;
        maze_set_cost(maze, end, 1);
    }
    if (!has_ends) {
        shell_notify(&app->shell,
                     "The file does not settle the start and the goal, so they were put far apart%s.",
                     was_costly ? ", and cost 1" : "");
    } else if (was_costly) {
        shell_notify(&app->shell, "The ends stood on costly floor. In the Lab they cost 1.");
    }
    return true;
}

bool lab_file_is_plain(const char *path)
{
    FILE *stream = system_open(path, "rb");
    if (stream == NULL) {
        return false;
    }
    MazeFile file = {0};
    Failure failure;
    const bool is_plain =
        maze_file_read_on(&file, "", 0, stream, path, (MazeReading){.is_preview = true}, &failure) &&
        fseek(stream, 0, SEEK_SET) == 0 && maze_text_matches(stream, &file.maze);
    maze_free(&file.maze);
    fclose(stream);
    return is_plain;
}

uint64_t lab_hash_file(const char *path)
{
    uint64_t hash = 0;
    FILE *stream = system_open(path, "rb");
    if (stream != NULL) {
        char chunk[BUFSIZ];
        while (!feof(stream) && !ferror(stream)) {
            hash = hash_bytes(hash, chunk, fread(chunk, 1, sizeof chunk, stream));
        }
        fclose(stream);
    }
    return hash;
}

bool lab_write(Lab *lab, const char *path, SaveAs save_as, Failure *failure)
{
    SafeFile file;
    if (save_as == SAVE_SVG_SOLVED && !lab_paint(lab)) {
        return FAIL_NO_MEMORY(failure);
    }
    if (!safe_file_open(&file, path, failure)) {
        return false;
    }
    if (save_as == SAVE_PUZZLE) {
        puzzle_file_write(file.stream, puzzle_draft_now(&lab->puzzle.draft));
    } else if (save_as != SAVE_TEXT) {
        maze_write_svg(file.stream, &lab->draft.maze,
                       save_as == SAVE_SVG_SOLVED && lab->facts.shortest > 0 ? &lab->picture.line : NULL);
    } else if (!maze_write_text(file.stream, &lab->draft.maze)) {
        safe_file_abandon(&file);
        return FAIL_NO_MEMORY(failure);
    }
    return safe_file_commit(&file, failure);
}
