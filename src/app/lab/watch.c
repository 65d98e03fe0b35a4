/* Watching an algorithm, a step at a time. */
#include <math.h>
#include <stdio.h>

#include "app/lab.h"
#include "formats/number.h"
#include "lab/stepper.h"
#include "maze/generate.h"

enum { STEPS_PER_SLICE = 2048, LONGEST_GAP_MS = 250, FIRST_WALL_PERCENT = 35 };

static const int32_t STEPS_PER_SECOND[] = {1, 2, 5, 10, 20, 50, 100, 300, 1000, 3000, 10000, 30000, 100000};

typedef struct {
    Stepper stepper;
    Commentary commentary;
    int64_t painted; /* the step that the picture shows, or -1 */
    bool playing;
    int32_t speed;
    double owed; /* steps */
    Time last;
} Watch;

static const Screen WATCH_SCREEN;

static void leave(App *app)
{
    Watch *watch = app->screen_state;
    stepper_free(&watch->stepper);
    app->lab->surveyed = false;
}

/* Returns the new screen's state, or NULL if memory ran out. */
static Watch *show(App *app, DemoSpec spec, int32_t speed, bool playing)
{
    Watch *watch = calloc(1, sizeof *watch);
    if (watch == NULL || !stepper_begin(&watch->stepper, &spec)) {
        free(watch);
        app_notify(app, "There is not enough memory to show that.");
        return NULL;
    }
    watch->painted = -1;
    watch->playing = playing;
    watch->speed = speed;
    watch->last = app->now;
    app_show_with(app, &WATCH_SCREEN, watch);
    return watch;
}

/* Slow enough to follow on a small maze, and quick enough to finish in a minute or so on a large one. */
static int32_t first_speed(const Lab *lab, DemoKind kind)
{
    static const int32_t OWN_FIELDS[DEMO_COUNT] = {
        [DEMO_DESCENT] = 2, [DEMO_FLOOD] = 10, [DEMO_UNION_FIND] = 100};
    const int32_t wanted =
        OWN_FIELDS[kind] != 0 ? OWN_FIELDS[kind] : max_int(grid_area(&lab->draft.maze.grid) / 50, 2);
    int32_t speed = 0;
    while (speed + 1 < COUNT_OF(STEPS_PER_SECOND) && STEPS_PER_SECOND[speed] < wanted) {
        speed++;
    }
    return speed;
}

static void start(App *app, DemoKind kind)
{
    const Lab *lab = app->lab;
    show(app,
         (DemoSpec){kind, &lab->draft.maze, lab->seed,
                    kind == DEMO_UNION_FIND ? FIRST_WALL_PERCENT : lab->limit},
         first_speed(lab, kind), false);
}

static bool answer_limit(App *app, const char *text, Failure *failure)
{
    if (!number_read_int(text, "k", 1, LAB_MAX_LIMIT, &app->lab->limit, failure)) {
        return false;
    }
    start(app, DEMO_DEPTH_LIMITED);
    return true;
}

void lab_watch(App *app, DemoKind kind)
{
    static const LabQuestion QUESTION = {"k >>", "How many cells may a solution have, both ends included?",
                                         PROMPT_NUMBER, answer_limit, lab_nudge_limit};
    Lab *lab = app->lab;
    if (kind == DEMO_DEPTH_LIMITED) {
        lab_survey(lab);
        lab_ask(app, &QUESTION,
                label_number(lab->limit > 0 ? lab->limit : max_int(lab->survey.shortest, 1)).text);
    } else {
        start(app, kind);
    }
}

static bool makes_a_maze(DemoKind kind)
{
    return demo_info(kind)->makes_maze;
}

static bool has_knob(DemoKind kind)
{
    return kind == DEMO_DEPTH_LIMITED || kind == DEMO_UNION_FIND;
}

static bool has_seed(DemoKind kind)
{
    return demo_info(kind)->has_seed;
}

/* A field that had been read to its end is shown at its end again, so that the knob compares like with like.
 */
static void restart(App *app, const Watch *watch, uint64_t seed_change, int32_t knob_change)
{
    DemoSpec spec = watch->stepper.demo.spec;
    const bool was_at_the_end = watch->stepper.demo.finished || watch->stepper.target == INT64_MAX;
    spec.seed = app->lab->seed += seed_change;
    spec.knob = spec.kind == DEMO_UNION_FIND ? clamp_int(spec.knob + knob_change, 0, 100)
                                             : clamp_int(spec.knob + knob_change, 1, LAB_MAX_LIMIT);
    /* It is the same screen to the player, so a key that is held goes on repeating. */
    const Keyboard keyboard = app->keyboard;
    const bool repeats = app->pad.repeats;
    Watch *next = show(app, spec, watch->speed, watch->playing);
    app->keyboard = keyboard;
    app->pad.repeats = repeats;
    if (next != NULL && was_at_the_end && spec.kind == DEMO_UNION_FIND) {
        stepper_aim(&next->stepper, INT64_MAX);
    }
}

static void take_maze(App *app, const Watch *watch)
{
    const CarveSpec spec = demo_carve_spec(&watch->stepper.demo.spec);
    Maze maze;
    Failure failure;
    if (maze_generate(&maze, &spec, &failure)) {
        lab_offer_maze(app, &maze, demo_info(watch->stepper.demo.spec.kind)->title, "", &LAB_SCREEN);
    } else {
        app_notify(app, "The maze cannot be kept: %s.", failure.message);
    }
}

static void wind_to(Watch *watch, int64_t step)
{
    watch->playing = false;
    stepper_aim(&watch->stepper, step);
}

static void toggle_playing(Watch *watch)
{
    if (watch->playing || stepper_is_running(&watch->stepper)) {
        wind_to(watch, watch->stepper.demo.steps);
        return;
    }
    stepper_aim(&watch->stepper, watch->stepper.demo.finished ? 0 : watch->stepper.demo.steps);
    watch->playing = true;
    watch->owed = 1;
}

static bool wind_by_key(Watch *watch, const Input *input)
{
    enum { LEAP = 10 };
    const int64_t at = watch->stepper.target == INT64_MAX ? watch->stepper.demo.steps : watch->stepper.target;
    if (input->command == COMMAND_LEFT || input->command == COMMAND_RIGHT) {
        wind_to(watch, at + (int64_t)(input->command == COMMAND_LEFT ? -1 : 1) * (input->shift ? LEAP : 1));
    } else if (input->command == COMMAND_FIRST || input->command == COMMAND_LAST) {
        wind_to(watch, input->command == COMMAND_FIRST ? 0 : INT64_MAX);
    } else if (command_is_direction(input->command)) {
        watch->speed = clamp_int(watch->speed + (input->command == COMMAND_UP ? 1 : -1), 0,
                                 COUNT_OF(STEPS_PER_SECOND) - 1);
    } else {
        return false;
    }
    return true;
}

static void input(App *app, const Input *input)
{
    Watch *watch = app->screen_state;
    const DemoKind kind = watch->stepper.demo.spec.kind;
    if (input->kind != INPUT_PRESS || wind_by_key(watch, input)) {
        return;
    }
    if (input_is(input, COMMAND_CONFIRM) && makes_a_maze(kind) && watch->stepper.demo.finished) {
        take_maze(app, watch);
    } else if (input_is(input, COMMAND_WAIT) || input_is(input, COMMAND_CONFIRM)) {
        toggle_playing(watch);
    } else if ((input->command == COMMAND_PREVIOUS || input->command == COMMAND_NEXT) && has_knob(kind)) {
        restart(app, watch, 0, input->command == COMMAND_NEXT ? 1 : -1);
    } else if (input_is(input, COMMAND_CLAIM) && has_seed(kind)) {
        restart(app, watch, 1, 0);
    } else if (input_is(input, COMMAND_BACK) && stepper_is_running(&watch->stepper) && !watch->playing) {
        wind_to(watch, watch->stepper.demo.steps);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &LAB_DEMOS_SCREEN);
        app->menu.selected = (int32_t)kind;
    }
}

static Time update(App *app)
{
    Watch *watch = app->screen_state;
    Stepper *stepper = &watch->stepper;
    const double per_ms = STEPS_PER_SECOND[watch->speed] / 1000.0;
    if (watch->playing) {
        watch->owed += fmin(app->now - watch->last, LONGEST_GAP_MS) * per_ms;
        stepper_aim(stepper, stepper->demo.steps + (int64_t)watch->owed);
        watch->owed -= floor(watch->owed);
    }
    watch->last = app->now;
    const uint64_t began = SDL_GetPerformanceCounter();
    while (!stepper_run(stepper, STEPS_PER_SLICE) && !lab_time_is_up(began)) {
    }
    watch->playing = watch->playing && !stepper->demo.finished;
    if (stepper_is_running(stepper)) {
        return 0;
    }
    return watch->playing ? fmin((1 - watch->owed) / per_ms, LONGEST_GAP_MS / 2.0) : HUGE_VAL;
}

static KeyLine keys_for(const App *app, const Watch *watch)
{
    const Demo *demo = &watch->stepper.demo;
    KeyLine keys = {0};
    if (makes_a_maze(demo->spec.kind) && demo->finished) {
        app_add_key(app, &keys, COMMAND_CONFIRM, "keep");
    }
    app_add_key(app, &keys, COMMAND_WAIT, watch->playing ? "pause" : "play");
    app_add_directions(app, &keys, "LR", "step");
    app_add_directions(app, &keys, "UD", "speed");
    app_add_key(app, &keys, demo->finished ? COMMAND_FIRST : COMMAND_LAST, demo->finished ? "start" : "end");
    if (has_knob(demo->spec.kind)) {
        app_add_directions(app, &keys, "PN", demo->spec.kind == DEMO_UNION_FIND ? "walls" : "k");
    }
    if (has_seed(demo->spec.kind)) {
        app_add_key(app, &keys, COMMAND_CLAIM, "new");
    }
    app_add_key(app, &keys, COMMAND_BACK,
                stepper_is_running(&watch->stepper) && !watch->playing ? "cancel" : "back");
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
    const Demo *demo = &watch->stepper.demo;
    Rect heading = rect_cut_top(&panel, ui_px(ui, 24));
    char words[48];
    snprintf(words, sizeof words, "Step %s", label_number(demo->steps).text);
    draw_text_and_advance(ui, &heading, ui_bold(ui, 15), ui->theme->gold, words, ui_px(ui, 8));
    snprintf(words, sizeof words, "%d a second", STEPS_PER_SECOND[watch->speed]);
    draw_text(ui, heading, ALIGN_RIGHT, ui_font(ui, 14), ui->theme->dim,
              stepper_is_running(&watch->stepper) && !watch->playing ? "working…" : words);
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

static LabPage draw_page(App *app, Ui *ui, const Watch *watch)
{
    const DemoKind kind = watch->stepper.demo.spec.kind;
    const KeyLine keys = keys_for(app, watch);
    if (!has_seed(kind)) {
        return lab_draw_page(app, ui, demo_info(kind)->title, &keys, NULL);
    }
    const Grid *shown = &app->lab->picture.inks;
    char subject[48];
    snprintf(subject, sizeof subject, "%s, %dx%d", makes_a_maze(kind) ? "A new maze" : "A random field",
             shown->rows, shown->columns);
    return lab_draw_page_about(ui, demo_info(kind)->title, subject, &keys);
}

static void draw(App *app, Ui *ui)
{
    Lab *lab = app->lab;
    Watch *watch = app->screen_state;
    Demo *demo = &watch->stepper.demo;
    /* While it catches up from a snapshot, the last picture stays, so stepping back does not flicker. */
    const bool catching_up = stepper_is_running(&watch->stepper) && watch->painted > watch->stepper.target;
    if (watch->painted != demo->steps && !catching_up) {
        watch->painted = demo_show(demo, &lab->picture, &watch->commentary) ? demo->steps : -1;
    }
    const LabPage page = draw_page(app, ui, watch);
    if (watch->painted >= 0) {
        draw_picture(ui, &lab->picture, &lab->mosaic, page.board);
        draw_commentary(ui, page.panel, watch);
    }
}

static const Screen WATCH_SCREEN = {
    .leave = leave, .input = input, .update = update, .draw = draw, LAB_SCREEN_TRAITS};
