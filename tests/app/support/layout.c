#include "app/support/layout.h"

enum { SMALLEST_READABLE = 9, LONGEST_ANIMATION_MS = 2400 };

static bool lies_within(Rect inner, Rect outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

/* NULL if there is none. The clip is never larger than the window. */
static const char *fault_of(const TextRun *run)
{
    if (run->shortened) {
        return "is shortened";
    }
    if (run->size < SMALLEST_READABLE) {
        return "is too small";
    }
    if (!lies_within(run->rect, run->clip)) {
        return "is clipped";
    }
    return lies_within(run->rect, run->room) ? NULL : "leaves its room";
}

bool layout_find_fault(const TextLog *log, Failure *fault)
{
    if (log->count == COUNT_OF(log->runs)) {
        failure_set(fault, "there are too many lines to check");
        return true;
    }
    for (const TextRun *run = log->runs; run < log->runs + log->count; run++) {
        if (fault_of(run) != NULL) {
            failure_set(fault, "\"%s\" %s", run->text, fault_of(run));
            return true;
        }
        for (const TextRun *other = log->runs; other < run; other++) {
            if (other->layer == run->layer && !rect_is_empty(rect_intersect(run->rect, other->rect))) {
                failure_set(fault, "\"%s\" overlaps \"%s\"", run->text, other->text);
                return true;
            }
        }
    }
    return false;
}

static int32_t count_faults_at(Player *player, Rect window, const char *showing)
{
    const SettingInfo *sizes = setting_info(SETTING_TEXT_SIZE);
    App *app = &player->app;
    assert_true(canvas_resize(&app->shell.canvas, window.width, window.height));
    int32_t faults = 0;
    /* The Lab's text follows the game's, and can be made larger still. */
    const int32_t largest =
        player_screen(player)->kind->look != NULL ? setting_info(SETTING_LAB_TEXT_SIZE)->high : sizes->high;
    for (int32_t asked = sizes->low; asked < largest + sizes->step; asked += sizes->step) {
        const int32_t percent = min_int(asked, largest);
        app->shell.look.text_percent = percent;
        /* Where a new size changes the camera's view, the line of keys follows a frame later. */
        assert_false(frame_compose(&app->shell) && frame_compose(&app->shell));
        Failure fault;
        if (layout_find_fault(&player->log, &fault)) {
            print_error("\"%s\" at %dx%d, text %d%%: %s\n", showing, window.width, window.height, percent,
                        fault.message);
            faults++;
        }
    }
    return faults;
}

void assert_laid_out(Player *player, const char *showing)
{
    static const Rect WINDOWS[] = {{0, 0, 800, 450}, {0, 0, 1280, 720}, {0, 0, 3840, 2160}};
    App *app = &player->app;
    const Look look = app->shell.look;
    const Time now = app->shell.now;
    const Rect window = canvas_area(&app->shell.canvas);
    assert_sees(player, showing);

    player->log.layout_only = true;
    app->shell.look.calm = true;
    int32_t faults = 0;
    for (int32_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        faults += count_faults_at(player, WINDOWS[i], showing);
    }
    app->shell.look = look;
    assert_true(canvas_resize(&app->shell.canvas, window.width, window.height));
    app->shell.now += LONGEST_ANIMATION_MS;
    frame_compose(&app->shell);
    app->shell.now += LONGEST_ANIMATION_MS;
    assert_false(frame_compose(&app->shell));

    app->shell.now = now;
    player->log.layout_only = false;
    frame_compose(&app->shell);
    assert_int_equal(faults, 0);
}
