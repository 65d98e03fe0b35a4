/* The parts that screens are built from. They draw what they are given and keep no state. */
#ifndef MAZEBOUND_RENDER_WIDGETS_H
#define MAZEBOUND_RENDER_WIDGETS_H

#include "render/text.h"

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

#endif
