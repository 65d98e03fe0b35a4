/* The quiz steps the lecture of the screen below, and shows its first board without the structure. */
#include "lab/screens/files.h"
#include "lab/screens/screens.h"
#include "lab/views/views.h"

typedef struct {
    int32_t asked;
    int32_t right;
    NextCell next;  /* it has no square once the quiz is over */
    bool is_missed; /* the reason is on show, and the search has not moved on yet */
    Message reply;
    Cell cursor;
    Cell in_view; /* the mouse moves the cursor, but does not scroll the board */
    BoardLayout board;
} Quiz;

static Pane *pane_of(const Screen *screen)
{
    return &watch_lecture(screen->below)->panes[0];
}

/* Goes on until the search has taken one more cell, and asks for the one after it. */
static void move_on(Screen *screen, Quiz *quiz)
{
    Lecture *lecture = watch_lecture(screen->below);
    const Demo *demo = &pane_of(screen)->stepper->demo;
    for (const int64_t taken = demo->taken; demo->taken == taken && !demo->finished;) {
        lecture_aim(lecture, demo->steps + 1);
        lecture_run(lecture, 1);
    }
    quiz->is_missed = false;
    quiz->next = quiz->asked < QUIZ_QUESTIONS ? demo_next(demo) : (NextCell){.square = NO_CELL};
}

static void begin(Screen *screen)
{
    Quiz *quiz = screen->state;
    Lecture *lecture = watch_lecture(screen->below);
    const Demo *demo = &pane_of(screen)->stepper->demo;
    *quiz = (Quiz){.next = demo_next(demo)};
    if (demo->steps == 0 || !cell_exists(quiz->next.square)) {
        lecture_aim(lecture, 0);
        move_on(screen, quiz);
    }
    lecture_paint(lecture);
    const Cell last = pane_of(screen)->picture.focus;
    quiz->cursor = quiz->in_view = cell_exists(last) ? last : demo->spec.maze->start;
}

static void enter(Screen *screen)
{
    if (screen->times_entered <= 1) {
        begin(screen);
    }
}

static void pick(Screen *screen, Quiz *quiz)
{
    const Searching search = demo_searching(&pane_of(screen)->stepper->demo);
    quiz->asked++;
    quiz->in_view = quiz->next.square;
    quiz->is_missed = !cell_equal(quiz->cursor, quiz->next.square);
    screen->shell->feedback = (Feedback){.chose = !quiz->is_missed, .refused = quiz->is_missed};
    if (quiz->is_missed) {
        quiz->reply =
            message_of("No: %s %s", quiz_why_not(&search, maze_place_of(search.maze, quiz->cursor)).text,
                       quiz->next.why.text);
    } else {
        quiz->right++;
        quiz->reply = message_of("Right: %s.", place_name(search.maze, quiz->cursor).text);
        move_on(screen, quiz);
    }
}

/* False unless the square is a place, which in line art is a room. */
static bool put_cursor(Quiz *quiz, const Maze *maze, Cell square)
{
    const bool is_place = grid_contains(&maze->grid, square) &&
                          cell_equal(maze_square_of(maze, maze_place_of(maze, square)), square);
    quiz->cursor = is_place ? square : quiz->cursor;
    return is_place;
}

static void input(Screen *screen, const Input *input)
{
    Quiz *quiz = screen->state;
    const Maze *maze = pane_of(screen)->stepper->demo.spec.maze;
    const bool confirms = input_is(input, COMMAND_CONFIRM) || input_is(input, COMMAND_WAIT);
    const bool is_mouse = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    } else if (!cell_exists(quiz->next.square)) {
        if (confirms) {
            begin(screen);
        }
    } else if (quiz->is_missed) {
        if (confirms || input->kind == INPUT_CLICK) {
            quiz->cursor = quiz->next.square;
            quiz->reply = (Message){""};
            move_on(screen, quiz);
        }
    } else if (input->kind == INPUT_PRESS && command_is_direction(input->command)) {
        const Cell place = cell_step(maze_place_of(maze, quiz->cursor), (Direction)input->command);
        put_cursor(quiz, maze, maze_square_of(maze, place));
        quiz->in_view = quiz->cursor;
    } else if (confirms || (is_mouse && quiz->board.side > 0 && rect_holds(quiz->board.view, input->point) &&
                            put_cursor(quiz, maze, layout_cell_at(&quiz->board, input->point)) &&
                            input->kind == INPUT_CLICK)) {
        pick(screen, quiz);
    }
}

/* Lengths do not tell which cell of a queue has waited longest, but the order of those taken does. */
static int32_t *number_in_order(const Bfs *bfs)
{
    int32_t *numbers = array_new(grid_area(bfs->grid), sizeof *numbers);
    for (int32_t i = 0; numbers != NULL && i < bfs->head; i++) {
        numbers[bfs->queue[i]] = i + 1;
    }
    return numbers;
}

static void draw_board(Ui *ui, Rect room, Quiz *quiz, const Pane *pane, const Searching *search)
{
    const Rect strip = rect_cut_bottom(&room, structure_height(ui));
    rect_cut_bottom(&room, ui_px(ui, 6));
    Picture picture = pane->picture;
    int32_t *order = search->bfs != NULL ? number_in_order(search->bfs) : NULL;
    picture.numbers = order != NULL ? order : picture.numbers;
    quiz->board = draw_picture_close(ui, &picture, room, quiz->in_view,
                                     quiz->is_missed ? quiz->next.square : quiz->cursor);
    free(order);
    if (quiz->is_missed || !cell_exists(quiz->next.square)) {
        draw_structure(ui, strip, &pane->commentary.structure);
        return;
    }
    Message about = message_of("Pick %s", place_name(search->maze, quiz->cursor).text);
    if (search->best != NULL && footprint_at(&search->best->trail, quiz->cursor)->length > 0) {
        const Candidate place = best_first_at(search->best, quiz->cursor);
        about = message_of("%s, where g = %d and h = %d", about.text, place.g, place.h);
    }
    draw_text(ui, strip, ALIGN_CENTRE, ui_font(ui, 18), ui->theme->text, about.text);
}

static Message rule_of(const Searching *search)
{
    return message_of("%s%s", quiz_rule(search).text,
                      search->bfs != NULL   ? " The numbers are the order so far."
                      : search->dfs != NULL ? " A number is the length of the way to its cell."
                                            : "");
}

static void draw(Screen *screen, Ui *ui)
{
    Quiz *quiz = screen->state;
    const Pane *pane = pane_of(screen);
    const Searching search = demo_searching(&pane->stepper->demo);
    const bool is_over = !cell_exists(quiz->next.square);
    KeyLine keys = {0};
    if (!is_over && !quiz->is_missed) {
        screen_add_directions(screen, &keys, "LUDR", "move");
    }
    screen_add_key(screen, &keys, COMMAND_CONFIRM, is_over ? "again" : quiz->is_missed ? "go on" : "pick");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    lecture_paint(watch_lecture(screen->below));
    LabPage page = lab_draw_page(screen, ui, "Which cell is next?", &keys, NULL);
    if (pane->painted >= 0) {
        draw_board(ui, page.board, quiz, pane, &search);
    }
    const int32_t total = is_over ? quiz->asked : QUIZ_QUESTIONS;
    lab_draw_gauge(ui, &page.panel, is_over ? "Score" : "Question",
                   label_of("%d of %d", is_over ? quiz->right : quiz->asked + !quiz->is_missed, total).text,
                   ui->theme->gold);
    for (int32_t i = 1; i >= 0 && page.panel.height > ui_px(ui, 300); i--) {
        lab_draw_legend(ui, &page.panel, pane_info(pane)->legend[i].ink, pane_info(pane)->legend[i].meaning);
    }
    draw_paragraph(ui, rect_cut_top(&page.panel, page.panel.height * 11 / 20), ALIGN_LEFT, ui_font(ui, 17),
                   ui->theme->text, rule_of(&search).text);
    draw_paragraph(ui, page.panel, ALIGN_LEFT, ui_font(ui, 17), ui->theme->gold,
                   message_of("%s%s", quiz->reply.text,
                              is_over && total < QUIZ_QUESTIONS ? " The search takes no more cells." : "")
                       .text);
}

const ScreenKind LAB_QUIZ_SCREEN = {
    .state_size = sizeof(Quiz), .enter = enter, .input = input, .draw = draw, LAB_SCREEN_TRAITS};
