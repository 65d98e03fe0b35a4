#include "app/lab/puzzle_edit.h"

#include "app/lab/hub.h"

void choose_puzzle_editor(Screen *screen)
{
    choose_lab(screen);
}
