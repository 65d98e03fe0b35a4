#include "game/flow.h"

#include "store/saves.h"

void race_begin(App *app, Game *rival)
{
    Ghost ghost;
    if (!ghost_open(&ghost, rival)) {
        shell_notify(&app->shell, "There is not enough memory to race this replay.");
        return;
    }
    const GameSetup setup = ghost_race_setup(&ghost);
    flow_replace_game(app, &setup);
    app->play.ghost = ghost;
    Failure failure;
    if (data_folder_is_known(&app->data) &&
        !ghost_file_write(&app->data, &ghost, &app->play.game, &failure)) {
        shell_notify(&app->shell, "The ghost will not be kept for Continue: %s", failure.message);
    }
    flow_enter_stage(app, setup.first_stage, false);
}
