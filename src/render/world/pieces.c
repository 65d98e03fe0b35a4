/* Every length here is a share of the figure's size, from its middle. */
#include "render/pieces.h"

#include <math.h>

/* In pixels: the sizes from which a figure has its letter, its face, and its shading and ornaments. */
enum { SMALLEST_LETTERED = 7, SMALLEST_WITH_FACE = 15, SMALLEST_ADORNED = 28 };

static const Colour WHITE = 0xFFFFFFFF;
static const Colour BLACK = 0xFF000000;

/* A figure being drawn. */
typedef struct {
    Canvas *canvas;
    Point centre;
    float size;
    float rim;  /* in pixels: the edge that parts it from what it stands on */
    Colour ink; /* of that edge, the letter and the face */
    Colour body;
    Colour shade;
    Colour light;
} Pen;

float figure_size(const Ui *ui, float side)
{
    return fminf(side, 0.64F * side + 9 * ui->scale);
}

/* A faint figure is mixed with the floor, not seen through, or its overlapping parts would show. */
static Pen pen_for(const Ui *ui, Pose pose, Colour colour)
{
    const Theme *theme = ui->theme;
    const float size = figure_size(ui, pose.side);
    return (Pen){ui->canvas,
                 pose.centre,
                 size,
                 fminf(0.6F + (0.02F + theme->rim / 4) * size, size / 4),
                 pose.faint >= HOLLOW ? colour : theme->background,
                 colour_mix(colour, theme->floor, pose.faint),
                 colour_mix(colour_mix(colour, BLACK, 0.3F), theme->floor, pose.faint),
                 colour_mix(colour_mix(colour, WHITE, 0.7F), theme->floor, pose.faint)};
}

static Point at(const Pen *pen, float x, float y)
{
    return (Point){pen->centre.x + x * pen->size, pen->centre.y + y * pen->size};
}

typedef struct {
    float x;
    float y;
    float half_width;
    float half_height;
    float radius; /* of its corners */
} Part;

/* It is grown by so many pixels all round. */
static void draw_part(const Pen *pen, Part part, float growth, Colour colour)
{
    draw_slab(pen->canvas, at(pen, part.x, part.y),
              (Point){part.half_width * pen->size + growth, part.half_height * pen->size + growth},
              part.radius * pen->size + growth, colour);
}

static void draw_spot(const Pen *pen, float x, float y, float radius, Colour colour)
{
    draw_disc(pen->canvas, at(pen, x, y), radius * pen->size, colour);
}

static void draw_stroke(const Pen *pen, Point from, Point to, float width, Colour colour)
{
    draw_line(pen->canvas, at(pen, from.x, from.y), at(pen, to.x, to.y), fmaxf(width * pen->size, 1), colour);
}

static void draw_letter(const Pen *pen, char letter, float x, float y, float height, Colour colour)
{
    if (pen->size >= SMALLEST_LETTERED) {
        const Font font = {max_int(round_to_pixel(height * pen->size), SMALLEST_LETTERED), true};
        draw_glyph_centred(pen->canvas, font, (uint32_t)letter, at(pen, x, y), colour);
    }
}

/* A round counter with a gleam on it. */
static void draw_player(const Pen *pen, char letter)
{
    const bool adorned = pen->size >= SMALLEST_ADORNED;
    const float lift = adorned ? 0.035F : 0;
    draw_part(pen, (Part){0, 0, 0.52F - lift, 0.52F, 1}, pen->rim, pen->ink);
    draw_spot(pen, 0, lift, 0.52F - lift, pen->shade);
    draw_spot(pen, 0, -lift, 0.52F - lift, pen->body);
    if (adorned) {
        draw_stroke(pen, (Point){-0.34F, -0.23F}, (Point){-0.25F, -0.335F}, 0.075F, pen->light);
    }
    draw_letter(pen, letter, 0, -lift, adorned ? 0.64F : 0.76F, pen->ink);
}

/* It stands on its edge, a little turned, so that it is narrower than the player at any size. */
static void draw_coin(const Pen *pen)
{
    const float turn = pen->size >= SMALLEST_WITH_FACE ? 0.04F : 0;
    const Part face = {-turn, 0, 0.41F - turn, 0.46F, 1};
    draw_part(pen, (Part){0, 0, 0.41F, 0.46F, face.half_width}, pen->rim, pen->ink);
    draw_part(pen, (Part){0, 0, 0.41F, 0.46F, face.half_width}, 0, pen->shade);
    draw_part(pen, face, 0, pen->body);
    if (pen->size >= SMALLEST_ADORNED) {
        draw_part(pen, face, -0.055F * pen->size, colour_mix(pen->body, pen->shade, 0.7F));
        draw_part(pen, face, -0.085F * pen->size, colour_mix(pen->body, pen->light, 0.25F));
    }
    draw_letter(pen, 'C', -turn, 0, pen->size >= SMALLEST_ADORNED ? 0.54F : 0.7F, pen->ink);
}

/* A sheet folded in three, whose edges zigzag. The middle panel is in shade. */
static void draw_sheet(const Pen *pen, float half, Colour colour, Colour middle)
{
    enum { PANELS = 3 };
    for (int32_t panel = 0; panel < PANELS; panel++) {
        const float left = roundf(pen->centre.x + half * (2.0F * (float)panel / PANELS - 1));
        const float right = roundf(pen->centre.x + half * (2.0F * (float)(panel + 1) / PANELS - 1));
        const float tilt = (panel == 1 ? -0.14F : 0.14F) * half;
        const float top = pen->centre.y - 0.84F * half;
        const float bottom = pen->centre.y + 0.84F * half;
        const Point corners[] = {
            {left, top + tilt}, {right, top - tilt}, {right, bottom - tilt}, {left, bottom + tilt}};
        /* Four triangles overlap, where two would leave a seam. */
        for (int32_t i = 0; i < COUNT_OF(corners); i++) {
            draw_triangle(pen->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)],
                          corners[(i + 2) % COUNT_OF(corners)], panel == 1 ? middle : colour);
        }
    }
}

static void draw_map(const Pen *pen)
{
    draw_sheet(pen, 0.49F * pen->size + pen->rim, pen->ink, pen->ink);
    draw_sheet(pen, 0.49F * pen->size, pen->body, colour_mix(pen->body, pen->shade, 0.55F));
    draw_letter(pen, 'M', 0, 0, pen->size >= SMALLEST_ADORNED ? 0.58F : 0.72F, pen->ink);
}

static void draw_arch(const Pen *pen, float half_width, float growth, Colour colour)
{
    draw_part(pen, (Part){0, -0.08F, half_width, half_width, 1}, growth, colour);
    draw_part(pen, (Part){0, 0.21F, half_width, 0.29F, 0}, growth, colour);
}

/* The joints between the stones of the arch, and the step before it. */
static void draw_stonework(const Pen *pen)
{
    static const Point JOINTS[] = {{0.3F, -0.954F}, {0.8F, -0.6F}, {1, 0}};
    for (int32_t out = -1; out <= 1; out += 2) {
        for (int32_t i = 0; i < COUNT_OF(JOINTS); i++) {
            const Point way = {JOINTS[i].x * (float)out, JOINTS[i].y};
            draw_stroke(pen, (Point){0.34F * way.x, 0.34F * way.y - 0.08F},
                        (Point){0.44F * way.x, 0.44F * way.y - 0.08F}, 0.025F, pen->shade);
        }
        draw_part(pen, (Part){0.39F * (float)out, 0.18F, 0.06F, 0.0125F, 0}, 0, pen->shade);
    }
    draw_part(pen, (Part){0, 0.48F, 0.51F, 0.045F, 0.02F}, pen->rim, pen->ink);
    draw_part(pen, (Part){0, 0.48F, 0.51F, 0.045F, 0.02F}, 0, pen->shade);
}

static void draw_sockets(const Pen *pen, int32_t sockets, int32_t filled, Colour gold)
{
    const float pitch = fminf(0.26F, 1.1F / (float)sockets);
    const float reach = pitch * (float)(sockets - 1) / 2;
    draw_part(pen, (Part){0, 0.47F, reach + 0.6F * pitch, 0.6F * pitch, 1}, 0, pen->ink);
    for (int32_t i = 0; i < sockets; i++) {
        draw_ring(pen->canvas, at(pen, pitch * (float)i - reach, 0.47F), 0.42F * pitch * pen->size,
                  i < filled ? 0 : fmaxf(0.03F * pen->size, 1), gold);
    }
}

void draw_gate(Ui *ui, Pose pose, int32_t sockets, int32_t filled, float opening)
{
    const Pen pen = pen_for(ui, pose, ui->theme->exit);
    const bool adorned = pen.size >= SMALLEST_ADORNED;
    /* A small door is lit less, or too little of its colour would be left. */
    const Colour lit = colour_mix(pen.body, pen.light, adorned ? 1 : 0.3F);
    draw_arch(&pen, 0.45F, pen.rim, pen.ink);
    draw_arch(&pen, 0.45F, 0, pen.body);
    draw_arch(&pen, 0.33F, 0, colour_mix(colour_mix(pen.ink, pen.body, 0.12F), lit, opening));
    for (int32_t i = -1; i <= 1 && opening < 1 && pen.size >= SMALLEST_WITH_FACE; i++) {
        const float top = i == 0 ? -0.4F : -0.35F;
        const float half = (0.5F - top) * (1 - opening) / 2;
        draw_part(&pen, (Part){0.18F * (float)i, top + half, 0.028F, half, 0}, 0,
                  colour_mix(pen.ink, pen.body, 0.42F));
    }
    if (adorned) {
        draw_stonework(&pen);
    }
    draw_letter(&pen, 'E', 0, 0.04F, adorned ? 0.58F : 0.72F,
                colour_mix(pen.light, colour_mix(pen.ink, pen.body, adorned ? 0.3F : 0), opening));
    if (sockets > 0 && pen.size >= SMALLEST_WITH_FACE) {
        draw_sockets(&pen, sockets, filled, ui->theme->gold);
    }
}

/* A round head over a ragged hem. */
static void draw_zombie_body(const Pen *pen)
{
    const bool adorned = pen->size >= SMALLEST_ADORNED;
    draw_part(pen, (Part){0, 0, 0.43F, 0.5F, 0.32F}, pen->rim, pen->ink);
    draw_part(pen, (Part){0, 0.3F, 0.43F, 0.2F, 0.11F}, pen->rim, pen->ink);
    for (int32_t i = -1; i <= 1; i++) {
        const float x = 0.31F * (float)i;
        const float half = i == 0 ? 0.12F : 0.24F;
        if (adorned) {
            draw_spot(pen, x, 0.38F, 0.12F, pen->shade);
        }
        draw_part(pen, (Part){x, (adorned ? 0.45F : 0.5F) - half, 0.12F, half, 1}, 0, pen->body);
    }
    draw_part(pen, (Part){0, -0.06F, 0.43F, 0.44F, 0.32F}, 0, pen->body);
    if (adorned) {
        /* A stitched scar. */
        draw_part(pen, (Part){0.1F, -0.39F, 0.14F, 0.012F, 0}, 0, pen->shade);
        for (int32_t i = 0; i < 3; i++) {
            draw_part(pen, (Part){0.02F + 0.08F * (float)i, -0.39F, 0.012F, 0.04F, 0}, 0, pen->shade);
        }
    }
}

/* The head of a fox, grown by so many pixels, which rounds its corners. */
static void draw_fox(const Pen *pen, float growth, Colour colour)
{
    static const Point OUTLINE[] = {{-0.39F, -0.48F}, {-0.14F, -0.27F}, {0.14F, -0.27F}, {0.39F, -0.48F},
                                    {0.41F, -0.1F},   {0.47F, 0.08F},   {0.2F, 0.36F},   {0, 0.48F},
                                    {-0.2F, 0.36F},   {-0.47F, 0.08F},  {-0.41F, -0.1F}};
    for (int32_t i = 0; i < COUNT_OF(OUTLINE); i++) {
        const Point next = OUTLINE[(i + 1) % COUNT_OF(OUTLINE)];
        const Point from = at(pen, OUTLINE[i].x, OUTLINE[i].y);
        const Point to = at(pen, next.x, next.y);
        draw_triangle(pen->canvas, pen->centre, from, to, colour);
        draw_line(pen->canvas, from, to, 0.08F * pen->size + 2 * growth, colour);
        /* This hides the seam between two triangles. */
        draw_line(pen->canvas, pen->centre, from, 2, colour);
    }
}

static void draw_runner_body(const Pen *pen)
{
    draw_fox(pen, pen->rim, pen->ink);
    draw_fox(pen, 0, pen->body);
    for (int32_t out = -1; out <= 1 && pen->size >= SMALLEST_ADORNED; out += 2) {
        draw_stroke(pen, (Point){0.35F * (float)out, -0.39F}, (Point){0.31F * (float)out, -0.31F}, 0.085F,
                    pen->shade);
    }
}

/* `gaze` is no longer than 1. */
static void draw_eye(const Pen *pen, Point eye, float radius, Mood mood, Point gaze)
{
    const float arm = 0.65F * radius;
    const Point left = {eye.x - arm, eye.y + arm};
    const Point right = {eye.x + arm, eye.y + arm};
    if (mood == MOOD_GLOATING || mood == MOOD_DOOMED) {
        /* Two strokes that meet in a smile, or go on into a cross. */
        const float past = mood == MOOD_DOOMED ? arm : 0;
        draw_stroke(pen, left, (Point){eye.x + past, eye.y - past}, radius / 2, pen->ink);
        draw_stroke(pen, right, (Point){eye.x - past, eye.y - past}, radius / 2, pen->ink);
    } else if (mood == MOOD_WANDERING || mood == MOOD_ASLEEP) {
        /* A dash, which a disc hollows into a curve where there is room. */
        const bool curved = pen->size >= SMALLEST_ADORNED;
        draw_part(pen, (Part){eye.x, eye.y - 0.02F, 0.125F, curved ? 0.085F : 0.045F, 1}, 0, pen->ink);
        if (curved) {
            draw_part(pen, (Part){eye.x, eye.y - 0.08F, 0.125F, 0.085F, 1}, 0, pen->body);
        }
    } else {
        const float down = mood == MOOD_STUCK ? 0.8F : gaze.y;
        draw_spot(pen, eye.x, eye.y, radius, colour_mix(pen->light, WHITE, 0.8F));
        draw_spot(pen, eye.x + 0.45F * radius * gaze.x, eye.y + 0.45F * radius * down, 0.55F * radius, BLACK);
    }
    if (mood == MOOD_STUCK) {
        draw_part(pen, (Part){eye.x, eye.y - 0.55F * radius, radius, 0.55F * radius, 0}, 0.5F, pen->body);
        draw_part(pen, (Part){eye.x, eye.y, radius, 0.02F, 1}, 0, pen->ink);
    }
}

static void draw_face(const Pen *pen, HunterKind kind, Mood mood, Point prey)
{
    const Point way = {prey.x - pen->centre.x, prey.y - pen->centre.y};
    const float length = fmaxf(hypotf(way.x, way.y), pen->size);
    const bool runs = kind == HUNTER_RUNNER;
    for (int32_t i = -1; i <= 1; i += 2) {
        const float out = (float)i;
        const float radius = runs ? 0.13F : 0.15F - 0.018F * out; /* a zombie's eyes do not match */
        draw_eye(pen, (Point){0.195F * out, runs ? -0.1F : -0.18F}, radius, mood,
                 (Point){way.x / length, way.y / length});
        if (runs && mood == MOOD_HUNTING && pen->size >= SMALLEST_ADORNED) {
            draw_stroke(pen, (Point){0.31F * out, -0.25F}, (Point){0.08F * out, -0.18F}, 0.05F, pen->ink);
        }
    }
}

void draw_hunter(Ui *ui, Pose pose, HunterKind kind, Mood mood, Point prey)
{
    const Pen pen = pen_for(ui, pose, hunter_colour(ui->theme, kind));
    const char letter = kind == HUNTER_ZOMBIE ? 'Z' : 'R';
    (kind == HUNTER_ZOMBIE ? draw_zombie_body : draw_runner_body)(&pen);
    if (pen.size >= SMALLEST_WITH_FACE) {
        draw_face(&pen, kind, mood, prey);
        draw_letter(&pen, letter, 0, kind == HUNTER_ZOMBIE ? 0.12F : 0.2F,
                    pen.size >= SMALLEST_ADORNED ? 0.39F : 0.47F, pen.ink);
    } else {
        draw_letter(&pen, letter, 0, -0.04F, 0.7F, pen.ink);
    }
    if (mood == MOOD_ASLEEP) {
        draw_letter(&pen, 'z', 0.6F, -0.52F, 0.46F, ui->theme->text);
        draw_letter(&pen, 'z', 0.88F, -0.8F, 0.34F, ui->theme->dim);
    }
}

Image wanderer_image(Ui *ui, int32_t side, float faint)
{
    enum { LARGEST_SIDE = 200, LARGEST_WIDTH = 240 };
    static Colour pixels[2 * LARGEST_WIDTH * LARGEST_WIDTH];
    side = min_int(side, LARGEST_SIDE);
    const Pen pen = pen_for(ui, (Pose){.side = (float)side}, 0);
    /* Both margins are alike, so that it lies in the very middle of a cell. */
    const int32_t width = side + 2 * (int32_t)ceilf((pen.size - (float)side) / 2 + pen.rim);
    const Bitmap bitmap = {pixels, width, width};
    const Rect area = {0, 0, width, width};
    const int32_t first = ui->canvas->mark_count;
    const Rect clip = canvas_clip(ui->canvas, area);
    draw_posed(ui, PIECE_ZOMBIE, (Pose){rect_centre(area), (float)side, faint});
    canvas_clip(ui->canvas, clip);
    return canvas_lift(ui->canvas, first, &bitmap);
}

Colour hunter_colour(const Theme *theme, HunterKind kind)
{
    return kind == HUNTER_ZOMBIE ? theme->zombie : theme->runner;
}

static Colour piece_colour(const Theme *theme, Piece piece)
{
    const Colour colours[PIECE_COUNT] = {
        [PIECE_PLAYER] = theme->player, [PIECE_COIN] = theme->gold,     [PIECE_MAP] = theme->gold,
        [PIECE_EXIT] = theme->exit,     [PIECE_ZOMBIE] = theme->zombie, [PIECE_RUNNER] = theme->runner,
        [PIECE_START] = theme->player,  [PIECE_GHOST] = theme->text};
    return colours[piece];
}

void draw_posed(Ui *ui, Piece piece, Pose pose)
{
    pose.faint = piece == PIECE_GHOST ? HOLLOW : pose.faint;
    const Pen pen = pen_for(ui, pose, piece_colour(ui->theme, piece));
    switch (piece) {
    case PIECE_COIN:
        draw_coin(&pen);
        break;
    case PIECE_MAP:
        draw_map(&pen);
        break;
    case PIECE_EXIT:
        draw_gate(ui, pose, 0, 0, 1);
        break;
    case PIECE_ZOMBIE:
        draw_hunter(ui, pose, HUNTER_ZOMBIE, MOOD_WANDERING, pose.centre);
        break;
    case PIECE_RUNNER:
        draw_hunter(ui, pose, HUNTER_RUNNER, MOOD_HUNTING, pose.centre);
        break;
    default:
        draw_player(&pen, piece == PIECE_START ? 'S' : '@');
    }
}

void draw_halo(Ui *ui, Point centre, float side, Colour colour)
{
    draw_glow(ui->canvas, centre, fminf(3 * side, 0.8F * side + 42 * ui->scale), colour_fade(colour, 0.6F));
}

void draw_piece(Ui *ui, Piece piece, Point centre, float side)
{
    static const float HALOS[PIECE_COUNT] = {
        [PIECE_PLAYER] = 1, [PIECE_COIN] = 0.65F, [PIECE_MAP] = 0.65F, [PIECE_EXIT] = 0.9F};
    draw_halo(ui, centre, HALOS[piece] * side, piece_colour(ui->theme, piece));
    draw_posed(ui, piece, (Pose){centre, side, 0});
}

void draw_flood_end(Ui *ui, Piece piece, Point centre, float side, Colour ground)
{
    const Theme *theme = ui->theme;
    const bool player = piece == PIECE_PLAYER;
    const float half = side / 2 + roundf((player ? 0.34F : 0.28F) * side);
    const float stroke = fmaxf(0.09F * side, 1.5F);
    const struct {
        float half;
        Colour colour;
    } layers[] = {{half + stroke / 2, theme->background}, {half, theme->text}, {half - stroke, ground}};
    for (int32_t i = 0; i < COUNT_OF(layers); i++) {
        draw_token(ui->canvas, centre, layers[i].half, (player ? 1 : 0.25F) * layers[i].half,
                   layers[i].colour);
    }
    draw_posed(ui, piece, (Pose){centre, 0.92F * side, 0});
}
