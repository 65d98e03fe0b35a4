/* The Lab's screens, and what they share. */
#ifndef MAZEBOUND_LAB_SCREENS_SCREENS_H
#define MAZEBOUND_LAB_SCREENS_SCREENS_H

#include "lab/demos/lecture.h"
#include "lab/screens/bench.h"
#include "render/ground.h"
#include "render/ui.h"
#include "ui/page.h"
#include "ui/screen.h"

/* ask.c: Asking about a maze's solutions: whether one is within k cells, how many there are, and each in
 * turn. */

extern const ScreenKind LAB_ASK_SCREEN;

/* demos.c: The Lab's list of things to watch. */

extern const ScreenKind LAB_DEMOS_SCREEN;

/* As lab_go_to for the list, with that demo selected. */
Screen *lab_go_to_demo(Screen *screen, DemoKind kind);

/* The k to begin with: the last that was asked about, or else the shortest solution's length. */
int32_t lab_limit(Lab *lab);

/* field_input.c: Changing the board of flood fill, union-find or Descent while it is watched: by a click, or
 * with a cursor that takes over the directions for as long as it is out. */

/* All zeroes is one that is put away. */
typedef struct {
    bool is_out;
    Cell cell;
} FieldCursor;

typedef enum {
    FIELD_IGNORED, /* the input is the screen's to take */
    FIELD_TAKEN,
    FIELD_CHANGED, /* the demo has begun again, and is aimed at the step that shows the change */
    FIELD_POURED,  /* a fill has begun again, and should play */
} FieldResponse;

/* These take a lecture whose one demo has a field, and where its board was last drawn. */
FieldResponse field_input(Screen *screen, FieldCursor *cursor, Lecture *lecture, const BoardLayout *board,
                          const Input *input);

/* The keys for when the cursor is out. */
KeyLine field_keys(const Screen *screen, const Lecture *lecture);

/* look.c: What a lecturer changes on the spot: the Lab's own theme and text size, and whether the solution
 * shows. */

/* The game's look, with the Lab's settings laid over it. */
Look lab_look(const Screen *screen);

/* No music, for the Lab is used in lectures. */
Ambience lab_ambience(const Screen *screen);

/* Ctrl with +, -, 0 or T, and the solution's key. A screen that has another use for the hint's key lists it
 * in its `takes`. False if the input is none of these. */
bool lab_shortcut(Screen *screen, const Input *input);

/* The bench's picture, which it borrows from, without its path while that is hidden. */
Picture lab_shown_picture(const Lab *lab);

/* The shortest solution's length, "hidden" or "none". */
Label lab_shown_length(const Lab *lab);

/* Where a question about k begins: at the shortest length, unless that would give it away. */
int32_t lab_first_limit(const Lab *lab);

/* Names the solution's key, where it works. */
void lab_add_solution_key(const Screen *screen, KeyLine *keys);

/* A menu action: opens the same choices as rows, which a pad can reach. */
void lab_choose_display(Screen *screen);

/* pacing.c: Moves a lecture on as time passes: playing it at a chosen speed, or running it to a step. */

/* All zeroes is paused, at the slowest speed. */
typedef struct {
    bool playing;
    int32_t speed;
    double owed; /* steps */
    Time last;
} Pacing;

/* Slow enough to follow on a small maze, and quick enough to finish in a minute or so on a large one. */
void pacing_suit(Pacing *pacing, const Demo *demo);

void pacing_change_speed(Pacing *pacing, int32_t notches);
int32_t pacing_steps_per_second(const Pacing *pacing);

/* Counts from `now`, with no step owed. */
void pacing_reset(Pacing *pacing, bool playing, Time now);

/* Stops playing, and sets out for the step. */
void pacing_run_to(Pacing *pacing, Lecture *lecture, int64_t step);

/* A lecture that has finished plays again from its start. */
void pacing_toggle(Pacing *pacing, Lecture *lecture);

/* Whether it is on its way to a step that is far off. */
bool pacing_is_working(const Pacing *pacing, const Lecture *lecture);

/* Takes the steps that are due, as far as one frame allows. Returns how long the loop may sleep. */
Time pacing_update(Pacing *pacing, Lecture *lecture, Time now);

/* page.c: The frame that every screen of the Lab is drawn in. */

/* The rooms of a Lab screen, once its heading, panel, prompt and keys are drawn. */
typedef struct {
    Rect board;
    Rect panel;
} LabPage;

LabPage lab_draw_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys,
                      const PromptView *prompt);

/* Only the heading and the keys. Returns the room between them. */
Rect lab_draw_bare_page(const Screen *screen, Ui *ui, const char *title, const KeyLine *keys);

/* With its size. */
Message lab_maze_name(const Lab *lab);

/* Cuts a line with a name and a figure from the top of the panel. */
void lab_draw_gauge(Ui *ui, Rect *panel, const char *name, const char *figure, Colour colour);

/* Cuts a line of the legend from the bottom of the panel. */
void lab_draw_legend(Ui *ui, Rect *panel, Ink ink, const char *meaning);

/* The maze, or the puzzle while its editor is open. */
void lab_draw_board(Lab *lab, Ui *ui, Rect room);

/* That board beside the screen's menu, under some words. */
void lab_draw_menu(Screen *screen, Ui *ui, const char *title, const char *words);

/* One page for the maze's screens, and one for the puzzle's. */
const HelpPage *lab_help(const Screen *screen);

/* question.c: The Lab's prompt, for sizes, limits and paths. */

typedef struct {
    const char *question;
    const char *note;
    PromptKind kind;
    /* Shows the next screen, or fails and leaves the text to be mended. */
    bool (*answer)(Screen *screen, const char *text, Failure *failure);
    /* For Up and Down; may be NULL. */
    void (*nudge)(Screen *screen, int32_t change);
} LabQuestion;

/* `subject` is the choice that led to the question, which its answer can look up. */
void lab_ask(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer);

/* The same, over the screen on show, to which Esc returns. */
void lab_ask_here(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer);

int32_t lab_question_subject(const Screen *screen);

/* Steps the k in the prompt up or down, from the shortest solution's length if there is none. */
void lab_nudge_limit(Screen *screen, int32_t change);

/* quiz.c: Asks ten times which cell a solver takes next. It lies on the screen that watches that solver. */

extern const ScreenKind LAB_QUIZ_SCREEN;

/* watch.c: Watching an algorithm, or two side by side, a step at a time. */

/* Returns the screen that it pushed, or NULL when memory runs out. */
Screen *lab_watch(Screen *screen, DemoKind kind);

/* These two take such a screen. */
Lecture *watch_lecture(const Screen *watching);

/* Shows the demo on the right, at the step that the left is at. False when memory runs out. */
bool watch_beside(Screen *watching, DemoKind kind);

#endif
