/* The Lab: the maze on the bench, and what its screens share. It lasts until the program ends, so leaving
 * the Lab, or playing its maze, loses nothing. */
#ifndef MAZEBOUND_APP_LAB_H
#define MAZEBOUND_APP_LAB_H

#include "app/screens.h"
#include "lab/demo.h"
#include "lab/draft.h"
#include "render/picture_view.h"

enum { LAB_MAX_LIMIT = LAB_MAX_SIDE * LAB_MAX_SIDE };

/* Something typed at the bottom of the Lab's first screen. */
typedef struct {
    const char *question;
    const char *note;
    PromptKind kind;
    /* Shows the next screen, or fails and leaves the text to be mended. */
    bool (*answer)(App *app, const char *text, Failure *failure);
    /* For Up and Down; may be NULL. */
    void (*nudge)(App *app, int32_t change);
} LabQuestion;

struct Lab {
    Draft draft;
    char name[64];
    Path path;              /* where it was opened from or saved; empty if nowhere */
    Path recovery;          /* the file that keeps unsaved edits between runs; empty if there is none yet */
    uint64_t recovery_hash; /* of that file as it was last read or written here */
    uint64_t seed;
    int32_t limit; /* the k that was last asked about, or 0 */

    Picture picture;
    Mosaic mosaic;
    DraftFacts survey;
    bool surveyed; /* whether the picture and the survey are of the draft as it is now */

    /* A maze that waits to replace the draft while the player decides about unsaved edits. */
    Maze incoming;
    char incoming_name[64];
    Path incoming_path;
    const Screen *incoming_screen;

    const LabQuestion *question;
    Path target;    /* being saved or exported to */
    int32_t choice; /* of the menu that led to the question */
};

extern const Screen LAB_SCREEN;
extern const Screen LAB_DEMOS_SCREEN;
extern const Screen LAB_EDIT_SCREEN;
extern const Screen LAB_ASK_SCREEN;
extern const HelpPage LAB_HELP;

/* What every screen of the Lab has in common. */
#define LAB_SCREEN_TRAITS .help = &LAB_HELP, .open_dropped = lab_open_path

/* Menu actions. The first opens the Lab. */
void choose_lab(App *app, int32_t unused);
void lab_choose_new(App *app, int32_t unused);
void lab_choose_open(App *app, int32_t unused);
void lab_choose_play(App *app, int32_t unused);

typedef enum { KEEP_TEXT, KEEP_SVG, KEEP_SVG_SOLVED } KeepAs;
void lab_choose_keep(App *app, int32_t keep_as);

/* Keeps unsaved edits for the next run, and frees the Lab. */
void lab_close(App *app);

void lab_watch(App *app, DemoKind kind);
void lab_ask(App *app, const LabQuestion *question, const char *offer);

/* Steps the k in the prompt up or down, from the shortest solution's length if there is none. */
void lab_nudge_limit(App *app, int32_t change);

/* Takes over a maze to put on the bench and then shows `next`, after asking if edits would be lost. */
void lab_offer_maze(App *app, Maze *maze, const char *name, const char *path, const Screen *next);
void lab_accept_maze(App *app, int32_t unused);
bool lab_open_path(App *app, const char *path, Failure *failure);

/* Writes unsaved edits to the data folder, or removes the copy there once there are none. If it cannot, it
 * says so and is false. */
bool lab_keep_recovery(App *app);

/* Puts edits that an earlier run left unsaved on the bench. False if there are none. */
bool lab_recover(App *app);

/* Brings the picture and the survey up to date with the draft. False when memory runs out. */
bool lab_survey(Lab *lab);

/* The rooms of a Lab screen, once its heading, panel, prompt and keys are drawn. */
typedef struct {
    Rect board;
    Rect panel;
} LabPage;

LabPage lab_draw_page(App *app, Ui *ui, const char *title, const KeyLine *keys, const PromptView *prompt);

/* The same for a screen that shows something else than the bench's maze, which `subject` names. */
LabPage lab_draw_page_about(Ui *ui, const char *title, const char *subject, const KeyLine *keys);

/* Cuts a line with a name and a figure from the top of the panel. */
void lab_draw_gauge(Ui *ui, Rect *panel, const char *name, const char *figure, Colour colour);

/* Cuts a line of the legend from the bottom of the panel. */
void lab_draw_legend(Ui *ui, Rect *panel, Ink ink, const char *meaning);

/* The draft beside the screen's menu, under some words. */
void lab_draw_menu(App *app, Ui *ui, const char *title, const char *words);

/* The menu, and Esc back to the Lab's first screen. */
void lab_menu_input(App *app, const Input *input);

/* Whether work begun at that count of SDL's clock has had its share of this frame. */
bool lab_time_is_up(uint64_t began);

#endif
