#include "game/view/view.h"

#include <math.h>

#include "game/view/hunt.h"

/* A board of no more than so many cells has large ones as it is, and no close-up. */
enum { SMALL_ROWS = 15, SMALL_COLUMNS = 31 };

/* Cells below the first size are too small to play on, and below the second too small to draw. */
enum { PLAYABLE_POINTS = 9, DRAWABLE_POINTS = 5, CLOSE_POINTS = 44 };
enum { ALERT_POINTS = 30 }; /* a close-up that nobody asked for keeps more of the board in view */
enum { ROOMY_POINTS = 21 }; /* larger cells give way to the sky */
enum { THINNEST_RIM_POINTS = 5, EDGE_POINTS = 8, OVERVIEW_MARGIN_POINTS = 16, WIDEST_OVERVIEW_POINTS = 360 };

/* A close-up is high enough for what is near, and wide enough for the overview beside that. */
enum { CLOSE_ROWS = 2 * CLOSE_REACH + 2, CLOSE_COLUMNS = 2 * CLOSE_ROWS };

/* Each size of cell has tiles and letters of its own to make, so a change of view passes through only a few.
 */
enum { ZOOM_MS = 150, ZOOM_STEPS = 5, FOLLOW_MS = 90, LINGER_MS = 900 };

static Wish wish_of(const Scene *scene)
{
    const Grid *grid = &scene->board->grid;
    if (grid->rows <= SMALL_ROWS && grid->columns <= SMALL_COLUMNS) {
        return WISH_ONLY_WHOLE;
    }
    if (board_is_hunted(scene->board) && watch_is_alert(scene)) {
        return WISH_CLOSE;
    }
    return scene->view->wish != NULL ? scene->view->wish(scene) : WISH_WHOLE;
}

Wish wish_only_whole(const Scene *scene)
{
    (void)scene;
    return WISH_ONLY_WHOLE;
}

/* The choice may be newer than the last frame. */
static bool is_close(const Camera *camera)
{
    return camera->has_choice ? camera->chose_close : camera->close;
}

void camera_add_key(const Screen *screen, const Scene *scene, KeyLine *keys, Command button)
{
    if (wish_of(scene) != WISH_ONLY_WHOLE) {
        screen_add_key(screen, keys, screen->shell->pad.in_use ? button : COMMAND_CLOSE_UP,
                       is_close(&scene->camera) ? "whole board" : "close up");
    }
}

bool camera_input(Scene *scene, const Input *input, Command button)
{
    Camera *camera = &scene->camera;
    const bool presses = (input_is(input, COMMAND_CLOSE_UP) && !input->alt) ||
                         (input_is(input, button) && input->key == SDL_SCANCODE_UNKNOWN);
    const bool clicks = input->kind == INPUT_CLICK && rect_holds(camera->overview_rect, input->point);
    if (wish_of(scene) == WISH_ONLY_WHOLE || !(presses || clicks || input->kind == INPUT_WHEEL)) {
        return false;
    }
    camera->chose_close = input->kind == INPUT_WHEEL ? input->command == COMMAND_UP : !is_close(camera);
    camera->has_choice = true;
    return true;
}

/* A board may use the page's margins, though a room that is only a part of the page stays that part. */
static Rect widened(const Ui *ui, Rect room)
{
    const Rect page = ui_page(ui);
    const int32_t left = room.x <= page.x ? 0 : room.x;
    const int32_t right = rect_right(room) >= rect_right(page) ? ui->canvas->bitmap.width : rect_right(room);
    return (Rect){left, room.y, right - left, room.height};
}

/* The cells come first, and the rim takes what they leave. */
static BoardLayout whole_board(const Ui *ui, const Grid *grid, Rect room)
{
    room = leave_sky(ui, grid, rect_inset(room, ui_px(ui, EDGE_POINTS), 0), ROOMY_POINTS);
    const int32_t thinnest = ui_px(ui, THINNEST_RIM_POINTS);
    const int32_t side = layout_fit(grid, rect_inset(room, thinnest, thinnest)).side;
    const int32_t spare = min_int(room.width - grid->columns * side, room.height - grid->rows * side);
    const int32_t rim = clamp_int(spare / 2, 0, side);
    const Rect low = rect_cut_bottom(&room, min_int(grid->rows * side + 2 * rim, room.height));
    BoardLayout layout = layout_scrolled(grid, low, side, (Point){0, 0});
    layout.rim = rim;
    return layout;
}

/* Along one axis, in cells: the nearest place to the player that can lie in the middle of the room, if the
 * view ends with the rim. */
static float within_board(float player, int32_t cells, int32_t room_size, int32_t side)
{
    const float half = fminf((float)room_size / (float)side, (float)cells + 2) / 2;
    return fminf(fmaxf(player, half - 1), (float)cells + 1 - half);
}

/* Along one axis: the focus covers a share of its way to the target, but never lags by more than `slack`. */
static float approach(Ui *ui, float focus, float target, float share, float slack, int32_t side)
{
    const float lag = fminf(fmaxf((focus - target) * (1 - share), -slack), slack);
    if (fabsf(lag) * (float)side < 0.5F) {
        return target;
    }
    ui->moving = true;
    return target + lag;
}

static BoardLayout close_up(Ui *ui, Scene *scene, Rect room, int32_t side, Point player)
{
    Camera *camera = &scene->camera;
    const Grid *grid = &scene->board->grid;
    const bool glides = !ui->calm && camera->is_following;
    const float share = glides ? 1 - expf((float)(camera->drawn_at - ui->now) / FOLLOW_MS) : 1;
    const float slack = clamp_unit(((float)room.height / (float)side - (2 * CLOSE_REACH + 1)) / 2);
    const Point target = {within_board(player.x, grid->columns, room.width, side),
                          within_board(player.y, grid->rows, room.height, side)};
    camera->focus = (Point){approach(ui, camera->focus.x, target.x, share, slack, side),
                            approach(ui, camera->focus.y, target.y, share, slack, side)};
    const Point middle = rect_centre(room);
    return layout_at(
        grid, room, side,
        (Point){middle.x - camera->focus.x * (float)side, middle.y - camera->focus.y * (float)side});
}

/* Where the player is, in cells. Unlike the figure, it does not lean into a wall. */
static Point player_place(Ui *ui, const Scene *scene)
{
    const Sight *step = &scene->last[EVENT_STEPPED];
    const Cell here = scene->state->player;
    return point_between((Point){(float)step->from.column + 0.5F, (float)step->from.row + 0.5F},
                         (Point){(float)here.column + 0.5F, (float)here.row + 0.5F},
                         ui_progress(ui, step->at, scene->step_ms));
}

static Point on_screen(const BoardLayout *layout, Point place)
{
    return (Point){(float)layout->rect.x + layout_length(layout, place.x),
                   (float)layout->rect.y + layout_length(layout, place.y)};
}

/* From 0 for the whole board to 1 for the close-up. A change that is taken back turns round where it is. */
static float closeness(Ui *ui, Camera *camera, bool close, bool at_once)
{
    if (close != camera->close) {
        const Time left = fmax(camera->changed_at + ZOOM_MS - ui->now, 0);
        camera->changed_at = ui->now - left;
        camera->close = close;
        ui->moving = true; /* the line of keys, which was drawn before, must name the other view */
    }
    camera->changed_at = at_once ? LONG_AGO : camera->changed_at;
    const float progress = ui_progress(ui, camera->changed_at, ZOOM_MS);
    return close ? progress : 1 - progress;
}

static bool wants_close(Ui *ui, const Scene *scene, const BoardLayout *whole)
{
    const Wish wish = wish_of(scene);
    if (wish == WISH_ONLY_WHOLE) {
        return false;
    }
    if (scene->camera.has_choice) {
        return scene->camera.chose_close;
    }
    /* It lingers, so that stepping in and out of a hunter's square does not pump the view. */
    const bool lingers =
        board_is_hunted(scene->board) && ui_progress(ui, scene->watch.slept_at, LINGER_MS) < 1;
    return wish == WISH_CLOSE || lingers || whole->side < ui_px(ui, PLAYABLE_POINTS);
}

static bool is_drawable(const Ui *ui, const BoardLayout *whole)
{
    return whole->side >= ui_px(ui, DRAWABLE_POINTS);
}

/* Only a hunter has brought the view in, on a board that can be played whole. */
static bool is_alert_view(const Ui *ui, const Scene *scene, const BoardLayout *whole)
{
    return board_is_hunted(scene->board) && !scene->camera.has_choice &&
           whole->side >= ui_px(ui, PLAYABLE_POINTS);
}

BoardLayout camera_layout(Ui *ui, Scene *scene, Rect room)
{
    Camera *camera = &scene->camera;
    const Grid *grid = &scene->board->grid;
    room = widened(ui, room);
    BoardLayout layout = whole_board(ui, grid, room);
    const float near =
        closeness(ui, camera, wants_close(ui, scene, &layout), !camera->is_set || !is_drawable(ui, &layout));
    if (near > 0) {
        const int32_t largest = min_int(room.height / CLOSE_ROWS, room.width / CLOSE_COLUMNS);
        const int32_t points = is_alert_view(ui, scene, &layout) ? ALERT_POINTS : CLOSE_POINTS;
        const int32_t side = max_int(min_int(ui_px(ui, points), largest), layout.side);
        const Point player = player_place(ui, scene);
        const BoardLayout close = close_up(ui, scene, room, side, player);
        /* The player goes straight from one place to the other, and the board grows round the player. */
        const int32_t grown =
            layout.side + (side - layout.side) * round_to_pixel(near * ZOOM_STEPS) / ZOOM_STEPS;
        const Point at = point_between(on_screen(&layout, player), on_screen(&close, player), near);
        layout = layout_at(grid, room, grown,
                           (Point){at.x - player.x * (float)grown, at.y - player.y * (float)grown});
        canvas_clip(ui->canvas, rect_intersect(room, ui->canvas->clip));
    }
    camera->is_set = true;
    camera->is_following = near > 0;
    camera->drawn_at = ui->now;
    return layout;
}

/* It stays in its corner until what is near the player comes under it. */
static Rect place_overview(const Ui *ui, Scene *scene, const BoardLayout *layout, Rect room)
{
    const int32_t margin = ui_px(ui, OVERVIEW_MARGIN_POINTS);
    const int32_t beside = room.width / 2 - (2 * CLOSE_REACH + 3) * layout->side / 2 - 3 * margin / 2;
    const Rect most = {0, 0, clamp_int(beside, 1, ui_px(ui, WIDEST_OVERVIEW_POINTS)), room.height / 3};
    const Rect size = overview_fit(ui, &scene->board->grid, most);
    const int32_t top = rect_bottom(room) - margin - size.height;
    const Rect corners[] = {{room.x + margin, top, size.width, size.height},
                            {rect_right(room) - margin - size.width, top, size.width, size.height}};
    const int32_t reach = CLOSE_REACH * layout->side + margin / 2;
    const Rect near = rect_inset(layout_rect(layout, scene->state->player), -reach, -reach);
    bool *right = &scene->camera.overview_is_right;
    if (!rect_is_empty(rect_intersect(near, corners[*right]))) {
        *right = rect_centre(near).x < rect_centre(room).x;
    }
    return corners[*right];
}

static void draw_small_board(Ui *ui, const Scene *scene, Rect rect, const BoardLayout *seen)
{
    const Board *board = scene->board;
    const SmallBoard small = {rect, &board->grid, scene->place};
    draw_overview(ui, scene->camera.overview, &small, seen);
    for (int32_t i = 0; i < board->coin_count; i++) {
        if (!coin_set_has(scene->state->coins, i)) {
            draw_small_piece(ui, &small, PIECE_COIN, board->coins[i]);
        }
    }
    for (int32_t i = 0; i < board->zombie_count; i++) {
        draw_small_piece(ui, &small, PIECE_ZOMBIE, scene->state->zombies[i].cell);
    }
    for (int32_t i = 0; i < board->hunter_count; i++) {
        draw_hunter(ui,
                    (Pose){small_map_centre(rect, &board->grid, scene->state->hunters[i]), 11 * ui->scale, 0},
                    board->hunters[i].kind, MOOD_STUCK, (Point){0, 0});
    }
    if (scene->view->draw_small_goals != NULL) {
        scene->view->draw_small_goals(ui, scene, &small);
    } else {
        draw_small_piece(ui, &small, PIECE_EXIT, board->exit);
    }
    draw_small_piece(ui, &small, PIECE_PLAYER, scene->state->player);
}

/* The cards keep clear of what is near the player, of the overview, and if they can of the exit's side. */
static void draw_lesson(Ui *ui, const Scene *scene, const BoardLayout *layout, Rect room)
{
    const int32_t margin = ui_px(ui, OVERVIEW_MARGIN_POINTS) / 2;
    const Rect overview = scene->camera.overview_rect;
    const int32_t reach = CLOSE_REACH * layout->side;
    const Rect near = rect_inset(layout_rect(layout, scene->state->player), -reach, -reach);
    const int32_t left = near.x - room.x;
    const int32_t right = rect_right(room) - rect_right(near);
    const int32_t width = min_int(max_int(left, right), ui_px(ui, WIDEST_OVERVIEW_POINTS));

    const bool exit_is_right = scene->board->exit.column > scene->board->grid.columns / 2;
    Rect side = right >= width && (left < width || !exit_is_right) ? rect_cut_right(&room, width)
                                                                   : rect_cut_left(&room, width);
    if (!rect_is_empty(rect_intersect(side, overview))) {
        side.height = overview.y - margin - side.y;
    }
    const Deck deck = watch_deck(scene);
    draw_loose_cards(ui, rect_inset(side, margin, margin), &deck, scene->place);
}

BoardLayout draw_scene(Ui *ui, Scene *scene, Rect room)
{
    Camera *camera = &scene->camera;
    const Grid *grid = &scene->board->grid;
    const Rect wide = widened(ui, room);
    const BoardLayout whole = whole_board(ui, grid, wide);
    camera->overview_rect = (Rect){0};
    camera->is_map = camera->overview != NULL && wish_of(scene) != WISH_ONLY_WHOLE &&
                     !is_drawable(ui, &whole) && !wants_close(ui, scene, &whole);
    if (camera->is_map) {
        camera->close = camera->is_following = false;
        camera->overview_rect = overview_fit(ui, grid, rect_inset(room, 0, ui_px(ui, EDGE_POINTS)));
        draw_small_board(ui, scene, camera->overview_rect, NULL);
        draw_place(ui, scene->place, scene->board->night, room, camera->overview_rect);
        return whole;
    }
    const Rect clip = ui->canvas->clip;
    const BoardLayout layout = scene->view->draw(ui, scene, room);
    canvas_clip(ui->canvas, clip);
    /* The scenery stays where the whole board has it, so that a change of view need not paint it again. */
    draw_place(ui, scene->place, scene->board->night, room,
               layout_outline(camera->is_following ? &whole : &layout));
    if (camera->close && camera->overview != NULL && ui_progress(ui, camera->changed_at, ZOOM_MS) >= 1) {
        const Point exit = layout_centre(&layout, scene->board->exit);
        if (!is_alert_view(ui, scene, &whole)) {
            camera->overview_rect = place_overview(ui, scene, &layout, wide);
            draw_small_board(ui, scene, camera->overview_rect, &layout);
        } else if (!rect_holds(wide, exit)) {
            draw_at_edge(ui, wide, PIECE_EXIT, exit);
        }
    }
    if (board_is_hunted(scene->board) && ui_progress(ui, camera->changed_at, ZOOM_MS) >= 1) {
        draw_lesson(ui, scene, &layout, wide);
    }
    return layout;
}
