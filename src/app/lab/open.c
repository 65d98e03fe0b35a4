#include "app/lab/open.h"

#include "app/lab/files.h"
#include "app/lab/offer.h"
#include "app/lab/question.h"

bool lab_open_path(Screen *screen, const char *path, Failure *failure)
{
    Maze maze;
    if (!lab_load_maze(screen->app, path, &maze, failure)) {
        return false;
    }
    lab_offer_maze(screen, &maze, path_base_name(path), path, NULL);
    return true;
}

static bool answer_open(Screen *screen, const char *text, Failure *failure)
{
    Path path;
    if (!lab_read_path(text, &path, failure)) {
        return false;
    }
    /* The Lab offers to save in the data folder, so a bare name may mean a file there. */
    const Path in_data = data_folder_path(&screen->app->data, path.text);
    const bool is_in_data = !system_exists(path.text) && system_exists(in_data.text);
    return lab_open_path(screen, is_in_data ? in_data.text : path.text, failure);
}

void lab_choose_open(Screen *screen)
{
    static const LabQuestion QUESTION = {"Open >>",
                                         "Type the path of a maze file, or drop the file on the window.",
                                         PROMPT_ANY, answer_open, NULL};
    lab_ask(screen, &QUESTION, 0,
            screen->app->lab->path.text[0] != '\0' ? screen->app->lab->path.text
                                                   : data_folder_path(&screen->app->data, "lab.txt").text);
}
