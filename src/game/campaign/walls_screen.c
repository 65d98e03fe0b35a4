#include "game/campaign.h"

#include <stdio.h>
#include <string.h>

#include "base/flags.h"
#include "engine/mode.h"
#include "game/flow.h"
#include "game/screens.h"
#include "maze/carve.h"
#include "render/pieces.h"
#include "ui/page.h"

enum { SAMPLE_ROWS = 25, SAMPLE_COLUMNS = 50, NUDGE_PERMILLE = 50 };

/* From the pause menu, the player may go back to the old board instead of answering. */
static void enter(Screen *screen)
{
    if (!screen->app->play.asks_walls) {
        screen_pop(screen);
    }
}

static bool read_answer(const Screen *screen, int32_t *permille, Failure *failure)
{
    *permille = DEFAULT_WALL_PERMILLE;
    return text_is_blank(screen->prompt.text) || number_read_permille(screen->prompt.text, permille, failure);
}

static void answer(Screen *screen)
{
    Failure failure;
    Recipe recipe =
        game_recipe(&screen->app->play.game, screen->app->play.stage, screen->app->play.new_board);
    if (read_answer(screen, &recipe.wall_permille, &failure)) {
        flow_play_recipe(screen->app, &recipe);
    } else {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
    }
}

static void nudge(Screen *screen, int32_t change)
{
    Failure failure;
    int32_t permille = 0;
    read_answer(screen, &permille, &failure);
    permille = clamp_int((permille + change) / NUDGE_PERMILLE * NUDGE_PERMILLE, 0, PERMILLE);
    char text[32];
    snprintf(text, sizeof text, "%d.%02d", permille / PERMILLE, permille % PERMILLE / 10);
    prompt_offer(&screen->prompt, text);
}

static void input(Screen *screen, const Input *input)
{
    if (input->kind != INPUT_PRESS) {
        return;
    }
    screen->app->play.result_try = NOT_SET;
    if (prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    }
    if (input->command == COMMAND_UP || input->command == COMMAND_DOWN) {
        nudge(screen, input->command == COMMAND_UP ? NUDGE_PERMILLE : -NUDGE_PERMILLE);
    } else if (input_is(input, COMMAND_CONFIRM)) {
        answer(screen);
    } else if (input_is(input, COMMAND_BACK)) {
        screen_push(screen->shell, &PAUSE_SCREEN);
    }
}

static void draw_way(Ui *ui, const BoardLayout *layout, const Grid *grid, Cell start, Cell goal)
{
    Distances distances;
    CellList way = {0};
    if (distances_measure(&distances, grid, &start, 1)) {
        distances_walk(&distances, goal, &way);
        draw_cell_path(ui, layout, way.cells, way.count, ui->theme->text);
        cell_list_free(&way);
        distances_free(&distances);
    }
}

static void draw_sample(Ui *ui, Rect room, int32_t permille, uint64_t seed)
{
    const Cell start = {0, 0};
    const Cell exit = {SAMPLE_ROWS - 1, SAMPLE_COLUMNS - 1};
    const Cell map = {SAMPLE_ROWS / 4, SAMPLE_COLUMNS * 2 / 3};
    uint8_t tiles[2][SAMPLE_ROWS * SAMPLE_COLUMNS];
    Grid raw = {SAMPLE_ROWS, SAMPLE_COLUMNS, tiles[0]};
    Grid grid = {SAMPLE_ROWS, SAMPLE_COLUMNS, tiles[1]};
    Random random = {seed};
    grid_scatter_walls(&raw, permille, &random);
    memcpy(grid.tiles, raw.tiles, sizeof tiles[0]);
    const int32_t dug = breach_walls(&grid, start, exit, map, &random);
    char caption[96];
    snprintf(caption, sizeof caption,
             "A sample with %g%% walls, %d dug out for a way. Your field will differ.",
             100.0 * permille / PERMILLE, dug);
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 24)), ALIGN_CENTRE, ui_font(ui, 14), ui->theme->text,
              caption);
    rect_cut_bottom(&room, ui_px(ui, 6));
    const BoardLayout layout = layout_fit(&grid, rect_inset(room, 0, ui_px(ui, 6)));
    draw_maze(ui, &layout, &grid);
    draw_fill(ui->canvas, layout.view, colour_fade(ui->theme->background, 0.45F));
    FOR_CELLS_IN_VIEW (cell, &layout) {
        if (grid_tile(&raw, cell) != grid_tile(&grid, cell)) {
            const Rect rect = layout_rect(&layout, cell);
            draw_fill(ui->canvas, rect, colour_fade(ui->theme->gold, 0.25F));
            draw_box_outline(ui->canvas, rect, 0, ui->scale, ui->theme->gold);
        }
    }
    draw_way(ui, &layout, &grid, start, exit);
    draw_piece(ui, PIECE_MAP, layout_centre(&layout, map), (float)layout.side);
    draw_piece(ui, PIECE_EXIT, layout_centre(&layout, exit), (float)layout.side);
    draw_piece(ui, PIECE_PLAYER, layout_centre(&layout, start), (float)layout.side);
}

static void draw(Screen *screen, Ui *ui)
{
    const Game *game = &screen->app->play.game;
    Status status = play_status(&screen->app->play, screen->app->play.stage);
    status_set_goal(&status, ui->theme->dim,
                    "First choose how thick the walls stand. There is always a way through.");
    const int32_t zombies = game_recipe(game, screen->app->play.stage, false).zombie_count;
    status_add(&status, game_zombies_capped(game) ? "ZOMBIES (CAP)" : "ZOMBIES", label_number(zombies),
               ui->theme->zombie);
    KeyLine keys = seed_key_line(game->setup.seed);
    screen_add_key(screen, &keys, COMMAND_CONFIRM, "start");
    screen_add_directions(screen, &keys, "UD", "more or fewer walls");
    screen_add_key(screen, &keys, COMMAND_BACK, "pause");

    Rect page = ui_page(ui);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    Failure failure;
    int32_t permille = 0;
    read_answer(screen, &permille, &failure);
    const PromptView view =
        prompt_view(&screen->prompt, "Enter probability of a wall (0.0 - 1.0) >>",
                    "Like .45 or 45%. Enter alone gives .45. The third star takes .4 to .6.");
    draw_prompt(ui, rect_cut_bottom(&page, prompt_height(ui, page.width)), &view);
    draw_sample(ui, page, permille, game->setup.seed);
    open_iris(ui, rect_centre(canvas_area(ui->canvas)), screen->shown_at);
}

const ScreenKind WALLS_SCREEN = {.prompt = PROMPT_NUMBER,
                                 .types = true,
                                 .harmless = COMMAND_BIT(COMMAND_NONE) | COMMAND_BIT(COMMAND_BACK),
                                 .enter = enter,
                                 .input = input,
                                 .draw = draw,
                                 LEVEL_SCREEN_TRAITS};
