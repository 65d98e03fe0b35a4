#include "app/lab/save.h"

#include "app/lab/offer.h"
#include "app/lab/open.h"
#include "app/lab/question.h"
#include "app/lab/recovery.h"
#include "base/utf8.h"

typedef struct {
    Path path;
    SaveAs save_as;
} Target;

static bool save(Screen *screen, const Target *target, Failure *failure)
{
    Lab *lab = screen->app->lab;
    if (!lab_write(lab, target->path.text, target->save_as, failure)) {
        return false;
    }
    if (target->save_as == SAVE_TEXT) {
        lab->draft.saved = lab->draft.done;
        lab->path = target->path;
        utf8_copy_printable(lab->name, sizeof lab->name, path_base_name(lab->path.text));
        lab_keep_recovery(screen->app);
    } else if (target->save_as == SAVE_PUZZLE) {
        lab->puzzle.draft.saved = *puzzle_draft_now(&lab->puzzle.draft);
        lab->puzzle.path = target->path;
        lab_keep_puzzle_recovery(screen->app);
    }
    shell_notify(screen->shell, "Saved to %.300s%s", target->path.text,
                 target->save_as == SAVE_SVG_SOLVED && lab->facts.shortest == 0
                     ? ", but it has no solution to show"
                     : "");
    if (lab->at_puzzle ? lab->puzzle.incoming.rows > 0 : lab->incoming.maze.grid.tiles != NULL) {
        lab_accept_incoming(screen);
    } else {
        lab_go_back(screen);
    }
    return true;
}

static void choose_replace(Screen *screen)
{
    Failure failure;
    if (!save(screen, screen->state, &failure)) {
        shell_notify(screen->shell, "Not saved: %s.", failure.message);
    }
}

static void enter_replace(Screen *screen)
{
    const Target *target = screen->state;
    menu_add_value(&screen->menu, 'N', "Choose another name", lab_choose_save, (int32_t)target->save_as);
    menu_add(&screen->menu, 'R', "Replace it", choose_replace);
}

static void draw_replace(Screen *screen, Ui *ui)
{
    const Target *target = screen->state;
    lab_draw_menu(screen, ui, "",
                  message_of("%.200s is there already.", path_base_name(target->path.text)).text);
}

static const ScreenKind REPLACE_SCREEN = {.state_size = sizeof(Target),
                                          .enter = enter_replace,
                                          .input = screen_menu_or_back,
                                          .draw = draw_replace,
                                          LAB_SCREEN_TRAITS};

static bool answer(Screen *screen, const char *text, Failure *failure)
{
    Target target = {.save_as = (SaveAs)lab_question_subject(screen)};
    if (!lab_read_path(text, &target.path, failure)) {
        return false;
    }
    if (!system_exists(target.path.text)) {
        return save(screen, &target, failure);
    }
    const Screen *replace = lab_go_to(screen, &REPLACE_SCREEN);
    if (replace != NULL) {
        *(Target *)replace->state = target;
    }
    return true;
}

void lab_choose_save(Screen *screen, int32_t save_as)
{
    static const LabQuestion QUESTION = {
        "Save to >>",
        "Type the path of the file to write. One that is there already is replaced only after asking.",
        PROMPT_ANY, answer, NULL};
    static const char *const NAMES[] = {
        [SAVE_TEXT] = "lab.txt", [SAVE_SVG] = "lab.svg", [SAVE_SVG_SOLVED] = "lab-solved.svg", [SAVE_PUZZLE] = "puzzle.txt"};
    Lab *lab = screen->app->lab;
    Path offer = save_as == SAVE_PUZZLE ? lab->puzzle.path : lab->path;
    Failure failure;
    if (save_as == SAVE_SVG || save_as == SAVE_SVG_SOLVED || offer.text[0] == '\0') {
        data_folder_prepare(&screen->app->data, NAMES[save_as], &offer, &failure);
    }
    lab_ask(screen, &QUESTION, save_as, offer.text);
}
