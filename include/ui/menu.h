/* Choosing and typing. */
#ifndef MAZEBOUND_UI_MENU_H
#define MAZEBOUND_UI_MENU_H

#include "ui/input.h"

/* menu.c: A list of things to choose from, by arrows and Enter or by each one's own key. */

typedef struct Screen Screen;

/* What choosing an item does. It may push or pop screens. */
typedef void (*MenuAction)(Screen *screen);

/* The same for items that share an action, and differ by a value. */
typedef void (*MenuValueAction)(Screen *screen, int32_t value);

typedef struct {
    MenuRow row;
    char letter;       /* that it asked for; the row has it while its key is free */
    MenuAction choose; /* it has one of the two */
    MenuValueAction choose_value;
    int32_t value;
    Rect place; /* among tiles: see tiles.h */
    Rect rect;  /* where it was last drawn */
} MenuItem;

enum { MAX_MENU_ITEMS = 64 };

/* All zeroes is the empty menu. */
typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    int32_t count;
    int32_t selected;
    int32_t first_shown;
    int32_t details_end;    /* as last drawn: the right edge of the details, */
    int32_t detail_advance; /* and the width of one of their characters */
} Menu;

/* `key` is a capital letter, a digit, or 0 for none. Returns the item, whose detail may then be written. */
MenuItem *menu_add(Menu *menu, char key, const char *label, MenuAction choose);
MenuItem *menu_add_value(Menu *menu, char key, const char *label, MenuValueAction choose, int32_t value);
void menu_set_detail(MenuItem *item, const char *format, ...) PRINTF_LIKE(2, 3);

void menu_clear(Menu *menu);

typedef enum { MENU_IGNORED, MENU_STAYED, MENU_MOVED, MENU_CHOSEN } MenuResult;

/* Moves the selection, and says whether the selected item was chosen. */
MenuResult menu_input(Menu *menu, const Input *input);

/* Runs the selected item's action. */
void menu_choose(const Menu *menu, Screen *screen);

/* Which character of a row's detail lies under the point, counting from 0 at its right end. */
int32_t menu_detail_column(const Menu *menu, Point point);

int32_t menu_height(const Menu *menu, const Ui *ui);

/* From the top of the room. Rows close up, and then scroll, where they do not all fit. */
void menu_draw(Menu *menu, Ui *ui, Rect room);

/* Just right of the room, unless all `count` rows are shown. */
void draw_scroll_bar(Ui *ui, Rect room, int32_t first, int32_t shown, int32_t count);

/* prompt.c: The one line of text that the player can type: coordinates, a probability, a seed. */

/* What the prompt is for, which decides what a key types when the layout's own text is of no use. */
typedef enum { PROMPT_ANY, PROMPT_LETTERS, PROMPT_NUMBER } PromptKind;

enum { PROMPT_CAPACITY = 4096 };

typedef struct {
    PromptKind kind;
    char text[PROMPT_CAPACITY];
    int32_t caret; /* in bytes */
    bool selected; /* the next thing typed replaces the text */
    bool refused;
    Failure error; /* while `refused` */
    Time refused_at;
    bool refusal_is_new;
} Prompt;

void prompt_open(Prompt *prompt, PromptKind kind);

/* Offers a text, which typing replaces and the editing keys keep. */
void prompt_offer(Prompt *prompt, const char *text);

/* Inserts at the caret. Line breaks become spaces. Text that would not fit is refused whole. */
void prompt_insert(Prompt *prompt, const char *text, Time now);

/* Types, pastes, deletes or moves the caret. False if the input is none of those. */
bool prompt_edit(Prompt *prompt, const Input *input, Time now);

/* Shows why the answer will not do, until the text changes. */
void prompt_refuse(Prompt *prompt, const Failure *failure, Time now);

/* True once after each refusal. */
bool prompt_take_refusal(Prompt *prompt);

/* The note gives way to the error, if there is one. */
PromptView prompt_view(const Prompt *prompt, const char *question, const char *note);

#endif
