/* Picking the source and the destination in a Descent maze that was pasted. */
#include <string.h>

#include "app/flow.h"
#include "app/screens.h"
#include "engine/descent_level.h"
#include "formats/descent_text.h"
#include "render/descent_grid.h"
#include "render/pieces.h"

typedef struct {
    Descent descent; /* its source is NO_CELL until picked */
    Cell cursor;
    BoardLayout layout;
} Picking;

static void leave(App *app)
{
    Picking *picking = app->screen_state;
    grid_free(&picking->descent.grid);
}

static void play(App *app, const Descent *descent)
{
    Board board;
    Failure failure;
    const GameSetup setup = {.mode = MODE_DESCENT, .seed = app->setup.seed, .size = descent->grid.rows};
    if (descent_to_board(&board, descent, &failure)) {
        flow_new_game_on(app, &setup, &board);
    } else {
        app_notify(app, "The maze cannot be played: %s.", failure.message);
    }
}

static void pick(App *app, Picking *picking)
{
    Descent *descent = &picking->descent;
    Failure failure;
    if (!descent_check_end(&descent->grid, "The cell", picking->cursor, &failure)) {
        app_notify(app, "%s.", failure.message);
    } else if (!cell_exists(descent->source)) {
        descent->source = picking->cursor;
        picking->cursor.row = descent->grid.rows - 1;
    } else {
        descent->destination = picking->cursor;
        play(app, descent);
    }
}

static void follow_mouse(App *app, Picking *picking, const Input *input)
{
    const Cell cell = layout_cell_at(&picking->layout, input->point);
    if (grid_contains(&picking->descent.grid, cell)) {
        picking->cursor = cell;
        if (input->kind == INPUT_CLICK) {
            pick(app, picking);
        }
    }
}

static void input(App *app, const Input *input)
{
    Picking *picking = app->screen_state;
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        follow_mouse(app, picking, input);
    } else if (input->kind == INPUT_PRESS && command_is_direction(input->command)) {
        const Cell next = cell_step(picking->cursor, (Direction)input->command);
        picking->cursor = grid_contains(&picking->descent.grid, next) ? next : picking->cursor;
    } else if (input_is(input, COMMAND_CONFIRM)) {
        pick(app, picking);
    } else if (input_is(input, COMMAND_BACK) && cell_exists(picking->descent.source)) {
        picking->cursor = picking->descent.source;
        picking->descent.source = NO_CELL;
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &DESCENT_SIZE_SCREEN);
    }
}

static void draw(App *app, Ui *ui)
{
    Picking *picking = app->screen_state;
    const bool has_source = cell_exists(picking->descent.source);
    Status status = {.title = "Descent"};
    status_set_goal(&status, ui->theme->text, "Pick a green cell as the %s.",
                    has_source ? "destination" : "source");
    status_add(&status, "X (ROW)", label_number(picking->cursor.row), ui->theme->text);
    status_add(&status, "Y (COLUMN)", label_number(picking->cursor.column), ui->theme->text);
    KeyLine keys = app_key_line(app->setup.seed);
    app_add_directions(app, &keys, "LUDR", "point");
    app_add_key(app, &keys, COMMAND_CONFIRM, "pick");
    app_add_key(app, &keys, COMMAND_BACK, "back");
    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    picking->layout =
        draw_descent_grid(ui, &picking->descent.grid, rect_inset(page, 0, board_frame_width(ui)));
    if (has_source) {
        draw_piece(ui, PIECE_START, layout_centre(&picking->layout, picking->descent.source),
                   layout_length(&picking->layout, 0.8F));
    }
    draw_cursor(ui, &picking->layout, picking->cursor);
}

static const Screen ENDS_SCREEN = {.leave = leave, .input = input, .draw = draw};

bool descent_pick_ends(App *app, Grid *grid, Failure *failure)
{
    const uint8_t *green = memchr(grid->tiles, TILE_FLOOR, (size_t)grid_area(grid));
    Picking *picking = green != NULL ? malloc(sizeof *picking) : NULL;
    if (picking == NULL) {
        grid_free(grid);
        return green == NULL ? FAIL(failure, "the maze has no green cell to start on")
                             : FAIL_NO_MEMORY(failure);
    }
    *picking =
        (Picking){{*grid, NO_CELL, NO_CELL}, .cursor = grid_cell(grid, (int32_t)(green - grid->tiles))};
    app_show_with(app, &ENDS_SCREEN, picking);
    return true;
}
