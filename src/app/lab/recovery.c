#include "app/lab/recovery.h"

#include <stdio.h>

#include "app/lab/files.h"
#include "base/hash.h"

/* Each copy of the game that quits with unsaved edits needs a file of its own. */
enum { RECOVERY_FILES = 20 };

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
                      lab_write_maze(lab, lab->recovery.text, SAVE_TEXT, &failure);
    if (!kept) {
        shell_notify(&app->shell, "Save your edits before you quit, since they cannot be kept for you: %s.",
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
    if (!lab_load_maze(app, path->text, &maze, &failure)) {
        shell_notify(&app->shell, "Unsaved edits could not be brought back: %s.", failure.message);
        return false;
    }
    draft_replace(&lab->draft, &maze);
    lab->draft.saved = -1;
    lab->recovery = *path;
    lab->recovery_hash = hash_file(path->text);
    snprintf(lab->name, sizeof lab->name, "Your last maze");
    shell_notify(&app->shell, "Your unsaved maze from last time is back on the bench.");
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
