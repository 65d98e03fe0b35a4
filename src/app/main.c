/* mazebound: the game. */
#include <stdio.h>

#include "app/loop.h"
#include "app/program.h"
#include "system/system.h"

static void report(const Failure *failure)
{
    char line[sizeof "mazebound: \n" + sizeof failure->message];
    snprintf(line, sizeof line, "mazebound: %s\n", failure->message);
    system_tell(stderr, line);
}

/* macOS hands a program its own arguments a second time, as files dropped on it. */
static void forget_dropped_files(void)
{
    SDL_PumpEvents();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_DROPFILE, SDL_DROPFILE) == 1) {
        SDL_free(event.drop.file);
    }
}

static void print_progress(const Options *options)
{
    DataFolder folder = {0};
    options_locate_data(options, &folder);
    const Records records = saved_games_list(&folder);
    BookProgress book;
    book_progress_read(&book, &records);
    const Streak streak = streak_on(&records, system_moment(system_time_ms()));
    const NightProgress nights = night_progress_read(&records);
    int32_t won = 0;
    int32_t unfinished = 0;
    for (int32_t i = 0; i < records.count; i++) {
        won += records.items[i].won != 0;
        unfinished += !record_is_finished(&records.items[i]);
    }
    free(records.items);
    char text[MESSAGE_CAPACITY];
    snprintf(
        text, sizeof text,
        "book: %d solved, %d stars\nstreak: %d, best %d\nnights: %d open\ngames: %d won, %d unfinished\n",
        book.solved, book.stars, streak.days, streak.best, nights.open, won, unfinished);
    system_tell(stdout, text);
}

/* Nearly every folder is read before the window opens, so that the first key can continue a game. */
static void look_at_saves(App *app, const Options *options)
{
    enum { MOST_WAIT_MS = 400 };
    options_locate_data(options, &app->data);
    autosave_look(&app->autosave);
    for (int32_t waited = 0; waited < MOST_WAIT_MS && autosave_is_looking(&app->autosave); waited++) {
        SDL_Delay(1);
    }
}

static bool run_in_window(App *app, Options *options, bool has_arguments, Failure *failure)
{
    look_at_saves(app, options);
    Window window;
    bool ran = window_open(&window, options->window_size_given ? options->window_size[0] : 0,
                           options->window_size[1], failure);
    if (ran && has_arguments) {
        forget_dropped_files();
    }
    options->is_unseen = window_is_unseen();
    ran = ran && options_apply(options, app, failure);
    if (ran) {
        window_set_icon(&window, &app->shell.canvas);
        Loop loop = {.app = app, .window = &window};
        ran = loop_run(&loop, failure);
        loop_close(&loop);
    }
    window_close(&window);
    Failure unsaved;
    if (!autosave_finish(&app->autosave, &app->play.game, &unsaved)) {
        report(&unsaved);
    }
    return ran && (app->refusal.message[0] == '\0' || FAIL(failure, "%s", app->refusal.message));
}

static bool run_app(App *app, Options *options, bool has_arguments, Failure *failure)
{
    if (options->screenshot.path == NULL) {
        return run_in_window(app, options, has_arguments, failure);
    }
    return options_apply(options, app, failure) &&
           screenshot_save(app, options->window_size[0], options->window_size[1], options->screenshot.path,
                           failure);
}

static bool run(char *const *words, int32_t count, Failure *failure)
{
    Options options;
    if (!options_read(&options, words, count, failure) || !screenshot_check(&options, failure)) {
        return false;
    }
    if (options.progress) {
        print_progress(&options);
        return true;
    }
    App *app = malloc(sizeof *app);
    bool ran = app != NULL ? program_open(app, failure) : FAIL_NO_MEMORY(failure);
    if (ran) {
        ran = run_app(app, &options, count > 0, failure);
        program_close(app);
    }
    free(app);
    SDL_Quit();
    return ran;
}

int main(int argc, char **argv)
{
    if (!system_start(&argc, &argv)) {
        system_tell(stderr, "mazebound: out of memory\n");
        return EXIT_ERROR;
    }
    Failure failure;
    if (flags_mention(argv + 1, argc - 1, "--help") || flags_mention(argv + 1, argc - 1, "-h")) {
        system_tell(stdout, OPTIONS_HELP);
    } else if (flags_mention(argv + 1, argc - 1, "--version")) {
        system_tell(stdout, "mazebound " MAZEBOUND_VERSION "\n");
    } else if (!run(argv + 1, argc - 1, &failure)) {
        report(&failure);
        return EXIT_ERROR;
    }
    return EXIT_YES;
}
