#include "app/support/monkey.h"

#include <unistd.h>

#include "app/screens/screens.h"
#include "engine/levels/flood/flood.h"
#include "game/screens.h"
#include "support/scratch.h"

enum {
    HANG_SECONDS = 120,
    TURN_MS = 1000 * TURN_TICKS / TICKS_PER_SECOND,
    AFTER_WIN_MS = 2000,
    FULL_SPEED = 100
};

/* In thousandths, of gestures. */
enum { COMPOSED = 100, PAINTED = 3, RARELY = 30, SOMETIMES = 200 };

#define DOUBTFUL_FILE "letters.txt"
#define DESCENT_MAZE "GRYRGYRRG"

static const char *const FILES[] = {"game.replay", "grid.txt",    "rooms.txt",  "shut.txt",
                                    "junk.txt",    "missing.txt", DOUBTFUL_FILE};

/* None may hold a slash or two dots. */
static const char *const PHRASES[] = {"0",
                                      "1",
                                      "7",
                                      "60",
                                      "61",
                                      "-1",
                                      ".3",
                                      "0,99",
                                      "100%",
                                      "99999999999999999999",
                                      "2x2",
                                      "9x40",
                                      "130x90",
                                      "1025x3",
                                      "BC",
                                      "y zz",
                                      "",
                                      " ",
                                      "é中😀",
                                      "\x1b[2J\xff\xc3",
                                      "%s%n",
                                      "a\r\nb\t",
                                      "\"\"",
                                      "-",
                                      "grid.txt",
                                      "rooms.txt",
                                      "junk.txt",
                                      DESCENT_MAZE,
                                      "GGGGRRRRGGGGYYYY"};

static int32_t below(Monkey *monkey, int32_t bound)
{
    return random_below(&monkey->random, bound);
}

static bool chance(Monkey *monkey, int32_t permille)
{
    return random_chance(&monkey->random, permille);
}

void monkey_write_files(void)
{
    char *replay = SDL_LoadFile(SOURCE_DIR "/tests/replays/retries.replay", NULL);
    assert_non_null(replay);
    scratch_write("game.replay", replay);
    SDL_free(replay);
    scratch_write("grid.txt", "#######\n#S..#E#\n#.#...#\n#E....#\n#######\n");
    scratch_write("rooms.txt", "+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\n");
    scratch_write("trace", "Considering: [(0, 0)]\nConsidering: [(0, 0), (0, 1), (9, 9)]\n");
    scratch_write(DOUBTFUL_FILE, "DEEEEEE\nWWWWWWE\nAEEEEEE\n");
    scratch_write("shut.txt", "S#E\n");
    scratch_write("junk.txt", "mazebound replay 1\nmode\n");
}

/* The Lab offers paths, which editing could turn into any other. A name with no slash stays in the folder. */
static void keep_to_the_folder(Prompt *prompt)
{
    if (strpbrk(prompt->text, "/\\") != NULL || strstr(prompt->text, "..") != NULL) {
        char name[PROMPT_CAPACITY];
        SDL_strlcpy(name, path_base_name(prompt->text), sizeof name);
        prompt_offer(prompt, strstr(name, "..") == NULL ? name : "");
    }
}

static void note_screen(Monkey *monkey, const ScreenKind *screen)
{
    if (waiting_is_on(&monkey->player->app)) {
        return; /* which is met only by chance */
    }
    for (int32_t i = 0; i < monkey->screen_count; i++) {
        if (monkey->screens[i] == screen) {
            return;
        }
    }
    assert_true(monkey->screen_count < MOST_SCREENS);
    monkey->screens[monkey->screen_count++] = screen;
}

static void queue(Monkey *monkey, SDL_Event event)
{
    player_queue(monkey->player, event);
    monkey->events++;
}

/* Empties the queue, so that no event reaches the game but past keep_to_the_folder. */
static void send(Monkey *monkey, SDL_Event event)
{
    Player *player = monkey->player;
    queue(monkey, event);
    inbox_collect(&player->app.shell.inbox);
    while (inbox_take(&player->app.shell.inbox, &event)) {
        keep_to_the_folder(&player_screen(player)->prompt);
        note_screen(monkey, player->app.shell.top->kind);
        window_handle_event(&player->window, &event);
        program_handle_event(&player->app, &event);
    }
}

static void let_pass(Monkey *monkey, Time elapsed)
{
    Player *player = monkey->player;
    player->now += elapsed;
    program_update(&player->app, player->now);
}

static SDL_Event key_event(SDL_EventType type, SDL_Scancode key, int modifiers)
{
    return (SDL_Event){
        .key = {.type = type,
                .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = (uint16_t)modifiers}}};
}

static SDL_Event text_event(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    return event;
}

static void tap(Monkey *monkey, SDL_Scancode key, int modifiers)
{
    const SDL_Event down = key_event(SDL_KEYDOWN, key, modifiers);
    if (player_screen(monkey->player)->typing && modifiers == KMOD_NONE && key >= SDL_SCANCODE_A &&
        key <= SDL_SCANCODE_0) {
        queue(monkey, down);
        send(monkey, text_event((char[]){(char)down.key.keysym.sym, '\0'}));
    } else {
        send(monkey, down);
    }
    send(monkey, key_event(SDL_KEYUP, key, modifiers));
}

static void tap_character(Monkey *monkey, char character)
{
    tap(monkey, SDL_GetScancodeFromKey(SDL_tolower(character)), KMOD_NONE);
}

static SDL_Scancode key_of(const Monkey *monkey, Command command)
{
    return (SDL_Scancode)monkey->player->app.settings.bindings.keys[command][0];
}

static void paste(Monkey *monkey, const char *text)
{
    assert_int_equal(SDL_SetClipboardText(text), 0);
    tap(monkey, SDL_SCANCODE_V, KMOD_LCTRL);
}

static void drop(Monkey *monkey, SDL_EventType type, const char *name)
{
    send(monkey, (SDL_Event){.drop = {.type = type, .file = SDL_strdup(name)}});
}

static void take_action(Monkey *monkey, Action action)
{
    Command command = action.kind == ACTION_CLAIM ? COMMAND_CLAIM : COMMAND_WAIT;
    if (action.kind == ACTION_STEP) {
        command = (Command)action.direction;
    } else if (action.kind == ACTION_FILL) {
        char name[COORDINATE_CAPACITY];
        coordinate_write(action.cell, name);
        tap(monkey, SDL_SCANCODE_A, KMOD_LCTRL);
        send(monkey, text_event(name));
        command = COMMAND_CONFIRM;
    }
    tap(monkey, key_of(monkey, command), KMOD_NONE);
    let_pass(monkey, 0);
}

static bool is_playing(const Player *player)
{
    return player_screen(player)->kind == &PLAY_SCREEN && player->app.shell.top->kind != &HELP_SCREEN &&
           player_state(player)->outcome == OUTCOME_PLAYING;
}

/* With a key still held from before, the plan may go wrong, which is as good a test. */
static void try_to_win(Monkey *monkey)
{
    const Player *player = monkey->player;
    if (!is_playing(player)) {
        return;
    }
    Plan plan;
    level_plan(player_board(player), player_state(player), &plan);
    for (int32_t i = 0; plan.result == PLAN_FOUND && i < plan.count && is_playing(player); i++) {
        take_action(monkey, plan.actions[i]);
        if (is_playing(player)) {
            let_pass(monkey, (Time)TURN_MS * FULL_SPEED / player->app.settings.values[SETTING_SPEED]);
        }
    }
    monkey->wins += player->app.play.game.try_count > 0 && player_state(player)->outcome == OUTCOME_WON;
    let_pass(monkey, AFTER_WIN_MS);
}

static int some_modifiers(Monkey *monkey)
{
    static const int MODIFIERS[] = {KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT, KMOD_LCTRL | KMOD_LSHIFT, KMOD_LGUI};
    return chance(monkey, SOMETIMES) ? MODIFIERS[below(monkey, COUNT_OF(MODIFIERS))] : KMOD_NONE;
}

static void tap_command(Monkey *monkey)
{
    const Command command =
        (Command)below(monkey, chance(monkey, PERMILLE / 2) ? DIRECTION_COUNT : COMMAND_COUNT);
    tap(monkey, key_of(monkey, command), some_modifiers(monkey));
}

static void tap_any_key(Monkey *monkey)
{
    const int32_t end = chance(monkey, SOMETIMES) ? SDL_SCANCODE_KP_ENTER : SDL_SCANCODE_MINUS;
    const SDL_Scancode key = (SDL_Scancode)below(monkey, chance(monkey, RARELY) ? SDL_NUM_SCANCODES : end);
    tap(monkey, key, some_modifiers(monkey));
}

/* Presses, repeats and releases that need not pair up. */
static void lean_on_key(Monkey *monkey)
{
    const SDL_Scancode key = key_of(monkey, (Command)below(monkey, COMMAND_COUNT));
    SDL_Event event = key_event(chance(monkey, PERMILLE / 2) ? SDL_KEYDOWN : SDL_KEYUP, key, KMOD_NONE);
    event.key.repeat = chance(monkey, PERMILLE / 2);
    send(monkey, event);
}

static void enter_phrase(Monkey *monkey)
{
    const char *phrase = PHRASES[below(monkey, COUNT_OF(PHRASES))];
    if (chance(monkey, RARELY)) {
        char flood[2 * PROMPT_CAPACITY] = "";
        memset(flood, 'G', (size_t)below(monkey, sizeof flood));
        paste(monkey, flood);
    } else if (chance(monkey, PERMILLE / 2)) {
        paste(monkey, phrase);
    } else {
        send(monkey, text_event(phrase));
    }
    if (player_screen(monkey->player)->typing && chance(monkey, PERMILLE / 2)) {
        tap(monkey, key_of(monkey, COMMAND_CONFIRM), KMOD_NONE);
    }
}

/* A drag goes on outside the window. */
static void use_mouse(Monkey *monkey)
{
    enum { OUTSIDE = 40 };
    const Window *window = &monkey->player->window;
    const int32_t x = random_between(&monkey->random, -OUTSIDE, window->width + OUTSIDE);
    const int32_t y = random_between(&monkey->random, -OUTSIDE, window->height + OUTSIDE);
    const uint32_t held = chance(monkey, PERMILLE / 2) ? SDL_BUTTON_LMASK : 0;
    send(monkey, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = held, .x = x, .y = y, .xrel = 1}});
    if (chance(monkey, PERMILLE / 2)) {
        const uint8_t button = chance(monkey, RARELY) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        send(monkey, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = button, .x = x, .y = y}});
    } else if (chance(monkey, PERMILLE / 2)) {
        send(monkey, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = below(monkey, 3) - 1}});
    }
}

static void use_pad(Monkey *monkey)
{
    if (chance(monkey, RARELY)) {
        send(monkey, (SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED}});
    } else if (chance(monkey, PERMILLE / 2)) {
        const uint8_t axis = (uint8_t)below(monkey, SDL_CONTROLLER_AXIS_MAX);
        const int16_t value = (int16_t)random_between(&monkey->random, INT16_MIN, INT16_MAX);
        send(monkey, (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
    } else {
        const uint8_t button = (uint8_t)below(monkey, SDL_CONTROLLER_BUTTON_MAX);
        send(monkey,
             (SDL_Event){
                 .cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button, .state = SDL_PRESSED}});
        if (!chance(monkey, SOMETIMES)) {
            send(monkey, (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
        }
    }
}

static void send_window_event(Monkey *monkey, SDL_WindowEventID what)
{
    const uint32_t id = SDL_GetWindowID(monkey->player->window.window);
    send(monkey, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .windowID = id, .event = (uint8_t)what}});
}

static void change_focus(Monkey *monkey)
{
    static const SDL_WindowEventID CHANGES[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                                SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED,
                                                SDL_WINDOWEVENT_EXPOSED};
    send_window_event(monkey, CHANGES[below(monkey, COUNT_OF(CHANGES))]);
}

/* A tiling window manager pays no heed to the smallest size. */
static void resize(Monkey *monkey)
{
    SDL_Window *window = monkey->player->window.window;
    const bool squeezed = chance(monkey, SOMETIMES);
    const int32_t width = (squeezed ? 1 : MIN_WINDOW_WIDTH) + below(monkey, MIN_WINDOW_WIDTH);
    const int32_t height = (squeezed ? 1 : MIN_WINDOW_HEIGHT) + below(monkey, MIN_WINDOW_HEIGHT);
    SDL_SetWindowMinimumSize(window, 1, 1);
    SDL_SetWindowSize(window, width, height);
    send_window_event(monkey, SDL_WINDOWEVENT_SIZE_CHANGED);
    player_frame(monkey->player, 0);
}

static void drop_something(Monkey *monkey)
{
    const char *name = FILES[below(monkey, COUNT_OF(FILES))];
    drop(monkey, chance(monkey, RARELY) ? SDL_DROPTEXT : SDL_DROPFILE, name);
}

static void pause_a_moment(Monkey *monkey)
{
    enum { FRAMES_MS = 60, DOZE_MS = 5000 };
    let_pass(monkey, below(monkey, chance(monkey, RARELY) ? DOZE_MS : FRAMES_MS));
    if (chance(monkey, PAINTED)) {
        player_frame(monkey->player, 0);
    } else if (chance(monkey, COMPOSED)) {
        frame_compose(&monkey->player->app.shell);
    }
}

void monkey_act(Monkey *monkey)
{
    /* The shares add up to a thousand. */
    static const struct {
        void (*make)(Monkey *monkey);
        int32_t share;
    } GESTURES[] = {{tap_command, 300},  {tap_any_key, 250}, {lean_on_key, 60},  {enter_phrase, 70},
                    {use_mouse, 190},    {use_pad, 110},     {change_focus, 10}, {resize, 1},
                    {drop_something, 3}, {try_to_win, 6}};
    alarm(HANG_SECONDS); /* its signal ends the test */
    int32_t index = 0;
    for (int32_t lot = below(monkey, PERMILLE); lot >= GESTURES[index].share; index++) {
        lot -= GESTURES[index].share;
    }
    GESTURES[index].make(monkey);
    pause_a_moment(monkey);
}

/* Some are filled in by another thread. One that never comes sets off the alarm. */
static bool await_menu(Monkey *monkey)
{
    enum { PATIENCE_MS = 20000 };
    const uint64_t deadline = SDL_GetTicks64() + PATIENCE_MS;
    while (player_screen(monkey->player)->menu.count == 0 && SDL_GetTicks64() < deadline) {
        SDL_Delay(1);
        let_pass(monkey, AFTER_WIN_MS);
    }
    return player_screen(monkey->player)->menu.count > 0;
}

static char key_of_route(char step)
{
    return (char)(step == '>' ? '\r' : step == '<' ? '\x1b' : step == '_' ? ' ' : step);
}

void monkey_follow(Monkey *monkey, const char *route)
{
    for (; *route != '\0'; route++) {
        alarm(HANG_SECONDS);
        if (*route == '!') {
            try_to_win(monkey);
        } else if (*route == '~') {
            /* What earlier sittings saved can lead a route elsewhere, to a screen that has no menu. */
            if (!await_menu(monkey)) {
                return;
            }
        } else if (*route == '%') {
            paste(monkey, DESCENT_MAZE);
        } else if (*route == '@' || *route == '?') {
            drop(monkey, SDL_DROPFILE, *route == '@' ? FILES[0] : DOUBTFUL_FILE);
        } else {
            tap_character(monkey, key_of_route(*route));
        }
        let_pass(monkey, AFTER_WIN_MS);
        player_look(monkey->player);
    }
}
