#include "app/program.h"

#include <string.h>

#include "engine/levels/puzzle/sources.h"
#include "game/flow.h"
#include "game/puzzles.h"
#include "game/screens.h"

static bool play_puzzle(App *app, const char *number_or_code, Failure *failure)
{
    Puzzle puzzle;
    if (number_or_code[strspn(number_or_code, "0123456789+- ")] != '\0') {
        return link_read_puzzle(&puzzle, number_or_code, failure) &&
               flow_play_puzzle(app, &puzzle, &(GameSetup){.mode = MODE_PUZZLE}, failure);
    }
    int32_t number = 0;
    if (!number_read_int(number_or_code, "the puzzle's number", 1, BOOK_PUZZLES, &number, failure)) {
        return false;
    }
    book_play(app, number);
    return true;
}

/* A preview needs a person, and would come between a maze and the flags that go on from it. */
static Opening opening_of(const Options *options)
{
    const bool is_scripted = options->screenshot.path != NULL || options->is_unseen ||
                             options->follow != NULL || options->cue.count > 0 || options->tick != NOT_SET;
    return (Opening){options->reading, is_scripted ? ASKED_BY_SCRIPT : ASKED_BY_COMMAND};
}

static bool open_lab(const Options *options, App *app, Failure *failure)
{
    const LabStart start = {.file = options->file,
                            .opening = opening_of(options),
                            .is_prepared = options->seed.given || options->cue.count > 0};
    const bool waits_in_place = app->waits_in_place;
    app->waits_in_place = true; /* the Lab's mazes are small */
    const bool started = lab_start(app, &start, failure);
    app->waits_in_place = waits_in_place;
    if (options->follow != NULL) {
        Cue cue = options->cue;
        cue.step = !cue.has_step && options->screenshot.path != NULL ? INT64_MAX : cue.step;
        return started && lab_follow(app->shell.top, options->follow, options->xy, &cue, failure);
    }
    return started && (options->cue.count == 0 || cue_open(app->shell.top, &options->cue, failure));
}

static bool push_first_screen(const Options *options, App *app, Failure *failure)
{
    if (options->lab || options->follow != NULL) {
        return open_lab(options, app, failure);
    }
    if (options->file != NULL) {
        return open_file(app, options->file, opening_of(options), failure) &&
               (options->tick == NOT_SET || replay_screen_show_tick(app->shell.top, options->tick, failure));
    }
    if (options->tick != NOT_SET) {
        return FAIL(failure, "--tick needs a replay");
    }
    if (options->ghost != NULL) {
        return open_ghost(app, options->ghost, failure);
    }
    if (options->puzzle != NULL) {
        return play_puzzle(app, options->puzzle, failure);
    }
    if (options->daily) {
        daily_play_campaign(app, options->level == NOT_SET ? 0 : options->level - 1);
        return true;
    }
    if (options->level == NOT_SET) {
        return true;
    }
    flow_roll_seed(app);
    GameSetup setup = app->next.setup;
    setup.first_stage = options->level - 1;
    flow_new_game(app, &setup);
    return true;
}

static void locate_usual_folder(DataFolder *folder)
{
    /* An empty or relative XDG_DATA_HOME means the default, but SDL takes it as it is. */
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home != NULL && *data_home != '/' && home != NULL) {
        DataFolder in_home;
        data_folder_locate(&in_home, home);
        SDL_setenv("XDG_DATA_HOME", data_folder_path(&in_home, ".local/share").text, 1);
    }
    char *usual = SDL_GetPrefPath("", "Mazebound");
    if (usual != NULL) {
        data_folder_locate(folder, usual);
    }
    SDL_free(usual);
}

void options_locate_data(const Options *options, DataFolder *folder)
{
    if (options->data_folder != NULL) {
        data_folder_locate(folder, options->data_folder);
    } else {
        locate_usual_folder(folder);
    }
}

static void take_choices(const Options *options, App *app)
{
    app->lab_flags = (LabFlags){app->lab_flags.light || options->light,
                                options->text_size > 0 ? options->text_size : app->lab_flags.text_size};
    app->next.setup.seed = options->seed.value;
    app->next.setup.night = max_int(options->night, 1);
    app->next.night_chosen = options->night != NOT_SET || options->seed.given;
    app->next.setup.wall_permille = options->wall_permille;
    app->next.setup.zombie_count = options->zombie_count;
    app->next.seed_chosen = options->seed.given;
    app->turn_based = app->turn_based || options->turn_based;
}

bool options_follow_link(App *app, const char *link, Failure *failure)
{
    LinkFlags flags;
    Options options;
    const NextGame before = app->next;
    bool works = link_read(&flags, link, failure) && options_read_link(&options, &flags, failure);
    if (works) {
        /* A game leaves for the title by itself, once it is sure to start. */
        if (options.puzzle == NULL && options.level == NOT_SET) {
            screens_home(&app->shell);
        }
        take_choices(&options, app);
        works = push_first_screen(&options, app, failure);
        app->next = works ? app->next : before;
    }
    return works || FAIL(failure, "the link does not work: %s", failure->message);
}

bool options_apply(const Options *options, App *app, Failure *failure)
{
    if (options->screenshot.path == NULL) {
        options_locate_data(options, &app->data);
        preferences_load(app);
    }
    take_choices(options, app);
    app->waits_in_place = options->screenshot.path != NULL || options->is_unseen || options->tick != NOT_SET;
    const bool pushed = options->link != NULL || push_first_screen(options, app, failure);
    if (options->link == NULL) {
        waiting_serve_command(app);
    } else if (!options_follow_link(app, options->link, failure)) {
        shell_notify(&app->shell, "Nothing to play: %s", failure->message);
    }
    app->waits_in_place = false;
    if (pushed) {
        screens_settle(&app->shell);
    }
    return pushed;
}
