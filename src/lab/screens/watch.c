#include "lab/screens/screens.h"

#include "lab/demos/demo.h"
#include "lab/screens/files.h"
#include "lab/views/views.h"
#include "maze/carve.h"

typedef struct {
    Lecture lecture;
    LectureView view;
    FieldCursor cursor;
    Pacing pacing;
} Watch;

Lecture *watch_lecture(const Screen *watching)
{
    Watch *watch = watching->state;
    return &watch->lecture;
}

static void enter(Screen *screen)
{
    Watch *watch = screen->state;
    pacing_reset(&watch->pacing, false, screen->shell->now);
}

static void leave(Screen *screen)
{
    Watch *watch = screen->state;
    lecture_keep(&watch->lecture, 0);
    lecture_view_free(&watch->view);
}

/* When memory runs out it is false, and any demo from before stays. */
static bool begin_demo(Screen *screen, int32_t side, const DemoSpec *spec)
{
    const bool begun = lecture_put(watch_lecture(screen), side, spec);
    if (!begun) {
        shell_notify(screen->shell, "There is not enough memory to show that.");
    }
    return begun;
}

static DemoSpec first_spec(Lab *lab, DemoKind kind)
{
    const DemoKnob *knob = &demo_info(kind)->knob;
    return (DemoSpec){.kind = kind,
                      .maze = &lab->draft.maze,
                      .seed = lab->seed,
                      .field = {.is_maze = lab->path.text[0] != '\0' && field_takes_maze(&lab->draft.maze)},
                      .lapses = lab->lapses,
                      .trace = &lab->trace,
                      .knob = knob->is_limit ? lab_limit(lab) : knob->first};
}

/* Of the left pane. Only solvers have another beside them. */
static const DemoInfo *info_of(const Watch *watch)
{
    return pane_info(&watch->lecture.panes[0]);
}

/* The pane whose knob the keys turn: the right one, if it has any. */
static int32_t knob_side(const Watch *watch)
{
    const int32_t last = watch->lecture.count - 1;
    return pane_info(&watch->lecture.panes[last])->knob.name != NULL ? last : 0;
}

static const DemoKnob *knob_of(const Watch *watch)
{
    return &pane_info(&watch->lecture.panes[knob_side(watch)])->knob;
}

static void restart(Screen *screen, Watch *watch, uint64_t seed_change, int32_t knob_change)
{
    Lecture *lecture = &watch->lecture;
    const DemoKnob *knob = knob_of(watch);
    DemoSpec spec = lecture->panes[knob_side(watch)].stepper->demo.spec;
    const bool was_at_the_end = lecture_is_finished(lecture) || lecture->target == INT64_MAX;
    spec.seed = screen->app->lab->seed += seed_change;
    spec.knob = clamp_int(spec.knob + knob_change, knob->low, knob->high);
    field_clear(&spec.field);
    shell_drop_seen_notice(screen->shell);
    if (begin_demo(screen, knob_side(watch), &spec)) {
        lecture_aim(lecture, was_at_the_end && knob->keeps_end ? INT64_MAX : 0);
    }
}

static void take_maze(Screen *screen, const Watch *watch)
{
    const CarveSpec spec = demo_carve_spec(&watch->lecture.panes[0].stepper->demo.spec);
    Maze maze;
    Failure failure;
    if (maze_generate(&maze, &spec, &failure)) {
        lab_offer_maze(screen, &maze, info_of(watch)->title, "", NULL);
    } else {
        shell_notify(screen->shell, "The maze cannot be kept: %s.", failure.message);
    }
}

static void run_to(Watch *watch, int64_t step)
{
    pacing_run_to(&watch->pacing, &watch->lecture, step);
}

static bool is_working(const Watch *watch)
{
    return pacing_is_working(&watch->pacing, &watch->lecture);
}

/* A presenter's clicker sends Page Up and Page Down, which are previous and next. */
static bool step_by_key(Watch *watch, const Input *input)
{
    enum { LEAP = 10 };
    const Lecture *lecture = &watch->lecture;
    const int64_t at = lecture->target > INT64_MAX - LEAP ? lecture_step(lecture) : lecture->target;
    const bool back = input->command == COMMAND_LEFT || input->command == COMMAND_PREVIOUS;
    if (back || input->command == COMMAND_RIGHT || input->command == COMMAND_NEXT) {
        run_to(watch, at + (int64_t)(back ? -1 : 1) * (input->shift ? LEAP : 1));
    } else if (input->command == COMMAND_FIRST || input->command == COMMAND_LAST) {
        run_to(watch, input->command == COMMAND_FIRST ? 0 : INT64_MAX);
    } else {
        return false;
    }
    return true;
}

static void turn(Screen *screen, Watch *watch, int32_t change, bool with_shift)
{
    if (with_shift && knob_of(watch)->name != NULL) {
        restart(screen, watch, 0, change);
    } else {
        pacing_change_speed(&watch->pacing, change);
    }
}

static void choose_solver(Screen *screen, int32_t kind)
{
    watch_beside(screen->below, (DemoKind)kind);
    screen_pop(screen);
}

static void choose_swap(Screen *screen)
{
    lecture_swap(watch_lecture(screen->below));
    screen_pop(screen);
}

static void choose_alone(Screen *screen)
{
    lecture_keep(watch_lecture(screen->below), 1);
    screen_pop(screen);
}

static void enter_sides(Screen *screen)
{
    Menu *menu = &screen->menu;
    for (DemoKind kind = 0; kind < DEMO_COUNT; kind++) {
        if (demo_info(kind)->solves_maze) {
            menu_add_value(menu, (char)('1' + menu->count), demo_info(kind)->title, choose_solver,
                           (int32_t)kind);
        }
    }
    if (watch_lecture(screen->below)->count > 1) {
        menu_add(menu, 'X', "Swap the sides", choose_swap);
        menu_add(menu, '0', "Nothing", choose_alone);
    }
}

static void draw_sides(Screen *screen, Ui *ui)
{
    const Message title = message_of("Beside %s", pane_info(&watch_lecture(screen->below)->panes[0])->title);
    lab_draw_menu(screen, ui, title.text, NULL);
}

/* Chooses which solver stands beside the one that is being watched. */
static const ScreenKind SIDES_SCREEN = {
    .enter = enter_sides, .input = screen_menu_or_back, .draw = draw_sides, LAB_SCREEN_TRAITS};

/* The close-up's key and the hint's button, since there is neither here. */
static bool asks_for_sides(const Input *input)
{
    return input_is(input, COMMAND_HINT) || (input_is(input, COMMAND_CLOSE_UP) && !input->alt);
}

static Label sides_key_label(const Screen *screen)
{
    return screen_key_label(screen, screen->shell->pad.in_use ? COMMAND_HINT : COMMAND_CLOSE_UP);
}

/* For what a keyboard does by letters, and a pad by the button of this command. */
static Label letters_label(const Screen *screen, Label letters, Command command)
{
    return shell_is_keyless(screen->shell) ? screen_key_label(screen, command) : letters;
}

/* A finger's Run stays down, so only every second tap of it would count. */
static Command lapses_command(const Screen *screen)
{
    return screen->shell->touch.in_use ? COMMAND_RETRY : COMMAND_RUN;
}

static bool change_field(Screen *screen, Watch *watch, const Input *input)
{
    Lecture *lecture = &watch->lecture;
    if (input->kind == INPUT_PRESS && asks_for_sides(input)) {
        watch->cursor.is_out = !watch->cursor.is_out;
        return true;
    }
    const int32_t area = grid_area(&lecture->panes[0].stepper->demo.field.grid);
    const FieldResponse response =
        field_input(screen, &watch->cursor, lecture, &watch->view.boards[0], input);
    if (response == FIELD_CHANGED || response == FIELD_POURED) {
        pacing_reset(&watch->pacing, response == FIELD_POURED, screen->shell->now);
    }
    if (area != grid_area(&lecture->panes[0].stepper->demo.field.grid)) {
        pacing_suit(&watch->pacing, &lecture->panes[0].stepper->demo);
    }
    return response != FIELD_IGNORED;
}

/* Letters of this screen's own. */
static const char SHORTCUTS[] = "UCQ";
enum { KEY_WEIGHTING, KEY_COMPRESSION, KEY_QUIZ };

static bool is_from_button(const Input *input, Command command)
{
    return input_is(input, command) && input->key == SDL_SCANCODE_UNKNOWN;
}

/* A letter for each habit, or one button that goes through all four ways. The step stays, to compare. */
static bool change_lapses(Screen *screen, Watch *watch, const Input *input)
{
    const int32_t letter = shortcut_pressed(screen->shell->bindings, SHORTCUTS, input);
    const bool cycles = is_from_button(input, lapses_command(screen));
    DemoSpec spec = watch->lecture.panes[0].stepper->demo.spec;
    if (spec.kind != DEMO_UNION_FIND || !(cycles || letter == KEY_WEIGHTING || letter == KEY_COMPRESSION)) {
        return false;
    }
    spec.lapses.no_compression ^= letter == KEY_COMPRESSION || (cycles && spec.lapses.no_weighting);
    spec.lapses.no_weighting ^= letter == KEY_WEIGHTING || cycles;
    screen->app->lab->lapses = spec.lapses;
    begin_demo(screen, 0, &spec);
    return true;
}

static void input(Screen *screen, const Input *input)
{
    Watch *watch = screen->state;
    const DemoInfo *info = info_of(watch);
    if ((info->has_field && change_field(screen, watch, input)) || input->kind != INPUT_PRESS ||
        step_by_key(watch, input) || change_lapses(screen, watch, input)) {
        return;
    }
    if (input->command == COMMAND_UP || input->command == COMMAND_DOWN) {
        turn(screen, watch, input->command == COMMAND_UP ? 1 : -1, input->shift);
    } else if (input_is(input, COMMAND_CONFIRM) && info->makes_maze && lecture_is_finished(&watch->lecture)) {
        take_maze(screen, watch);
    } else if (input_is(input, COMMAND_WAIT) || input_is(input, COMMAND_CONFIRM)) {
        pacing_toggle(&watch->pacing, &watch->lecture);
    } else if (asks_for_sides(input) && info->solves_maze) {
        run_to(watch, lecture_step(&watch->lecture));
        screen_push(screen->shell, &SIDES_SCREEN);
    } else if (info->solves_maze &&
               (is_from_button(input, COMMAND_NEW) ||
                shortcut_pressed(screen->shell->bindings, SHORTCUTS, input) == KEY_QUIZ)) {
        run_to(watch, lecture_step(&watch->lecture));
        screen_push(screen->shell, &LAB_QUIZ_SCREEN);
    } else if (input_is(input, COMMAND_NEW) && info->has_seed) {
        restart(screen, watch, 1, 0);
    } else if (input_is(input, COMMAND_BACK) && is_working(watch)) {
        run_to(watch, lecture_step(&watch->lecture));
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static Time update(Screen *screen)
{
    Watch *watch = screen->state;
    return pacing_update(&watch->pacing, &watch->lecture, screen->shell->now);
}

static KeyLine keys_for(const Screen *screen, const Watch *watch)
{
    const bool finished = lecture_is_finished(&watch->lecture);
    const DemoInfo *info = info_of(watch);
    KeyLine keys = {0};
    if (info->makes_maze && finished) {
        screen_add_key(screen, &keys, COMMAND_CONFIRM, "keep");
    }
    screen_add_key(screen, &keys, COMMAND_WAIT, watch->pacing.playing ? "pause" : "play");
    screen_add_directions(screen, &keys, "LR", "step");
    screen_add_directions(screen, &keys, "UD", "speed");
    screen_add_key(screen, &keys, finished ? COMMAND_FIRST : COMMAND_LAST, finished ? "start" : "end");
    if (knob_of(watch)->name != NULL) {
        screen_add_shifted(screen, &keys, COMMAND_UP, COMMAND_DOWN, knob_of(watch)->name);
    }
    if (info->solves_maze) {
        key_line_add_button(&keys, sides_key_label(screen).text,
                            watch->lecture.count == 1 ? "compare" : "sides", COMMAND_HINT);
        const Label letter = label_of("%c", shortcut_at(screen->shell->bindings, SHORTCUTS, KEY_QUIZ));
        key_line_add_button(&keys, letters_label(screen, letter, COMMAND_CLAIM).text, "quiz", COMMAND_NEW);
    }
    if (info->has_field) {
        key_line_add_button(&keys, sides_key_label(screen).text, "board", COMMAND_HINT);
    }
    if (info == demo_info(DEMO_UNION_FIND)) {
        const Bindings *bindings = screen->shell->bindings;
        const Label letters = label_of("%c/%c", shortcut_at(bindings, SHORTCUTS, KEY_WEIGHTING),
                                       shortcut_at(bindings, SHORTCUTS, KEY_COMPRESSION));
        key_line_add_button(&keys, letters_label(screen, letters, COMMAND_RUN).text, "weight/compress",
                            (int32_t)lapses_command(screen));
    }
    if (info->has_seed) {
        screen_add_key(screen, &keys, COMMAND_NEW, "new");
    }
    screen_add_key(screen, &keys, COMMAND_BACK, is_working(watch) ? "cancel" : "back");
    return keys;
}

static Message subject_of(const Lab *lab, const Lecture *lecture)
{
    const DemoInfo *info = pane_info(&lecture->panes[0]);
    const Grid *shown = &lecture->panes[0].picture.inks;
    const bool follows =
        info == demo_info(DEMO_FOLLOW) || lecture->panes[0].stepper->demo.spec.follows_visits;
    if (follows && lab->trace_path.text[0] != '\0') {
        return message_of("%s on %s", path_base_name(lab->trace_path.text), lab->name);
    }
    const bool on_maze = info->has_field && lecture->panes[0].stepper->demo.spec.field.is_maze;
    return info->has_seed && !on_maze
               ? message_of("%s, %dx%d", info->makes_maze ? "A new maze" : "A random field", shown->rows,
                            shown->columns)
               : lab_maze_name(lab);
}

/* Cuts its room from the right, if it fits there whole. */
static void draw_aside(Ui *ui, Rect *room, const char *text)
{
    const int32_t width = text_width(ui_font(ui, 14), text) + ui_px(ui, 20);
    if (width <= room->width) {
        draw_text(ui, rect_cut_right(room, width), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->dim, text);
    }
}

/* The line above a lecture: what is shown, on which maze, how fast, and at which step. */
static void draw_watch_title(Ui *ui, Rect room, const Lab *lab, const Lecture *lecture, const Pacing *pacing)
{
    const Message step = message_of("Step %s", label_number(lecture_step(lecture)).text);
    const Font font = font_to_fit(ui_bold(ui, 22), 44, room.width);
    draw_text(ui, rect_cut_right(&room, text_width(font, step.text) + font_advance(font)), ALIGN_RIGHT, font,
              ui->theme->gold, step.text);
    draw_text_and_advance(ui, &room, font, ui->theme->dim, "Lab", font_advance(font));
    draw_text_and_advance(
        ui, &room, font, ui->theme->text,
        lecture->count == 1 ? demo_title(&lecture->panes[0].stepper->demo.spec).text : "Side by side", 0);
    draw_aside(ui, &room,
               pacing_is_working(pacing, lecture)
                   ? "working…"
                   : label_of("%d a second", pacing_steps_per_second(pacing)).text);
    draw_aside(ui, &room, subject_of(lab, lecture).text);
}

static void draw(Screen *screen, Ui *ui)
{
    Watch *watch = screen->state;
    const KeyLine keys = watch->cursor.is_out ? field_keys(screen, &watch->lecture) : keys_for(screen, watch);
    Rect page = ui_page(ui);
    lecture_paint(&watch->lecture);
    const Rect title = rect_cut_top(&page, min_int(ui_px(ui, 44), page.height / 10));
    draw_watch_title(ui, title, screen->app->lab, &watch->lecture, &watch->pacing);
    draw_key_line(ui, &page, &keys);
    draw_lecture(ui, page, &watch->lecture, &watch->view);
    if (watch->cursor.is_out) {
        draw_cursor(ui, &watch->view.boards[0], watch->cursor.cell);
    }
}

static const Borrowing BORROWINGS[] = {{COMMAND_NEW, COMMAND_CLAIM}};

static const ScreenKind WATCH_SCREEN = {.state_size = sizeof(Watch),
                                        .takes = COMMAND_BIT(COMMAND_HINT),
                                        .borrowings = BORROWINGS,
                                        .borrowing_count = COUNT_OF(BORROWINGS),
                                        .enter = enter,
                                        .leave = leave,
                                        .input = input,
                                        .update = update,
                                        .draw = draw,
                                        LAB_SCREEN_TRAITS};

bool watch_beside(Screen *watching, DemoKind kind)
{
    const DemoSpec spec = first_spec(watching->app->lab, kind);
    return begin_demo(watching, 1, &spec);
}

Screen *lab_watch(Screen *screen, DemoKind kind)
{
    const DemoSpec spec = first_spec(screen->app->lab, kind);
    Screen *watching = screen_push(screen->shell, &WATCH_SCREEN);
    if (watching == NULL) {
        return NULL;
    }
    Watch *watch = watching->state;
    if (!begin_demo(watching, 0, &spec)) {
        screen_pop(watching);
        return NULL;
    }
    if (demo_info(kind)->solves_maze) {
        lab_note_solution(screen->app);
    }
    pacing_suit(&watch->pacing, &watch->lecture.panes[0].stepper->demo);
    return watching;
}
