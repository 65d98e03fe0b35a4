#include "app/lab/puzzle_edit.h"

#include "app/lab/hub.h"
#include "app/lab/puzzle/editor.h"

void choose_puzzle_editor(Screen *screen)
{
    choose_lab(screen);
    if (screen->shell->top->kind == &LAB_SCREEN) {
        lab_open_puzzle_editor(screen);
    }
}
