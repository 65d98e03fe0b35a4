#include "lab/screens/bench.h"

#include "engine/levels/maze/maze.h"
#include "game/flow.h"

/* The title, and on it the Lab's first screen or whichever opened the puzzle's editor. */
enum { LAB_DEPTH = 2 };
enum { WORK_MS = 6 };

bool lab_time_is_up(uint64_t began)
{
    return (SDL_GetPerformanceCounter() - began) * 1000 >= WORK_MS * SDL_GetPerformanceFrequency();
}

bool lab_paint(Lab *lab)
{
    lab->painted = lab->painted || draft_paint(&lab->draft, &lab->picture, &lab->facts);
    return lab->painted;
}

void lab_go_back(Screen *screen)
{
    const Lab *lab = screen->app->lab;
    const bool in_editor = lab->at_puzzle || lab->at_editor;
    screens_keep(screen->shell, LAB_DEPTH + in_editor);
    /* A maze has been opened in a puzzle's editor that lay on a screen of the game's. */
    if (!in_editor && screen->shell->top->kind != lab->first_screen) {
        screens_home(screen->shell);
        screen_push(screen->shell, lab->first_screen);
    }
}

Screen *lab_go_to(Screen *screen, const ScreenKind *kind)
{
    lab_go_back(screen);
    return screen_push(screen->shell, kind);
}

void lab_note_solution(App *app)
{
    Board board;
    if (maze_to_board(&board, &app->lab->draft.maze, &(Failure){""})) {
        seen_answers_add(&app->seen_answers, board_identity(&board));
        board_free(&board);
    }
}

void lab_choose_play(Screen *screen)
{
    if (screen->app->lab->shows_solution) {
        lab_note_solution(screen->app); /* the maze may have been edited since it was asked for */
    }
    Failure failure;
    if (!flow_play_maze(screen->app, &screen->app->lab->draft.maze, screen->app->lab->name, &failure)) {
        shell_notify(screen->shell, "The maze cannot be played: %s.", failure.message);
    }
}
