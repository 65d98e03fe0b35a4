#include "app/lab/watch.h"

#include <math.h>
#include <stdio.h>

#include "app/lab/offer.h"
#include "app/lab/open.h"
#include "lab/stepper.h"
#include "maze/generate.h"

enum { STEPS_PER_SLICE = 2048, LONGEST_GAP_MS = 250 };

static const int32_t STEPS_PER_SECOND[] = {1, 2, 5, 10, 20, 50, 100, 300, 1000, 3000, 10000, 30000, 100000};

typedef struct {
    Stepper *stepper; /* on the heap, since it must not move */
    Commentary commentary;
    int64_t painted; /* the step that the picture shows, or -1 */
    bool playing;
    int32_t speed;
    double owed; /* steps */
    Time last;
} Watch;

static void drop_demo(const Watch *watch)
{
    if (watch->stepper != NULL) {
        stepper_free(watch->stepper);
        free(watch->stepper);
    }
}

static void leave(Screen *screen)
{
    Watch *watch = screen->state;
    drop_demo(watch);
    screen->app->lab->painted = false;
}

/* When memory runs out it is false, and any demo from before stays. */
static bool begin_demo(Screen *screen, const DemoSpec *spec)
{
    Watch *watch = screen->state;
    Stepper *stepper = malloc(sizeof *stepper);
    if (stepper == NULL || !stepper_begin(stepper, spec)) {
        free(stepper);
        shell_notify(screen->shell, "There is not enough memory to show that.");
        return false;
    }
    drop_demo(watch);
    *watch = (Watch){stepper, .painted = -1, .playing = watch->playing, .speed = watch->speed,
                     .last = screen->shell->now};
    return true;
}

/* Slow enough to follow on a small maze, and quick enough to finish in a minute or so on a large one. */
static int32_t first_speed(const Lab *lab, DemoKind kind)
{
    const int32_t own = demo_info(kind)->steps_per_second;
    const int32_t wanted = own != 0 ? own : max_int(grid_area(&lab->draft.maze.grid) / 50, 2);
    int32_t speed = 0;
    while (speed + 1 < COUNT_OF(STEPS_PER_SECOND) && STEPS_PER_SECOND[speed] < wanted) {
        speed++;
    }
    return speed;
}

static const DemoInfo *info_of(const Watch *watch)
{
    return demo_info(watch->stepper->demo.spec.kind);
}

static void restart(Screen *screen, const Watch *watch, uint64_t seed_change, int32_t knob_change)
{
    const DemoKnob *knob = &info_of(watch)->knob;
    DemoSpec spec = watch->stepper->demo.spec;
    const bool was_at_the_end = watch->stepper->demo.finished || watch->stepper->target == INT64_MAX;
    spec.seed = screen->app->lab->seed += seed_change;
    spec.knob = clamp_int(spec.knob + knob_change, knob->low, knob->high);
    shell_drop_seen_notice(screen->shell);
    if (begin_demo(screen, &spec) && was_at_the_end && knob->keeps_end) {
        stepper_aim(watch->stepper, INT64_MAX);
    }
}

static void take_maze(Screen *screen, const Watch *watch)
{
    const CarveSpec spec = demo_carve_spec(&watch->stepper->demo.spec);
    Maze maze;
    Failure failure;
    if (maze_generate(&maze, &spec, &failure)) {
        lab_offer_maze(screen, &maze, demo_info(watch->stepper->demo.spec.kind)->title, "", NULL);
    } else {
        shell_notify(screen->shell, "The maze cannot be kept: %s.", failure.message);
    }
}

static void run_to(Watch *watch, int64_t step)
{
    watch->playing = false;
    stepper_aim(watch->stepper, step);
}

static void toggle_playing(Watch *watch)
{
    if (watch->playing || stepper_is_running(watch->stepper)) {
        run_to(watch, watch->stepper->demo.steps);
        return;
    }
    stepper_aim(watch->stepper, watch->stepper->demo.finished ? 0 : watch->stepper->demo.steps);
    watch->playing = true;
    watch->owed = 1;
}

static bool step_by_key(Watch *watch, const Input *input)
{
    enum { LEAP = 10 };
    const int64_t at =
        watch->stepper->target == INT64_MAX ? watch->stepper->demo.steps : watch->stepper->target;
    if (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT) {
        run_to(watch, at + (int64_t)(input->command == COMMAND_LEFT ? -1 : 1) * (input->shift ? LEAP : 1));
    } else if (input->command == COMMAND_FIRST || input->command == COMMAND_LAST) {
        run_to(watch, input->command == COMMAND_FIRST ? 0 : INT64_MAX);
    } else if (command_is_direction(input->command)) {
        watch->speed = clamp_int(watch->speed + (input->command == COMMAND_UP ? 1 : -1), 0,
                                 COUNT_OF(STEPS_PER_SECOND) - 1);
    } else {
        return false;
    }
    return true;
}

static void input(Screen *screen, const Input *input)
{
    Watch *watch = screen->state;
    const DemoInfo *info = info_of(watch);
    if (input->kind != INPUT_PRESS || step_by_key(watch, input)) {
        return;
    }
    if (input_is(input, COMMAND_CONFIRM) && info->makes_maze && watch->stepper->demo.finished) {
        take_maze(screen, watch);
    } else if (input_is(input, COMMAND_WAIT) || input_is(input, COMMAND_CONFIRM)) {
        toggle_playing(watch);
    } else if ((input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT) &&
               info->knob.name != NULL) {
        restart(screen, watch, 0, input->command == COMMAND_NEXT ? 1 : -1);
    } else if (input_is(input, COMMAND_NEW) && info->has_seed) {
        restart(screen, watch, 1, 0);
    } else if (input_is(input, COMMAND_BACK) && stepper_is_running(watch->stepper) && !watch->playing) {
        run_to(watch, watch->stepper->demo.steps);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static Time update(Screen *screen)
{
    Watch *watch = screen->state;
    Stepper *stepper = watch->stepper;
    const double per_ms = STEPS_PER_SECOND[watch->speed] / 1000.0;
    if (watch->playing) {
        watch->owed += fmin(screen->shell->now - watch->last, LONGEST_GAP_MS) * per_ms;
        stepper_aim(stepper, stepper->demo.steps + (int64_t)watch->owed);
        watch->owed -= floor(watch->owed);
    }
    watch->last = screen->shell->now;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (!stepper_run(stepper, STEPS_PER_SLICE) && !lab_time_is_up(began)) {
    }
    watch->playing = watch->playing && !stepper->demo.finished;
    if (stepper_is_running(stepper)) {
        return 0;
    }
    return watch->playing ? fmin((1 - watch->owed) / per_ms, LONGEST_GAP_MS / 2.0) : HUGE_VAL;
}

static KeyLine keys_for(const Screen *screen, const Watch *watch)
{
    const Demo *demo = &watch->stepper->demo;
    const DemoInfo *info = info_of(watch);
    KeyLine keys = {0};
    if (info->makes_maze && demo->finished) {
        screen_add_key(screen, &keys, COMMAND_CONFIRM, "keep");
    }
    screen_add_key(screen, &keys, COMMAND_WAIT, watch->playing ? "pause" : "play");
    screen_add_directions(screen, &keys, "LR", "step");
    screen_add_directions(screen, &keys, "UD", "speed");
    screen_add_key(screen, &keys, demo->finished ? COMMAND_FIRST : COMMAND_LAST,
                   demo->finished ? "start" : "end");
    if (info->knob.name != NULL) {
        screen_add_directions(screen, &keys, "PN", info->knob.name);
    }
    if (info->has_seed) {
        screen_add_key(screen, &keys, COMMAND_NEW, "new");
    }
    screen_add_key(screen, &keys, COMMAND_BACK,
                   stepper_is_running(watch->stepper) && !watch->playing ? "cancel" : "back");
    return keys;
}

static void draw_legend(Ui *ui, Rect *panel, const DemoInfo *info)
{
    for (int32_t i = COUNT_OF(info->legend) - 1; i >= 0; i--) {
        if (info->legend[i].meaning != NULL) {
            lab_draw_legend(ui, panel, info->legend[i].ink, info->legend[i].meaning);
        }
    }
}

static void draw_commentary(Ui *ui, Rect panel, const Watch *watch)
{
    const Demo *demo = &watch->stepper->demo;
    Rect heading = rect_cut_top(&panel, ui_px(ui, 24));
    char words[48];
    snprintf(words, sizeof words, "Step %s", label_number(demo->steps).text);
    draw_text_and_advance(ui, &heading, ui_bold(ui, 15), ui->theme->gold, words, ui_px(ui, 8));
    snprintf(words, sizeof words, "%d a second", STEPS_PER_SECOND[watch->speed]);
    draw_text(ui, heading, ALIGN_RIGHT, ui_font(ui, 14), ui->theme->dim,
              stepper_is_running(watch->stepper) && !watch->playing ? "working…" : words);
    draw_legend(ui, &panel, demo_info(demo->spec.kind));
    rect_cut_top(&panel, ui_px(ui, 6));
    draw_paragraph(ui, rect_cut_top(&panel, min_int(panel.height - ui_px(ui, 108), ui_px(ui, 190))),
                   ALIGN_LEFT, ui_font(ui, 19), ui->theme->text, watch->commentary.sentence.text);
    for (int32_t i = 0; i < COUNT_OF(watch->commentary.gauges) && watch->commentary.gauges[i].name != NULL;
         i++) {
        const Gauge *gauge = &watch->commentary.gauges[i];
        lab_draw_gauge(ui, &panel, gauge->name, gauge->value < 0 ? "none" : label_number(gauge->value).text,
                       ui->theme->text);
    }
}

static LabPage draw_page(Screen *screen, Ui *ui, const Watch *watch)
{
    const DemoInfo *info = info_of(watch);
    const KeyLine keys = keys_for(screen, watch);
    if (!info->has_seed) {
        return lab_draw_page(screen, ui, info->title, &keys, NULL);
    }
    const Grid *shown = &screen->app->lab->picture.inks;
    char subject[48];
    snprintf(subject, sizeof subject, "%s, %dx%d", info->makes_maze ? "A new maze" : "A random field",
             shown->rows, shown->columns);
    return lab_draw_page_about(ui, info->title, subject, &keys);
}

static void draw(Screen *screen, Ui *ui)
{
    Lab *lab = screen->app->lab;
    Watch *watch = screen->state;
    Demo *demo = &watch->stepper->demo;
    /* While it catches up from a snapshot, the last picture stays, so stepping back does not flicker. */
    const bool catching_up = stepper_is_running(watch->stepper) && watch->painted > watch->stepper->target;
    if (watch->painted != demo->steps && !catching_up) {
        watch->painted = demo_show(demo, &lab->picture, &watch->commentary) ? demo->steps : -1;
    }
    const LabPage page = draw_page(screen, ui, watch);
    if (watch->painted >= 0) {
        draw_picture(ui, &lab->picture, &lab->mosaic, page.board);
        draw_commentary(ui, page.panel, watch);
    }
}

static const Borrowing BORROWINGS[] = {{COMMAND_NEW, COMMAND_CLAIM}};

static const ScreenKind WATCH_SCREEN = {.state_size = sizeof(Watch),
                                        .borrowings = BORROWINGS,
                                        .borrowing_count = COUNT_OF(BORROWINGS),
                                        .leave = leave,
                                        .input = input,
                                        .update = update,
                                        .draw = draw,
                                        LAB_SCREEN_TRAITS};

void lab_watch(Screen *screen, DemoKind kind)
{
    const Lab *lab = screen->app->lab;
    const DemoKnob *knob = &demo_info(kind)->knob;
    Screen *watching = screen_push(screen->shell, &WATCH_SCREEN);
    if (watching == NULL) {
        return;
    }
    Watch *watch = watching->state;
    watch->speed = first_speed(lab, kind);
    if (!begin_demo(watching, &(DemoSpec){kind, &lab->draft.maze, lab->seed, .trace = &lab->trace,
                                          .knob = knob->is_limit ? lab->limit : knob->first})) {
        screen_pop(watching);
    }
}
