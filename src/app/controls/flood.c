/* Level 2's prompt. The text is the only record of the aim: the arrows rewrite it. */
#include "engine/flood.h"

#include <stdio.h>

#include "app/controls.h"
#include "formats/coordinate.h"

static bool read_target(const App *app, Cell *cell, Failure *failure)
{
    const Game *game = &app->play.game;
    if (!coordinate_read(app->prompt.text, &game_board(game)->grid, cell, failure)) {
        return false;
    }
    char name[COORDINATE_CAPACITY];
    coordinate_write(*cell, name);
    return !flood_is_painted(game_board(game), &game->state, *cell) ||
           FAIL(failure, "%s is already painted", name);
}

static void aim_at(App *app, Cell cell)
{
    char text[COORDINATE_CAPACITY];
    coordinate_write(cell, text);
    prompt_offer(&app->prompt, text);
}

/* With nothing typed, the aim sets out from the last fill, or at first from the player. */
static void move_aim(App *app, Direction direction, int32_t cells)
{
    const Scene *scene = &app->play.scene;
    const Cell last = scene->last[EVENT_PAINTED].cell;
    Cell cell = {scene->aim.row >= 0 ? scene->aim.row : last.row,
                 scene->aim.column >= 0 ? scene->aim.column : last.column};
    for (int32_t i = 0; i < cells && grid_contains(&scene->board->grid, cell_step(cell, direction)); i++) {
        cell = cell_step(cell, direction);
    }
    aim_at(app, cell);
}

static void fill(App *app)
{
    Cell cell;
    Failure failure;
    if (!read_target(app, &cell, &failure)) {
        prompt_refuse(&app->prompt, &failure, app->now);
        return;
    }
    /* Played at once, so that the next coordinate is judged against the new paint however fast it comes. */
    play_now(&app->play, action_fill(cell), app->now);
    prompt_open(&app->prompt, PROMPT_LETTERS);
}

/* Pointing aims, unless that would wipe out something half typed. A click fills. */
static bool follow_mouse(App *app, const Input *input)
{
    const Cell cell = layout_cell_at(&app->play.layout, input->point);
    const bool half_typed = app->prompt.text[0] != '\0' && !app->prompt.selected;
    if (!grid_contains(&game_board(&app->play.game)->grid, cell) ||
        (input->kind == INPUT_POINT && half_typed)) {
        return false;
    }
    aim_at(app, cell);
    if (input->kind == INPUT_CLICK) {
        fill(app);
    }
    return true;
}

static bool follow_key(App *app, const Input *input)
{
    enum { LEAP = 5 };
    if (command_is_direction(input->command)) {
        move_aim(app, (Direction)input->command, input->shift ? LEAP : 1);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        fill(app);
    } else {
        return prompt_edit(&app->prompt, input, app->now);
    }
    return true;
}

static bool input(App *app, const Input *input)
{
    const bool points = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    const bool taken =
        points ? follow_mouse(app, input) : input->kind == INPUT_PRESS && follow_key(app, input);
    Failure failure;
    read_target(app, &app->play.scene.aim, &failure);
    return taken;
}

static void take_hint(App *app)
{
    Scene *scene = &app->play.scene;
    scene->aim = scene->hint.first.cell;
    aim_at(app, scene->aim);
}

static void add_keys(const App *app, KeyLine *keys)
{
    key_line_add(keys, app->pad.in_use ? "" : "A-Z", "type");
    app_add_directions(app, keys, "LUDR", "aim");
    app_add_key(app, keys, COMMAND_CONFIRM, "fill");
}

static void describe_aim(const App *app, Failure *note)
{
    const Board *board = game_board(&app->play.game);
    Cell cell;
    if (read_target(app, &cell, note)) {
        char name[COORDINATE_CAPACITY];
        coordinate_write(cell, name);
        const int32_t size = board->regions.sizes[regions_at(&board->regions, cell)];
        failure_set(note, "row %c, column %s: fills %d cell%s", name[0], name + 1, size,
                    size == 1 ? "" : "s");
    } else if (cell.row >= 0 && coordinate_is_unfinished(app->prompt.text, &board->grid)) {
        failure_set(note, "row %c: now the column", 'A' + cell.row);
    }
}

static void draw_flood_prompt(App *app, Ui *ui, Rect *page)
{
    char question[96];
    snprintf(question, sizeof question, "MOVES: %d. Enter coordinates for flood fill (Ex: AC or ACC)>",
             app->play.game.state.moves);
    Failure note;
    describe_aim(app, &note);
    const PromptView view = prompt_view(&app->prompt, question, note.message);
    draw_prompt(ui, rect_cut_bottom(page, prompt_height(ui, page->width)), &view);
}

const Controls FLOOD_CONTROLS = {.types = true,
                                 .input = input,
                                 .take_hint = take_hint,
                                 .add_keys = add_keys,
                                 .draw_prompt = draw_flood_prompt};
