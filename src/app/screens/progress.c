/* Taking all progress elsewhere, and bringing it back. */
#include "app/screens/screens.h"

#include "game/flow.h"
#include "lab/lab.h"
#include "store/luggage.h"
#include "system/browser.h"

static Work pack(void *task, int32_t *permille, Failure *failure)
{
    return luggage_pack_step(task, permille, failure);
}

static bool hand_over(Screen *screen, void *task, Failure *failure)
{
    (void)failure;
    const Packer *packer = task;
    browser_download(packer->path.text);
    shell_notify(screen->shell, "Your progress is in %s%.400s", in_browser() ? "your download, " : "",
                 packer->path.text);
    return true;
}

static void discard_packer(void *task)
{
    luggage_pack_free(task);
}

/* Each step waits for the disk. */
static bool is_heavy(const void *task)
{
    return task != NULL;
}

static void choose_pack(Screen *screen)
{
    static const WaitKind PACKING = {sizeof(Packer),
                                     "Packing your progress",
                                     "Your progress was not packed: ",
                                     pack,
                                     hand_over,
                                     discard_packer,
                                     is_heavy};
    App *app = screen->app;
    Packer packer = {.folder = app->data};
    Failure failure;
    const Message name = message_of("mazebound-progress-%s.txt", day_label(daily_today()).text);
    lab_keep(app);
    const bool is_ready = autosave_finish(&app->autosave, &app->play.game, &failure) &&
                          data_folder_prepare(&app->data, name.text, &packer.path, &failure);
    if (in_browser()) {
        SDL_strlcpy(packer.path.text, name.text, sizeof packer.path.text);
    }
    if (!is_ready || !wait_for(app, &PACKING, &packer, &failure)) {
        shell_notify(screen->shell, "%s%s", PACKING.refusal, failure.message);
    }
}

static Work unpack(void *task, int32_t *permille, Failure *failure)
{
    return luggage_unpack_step(task, permille, failure);
}

/* A setting that has been changed here stays as it is. */
static bool take_in(Screen *screen, void *task, Failure *failure)
{
    App *app = screen->app;
    const Unpacker *unpacker = task;
    const Parcel *parcel = unpacker->settings;
    shell_notify(screen->shell, "Your progress is back, beside what was here: %d new file%s.",
                 unpacker->added, unpacker->added == 1 ? "" : "s");
    char *text = parcel == NULL || parcel->size == 0
                     ? NULL
                     : text_file_read((TextBytes){unpacker->bytes + parcel->start, (size_t)parcel->size,
                                                  .limit = MAX_SETTINGS_BYTES},
                                      failure);
    if (text != NULL) {
        const Settings defaults = settings_defaults(&KEYBOARD);
        Settings theirs;
        settings_parse(&theirs, text, SDL_strlen(text), &KEYBOARD, failure);
        settings_merge(&app->settings, &defaults, &theirs);
        preferences_changed(app);
    }
    free(text);
    autosave_look_afresh(&app->autosave);
    screens_home(screen->shell);
    return true;
}

static void discard_unpacker(void *task)
{
    luggage_unpack_free(task);
}

bool progress_bring_back(App *app, const InputFile *source, Failure *failure)
{
    static const WaitKind UNPACKING = {sizeof(Unpacker),
                                       "Bringing your progress back",
                                       "That progress was not brought back: ",
                                       unpack,
                                       take_in,
                                       discard_unpacker,
                                       is_heavy};
    return wait_for(app, &UNPACKING, &(Unpacker){.folder = app->data, .source = *source}, failure);
}

void choose_file(Screen *screen)
{
    if (in_browser()) {
        browser_pick_file();
    } else {
        shell_notify(screen->shell,
                     "Drop the file on this window, or start the game with it: mazebound FILE");
    }
}

static void enter(Screen *screen)
{
    menu_set_detail(
        menu_add(&screen->menu, '1', in_browser() ? "Download it all" : "Save it all", choose_pack),
        "as one file");
    menu_set_detail(menu_add(&screen->menu, '2', "Bring such a file back", choose_file),
                    "it adds to what is here");
    menu_add(&screen->menu, 0, "Back", screen_pop);
}

static void draw(Screen *screen, Ui *ui)
{
    const KeyLine keys = menu_keys(screen, (KeyLine){0}, "back");
    Rect page = begin_page(screen, ui, &keys, 600, 210);
    draw_heading(ui, &page, "Move your progress", "Games, records, settings and unsaved work in the Lab.");
    menu_draw(&screen->menu, ui, page);
}

void choose_progress(Screen *screen)
{
    static const ScreenKind PROGRESS_SCREEN = {.enter = enter, .input = screen_menu_or_back, .draw = draw};
    screen_push(screen->shell, &PROGRESS_SCREEN);
}
