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

static const struct {
    const char *name;
    int32_t permille;
} ANSWERS[] = {
    {"Open ground", 250}, {"Old graves", DEFAULT_WALL_PERMILLE}, {"Labyrinth", THIRD_STAR_MOST_WALLS}};

static Label permille_label(int32_t permille)
{
    return label_of("%d.%02d", permille / PERMILLE, permille % PERMILLE / 10);
}

static void play_with(Screen *screen, int32_t permille)
{
    Play *play = &screen->app->play;
    Recipe recipe = game_recipe(&play->game, play->stage, play->new_board);
    recipe.wall_permille = permille;
    play->result_try = NOT_SET;
    flow_play_recipe(screen->app, &recipe);
}

/* From the pause menu, the player may go back to the old board instead of answering. */
static void enter(Screen *screen)
{
    if (!screen->app->play.asks_walls) {
        screen_pop(screen);
    }
    for (int32_t i = 0; i < COUNT_OF(ANSWERS); i++) {
        menu_add_value(&screen->menu, 0, ANSWERS[i].name, play_with, ANSWERS[i].permille);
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
    int32_t permille = 0;
    if (read_answer(screen, &permille, &failure)) {
        play_with(screen, permille);
    } else {
        prompt_refuse(&screen->prompt, &failure, screen->shell->now);
    }
}

/* What has been typed, or the default where that is no probability. */
static int32_t answer_so_far(const Screen *screen)
{
    int32_t permille = 0;
    return read_answer(screen, &permille, &(Failure){""}) ? permille : DEFAULT_WALL_PERMILLE;
}

static void offer(Screen *screen, int32_t permille)
{
    screen->shell->feedback.moved = screen->shell->feedback.moved || permille != answer_so_far(screen);
    prompt_offer(&screen->prompt, permille_label(permille).text);
}

static void nudge(Screen *screen, int32_t change)
{
    offer(screen, clamp_int((answer_so_far(screen) + change) / NUDGE_PERMILLE * NUDGE_PERMILLE, 0, PERMILLE));
}

/* The nearest named answer on that side of the present one, if there is any. */
static void offer_named(Screen *screen, int32_t side)
{
    for (int32_t i = side > 0 ? 0 : COUNT_OF(ANSWERS) - 1; i >= 0 && i < COUNT_OF(ANSWERS); i += side) {
        if ((ANSWERS[i].permille - answer_so_far(screen)) * side > 0) {
            offer(screen, ANSWERS[i].permille);
            return;
        }
    }
}

/* While a number is being typed, Left and Right move its caret, and a passing mouse leaves it alone. */
static bool is_typing(const Screen *screen)
{
    return screen->prompt.text[0] != '\0' && !screen->prompt.selected;
}

static void input(Screen *screen, const Input *input)
{
    Menu *menu = &screen->menu;
    if (input->kind == INPUT_CLICK) {
        screen_menu_input(screen, input);
    } else if (input->kind == INPUT_POINT && !is_typing(screen) && menu_input(menu, input) != MENU_IGNORED) {
        offer(screen, menu->items[menu->selected].value);
    }
    if (input->kind != INPUT_PRESS) {
        return;
    }
    screen->app->play.result_try = NOT_SET;
    if (commands_include(LEFT_AND_RIGHT, input->command) &&
        (!is_typing(screen) || screen->shell->pad.in_use)) {
        offer_named(screen, input->command == COMMAND_LEFT ? -1 : 1);
    } else if (prompt_edit(&screen->prompt, input, screen->shell->now)) {
        return;
    } else if (commands_include(UP_AND_DOWN, input->command)) {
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
    BoardLayout layout = layout_fit(&grid, rect_inset(room, 0, ui_px(ui, 6)));
    layout.rim = min_int(ui_px(ui, 5), layout.side);
    draw_ground(ui, &layout, &(Ground){PLACE_GRAVEYARD, .grid = &grid});
    draw_fill(ui->canvas, layout.view, colour_fade(ui->theme->background, 0.3F));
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

/* Its name and probability, over the stars that it can earn. */
static void draw_named_answer(Ui *ui, const MenuItem *item, bool selected)
{
    const Theme *theme = ui->theme;
    const bool earns_all = item->value >= THIRD_STAR_LEAST_WALLS && item->value <= THIRD_STAR_MOST_WALLS;
    draw_card(ui, item->rect, selected);
    Rect room = rect_centred_in(item->rect, item->rect.width - ui_px(ui, 28), ui_px(ui, 42));
    Rect line = rect_cut_top(&room, ui_px(ui, 24));
    draw_text_and_advance(ui, &line, ui_bold(ui, 17), selected ? theme->gold : theme->text, item->row.label,
                          0);
    draw_text(ui, line, ALIGN_RIGHT, ui_bold(ui, 17), selected ? theme->gold : theme->dim,
              permille_label(item->value).text);
    draw_stars(ui, rect_cut_right(&room, stars_width(room.height)), ALL_STARS - !earns_all, LONG_AGO);
    draw_text(ui, room, ALIGN_LEFT, ui_font(ui, 13), theme->dim,
              earns_all ? "up to three stars" : "two stars at most");
}

static void draw_named_answers(Screen *screen, Ui *ui, Rect *page)
{
    Menu *menu = &screen->menu;
    const bool roomy = page->height >= ui_px(ui, 450);
    const int32_t gap = ui_px(ui, roomy ? 10 : 6);
    int32_t permille = 0;
    const bool has_answer = read_answer(screen, &permille, &(Failure){""});
    rect_cut_bottom(page, gap);
    Rect row = rect_cut_bottom(page, ui_px(ui, roomy ? 64 : 52));
    for (int32_t i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        item->rect = rect_cut_left(&row, (row.width + gap) / (menu->count - i) - gap);
        rect_cut_left(&row, gap);
        draw_named_answer(ui, item, has_answer && item->value == permille);
    }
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
    screen_add_directions(screen, &keys, "LR", "choose");
    screen_add_directions(screen, &keys, "UD", "more or fewer walls");
    screen_add_key(screen, &keys, COMMAND_BACK, "pause");

    Rect page = ui_page(ui);
    draw_page_scenery(ui, PLACE_GRAVEYARD, page);
    draw_status_bar(ui, &page, &status);
    draw_key_line(ui, &page, &keys);
    const PromptView view =
        prompt_view(&screen->prompt, "Enter probability of a wall (0.0 - 1.0) >>",
                    "Like .45 or 45%. Enter alone gives .45. The third star takes .4 to .6.");
    draw_prompt(ui, rect_cut_bottom(&page, prompt_height(ui, page.width)), &view);
    draw_named_answers(screen, ui, &page);
    draw_sample(ui, page, answer_so_far(screen), game->setup.seed);
    open_iris(ui, rect_centre(canvas_area(ui->canvas)), screen->shown_at);
}

const ScreenKind WALLS_SCREEN = {.prompt = PROMPT_NUMBER,
                                 .types = true,
                                 .spares_typing = true,
                                 .harmless = COMMAND_BIT(COMMAND_NONE) | COMMAND_BIT(COMMAND_BACK),
                                 .enter = enter,
                                 .input = input,
                                 .draw = draw,
                                 LEVEL_SCREEN_TRAITS};
