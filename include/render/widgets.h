/* The parts that screens are built from. */
#ifndef MAZEBOUND_RENDER_WIDGETS_H
#define MAZEBOUND_RENDER_WIDGETS_H

#include "render/pieces.h"
#include "render/ui.h"

/* confetti.c: The celebration of a game won. */

/* Scraps thrown up from both lower corners at `since`, which have all fallen two seconds later. */
void draw_confetti(Ui *ui, Time since);

/* widgets.c: The parts that screens are built from. They draw what they are given and keep no state. */

void draw_panel(Ui *ui, Rect rect);

/* Dims all that has been drawn, so that a panel can lie over it. */
void draw_veil(Ui *ui, float opacity);

/* Three stars at the left of the room, of which `earned` pop in one after another from `since`. */
void draw_stars(Ui *ui, Rect room, int32_t earned, Time since);
int32_t stars_width(int32_t height);

/* A page's heading, with an optional line under it, cut from the top of `*page`. */
void draw_heading(Ui *ui, Rect *page, const char *title, const char *subtitle);

/* A message that floats above the line of keys, and `lift` pixels higher to leave something there in sight.
 */
void draw_toast(Ui *ui, const char *message, Colour colour, int32_t lift);

typedef struct {
    char keys[48];
    const char *label;
    bool is_button; /* a click on it gives the command, which the caller numbers */
    int32_t command;
} KeyHint;

/* The keys that work now, and a note at the right, which is where the seed is shown. */
typedef struct {
    KeyHint hints[MAX_KEY_HINTS];
    int32_t count;
    char note[48];
} KeyLine;

void key_line_add(KeyLine *line, const char *keys, const char *label);
void key_line_add_button(KeyLine *line, const char *keys, const char *label, int32_t command);

/* As draw_text, and tells the log that these are keys to press. */
void draw_key_name(Ui *ui, Rect room, Align align, Font font, Colour colour, const char *keys);

/* Cuts its room from the left of `*room`. */
void draw_key_cap(Ui *ui, Rect *room, Font font, const char *keys, Colour colour);

/* Cuts its strip from the bottom of `*page`. */
void draw_key_line(Ui *ui, Rect *page, const KeyLine *line);

typedef struct {
    char key[8]; /* the shortcut, or empty */
    char label[64];
    char detail[96]; /* dim, at the right */
    bool is_value;   /* the detail is what the row changes, and stands out */
} MenuRow;

/* In points: the space at either end of a row, and the size of a detail that is a value. */
enum { MENU_ROW_MARGIN = 12, MENU_VALUE_POINTS = 17 };

int32_t menu_row_height(const Ui *ui);
void draw_menu_row(Ui *ui, Rect rect, const MenuRow *row, bool selected);

typedef struct {
    const char *question;
    const char *text;
    int32_t caret; /* characters before it */
    bool selected; /* typing would replace the text */
    const char *note;
    bool note_is_error;
    Time refused_at;
} PromptView;

/* Its height depends on the room alone, so that nothing jumps when an error appears. */
int32_t prompt_height(const Ui *ui, int32_t width);
void draw_prompt(Ui *ui, Rect rect, const PromptView *prompt);

/* help_page.c: A page of help: some rules, beside a legend of what is on the board. */

/* The first ones are the pieces themselves. */
typedef enum {
    SYMBOL_WALL = PIECE_COUNT,
    SYMBOL_STONES,
    SYMBOL_TRAIL,
    SYMBOL_ARROW,
    SYMBOL_GREEN,
    SYMBOL_BLUE,
    SYMBOL_PAINT,
    SYMBOL_LIGHT,
    SYMBOL_FLOOD_PLAYER,
    SYMBOL_FLOOD_EXIT,
    SYMBOL_FOOTHOLD,
    SYMBOL_BLOCKER,
    SYMBOL_GAP,
    SYMBOL_PUZZLE, /* plus a letter that draw_puzzle_letter knows */
} Symbol;

typedef struct {
    const char *title;
    const char *rules; /* paragraphs */
    struct {
        int32_t symbol;      /* a Piece or a Symbol */
        const char *meaning; /* NULL after the last */
    } legend[7];
} HelpPage;

void draw_help_page(Ui *ui, Rect room, const HelpPage *page);

/* icon.c: The window's icon: the player at the heart of a small maze. */

/* Fills the whole canvas, which should be square. */
void draw_icon(Ui *ui);

/* logo.c: The game's name built of maze walls, and the hedge maze under it on the title. */

/* Fills the room as far as its shape allows. */
void draw_logo(Ui *ui, Rect room);

/* Fills the window. The pieces walk in from `since`, on either side of the menu. */
void draw_title_scene(Ui *ui, Rect menu, Time since);

/* tiles.c: The tiles and cards of the title, the book's map and the calendar. */

/* A puzzle as a number with its stars under it, or with three dots while it is only begun. */
typedef struct {
    int32_t number;
    int32_t stars; /* 0 until it is solved */
    bool begun;
    bool selected;
    Colour tint; /* of its ground, once it is solved */
} PuzzleTile;

void draw_puzzle_tile(Ui *ui, Rect rect, const PuzzleTile *tile);

/* A night as its moon, over its number and its stars. Until it is open, the moon is dark and padlocked. */
typedef struct {
    int32_t night;
    int32_t stars; /* 0 until it is won */
    bool locked;
    bool selected;
} NightTile;

enum { NIGHT_TILE_POINTS = 58 };

void draw_night_tile(Ui *ui, Rect rect, const NightTile *tile);

/* A panel that can be chosen. */
void draw_card(Ui *ui, Rect rect, bool selected);

/* A row's key and label, as the first line of a card. */
void draw_card_heading(Ui *ui, Rect line, const MenuRow *row, bool selected);

/* A card with a row's key and label, and its detail under them. */
void draw_button(Ui *ui, Rect rect, const MenuRow *row, bool selected);

/* Cuts a figure, with its caption over it, from the right of a page's heading. */
void draw_total(Ui *ui, Rect *heading, const char *caption, const char *value, Colour colour);

#endif
