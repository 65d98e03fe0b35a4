#include "lab/screens/files.h"

#include <string.h>

#include "base/text.h"
#include "lab/screens/screens.h"
#include "system/browser.h"

typedef struct {
    Path path;
    SaveAs save_as;
    const char *loss; /* what the file would lose; NULL if nothing */
} Target;

static const char *loss_in(const Target *target)
{
    return target->save_as == SAVE_TEXT && system_exists(target->path.text) &&
                   !lab_file_is_plain(target->path.text)
               ? "its own form, and any title, notes or marks: the Lab writes only walls, start and goals"
               : NULL;
}

static bool save(Screen *screen, const Target *target, Failure *failure)
{
    Lab *lab = screen->app->lab;
    if (!lab_write(lab, target->path.text, target->save_as, failure)) {
        return false;
    }
    if (target->save_as == SAVE_TEXT) {
        lab->draft.saved = lab->draft.done;
        lab->path = target->path;
        lab->file_hash = lab_hash_file(target->path.text);
        utf8_copy_printable(lab->name, sizeof lab->name, path_base_name(lab->path.text));
        lab_keep_recovery(screen->app);
    } else if (target->save_as == SAVE_PUZZLE) {
        lab->puzzle.draft.saved = *puzzle_draft_now(&lab->puzzle.draft);
        lab->puzzle.path = target->path;
        lab->puzzle.file_hash = lab_hash_file(target->path.text);
        lab_keep_puzzle_recovery(screen->app);
    }
    const bool lacks_solution = target->save_as == SAVE_SVG_SOLVED && lab->facts.shortest == 0;
    const char *caveat = lacks_solution ? ", but it has no solution to show" : "";
    if (target->save_as == SAVE_PUZZLE) {
        caveat = judge_caveat(&lab->puzzle.judge, puzzle_draft_now(&lab->puzzle.draft));
    }
    browser_download(target->path.text);
    shell_notify(screen->shell, "%s %.300s%s", in_browser() ? "Downloaded as" : "Saved to", target->path.text,
                 caveat);
    if (lab->at_puzzle ? lab->puzzle.incoming.rows > 0 : lab->incoming.maze.grid.tiles != NULL) {
        lab_accept_incoming(screen);
    } else {
        lab_go_back(screen);
    }
    return true;
}

static void save_or_tell(Screen *screen, const Target *target)
{
    Failure failure;
    if (!save(screen, target, &failure)) {
        shell_notify(screen->shell, "Not saved: %s.", failure.message);
    }
}

static void choose_replace(Screen *screen)
{
    save_or_tell(screen, screen->state);
}

static bool answer(Screen *screen, const char *text, Failure *failure);

static const LabQuestion SAVE_QUESTION = {
    "Save to >>",
    "Type the path of the file to write. One that is there already is replaced only after asking.",
    PROMPT_ANY, answer, NULL};

/* Offers the first of maze-2.txt, maze-3.txt and so on that is free. */
static void choose_other_name(Screen *screen)
{
    const Target *target = screen->state;
    const char *path = target->path.text;
    const char *dot = strrchr(path_base_name(path), '.');
    const int stem = (int)(dot != NULL ? (size_t)(dot - path) : strlen(path));
    Path offer;
    int32_t number = 2;
    while (SDL_snprintf(offer.text, sizeof offer.text, "%.*s-%d%s", stem, path, number, path + stem) <
               PATH_CAPACITY &&
           system_exists(offer.text)) {
        number++;
    }
    lab_ask(screen, &SAVE_QUESTION, (int32_t)target->save_as, offer.text);
}

static void enter_replace(Screen *screen)
{
    menu_add(&screen->menu, 'N', "Choose another name", choose_other_name);
    menu_add(&screen->menu, 'R', "Replace it", choose_replace);
}

static void draw_replace(Screen *screen, Ui *ui)
{
    const Target *target = screen->state;
    const bool loses = target->loss != NULL;
    lab_draw_menu(screen, ui, "",
                  message_of("%.200s is there already.%s%s%s", path_base_name(target->path.text),
                             loses ? " Saving loses " : "", loses ? target->loss : "", loses ? "." : "")
                      .text);
}

static const ScreenKind REPLACE_SCREEN = {.state_size = sizeof(Target),
                                          .enter = enter_replace,
                                          .input = screen_menu_or_back,
                                          .draw = draw_replace,
                                          LAB_SCREEN_TRAITS};

static void ask_to_replace(Screen *screen, const Target *target)
{
    const Screen *replace = lab_go_to(screen, &REPLACE_SCREEN);
    if (replace != NULL) {
        *(Target *)replace->state = *target;
    }
}

static bool answer(Screen *screen, const char *text, Failure *failure)
{
    Target target = {.save_as = (SaveAs)lab_question_subject(screen)};
    if (!lab_read_path(text, &target.path, failure)) {
        return false;
    }
    if (!system_exists(target.path.text)) {
        return save(screen, &target, failure);
    }
    target.loss = loss_in(&target);
    ask_to_replace(screen, &target);
    return true;
}

void lab_save(Screen *screen, SaveAs save_as)
{
    const Lab *lab = screen->app->lab;
    const bool is_puzzle = save_as == SAVE_PUZZLE;
    Target target = {is_puzzle ? lab->puzzle.path : lab->path, save_as, NULL};
    target.loss = loss_in(&target);
    if (system_exists(target.path.text) &&
        lab_hash_file(target.path.text) != (is_puzzle ? lab->puzzle.file_hash : lab->file_hash)) {
        target.loss = "the changes that another program has made to it";
    }
    if (target.path.text[0] == '\0' || in_browser()) {
        lab_choose_save(screen, (int32_t)save_as);
    } else if (target.loss != NULL) {
        ask_to_replace(screen, &target);
    } else {
        save_or_tell(screen, &target);
    }
}

void lab_choose_save(Screen *screen, int32_t save_as)
{
    static const char *const NAMES[] = {[SAVE_TEXT] = "lab.txt",
                                        [SAVE_SVG] = "lab.svg",
                                        [SAVE_SVG_SOLVED] = "lab-solved.svg",
                                        [SAVE_PUZZLE] = "puzzle.txt"};
    if (in_browser()) { /* a download replaces nothing, and the browser asks where it goes */
        Target target = {.save_as = (SaveAs)save_as};
        SDL_strlcpy(target.path.text, NAMES[save_as], sizeof target.path.text);
        save_or_tell(screen, &target);
        return;
    }
    Lab *lab = screen->app->lab;
    Path offer = save_as == SAVE_PUZZLE ? lab->puzzle.path : lab->path;
    Failure failure;
    if (save_as == SAVE_SVG || save_as == SAVE_SVG_SOLVED || offer.text[0] == '\0') {
        data_folder_prepare(&screen->app->data, NAMES[save_as], &offer, &failure);
    }
    lab_ask(screen, &SAVE_QUESTION, save_as, offer.text);
}
