/* Plays the real game by key events, and writes the manual's pictures as BMP files in the working folder:
 * one for each still, and film-NNNN.bmp for the animation. docs/pictures/remake.sh runs it. */
#include <stdio.h>

#include "app/support/player.h"

enum { FILM_FRAME_MS = 50, TURN_MS = 250, STEP_MS = 100 };

typedef struct {
    Player *player;
    bool films;
    int32_t frames;
} Shoot;

static void save(const Player *player, const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "%s.bmp", name);
    SDL_Surface *surface = canvas_surface(&player->app.shell.canvas);
    assert_int_equal(SDL_SaveBMP(surface, path), 0);
    SDL_FreeSurface(surface);
}

static void pass(Shoot *shoot, int32_t milliseconds)
{
    for (int32_t passed = 0; passed < milliseconds; passed += FILM_FRAME_MS) {
        player_frame(shoot->player, FILM_FRAME_MS);
        if (shoot->films) {
            char name[32];
            snprintf(name, sizeof name, "film-%04d", shoot->frames++);
            save(shoot->player, name);
        }
    }
}

static void open_game(Shoot *shoot, const char *flags)
{
    char line[256];
    snprintf(line, sizeof line, "--window %s %s %s", shoot->films ? "800x450" : "1280x720",
             strstr(flags, "--puzzle") == NULL ? "--seed 2026" : "", flags);
    shoot->player = player_open(line);
    pass(shoot, shoot->films ? 400 : 1000);
}

static void close_game(Shoot *shoot, const char *still)
{
    if (!shoot->films) {
        pass(shoot, 200);
        save(shoot->player, still);
    }
    player_close(shoot->player);
}

/* Plays so many turns of the planner's route, to the exit or to the map. Only the last few are filmed. */
static void walk(Shoot *shoot, bool to_map, int32_t turns, int32_t filmed, int32_t pace_ms)
{
    Board board = *player_board(shoot->player);
    board.exit = to_map ? board.own.zombies.map : board.exit;
    Plan plan;
    level_plan(&board, player_state(shoot->player), &plan);
    assert_int_equal(plan.result, PLAN_FOUND);
    const bool films = shoot->films;
    turns = min_int(turns, plan.count);
    for (int32_t i = 0; i < turns; i++) {
        const Action action = plan.actions[i];
        shoot->films = films && i >= turns - filmed;
        player_tap(shoot->player, action_key(action));
        pass(shoot, pace_ms);
    }
    shoot->films = films;
}

static void flood(Shoot *shoot)
{
    open_game(shoot, "--level 2");
    static const char *const TYPED[] = {"k", "v", "v", "\n", "o", "q", "q", "\n", "k", "w"};
    for (int32_t i = 0; i < COUNT_OF(TYPED); i++) {
        player_type(shoot->player, TYPED[i]);
        pass(shoot, TYPED[i][0] == '\n' ? 450 : 250);
    }
    pass(shoot, 400);
    close_game(shoot, "level-2");
}

static void campaign(Shoot *shoot)
{
    open_game(shoot, "--level 1");
    walk(shoot, false, 110, 26, STEP_MS);
    close_game(shoot, "level-1");
    flood(shoot);
    open_game(shoot, "--level 3 --wall-probability .45 --zombies 20");
    walk(shoot, true, PLAN_TURNS, 3, TURN_MS);
    walk(shoot, false, 6, 6, TURN_MS);
    close_game(shoot, "level-3");
    open_game(shoot, "--level 4");
    walk(shoot, false, 14, 8, TURN_MS);
    close_game(shoot, "level-4");
}

static void night(Shoot *shoot)
{
    open_game(shoot, "--night 4 --level 3");
    walk(shoot, false, 60, 0, TURN_MS);
    pass(shoot, 1000);
    close_game(shoot, "night");
}

/* `keys` are typed at the title, and `key` is then tapped so many times. */
static void from_title(Shoot *shoot, const char *still, const char *keys, SDL_Scancode key, int32_t taps)
{
    open_game(shoot, "");
    player_type(shoot->player, keys);
    for (int32_t i = 0; i < taps; i++) {
        player_tap(shoot->player, key);
    }
    pass(shoot, 1000);
    close_game(shoot, still);
}

static void editor(Shoot *shoot)
{
    open_game(shoot, "");
    player_type(shoot->player, "ln111x16\n");
    /* Capitals are steps with the wall key held. */
    bool drawing = false;
    for (const char *step = "rrrrDDDDDDDDddrrrrUUUUUUUUrrrrrRRDDLLUUuu"; *step != '\0'; step++) {
        if ((*step < 'a') != drawing) {
            drawing = !drawing;
            (drawing ? player_press : player_release)(shoot->player, SDL_SCANCODE_SPACE);
        }
        player_tap(shoot->player,
                   arrow_key((Direction)strcspn("lurd", (char[]){(char)SDL_tolower(*step), '\0'})));
    }
    close_game(shoot, "lab-edit");
}

int main(void)
{
    Shoot shoot = {.films = true};
    campaign(&shoot);
    shoot.films = false;
    campaign(&shoot);
    night(&shoot);
    from_title(&shoot, "descent", "d1\n", SDL_SCANCODE_LEFT, 2);
    from_title(&shoot, "lab-kruskal", "l12", SDL_SCANCODE_RIGHT, 75);
    from_title(&shoot, "lab-breadth-first", "l15", SDL_SCANCODE_RIGHT, 110);
    from_title(&shoot, "lab-union-find", "l1e", SDL_SCANCODE_END, 1);
    open_game(&shoot, "--lab lecture.txt --demo bfs,dfs --step 20 --light --text-size 130");
    pass(&shoot, 1000);
    close_game(&shoot, "lab-lecture");
    open_game(&shoot, "--puzzle 54");
    walk(&shoot, false, 12, 0, TURN_MS);
    pass(&shoot, 1000);
    close_game(&shoot, "puzzle");
    from_title(&shoot, "book", "p", SDL_SCANCODE_DOWN, 3);
    editor(&shoot);
    return 0;
}
