#include "game/puzzles/play/play.h"

#include "render/pieces.h"
#include "render/widgets.h"

/* In points. */
enum { NARROWEST_ROOM = 660, NARROWEST_PANEL = 270, WIDEST_PANEL = 370, PADDING = 14 };

typedef struct {
    char letter;
    const char *name; /* NULL for a mark */
    const char *rule;
    const char *brief; /* in place of both, in a small window; NULL for a card that can be left out */
} Card;

static const Card ZOMBIE = {'Z', "Zombie",
                            "One step at you: slantwise, even between walls; else across; else up or down.",
                            "One step at you: slantwise, else across, else up or down."};
static const Card RUNNER = {'R', "Runner", "Two steps towards you, each across, else up or down.",
                            "Two steps at you, each across, else up or down."};
static const Card WATER = {
    '_', "Water",
    "Step in to spend a pot: the pool is painted, and all in it gone. Only you can cross paint.",
    "A pot paints a pool and all in it. Paint stops hunters."};
static const Card DEEP_WATER = {'_', "Water", "Hunters wade through. With no pot of paint, you cannot.",
                                "Only hunters can wade in."};
static const Card COIN = {'C', "Coin", "Take all to open the exit. Until then you can walk through it.",
                          "Coins open the exit."};
static const Card EXIT = {'E', "Exit", "Step in and you have won, before any hunter moves.", NULL};
static const Card WALL = {'#', "Wall", "Hunters never go round. Behind one they doze, stuck.", NULL};
static const Card FORECAST = {FORECAST_LETTER, NULL, "where it goes if you wait",
                              "where it goes if you wait"};
static const Card DANGER = {DANGER_LETTER, NULL, "move here and you are caught", "you would be caught here"};

typedef struct {
    const Card *cards[9];
    int32_t count;
} Deck;

static Deck deck_of(const Hunt *hunt)
{
    bool has[HUNTER_KIND_COUNT] = {false};
    for (int32_t i = 0; i < hunt->hunter_count; i++) {
        has[hunt->kinds[i]] = true;
    }
    const bool hunted = hunt->hunter_count > 0;
    const struct {
        const Card *card;
        bool shown;
    } all[] = {{&ZOMBIE, has[HUNTER_ZOMBIE]},
               {&RUNNER, has[HUNTER_RUNNER]},
               {hunt->start.pots > 0 ? &WATER : &DEEP_WATER, hunt->pool_count > 0},
               {&WALL, hunted},
               {&COIN, hunt->all_coins != 0},
               {&EXIT, true},
               {&FORECAST, hunted},
               {&DANGER, hunted}};
    Deck deck = {.count = 0};
    for (int32_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i].shown) {
            deck.cards[deck.count++] = all[i].card;
        }
    }
    return deck;
}

/* Sizes are in points. */
typedef struct {
    enum { SAY_ALL, SAY_THE_RULES, SAY_LITTLE } detail;
    int32_t text;
    int32_t icon;
    int32_t gap;
} Style;

/* The first that fits is taken. */
static const Style STYLES[] = {{SAY_ALL, 14, 42, 20},      {SAY_ALL, 14, 40, 11},
                               {SAY_ALL, 13, 36, 6},       {SAY_THE_RULES, 14, 42, 16},
                               {SAY_THE_RULES, 13, 36, 6}, {SAY_LITTLE, 14, 34, 10},
                               {SAY_LITTLE, 12, 28, 6},    {SAY_LITTLE, 11, 24, 2}};

static int32_t indent_of(const Ui *ui, const Style *style)
{
    return ui_px(ui, style->icon * 4 / 3);
}

/* With the gap below it; 0 for a card that is left out. */
static int32_t card_height(const Ui *ui, const Card *card, const Style *style, int32_t width)
{
    const char *text = style->detail == SAY_LITTLE ? card->brief : card->rule;
    if (card->brief == NULL && style->detail != SAY_ALL) {
        return 0;
    }
    const int32_t lines = paragraph_height(ui_font(ui, style->text), width - indent_of(ui, style), text);
    if (card->name == NULL) {
        return lines + ui_px(ui, style->gap * 2 / 3);
    }
    const int32_t name = style->detail == SAY_LITTLE ? 0 : font_line_height(ui_bold(ui, style->text + 2));
    return max_int(name + lines, ui_px(ui, style->icon)) + ui_px(ui, style->gap);
}

/* NULL if none fits. */
static const Style *style_to_fit(const Ui *ui, const Deck *deck, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        int32_t needed = 0;
        for (int32_t card = 0; card < deck->count; card++) {
            needed += card_height(ui, deck->cards[card], &STYLES[i], width);
        }
        if (needed <= height) {
            return &STYLES[i];
        }
    }
    return NULL;
}

static void draw_piece_card(Ui *ui, Rect room, const Card *card, Place place, const Style *style)
{
    const Font font = ui_font(ui, style->text);
    const char *text = style->detail == SAY_LITTLE ? card->brief : card->rule;
    const int32_t icon = ui_px(ui, style->icon);
    const int32_t icon_height = card->name != NULL ? icon : font_line_height(font);
    draw_puzzle_letter(ui, card->letter, place, (Rect){room.x, room.y, icon, icon_height});
    rect_cut_left(&room, indent_of(ui, style));
    if (card->name != NULL && style->detail != SAY_LITTLE) {
        const Font bold = ui_bold(ui, style->text + 2);
        draw_text(ui, rect_cut_top(&room, font_line_height(bold)), ALIGN_LEFT, bold, ui->theme->text,
                  card->name);
    } else {
        rect_cut_top(&room, max_int(icon_height - paragraph_height(font, room.width, text), 0) / 2);
    }
    draw_paragraph(ui, room, ALIGN_LEFT, font, ui->theme->dim, text);
}

Cards draw_cards(Ui *ui, Rect *room, const Hunt *hunt, Place place, int32_t foot_points)
{
    const Deck deck = deck_of(hunt);
    const int32_t padding = ui_px(ui, PADDING);
    const int32_t width =
        clamp_int(room->width * 31 / 100, ui_px(ui, NARROWEST_PANEL), ui_px(ui, WIDEST_PANEL));
    const int32_t margin = width >= ui_px(ui, WIDEST_PANEL) ? padding * 3 / 2 : padding;
    Rect inside = rect_inset((Rect){rect_right(*room) - width, room->y, width, room->height}, margin, margin);
    const int32_t foot_height = ui_px(ui, foot_points);
    const Style *with_foot =
        foot_points > 0 ? style_to_fit(ui, &deck, inside.width, inside.height - foot_height - padding) : NULL;
    const Style *style = with_foot != NULL ? with_foot : style_to_fit(ui, &deck, inside.width, inside.height);
    if (style == NULL || room->width < ui_px(ui, NARROWEST_ROOM)) {
        return (Cards){.panel = {0}};
    }
    const Rect panel = rect_cut_right(room, width);
    draw_panel(ui, panel);
    rect_cut_right(room, margin);
    Rect foot = {0};
    if (with_foot != NULL) {
        foot = rect_cut_bottom(&inside, foot_height);
        draw_fill(ui->canvas, (Rect){foot.x, foot.y - padding * 2 / 3, foot.width, ui_px(ui, 1)},
                  ui->theme->line);
    }
    for (int32_t i = 0; i < deck.count; i++) {
        const int32_t height = card_height(ui, deck.cards[i], style, inside.width);
        if (height > 0) {
            draw_piece_card(ui, rect_cut_top(&inside, height), deck.cards[i], place, style);
        }
    }
    return (Cards){panel, foot};
}
