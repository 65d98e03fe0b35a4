/* Level 3's question, over a sample of the field that the answer so far would give. */
#include <stdio.h>

#include "app/flow.h"
#include "app/screens.h"
#include "engine/field.h"
#include "formats/number.h"

enum { SAMPLE_ROWS = 25, SAMPLE_COLUMNS = 50, NUDGE_PERMILLE = 50 };

static void enter(App *app)
{
    app->typing = true;
}

static bool read_answer(const App *app, int32_t *permille, Failure *failure)
{
    *permille = DEFAULT_WALL_PERMILLE;
    return text_is_blank(app->prompt.text) || number_read_permille(app->prompt.text, permille, failure);
}

static void answer(App *app)
{
    Failure failure;
    Recipe recipe = game_recipe(&app->play.game, app->stage, app->new_board);
    if (read_answer(app, &recipe.wall_permille, &failure)) {
        flow_play_recipe(app, &recipe);
    } else {
        prompt_refuse(&app->prompt, &failure, app->now);
    }
}

static void nudge(App *app, int32_t change)
{
    Failure failure;
    int32_t permille = 0;
    read_answer(app, &permille, &failure);
    permille = clamp_int((permille + change) / NUDGE_PERMILLE * NUDGE_PERMILLE, 0, PERMILLE);
    char text[32];
    snprintf(text, sizeof text, "%d.%02d", permille / PERMILLE, permille % PERMILLE / 10);
    prompt_offer(&app->prompt, text);
}

static void input(App *app, const Input *input)
{
    if (input->kind != INPUT_PRESS) {
        return;
    }
    app->play.result_try = NOT_SET;
    if (prompt_edit(&app->prompt, input, app->now)) {
        return;
    }
    if (input->command == COMMAND_UP || input->command == COMMAND_DOWN) {
        nudge(app, input->command == COMMAND_UP ? NUDGE_PERMILLE : -NUDGE_PERMILLE);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        answer(app);
    } else if (input_is(input, COMMAND_BACK)) {
        app_show(app, &PAUSE_SCREEN);
    }
}

static void draw_sample(Ui *ui, Rect room, int32_t permille, uint64_t seed)
{
    uint8_t tiles[SAMPLE_ROWS * SAMPLE_COLUMNS];
    Grid grid = {SAMPLE_ROWS, SAMPLE_COLUMNS, tiles};
    grid_scatter_walls(&grid, permille, &(Random){seed});
    char caption[64];
    snprintf(caption, sizeof caption, "A sample with %g%% walls. Your field will differ.",
             100.0 * permille / PERMILLE);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 24)), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->text,
              caption);
    rect_cut_bottom(&room, ui_px(ui, 6));
    const BoardLayout layout = layout_fit(&grid, rect_inset(room, 0, ui_px(ui, 6)));
    draw_maze(ui, &layout, &grid);
    draw_fill(ui->canvas, layout.view, colour_fade(ui->theme->background, 0.45F));
}

static void draw(App *app, Ui *ui)
{
    const Game *game = &app->play.game;
    Status status = play_status(&app->play, app->stage);
    status_set_goal(&status, ui->theme->dim,
                    "First choose how thick the walls stand. There is always a way through.");
    const int32_t zombies = game_recipe(game, app->stage, false).zombie_count;
    status_add(&status, game_zombies_capped(game) ? "ZOMBIES (CAP)" : "ZOMBIES", label_number(zombies),
               ui->theme->zombie);
    KeyLine keys = app_key_line(game->setup.seed);
    app_add_key(app, &keys, COMMAND_CONFIRM, "start");
    app_add_directions(app, &keys, "UD", "more or fewer walls");
    app_add_key(app, &keys, COMMAND_BACK, "pause");

    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    Failure failure;
    int32_t permille = 0;
    read_answer(app, &permille, &failure);
    const PromptView view = prompt_view(&app->prompt, "Enter probability of a wall (0.0 - 1.0) >>",
                                        "Like .45 or 45%. Enter alone gives .45.");
    draw_prompt(ui, rect_cut_bottom(&page, prompt_height(ui, page.width)), &view);
    draw_sample(ui, page, permille, game->setup.seed);
    fade_in(ui, app->shown_at);
}

const Screen WALLS_SCREEN = {.enter = enter, .input = input, .draw = draw, .in_level = true};
