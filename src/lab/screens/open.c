#include "lab/screens/files.h"

#include <string.h>

#include "base/flags.h"
#include "lab/editors/editors.h"
#include "lab/screens/screens.h"
#include "store/link.h"
#include "system/browser.h"

static void open_puzzle(Screen *screen, const Puzzle *puzzle, const char *path)
{
    lab_open_puzzle_editor(screen);
    if (screen->app->lab->at_puzzle) {
        lab_offer_puzzle(screen, puzzle, path);
    }
}

void lab_choose_paste(Screen *screen)
{
    char *text = SDL_GetClipboardText();
    Puzzle puzzle;
    Failure failure;
    if (text == NULL || text_is_blank(text)) {
        shell_notify(screen->shell, "There is nothing to paste. Copy a puzzle's code first.");
    } else if (puzzle_file_is_one(text, strlen(text))
                   ? puzzle_file_parse(&puzzle, text, strlen(text), "the clipboard", &failure)
                   : link_read_puzzle(&puzzle, text, &failure)) {
        open_puzzle(screen, &puzzle, "");
    } else {
        shell_notify(screen->shell, "Not pasted: %s.", failure.message);
    }
    SDL_free(text);
}

static bool offer_maze(Screen *screen, const MazeDestination *destination, Maze *maze, Failure *failure)
{
    if (!lab_admit_maze(screen->app, maze, failure)) {
        return false;
    }
    lab_offer_maze(screen, maze, destination->name.text, destination->home.text, NULL);
    *maze = (Maze){0};
    return true;
}

static bool open_maze_file(Screen *screen, const InputFile *input, const char *home, Opening opening,
                           Failure *failure)
{
    MazeDestination bench = {
        .take = offer_maze, .verb = "open", .name = message_of("%s", path_base_name(input->name))};
    SDL_strlcpy(bench.home.text, home, sizeof bench.home.text);
    return open_maze(screen, input, opening, &bench, failure);
}

static bool open_puzzle_file(Screen *screen, const InputFile *input, const char *home, Failure *failure)
{
    Puzzle puzzle;
    if (!puzzle_file_read_on(&puzzle, input, failure)) {
        return false;
    }
    open_puzzle(screen, &puzzle, home);
    return true;
}

bool lab_open_file(Screen *screen, const char *path, Opening opening, Failure *failure)
{
    InputFile input;
    if (!input_file_peek(&input, path, failure)) {
        return false;
    }
    /* What came down a pipe cannot be saved back there. */
    const char *home = input.stream != stdin && system_stream_id(input.stream).is_file ? path : "";
    const bool opened = kept_case_is_one(&input) ? screen->app->lab->open_kept(screen, path, failure)
                        : puzzle_file_is_one(input.head, input.size)
                            ? open_puzzle_file(screen, &input, home, failure)
                            : open_maze_file(screen, &input, home, opening, failure);
    input_file_close(input.stream);
    return opened;
}

bool lab_open_path(Screen *screen, const char *path, Failure *failure)
{
    if (strcmp(path, "-") == 0) {
        return FAIL(failure, "the Lab cannot read standard input; type the path of a file");
    }
    return lab_open_file(screen, path, (Opening){0}, failure);
}

static bool answer_open(Screen *screen, const char *text, Failure *failure)
{
    Path path;
    if (!lab_read_path(text, &path, failure)) {
        return false;
    }
    /* The Lab offers to save in the data folder, so a bare name may mean a file there. */
    const Path in_data = data_folder_path(&screen->app->data, path.text);
    const bool is_in_data = !system_exists(path.text) && system_exists(in_data.text);
    return lab_open_path(screen, is_in_data ? in_data.text : path.text, failure);
}

void lab_choose_open(Screen *screen)
{
    static const LabQuestion QUESTION = {
        "Open >>", "Type the path of a maze or puzzle file, or drop the file on the window.", PROMPT_ANY,
        answer_open, NULL};
    if (in_browser()) {
        browser_pick_file();
        return;
    }
    const Lab *lab = screen->app->lab;
    const Path *last = lab->at_puzzle ? &lab->puzzle.path : &lab->path;
    const Path usual = data_folder_path(&screen->app->data, lab->at_puzzle ? "puzzle.txt" : "lab.txt");
    lab_ask(screen, &QUESTION, 0, last->text[0] != '\0' ? last->text : usual.text);
}
