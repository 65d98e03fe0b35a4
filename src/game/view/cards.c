#include "game/view/hunt.h"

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

static const Card CARDS[CARD_COUNT] = {
    [CARD_ZOMBIE] = {'Z', "Zombie",
                     "One step at you: slantwise, even between walls; else across; else up or down.",
                     "One step at you: slantwise, else across, else up or down."},
    [CARD_RUNNER] = {'R', "Runner", "Two steps towards you, each across, else up or down.",
                     "Two steps at you, each across, else up or down."},
    [CARD_WATER] =
        {'_', "Water",
         "Step in to spend a pot: the pool is painted, and all in it gone. Only you can cross paint.",
         "A pot paints a pool and all in it. Paint stops hunters."},
    [CARD_DEEP_WATER] = {'_', "Water", "Hunters wade through. With no pot of paint, you cannot.",
                         "Only hunters can wade in."},
    [CARD_WALL] = {'#', "Wall", "Hunters never go round. Behind one they are stuck.", NULL},
    [CARD_COIN] = {'C', "Coin", "Take all to open the exit. Until then you can walk through it.",
                   "Coins open the exit."},
    [CARD_EXIT] = {'E', "Exit", "Step in and you have won, before any hunter moves.", NULL},
    [CARD_FORECAST] = {FORECAST_LETTER, NULL, "where it goes if you wait", "where it goes if you wait"},
    [CARD_DANGER] = {DANGER_LETTER, NULL, "move here and you are caught", "you would be caught here"},
    [CARD_SQUARE] = {SQUARE_LETTER, NULL, "leave its square: it sleeps", "leave its square: it sleeps"},
};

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

static int32_t deck_height(const Ui *ui, const Deck *deck, const Style *style, int32_t width)
{
    int32_t height = 0;
    for (CardId card = 0; card < CARD_COUNT; card++) {
        height += deck->has[card] ? card_height(ui, &CARDS[card], style, width) : 0;
    }
    return height;
}

/* NULL if none fits. */
static const Style *style_to_fit(const Ui *ui, const Deck *deck, int32_t width, int32_t height)
{
    for (int32_t i = 0; i < COUNT_OF(STYLES); i++) {
        if (deck_height(ui, deck, &STYLES[i], width) <= height) {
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

static void draw_deck(Ui *ui, Rect room, const Deck *deck, Place place, const Style *style)
{
    for (CardId card = 0; card < CARD_COUNT; card++) {
        const int32_t height = card_height(ui, &CARDS[card], style, room.width);
        if (deck->has[card] && height > 0) {
            draw_piece_card(ui, rect_cut_top(&room, height), &CARDS[card], place, style);
        }
    }
}

Cards draw_cards(Ui *ui, Rect *room, const Deck *deck, Place place, int32_t foot_points)
{
    const int32_t padding = ui_px(ui, PADDING);
    const int32_t width =
        clamp_int(room->width * 31 / 100, ui_px(ui, NARROWEST_PANEL), ui_px(ui, WIDEST_PANEL));
    const int32_t margin = width >= ui_px(ui, WIDEST_PANEL) ? padding * 3 / 2 : padding;
    Rect inside = rect_inset((Rect){rect_right(*room) - width, room->y, width, room->height}, margin, margin);
    const int32_t foot_height = ui_px(ui, foot_points);
    const Style *with_foot =
        foot_points > 0 ? style_to_fit(ui, deck, inside.width, inside.height - foot_height - padding) : NULL;
    const Style *style = with_foot != NULL ? with_foot : style_to_fit(ui, deck, inside.width, inside.height);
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
    draw_deck(ui, inside, deck, place, style);
    return (Cards){panel, foot};
}

void draw_loose_cards(Ui *ui, Rect room, const Deck *deck, Place place)
{
    const int32_t padding = ui_px(ui, PADDING);
    const Rect inside = rect_inset(room, padding, padding);
    const Style *style = style_to_fit(ui, deck, inside.width, inside.height);
    const int32_t height = style != NULL ? deck_height(ui, deck, style, inside.width) : 0;
    if (height > 0) {
        draw_panel(ui, rect_cut_top(&room, height + 2 * padding - ui_px(ui, style->gap / 2)));
        draw_deck(ui, inside, deck, place, style);
    }
}
