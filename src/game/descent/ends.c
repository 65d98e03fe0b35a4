#include "game/descent.h"

#include <string.h>

#include "engine/levels/descent/descent.h"
#include "game/flow.h"
#include "game/scene.h"
#include "render/ground.h"
#include "render/pieces.h"
#include "toolkit/write.h"
#include "ui/page.h"

typedef struct {
    Descent descent; /* its source is NO_CELL until picked */
    Cell cursor;
    BoardLayout layout;
} Picking;

static void leave(Screen *screen)
{
    Picking *picking = screen->state;
    grid_free(&picking->descent.grid);
}

static void play(Screen *screen, const Descent *descent)
{
    Board board;
    Failure failure;
    const GameSetup setup = {
        .mode = MODE_DESCENT, .seed = screen->app->next.setup.seed, .size = descent->grid.rows};
    if (descent_to_board(&board, descent, &failure)) {
        flow_new_game_on(screen->app, &setup, &board);
    } else {
        shell_notify(screen->shell, "The maze cannot be played: %s.", failure.message);
    }
}

static void pick(Screen *screen, Picking *picking)
{
    Descent *descent = &picking->descent;
    Failure failure;
    if (!descent_check_end(&descent->grid, "The cell", picking->cursor, &failure)) {
        shell_notify(screen->shell, "%s.", failure.message);
    } else if (!cell_exists(descent->source)) {
        descent->source = picking->cursor;
        picking->cursor.row = descent->grid.rows - 1;
    } else {
        descent->destination = picking->cursor;
        play(screen, descent);
    }
}

static void follow_mouse(Screen *screen, Picking *picking, const Input *input)
{
    const Cell cell = layout_cell_at(&picking->layout, input->point);
    if (grid_contains(&picking->descent.grid, cell)) {
        picking->cursor = cell;
        if (input->kind == INPUT_CLICK) {
            pick(screen, picking);
        }
    }
}

static void input(Screen *screen, const Input *input)
{
    Picking *picking = screen->state;
    if (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) {
        follow_mouse(screen, picking, input);
    } else if (input->kind == INPUT_PRESS && command_is_direction(input->command)) {
        const Cell next = cell_step(picking->cursor, (Direction)input->command);
        picking->cursor = grid_contains(&picking->descent.grid, next) ? next : picking->cursor;
    } else if (input_is(input, COMMAND_CONFIRM)) {
        pick(screen, picking);
    } else if (input_is(input, COMMAND_BACK) && cell_exists(picking->descent.source)) {
        picking->cursor = picking->descent.source;
        picking->descent.source = NO_CELL;
    } else if (input_is(input, COMMAND_BACK)) {
        screen_pop(screen);
    }
}

static void draw(Screen *screen, Ui *ui)
{
    Picking *picking = screen->state;
    const bool has_source = cell_exists(picking->descent.source);
    Status status = {.title = "Descent"};
    status_set_goal(&status, ui->theme->text, "Pick a green cell as the %s.",
                    has_source ? "destination" : "source");
    status_add(&status, "X (ROW)", label_number(picking->cursor.row), ui->theme->text);
    status_add(&status, "Y (COLUMN)", label_number(picking->cursor.column), ui->theme->text);
    KeyLine keys = seed_key_line(screen->app->next.setup.seed);
    screen_add_directions(screen, &keys, "LUDR", "point");
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "pick");
    screen_add_key(screen, &keys, COMMAND_BACK, "back");
    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    picking->layout =
        draw_descent_grid(ui, &picking->descent.grid, rect_inset(page, 0, board_frame_width(ui)));
    draw_place(ui, PLACE_CLIFF, FIRST_NIGHT, page, layout_outline(&picking->layout));
    if (has_source) {
        draw_piece(ui, PIECE_START, layout_centre(&picking->layout, picking->descent.source),
                   layout_length(&picking->layout, 0.7F));
    }
    draw_cursor(ui, &picking->layout, picking->cursor);
}

static const ScreenKind ENDS_SCREEN = {
    .state_size = sizeof(Picking), .leave = leave, .input = input, .draw = draw};

bool descent_pick_ends(Shell *shell, Grid *grid, Failure *failure)
{
    const uint8_t *green = memchr(grid->tiles, TILE_FLOOR, (size_t)grid_area(grid));
    const Screen *screen = green != NULL ? screen_push(shell, &ENDS_SCREEN) : NULL;
    if (screen == NULL) {
        grid_free(grid);
        return green == NULL ? FAIL(failure, "the maze has no green cell to start on")
                             : FAIL_NO_MEMORY(failure);
    }
    Picking *picking = screen->state;
    *picking =
        (Picking){{*grid, NO_CELL, NO_CELL}, .cursor = grid_cell(grid, (int32_t)(green - grid->tiles))};
    return true;
}
