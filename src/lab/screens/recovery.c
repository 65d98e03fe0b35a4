#include "lab/screens/files.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "store/puzzle_text.h"
#include "system/system.h"
#include "toolkit/read.h"

enum { KEEP_AFTER_MS = 1000, KEEP_WITHIN_MS = 5000 };

/* Each copy of the game that quits with unsaved edits needs a file of its own, so the files are numbered. */
static Message recovery_name(SaveAs kind, int32_t number)
{
    return message_of("lab-%sunsaved-%d.txt", kind == SAVE_PUZZLE ? "puzzle-" : "", number);
}

static Path recovery_path(const App *app, SaveAs kind, int32_t number)
{
    return data_folder_path(&app->data, recovery_name(kind, number).text);
}

static Path free_recovery_path(const App *app, SaveAs kind)
{
    int32_t number = 1;
    while (system_exists(recovery_path(app, kind, number).text)) {
        number++;
    }
    return recovery_path(app, kind, number);
}

typedef struct {
    SaveAs kind;
    int32_t after;
    int32_t lowest; /* 0 until one is found */
} Search;

static void consider(const char *name, void *context)
{
    enum { DECIMAL = 10 };
    Search *search = context;
    const int32_t number = (int32_t)strtol(name + strcspn(name, "0123456789"), NULL, DECIMAL);
    if (number > search->after && (search->lowest == 0 || number < search->lowest) &&
        strcmp(name, recovery_name(search->kind, number).text) == 0) {
        search->lowest = number;
    }
}

/* The lowest number above `after` that has a file, or 0. */
static int32_t next_kept(const App *app, SaveAs kind, int32_t after)
{
    Search search = {.kind = kind, .after = after};
    system_list_folder(app->data.path.text, consider, &search);
    return search.lowest;
}

static bool keep_in(Recovery *recovery, App *app, SaveAs kind, bool unsaved)
{
    /* Another copy of the game may have brought back the same file, and put its own edits there. */
    if (recovery->path.text[0] != '\0' && lab_hash_file(recovery->path.text) != recovery->hash) {
        recovery->path.text[0] = '\0';
    }
    if (!unsaved) {
        if (recovery->path.text[0] != '\0') {
            system_remove(recovery->path.text);
        }
        recovery->path.text[0] = '\0';
        return true;
    }
    Path folder;
    Failure failure;
    if (recovery->path.text[0] == '\0') {
        recovery->path = free_recovery_path(app, kind);
    }
    const bool kept = data_folder_prepare(&app->data, "", &folder, &failure) &&
                      lab_write(app->lab, recovery->path.text, kind, &failure);
    if (!kept) {
        shell_notify(&app->shell, "Save your edits before you quit, since they cannot be kept for you: %s.",
                     failure.message);
    }
    recovery->hash = lab_hash_file(recovery->path.text);
    return kept;
}

bool lab_keep_recovery(App *app)
{
    return keep_in(&app->lab->recovery, app, SAVE_TEXT, draft_is_unsaved(&app->lab->draft));
}

bool lab_keep_puzzle_recovery(App *app)
{
    PuzzleBench *bench = &app->lab->puzzle;
    return keep_in(&bench->recovery, app, SAVE_PUZZLE, puzzle_draft_is_unsaved(&bench->draft));
}

Time recovery_update(RecoveryTimer *timer, App *app, bool edited, bool (*keep)(App *app))
{
    const Time now = app->shell.now;
    if (edited && !timer->failed) {
        timer->latest = timer->due > 0 ? timer->latest : now + KEEP_WITHIN_MS;
        timer->due = fmin(now + KEEP_AFTER_MS, timer->latest);
    }
    if (timer->due > 0 && now >= timer->due) {
        timer->due = 0;
        timer->failed = !keep(app);
    }
    return timer->due > 0 ? timer->due - now : HUGE_VAL;
}

static bool bring_back_maze(App *app, const char *path, Failure *failure)
{
    Lab *lab = app->lab;
    MazeFile kept = {0};
    if (!maze_file_load(&kept, path, (MazeReading){.has_costs = true, .is_preview = true}, failure) ||
        !lab_admit_maze(app, &kept.maze, failure)) {
        maze_free(&kept.maze);
        return false;
    }
    draft_replace(&lab->draft, &kept.maze);
    lab->draft.saved = -1;
    snprintf(lab->name, sizeof lab->name, "Your last maze");
    shell_notify(&app->shell, "Your unsaved maze from last time is back on the bench.");
    return true;
}

static bool bring_back_puzzle(App *app, const char *path, Failure *failure)
{
    PuzzleDraft *draft = &app->lab->puzzle.draft;
    Puzzle puzzle;
    if (!puzzle_file_load(&puzzle, path, failure)) {
        return false;
    }
    puzzle_draft_replace(draft, &puzzle);
    draft->saved = (Puzzle){0};
    shell_notify(&app->shell, "Your unsaved puzzle from last time is back.");
    return true;
}

static bool recover(Recovery *recovery, App *app, SaveAs kind)
{
    for (int32_t number = next_kept(app, kind, 0); number > 0; number = next_kept(app, kind, number)) {
        const Path path = recovery_path(app, kind, number);
        Failure failure;
        if ((kind == SAVE_PUZZLE ? bring_back_puzzle : bring_back_maze)(app, path.text, &failure)) {
            *recovery = (Recovery){path, lab_hash_file(path.text)};
            return true;
        }
        shell_notify(&app->shell, "Unsaved edits could not be brought back: %s.", failure.message);
    }
    return false;
}

bool lab_recover(App *app)
{
    return recover(&app->lab->recovery, app, SAVE_TEXT);
}

bool lab_recover_puzzle(App *app)
{
    return recover(&app->lab->puzzle.recovery, app, SAVE_PUZZLE);
}
