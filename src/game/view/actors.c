#include "game/view/view.h"

#include <math.h>

#include "game/view/hunt.h"

enum { ZOMBIE_GLIDE_MS = 130, BUMP_MS = 140, BUMP_FLASH_MS = 240, WAIT_MS = 250, NEAR_MISS_MS = 350 };

static Point middle_of(Cell cell)
{
    return (Point){(float)cell.column + 0.5F, (float)cell.row + 0.5F};
}

void draw_board_ground(Ui *ui, const BoardLayout *layout, const Board *board, Place place)
{
    static const Terrain TERRAINS[LEVEL_COUNT] = {
        [LEVEL_FLOOD] = TERRAIN_FLOOD, [LEVEL_DESCENT] = TERRAIN_LEDGES};
    draw_ground(ui, layout, &(Ground){place, &board->grid, .terrain = TERRAINS[board->level]});
}

/* The player, the coins and the exit overflow a small cell, to be found at once. */
static float bold_side(const Ui *ui, const BoardLayout *layout)
{
    const float side = (float)layout->side;
    return fmaxf(side, 0.6F * side + 9 * ui->scale);
}

Point player_position(Ui *ui, const Scene *scene)
{
    const Sight *step = &scene->last[EVENT_STEPPED];
    const Sight *bump = &scene->last[EVENT_BUMPED];
    Point position = point_between(middle_of(step->from), middle_of(scene->state->player),
                                   ui_progress(ui, step->at, scene->step_ms));
    const float recoil = ui_progress(ui, bump->at, BUMP_MS);
    const float lean = 0.8F * recoil * (1 - recoil);
    position.x += lean * (float)(bump->cell.column - bump->from.column);
    position.y += lean * (float)(bump->cell.row - bump->from.row);
    return position;
}

void draw_trail(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const float radius = fmaxf(layout_length(layout, 0.13F), 1.2F);
    const Theme *theme = ui->theme;
    FOR_CELLS_IN_VIEW (cell, layout) {
        if (scene->visited != NULL && scene->visited[grid_index(&scene->board->grid, cell)] != 0) {
            draw_disc(ui->canvas, layout_centre(layout, cell), radius,
                      colour_mix(theme->floor, theme->player, 0.25F));
        }
    }
    for (int32_t age = min_int(scene->steps, TRAIL_LENGTH); age > 0; age--) {
        const Colour colour =
            colour_mix(theme->floor, theme->player, 0.85F - 0.6F * (float)age / TRAIL_LENGTH);
        draw_disc(ui->canvas, layout_centre(layout, scene->trail[(scene->steps - age) % TRAIL_LENGTH]),
                  radius, colour);
    }
}

void draw_barred_exit(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    draw_gate(ui, (Pose){layout_centre(layout, scene->board->exit), bold_side(ui, layout), 0},
              scene->board->coin_count, coin_set_size(scene->state->coins), 0);
}

void draw_exit(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Point centre = layout_centre(layout, scene->board->exit);
    draw_piece(ui, PIECE_EXIT, centre, bold_side(ui, layout));
    draw_beacon(ui, centre, (float)layout->side, ui->theme->exit, scene_time_of(scene, EVENT_EXIT_SHOWN));
}

static void draw_coins(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Board *board = scene->board;
    for (int32_t i = 0; i < board->coin_count; i++) {
        if (!coin_set_has(scene->state->coins, i)) {
            draw_piece(ui, PIECE_COIN, layout_centre(layout, board->coins[i]), bold_side(ui, layout));
        }
    }
}

static Point heading_of(const Zombie *zombie)
{
    return (Point){(float)(zombie->next.column - zombie->cell.column),
                   (float)(zombie->next.row - zombie->cell.row)};
}

/* In turn-based play, whether the coming turn ends before the next beat. */
static bool zombies_rest(const Scene *scene)
{
    const State *state = scene->state;
    const int32_t beat = board_beat_ticks(scene->board);
    const bool counts_turns = board_is_clockless(scene->board);
    return (scene->in_turns || counts_turns) && state->outcome == OUTCOME_PLAYING &&
           state->tick % beat + (counts_turns ? 1 : TURN_TICKS) < beat;
}

static void draw_arrows(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    for (int32_t i = 0; i < scene->board->zombie_count; i++) {
        const Zombie *zombie = &scene->state->zombies[i];
        if (!cell_equal(zombie->next, zombie->cell)) {
            (zombies_rest(scene) ? draw_resting_arrow : draw_zombie_arrow)(
                ui, layout_centre(layout, zombie->next), heading_of(zombie), (float)layout->side);
        }
    }
}

/* An arrow under the player or under another zombie would be hidden when it matters most, so it is drawn
 * again on the rim of that cell. */
static void draw_hidden_arrows(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const State *state = scene->state;
    for (int32_t i = 0; i < scene->board->zombie_count; i++) {
        const Zombie *zombie = &state->zombies[i];
        const bool at_player = cell_equal(zombie->next, state->player);
        if (!cell_equal(zombie->next, zombie->cell) &&
            (at_player || level_zombie_at(scene->board, state, zombie->next) >= 0)) {
            const Point rim = point_between(layout_centre(layout, zombie->cell),
                                            layout_centre(layout, zombie->next), 0.55F);
            draw_arrowhead(ui->canvas, rim, heading_of(zombie), layout_length(layout, 0.34F),
                           ui->theme->background);
            draw_arrowhead(ui->canvas, rim, heading_of(zombie), layout_length(layout, 0.24F),
                           ui->theme->text);
        }
        if (at_player && !zombies_rest(scene)) {
            draw_ring(ui->canvas, layout_centre(layout, state->player), layout_length(layout, 0.8F),
                      2 * ui->scale, ui->theme->exit);
        }
    }
}

static void draw_zombies(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    if (scene->board->zombie_count == 0) {
        return;
    }
    const Image image = wanderer_image(ui, layout->side, zombies_rest(scene) ? HOLLOW : 0);
    const float half = (float)image.width / 2;
    for (int32_t i = 0; i < scene->board->zombie_count; i++) {
        const Zombie *zombie = &scene->state->zombies[i];
        const float glide = ease_out(ui_progress(ui, scene->beat_at, ZOMBIE_GLIDE_MS));
        const Point centre =
            point_between(layout_centre(layout, zombie->from), layout_centre(layout, zombie->cell), glide);
        draw_image(ui->canvas, &image, round_to_pixel(centre.x - half), round_to_pixel(centre.y - half));
    }
}

/* The zombie that did it stays ringed, with the step that it came by. */
static void draw_catch(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Point centre = layout_centre(layout, scene->state->player);
    const Zombie *zombie =
        &scene->state->zombies[level_zombie_at(scene->board, scene->state, scene->state->player)];
    draw_line(ui->canvas, layout_centre(layout, zombie->from), centre, layout_length(layout, 0.25F),
              ui->theme->exit);
    draw_glow(ui->canvas, centre, fminf(layout_length(layout, 3.5F), 110 * ui->scale), ui->theme->exit);
    draw_ring(ui->canvas, centre, layout_length(layout, 1.2F), 3 * ui->scale, ui->theme->text);
    draw_hunter(ui, (Pose){centre, layout_length(layout, 1.4F), 0}, HUNTER_ZOMBIE, MOOD_GLOATING, centre);
}

static void draw_ripple(Ui *ui, const BoardLayout *layout, const Sight *moment, Time duration, Colour colour)
{
    const float progress = ui_progress(ui, moment->at, duration);
    draw_ring(ui->canvas, layout_centre(layout, moment->cell), layout_length(layout, 0.6F + 0.7F * progress),
              2 * ui->scale, colour_fade(colour, 1 - progress));
}

/* The side of the cell that stopped a step lights up. */
static void draw_bump(Ui *ui, const BoardLayout *layout, const Sight *bump)
{
    const float progress = ui_progress(ui, bump->at, BUMP_FLASH_MS);
    for (Direction edge = 0; edge < DIRECTION_COUNT; edge++) {
        if (cell_equal(cell_step(bump->from, edge), bump->cell)) {
            draw_cell_edge(ui, layout, bump->from, edge, max_int(layout->side / 7, 2),
                           colour_fade(ui->theme->text, 1 - progress));
        }
    }
}

static void draw_answers(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    const Theme *theme = ui->theme;
    const struct {
        EventKind kind;
        float cells;
        Colour colour;
    } bursts[] = {{EVENT_COIN_TAKEN, 2.5F, theme->gold},
                  {EVENT_MAP_TAKEN, 4, theme->gold},
                  {EVENT_CAUGHT, 4, theme->exit},
                  {EVENT_HUNTER_WOKE, 1.6F, theme->text},
                  {EVENT_LOST, 2, theme->dim}};
    for (int32_t i = 0; i < COUNT_OF(bursts); i++) {
        const Sight *moment = &scene->last[bursts[i].kind];
        draw_burst(ui, layout_centre(layout, moment->cell),
                   fminf(layout_length(layout, bursts[i].cells), 160 * ui->scale), bursts[i].colour,
                   moment->at);
    }
    const Sight *undo = &scene->last[EVENT_UNDONE];
    if (cell_distance(undo->from, undo->cell) > 1) {
        draw_beacon(ui, layout_centre(layout, undo->cell), (float)layout->side, theme->player, undo->at);
    }
    draw_bump(ui, layout, &scene->last[EVENT_BUMPED]);
    draw_ripple(ui, layout, &scene->last[EVENT_WAITED], WAIT_MS, theme->player);
    draw_ripple(ui, layout, &scene->last[EVENT_NEAR_MISS], NEAR_MISS_MS, theme->text);
}

static void draw_player(Ui *ui, const Scene *scene, const BoardLayout *layout, Pose pose, Colour halo)
{
    /* A true claim in Descent wins far from any door. */
    if (scene->state->outcome == OUTCOME_WON &&
        (scene->view->hides_figures == NULL || !scene->view->hides_figures(scene->state))) {
        draw_leaving(ui, pose.centre, layout_centre(layout, scene->state->player), pose.side,
                     scene_time_of(scene, EVENT_WON));
    } else {
        draw_halo(ui, pose.centre, pose.side, halo);
        draw_posed(ui, PIECE_PLAYER, pose);
        draw_burst(ui, pose.centre, 3 * pose.side, ui->theme->player, scene_time_of(scene, EVENT_WON));
    }
}

void draw_movers(Ui *ui, const Scene *scene, const BoardLayout *layout, Colour halo)
{
    const State *state = scene->state;
    const bool hunted = board_is_hunted(scene->board);
    const Point position = player_position(ui, scene);
    Pose player = {{(float)layout->rect.x + layout_length(layout, position.x),
                    (float)layout->rect.y + layout_length(layout, position.y)},
                   bold_side(ui, layout),
                   0};
    const Shot shot = watch_shot(scene, layout, player.side);
    if (hunted) {
        draw_waking_squares(ui, &shot);
        draw_turn_marks_below(ui, &shot);
        player = state->outcome == OUTCOME_CAUGHT ? cast_player_pose(ui, &shot) : player;
    }
    if (state->outcome == OUTCOME_PLAYING) {
        draw_arrows(ui, scene, layout);
    }
    draw_player(ui, scene, layout, player, halo);
    draw_zombies(ui, scene, layout);
    if (state->outcome == OUTCOME_PLAYING) {
        draw_hidden_arrows(ui, scene, layout);
    } else if (state->outcome == OUTCOME_CAUGHT && level_zombie_at(scene->board, state, state->player) >= 0) {
        draw_catch(ui, scene, layout);
    }
    if (hunted) {
        draw_hunters(ui, &shot, player.centre);
        draw_turn_marks_above(ui, &shot);
    }
    draw_answers(ui, scene, layout);
    draw_beacon(ui, player.centre, fminf((float)layout->side, 32 * ui->scale), ui->theme->player,
                scene->began);
}

void draw_actors(Ui *ui, const Scene *scene, const BoardLayout *layout)
{
    draw_ghost(ui, scene, layout);
    draw_coins(ui, scene, layout);
    draw_movers(ui, scene, layout, ui->theme->player);
}
