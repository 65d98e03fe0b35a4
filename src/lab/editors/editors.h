/* The editors of mazes and puzzles. */
#ifndef MAZEBOUND_LAB_EDITORS_EDITORS_H
#define MAZEBOUND_LAB_EDITORS_EDITORS_H

#include "engine/levels/puzzle/solver.h"
#include "render/ground.h"
#include "system/job.h"
#include "ui/screen.h"

/* edit.c: Editing the maze, by keyboard, pad or mouse. */

extern const ScreenKind LAB_EDIT_SCREEN;

/* new_maze.c: A new maze for the bench: blank, or carved by one of the algorithms. */

extern const ScreenKind LAB_NEW_MAZE_SCREEN;

/* puzzle_editor.c: Editing the puzzle, by keyboard, pad or mouse. */

extern const ScreenKind LAB_PUZZLE_SCREEN;

/* Lays the editor on the top screen. */
void lab_push_puzzle_editor(App *app);

/* Shows the editor, from any screen of the Lab. A menu action. */
void lab_open_puzzle_editor(Screen *screen);

/* puzzle_judge.c: Keeps the solver's verdict on a puzzle that keeps changing. A change cancels the search
 * under way. */

/* All zeroes has judged nothing. Cancel its job afterwards. */
typedef struct {
    Job *job;              /* NULL once the verdict is final */
    Puzzle puzzle;         /* that the rest is about, and in whose order the verdict lists the pieces */
    PuzzleVerdict verdict; /* SOLVE_WORKING until the par is known */
} PuzzleJudge;

/* Forgets the verdict if the puzzle has changed, takes in finished work and starts more. It never waits. */
void judge_follow(PuzzleJudge *judge, const Puzzle *puzzle);

/* What to add when the puzzle is copied or saved, as in ", but it cannot be won"; empty if it can be. */
const char *judge_caveat(PuzzleJudge *judge, const Puzzle *puzzle);

static inline bool judge_is_busy(const PuzzleJudge *judge)
{
    return judge->job != NULL;
}

/* puzzle_menu.c: The editor's menu: the puzzle's size, pots and title, new puzzles, files and codes. */

/* Opens the menu. The rest are what both it and the editor's buttons do. Each is a menu action. */
void puzzle_choose_menu(Screen *screen);

/* Asks for the puzzle to be played, which the editor does once the verdict is in. */
void puzzle_choose_play(Screen *screen);
void puzzle_choose_solution(Screen *screen);
void puzzle_choose_copy(Screen *screen);
void puzzle_choose_undo(Screen *screen);
void puzzle_choose_redo(Screen *screen);

/* One more pot, or none after the most. */
void puzzle_choose_pots(Screen *screen);

/* puzzle_tools.c: The editor's palette and buttons: how they look, and which one an input means. */

enum { BRUSH_COUNT = 8, TOOL_BUTTON_COUNT = 8 };

/* All zeroes has the wall chosen. */
typedef struct {
    int32_t brush;
    /* As last drawn. */
    Rect brushes[BRUSH_COUNT];
    Rect buttons[TOOL_BUTTON_COUNT];
} Tools;

/* What the chosen brush places: its letter in a puzzle file, and its name. */
char tools_letter(const Tools *tools);
const char *tools_name(const Tools *tools);

/* Chooses a brush or runs a button. False if the input is for neither. */
bool tools_input(Tools *tools, Screen *screen, const Input *input);

/* Cuts the palette from the top of the board's room, and the buttons from the bottom of the panel. */
void tools_draw(Tools *tools, const Screen *screen, Ui *ui, Rect *board, Rect *panel);

/* puzzle_verdict_view.c: The solver's verdict as the editor shows it: in words, and on the board. */

/* With `moves`, a best solution is spelled out too, where there is room. */
void draw_verdict(Ui *ui, Rect panel, const PuzzleJudge *judge, bool moves);

/* Tags each piece that does not matter. */
void draw_idle_marks(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge);

/* The player's way in a best solution, if there is one. A ring is a wait. */
void draw_best_solution(Ui *ui, const BoardLayout *layout, const PuzzleJudge *judge);

/* stroke.c: The cursor of either editor, and the strokes that a key or the mouse draws with it. */

/* The mouse's button may have been let go unseen, so keys carry on only their own stroke. */
typedef enum { STROKE_NONE, STROKE_BY_KEY, STROKE_BY_MOUSE } Stroke;

typedef struct {
    Cell cursor;
    Stroke stroke;      /* which the editor may end at any time */
    BoardLayout layout; /* of the board, as last drawn */
} Pen;

/* What an editor does at the cursor. */
typedef struct {
    void (*begin)(Screen *screen);  /* on a stroke's first cell */
    void (*extend)(Screen *screen); /* on each later one: none is left out, however quick the hand */
    int32_t leap;                   /* how many cells a direction moves the cursor with Shift */
} PenActions;

/* For a board of that size. False if the input is the editor's to take, as a click beside the board is. */
bool pen_input(Pen *pen, Screen *screen, const PenActions *actions, int32_t rows, int32_t columns,
               const Input *input);

/* The cell after `at` on the straight line between two cells. Each shares a side with the one before, so
 * a wall has no gaps, and an erased way can be walked. */
Cell lab_line_next(Cell from, Cell to, Cell at);

#endif
