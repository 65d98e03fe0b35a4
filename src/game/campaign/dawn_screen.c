/* The end of the seventh night: the player walks home through the places of the campaign, under a sky that is
 * lighter in each, and the sun is up over the hedges. */
#include "game/campaign.h"

#include <math.h>

#include "game/screens.h"

static const struct {
    Place place;
    float dawn;
    const char *words;
} WAY_HOME[] = {
    {PLACE_CATACOMBS, 0, "The last door closes behind you."},
    {PLACE_GRAVEYARD, 0.3F, "In the graveyard, nothing stirs."},
    {PLACE_MARSH, 0.65F, "The mist lifts from the marsh."},
    {PLACE_HEDGES, 1, "Seven nights are behind you. Let the hunters sleep."},
};

enum { HOME = COUNT_OF(WAY_HOME) - 1, PLACE_MS = 3000, FADE_MS = 450 };

typedef struct {
    NightProgress progress;
    Time began;
} Dawn;

static void enter(Screen *screen)
{
    *(Dawn *)screen->state = (Dawn){nights_refresh(screen->app), screen->shell->now};
}

static int32_t place_at(const Screen *screen, Time now)
{
    const Dawn *dawn = screen->state;
    return screen->shell->look.calm ? HOME : (int32_t)fmin(fmax(now - dawn->began, 0) / PLACE_MS, HOME);
}

/* The first key cuts the walk short, so that nobody misses the sunrise by it. */
static void input(Screen *screen, const Input *input)
{
    if (!input_is(input, COMMAND_CONFIRM) && !input_is(input, COMMAND_BACK) && input->kind != INPUT_CLICK) {
        return;
    }
    if (place_at(screen, screen->shell->now) == HOME) {
        end_screen_open(screen->shell, "");
    } else {
        ((Dawn *)screen->state)->began = screen->shell->now - HOME * PLACE_MS;
    }
}

static void draw_walk(Ui *ui, Rect path, int32_t place, float progress)
{
    const float side = (float)path.height;
    const float width = (float)path.width;
    const float y = rect_centre(path).y;
    const float x = width * (place == HOME ? 0.1F + 0.4F * ease_out(progress) : 0.1F + 0.8F * progress);
    const Point player = {x, y - 0.14F * side * fabsf(sinf(progress * 10 * 3.1416F))};
    for (int32_t i = 0; i < place; i++) {
        const Point bed = {width * (0.72F + 0.09F * (float)i), y + (place == HOME ? 0 : 0.9F * side)};
        draw_hunter(ui, (Pose){bed, 0.85F * side, 0}, i == 1 ? HUNTER_RUNNER : HUNTER_ZOMBIE, MOOD_ASLEEP,
                    player);
    }
    draw_piece(ui, PIECE_PLAYER, player, side);
}

/* They fly up from the trees, and glide by the time that the player stands still. */
static void draw_birds(Ui *ui, Point from, float progress)
{
    static const Point FLOCK[] = {{0, 0}, {-44, 20}, {38, 26}, {-84, 48}, {70, 60}};
    const float flown = ease_out(progress);
    for (int32_t i = 0; i < COUNT_OF(FLOCK); i++) {
        const Point bird = {from.x + (FLOCK[i].x + 90 * flown) * ui->scale,
                            from.y + (FLOCK[i].y - 70 * flown) * ui->scale};
        const float lift = (3 + 3 * sinf(36 * flown + (float)i)) * ui->scale;
        for (int32_t wing = -1; wing <= 1; wing += 2) {
            draw_line(ui->canvas, bird, (Point){bird.x + (float)wing * 8 * ui->scale, bird.y - lift},
                      1.8F * ui->scale, ui->theme->panel);
        }
    }
}

static void draw_tally(Ui *ui, Rect room, const NightProgress *progress)
{
    int32_t stars = 0;
    Rect moons = rect_centred_in(rect_cut_top(&room, ui_px(ui, NIGHT_TILE_POINTS)), ui_px(ui, 460),
                                 ui_px(ui, NIGHT_TILE_POINTS));
    for (int32_t night = 1; night <= NIGHT_COUNT; night++) {
        stars += progress->stars[night];
        draw_night_tile(ui, rect_cut_left(&moons, moons.width / (NIGHT_COUNT + 1 - night)),
                        &(NightTile){night, .stars = progress->stars[night]});
    }
    draw_text(ui, rect_cut_top(&room, ui_px(ui, 24)), ALIGN_CENTRE, ui_bold(ui, 15), ui->theme->gold,
              label_of("%d of %d stars", stars, NIGHT_COUNT * CAMPAIGN_STAGES * ALL_STARS).text);
}

static void draw(Screen *screen, Ui *ui)
{
    const Dawn *dawn = screen->state;
    const int32_t place = place_at(screen, ui->now);
    const Time since = dawn->began + place * PLACE_MS;
    const float progress = ui_progress(ui, since, PLACE_MS);
    const Rect window = canvas_area(ui->canvas);
    const int32_t horizon = window.height - max_int(ui_px(ui, 190), window.height * 3 / 10);
    const Point moon = {0.14F * (float)window.width, (0.2F + 0.3F * WAY_HOME[place].dawn) * (float)horizon};
    draw_scenery(ui, &(Scenery){WAY_HOME[place].place, FULL_MOON, horizon, 0.27F * (float)window.width, moon,
                                place == HOME ? 0 : 0.07F * (float)horizon, .dawn = WAY_HOME[place].dawn});
    const int32_t side = window.height / 15;
    draw_walk(ui, (Rect){0, horizon - side / 3, window.width, side}, place, progress);

    Rect page = ui_page(ui);
    KeyLine keys = {0};
    screen_add_key(screen, &keys, COMMAND_CONFIRM, place == HOME ? "the night's figures" : "hurry home");
    draw_key_line(ui, &page, &keys);
    Rect foot = rect_cut_bottom(&page, rect_bottom(page) - horizon - side * 2 / 3);
    foot = rect_centred_in(foot, foot.width, ui_px(ui, 32 + NIGHT_TILE_POINTS + 24));
    draw_text(ui, rect_cut_top(&foot, ui_px(ui, place == HOME ? 32 : 140)), ALIGN_CENTRE, ui_font(ui, 19),
              ui->theme->text, WAY_HOME[place].words);
    if (place == HOME) {
        draw_birds(ui, (Point){0.76F * (float)window.width, 0.42F * (float)horizon}, progress);
        draw_text(ui, rect_cut_top(&page, horizon / 3), ALIGN_CENTRE, ui_bold(ui, 56), ui->theme->text,
                  "Dawn");
        draw_tally(ui, foot, &dawn->progress);
    }
    const float left = place == HOME ? 1 : (1 - progress) * PLACE_MS / FADE_MS;
    const float light = clamp_unit(fminf(progress * PLACE_MS / FADE_MS, left));
    if (light < 1) {
        draw_fill(ui->canvas, window, colour_fade(ui->theme->background, 1 - light));
    }
}

static const ScreenKind DAWN_SCREEN = {
    .state_size = sizeof(Dawn), .enter = enter, .input = input, .draw = draw};

void campaign_finish(Screen *play)
{
    if (play->app->play.game.setup.night == NIGHT_COUNT) {
        screens_home(play->shell);
        screen_push(play->shell, &DAWN_SCREEN);
    } else {
        end_screen_open(play->shell, "");
    }
}
