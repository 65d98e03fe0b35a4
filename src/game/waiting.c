#include "game/flow.h"

#include <string.h>

#include "system/job.h"

/* Most work is over before anyone could read about it. */
enum { UNNOTICED_MS = 200 };

/* The task of the job. */
typedef struct {
    const WaitKind *kind;
    void *task;
    Work work;
    int32_t permille;
    Failure failure;
} Errand;

typedef struct {
    const WaitKind *kind;
    Job *job;
    Time since;
    bool serves_command;
    Rect panel; /* as last drawn */
} Waiting;

static int32_t take_step(void *context)
{
    Errand *errand = context;
    errand->work = errand->kind->step(errand->task, &errand->permille, &errand->failure);
    return errand->work == WORK_GOES_ON ? errand->permille : JOB_DONE;
}

static void discard(void *context)
{
    const Errand *errand = context;
    errand->kind->discard(errand->task);
    free(errand->task);
}

static bool conclude(App *app, Errand *errand, Failure *failure)
{
    const bool done = errand->work == WORK_DONE
                          ? errand->kind->then(screens_current(&app->shell), errand->task, failure)
                          : FAIL(failure, "%s", errand->failure.message);
    discard(errand);
    return done;
}

static void leave(Screen *screen)
{
    job_cancel(&((Waiting *)screen->state)->job);
}

static void input(Screen *screen, const Input *input)
{
    const Waiting *waiting = screen->state;
    if (input_is(input, COMMAND_BACK) ||
        (input->kind == INPUT_CLICK && rect_holds(waiting->panel, input->point))) {
        screen_pop(screen);
    }
}

static void refuse(App *app, const Waiting *waiting, const Failure *failure)
{
    if (waiting->serves_command) {
        failure_set(&app->refusal, "%s%s", waiting->kind->refusal, failure->message);
        app->shell.quit = true;
    } else {
        shell_notify(&app->shell, "%s%s", waiting->kind->refusal, failure->message);
        app->shell.feedback.refused = true;
    }
}

static Time update(Screen *screen)
{
    Waiting *waiting = screen->state;
    App *app = screen->app;
    Errand errand;
    if (!job_take(&waiting->job, &errand)) {
        return JOB_POLL_MS;
    }
    screen_pop(screen);
    Failure failure;
    if (!conclude(app, &errand, &failure)) {
        refuse(app, waiting, &failure);
    } else if (waiting_is_on(app)) {
        /* Work that leads to more is one wait to the player. */
        Waiting *next = app->shell.top->state;
        next->since = waiting->since;
        next->serves_command = waiting->serves_command;
    }
    screens_settle(&app->shell); /* the player asked for what comes, so it takes keys at once */
    return 0;
}

static void draw(Screen *screen, Ui *ui)
{
    Waiting *waiting = screen->state;
    if (ui->now < waiting->since + UNNOTICED_MS) {
        return;
    }
    const Rect panel = rect_centred_in(ui_page(ui), ui_px(ui, 400), ui_px(ui, 132));
    waiting->panel = panel;
    Rect room = rect_inset(panel, ui_px(ui, 28), ui_px(ui, 16));
    draw_veil(ui, 0.6F);
    draw_panel(ui, panel);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 44)), ALIGN_CENTRE, ui_bold(ui, 18), ui->theme->text,
              waiting->kind->caption);
    draw_text(
        ui, rect_cut_bottom(&room, ui_px(ui, 28)), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->dim,
        message_of("%s cancels", ui->is_touched ? "A tap here" : screen_key_label(screen, COMMAND_BACK).text)
            .text);
    Rect bar = rect_centred_in(room, room.width, ui_px(ui, 8));
    const float radius = (float)bar.height / 2;
    draw_box(ui->canvas, bar, radius, colour_mix(ui->theme->wall, ui->theme->dim, 0.3F));
    bar.width = clamp_int(bar.width * job_progress(waiting->job) / PERMILLE, bar.height, bar.width);
    draw_box(ui->canvas, bar, radius, ui->theme->gold);
}

static const ScreenKind WAITING_SCREEN = {.state_size = sizeof(Waiting),
                                          .is_overlay = true,
                                          .mutes_below = true,
                                          .leave = leave,
                                          .input = input,
                                          .update = update,
                                          .draw = draw};

bool waiting_is_on(const App *app)
{
    return app->shell.top->kind == &WAITING_SCREEN;
}

void waiting_serve_command(App *app)
{
    if (waiting_is_on(app)) {
        ((Waiting *)app->shell.top->state)->serves_command = true;
    }
}

static bool show_waiting(App *app, Errand *errand, Failure *failure)
{
    static const JobKind ERRAND = {sizeof(Errand), take_step, discard};
    screens_settle(&app->shell); /* the screen below is drawn, so it must have been entered */
    Job *job = job_start(&ERRAND, errand);
    const Screen *screen = job != NULL ? screen_push(&app->shell, &WAITING_SCREEN) : NULL;
    if (screen == NULL) {
        job_cancel(&job);
        return FAIL_NO_MEMORY(failure);
    }
    *(Waiting *)screen->state = (Waiting){.kind = errand->kind, .job = job, .since = app->shell.now};
    return true;
}

bool wait_for(App *app, const WaitKind *kind, void *task, Failure *failure)
{
    if (waiting_is_on(app)) {
        screen_pop(app->shell.top); /* a file was dropped meanwhile */
    }
    Errand errand = {.kind = kind, .task = malloc(kind->size)};
    if (errand.task == NULL) {
        kind->discard(task);
        return FAIL_NO_MEMORY(failure);
    }
    memcpy(errand.task, task, kind->size);
    const int32_t at_once = kind->is_heavy != NULL && kind->is_heavy(task) ? 0 : WAIT_STEPS_AT_ONCE;
    for (int32_t i = 0; (i < at_once || app->waits_in_place) && errand.work == WORK_GOES_ON; i++) {
        take_step(&errand);
    }
    return errand.work == WORK_GOES_ON ? show_waiting(app, &errand, failure)
                                       : conclude(app, &errand, failure);
}
