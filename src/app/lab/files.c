/* Opening, saving and exporting the Lab's maze, and keeping unsaved edits between runs. */
#include <stdio.h>
#include <string.h>

#include "app/lab.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "engine/maze_level.h"
#include "formats/maze_file.h"
#include "formats/maze_write.h"
#include "formats/safe_file.h"

/* Each copy of the game that quits with unsaved edits needs a file of its own. */
enum { RECOVERY_FILES = 20 };

/* People paste paths in quotes, and type ~ for their home. */
static bool read_path(const char *text, Path *path, Failure *failure)
{
    text += strspn(text, " ");
    int length = (int)strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    const int quoted = length >= 2 && strchr("\"'", text[0]) != NULL && text[length - 1] == text[0];
    const char *home = SDL_getenv(system_home_variable());
    const int at_home = home != NULL && strncmp(text + quoted, "~/", 2) == 0;
    const int size = snprintf(path->text, sizeof path->text, "%s%.*s", at_home ? home : "",
                              length - 2 * quoted - at_home, text + quoted + at_home);
    return (size > 0 && size < PATH_CAPACITY) ||
           FAIL(failure, size == 0 ? "type the path of a file" : "the path is too long");
}

static bool give_missing_ends(Maze *maze, Failure *failure)
{
    Board board;
    if (!maze_to_board(&board, maze, failure)) {
        return false;
    }
    maze->start = board.start;
    const bool given =
        maze->goals.count > 0 || cell_list_push(&maze->goals, board.exit) || FAIL_NO_MEMORY(failure);
    board_free(&board);
    return given;
}

static bool load(App *app, const char *path, Maze *maze, Failure *failure)
{
    MazeFile file;
    if (strcmp(path, "-") == 0) {
        return FAIL(failure, "the Lab cannot read standard input; type the path of a file");
    }
    if (!maze_file_load(&file, path, NULL, failure)) {
        return false;
    }
    *maze = file.maze;
    bool good = max_int(maze->grid.rows, maze->grid.columns) <= LAB_MAX_SIDE ||
                FAIL(failure, "the Lab takes mazes of up to %d squares a side; mazetool solves larger ones",
                     LAB_MAX_SIDE);
    if (good && (!cell_exists(maze->start) || maze->goals.count == 0)) {
        good = give_missing_ends(maze, failure);
        if (good) {
            app_notify(app, "The file does not settle the start and the goal, so they were put far apart.");
        }
    }
    if (!good) {
        maze_free(maze);
    }
    return good;
}

bool lab_open_path(App *app, const char *path, Failure *failure)
{
    Maze maze;
    if (!load(app, path, &maze, failure)) {
        return false;
    }
    lab_offer_maze(app, &maze, path_base_name(path), path, &LAB_SCREEN);
    return true;
}

static bool answer_open(App *app, const char *text, Failure *failure)
{
    Path path;
    if (!read_path(text, &path, failure)) {
        return false;
    }
    /* The Lab offers to save in the data folder, so a bare name may mean a file there. */
    const Path in_data = data_folder_path(&app->data, path.text);
    const bool is_in_data = !system_exists(path.text) && system_exists(in_data.text);
    return lab_open_path(app, is_in_data ? in_data.text : path.text, failure);
}

void lab_choose_open(App *app, int32_t unused)
{
    static const LabQuestion QUESTION = {"Open >>",
                                         "Type the path of a maze file, or drop the file on the window.",
                                         PROMPT_ANY, answer_open, NULL};
    (void)unused;
    lab_ask(app, &QUESTION,
            app->lab->path.text[0] != '\0' ? app->lab->path.text
                                           : data_folder_path(&app->data, "lab.txt").text);
}

static bool write_maze(Lab *lab, const char *path, KeepAs keep_as, Failure *failure)
{
    SafeFile file;
    if (keep_as == KEEP_SVG_SOLVED && !lab_survey(lab)) {
        return FAIL_NO_MEMORY(failure);
    }
    if (!safe_file_open(&file, path, failure)) {
        return false;
    }
    if (keep_as != KEEP_TEXT) {
        maze_write_svg(file.stream, &lab->draft.maze,
                       keep_as == KEEP_SVG_SOLVED && lab->survey.shortest > 0 ? &lab->picture.line : NULL);
    } else if (!maze_write_text(file.stream, &lab->draft.maze)) {
        safe_file_abandon(&file);
        return FAIL_NO_MEMORY(failure);
    }
    return safe_file_commit(&file, failure);
}

static bool keep(App *app, Failure *failure)
{
    Lab *lab = app->lab;
    if (!write_maze(lab, lab->target.text, (KeepAs)lab->choice, failure)) {
        return false;
    }
    if (lab->choice == KEEP_TEXT) {
        lab->draft.saved = lab->draft.done;
        lab->path = lab->target;
        utf8_copy_printable(lab->name, sizeof lab->name, path_base_name(lab->path.text));
        lab_keep_recovery(app);
    }
    app_notify(app, "Saved to %.300s%s", lab->target.text,
               lab->choice == KEEP_SVG_SOLVED && lab->survey.shortest == 0
                   ? ", but it has no solution to show"
                   : "");
    if (lab->incoming.grid.tiles != NULL) {
        lab_accept_maze(app, 0);
    } else {
        app_show(app, &LAB_SCREEN);
    }
    return true;
}

static void choose_replace(App *app, int32_t unused)
{
    (void)unused;
    Failure failure;
    if (!keep(app, &failure)) {
        app_notify(app, "Not saved: %s.", failure.message);
    }
}

static void enter_replace(App *app)
{
    menu_add(&app->menu, 'N', "Choose another name", lab_choose_keep, app->lab->choice);
    menu_add(&app->menu, 'R', "Replace it", choose_replace, 0);
}

static void draw_replace(App *app, Ui *ui)
{
    Failure words;
    failure_set(&words, "%.200s is there already.", path_base_name(app->lab->target.text));
    lab_draw_menu(app, ui, "", words.message);
}

static const Screen REPLACE_SCREEN = {
    .enter = enter_replace, .input = lab_menu_input, .draw = draw_replace, LAB_SCREEN_TRAITS};

static bool answer_keep(App *app, const char *text, Failure *failure)
{
    if (!read_path(text, &app->lab->target, failure)) {
        return false;
    }
    if (system_exists(app->lab->target.text)) {
        app_show(app, &REPLACE_SCREEN);
        return true;
    }
    return keep(app, failure);
}

void lab_choose_keep(App *app, int32_t keep_as)
{
    static const LabQuestion QUESTION = {
        "Save to >>",
        "Type the path of the file to write. One that is there already is replaced only after asking.",
        PROMPT_ANY, answer_keep, NULL};
    static const char *const NAMES[] = {
        [KEEP_TEXT] = "lab.txt", [KEEP_SVG] = "lab.svg", [KEEP_SVG_SOLVED] = "lab-solved.svg"};
    Lab *lab = app->lab;
    Path offer = lab->path;
    Failure failure;
    if (keep_as != KEEP_TEXT || offer.text[0] == '\0') {
        data_folder_prepare(&app->data, NAMES[keep_as], &offer, &failure);
    }
    lab->choice = keep_as;
    lab_ask(app, &QUESTION, offer.text);
}

static Path recovery_path(const App *app, int32_t number)
{
    char name[48];
    snprintf(name, sizeof name, "lab-unsaved-%d.txt", number);
    return data_folder_path(&app->data, name);
}

/* Empty if all are taken. */
static Path free_recovery_path(const App *app)
{
    for (int32_t number = 1; number <= RECOVERY_FILES; number++) {
        const Path path = recovery_path(app, number);
        if (!system_exists(path.text)) {
            return path;
        }
    }
    return (Path){""};
}

static uint64_t hash_file(const char *path)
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

bool lab_keep_recovery(App *app)
{
    Lab *lab = app->lab;
    /* Another copy of the game may have brought back the same file, and put its own edits there. */
    if (lab->recovery.text[0] != '\0' && hash_file(lab->recovery.text) != lab->recovery_hash) {
        lab->recovery.text[0] = '\0';
    }
    if (!draft_is_unsaved(&lab->draft)) {
        if (lab->recovery.text[0] != '\0') {
            system_remove(lab->recovery.text);
        }
        lab->recovery.text[0] = '\0';
        return true;
    }
    Path folder;
    Failure failure;
    if (lab->recovery.text[0] == '\0') {
        lab->recovery = free_recovery_path(app);
    }
    const bool kept = data_folder_prepare(&app->data, "", &folder, &failure) &&
                      write_maze(lab, lab->recovery.text, KEEP_TEXT, &failure);
    if (!kept) {
        app_notify(app, "Save your edits before you quit, since they cannot be kept for you: %s.",
                   failure.message);
    }
    lab->recovery_hash = hash_file(lab->recovery.text);
    return kept;
}

static bool recover_from(App *app, const Path *path)
{
    Lab *lab = app->lab;
    Maze maze;
    Failure failure;
    if (!load(app, path->text, &maze, &failure)) {
        app_notify(app, "Unsaved edits could not be brought back: %s.", failure.message);
        return false;
    }
    draft_replace(&lab->draft, &maze);
    lab->draft.saved = -1;
    lab->recovery = *path;
    lab->recovery_hash = hash_file(path->text);
    snprintf(lab->name, sizeof lab->name, "Your last maze");
    app_notify(app, "Your unsaved maze from last time is back on the bench.");
    return true;
}

bool lab_recover(App *app)
{
    for (int32_t number = 1; number <= RECOVERY_FILES; number++) {
        const Path path = recovery_path(app, number);
        if (system_exists(path.text) && recover_from(app, &path)) {
            return true;
        }
    }
    return false;
}
