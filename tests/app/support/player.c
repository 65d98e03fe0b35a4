#include "app/support/player.h"

#include <math.h>
#include <stdio.h>

#include "app/program.h"
#include "base/text.h"
#include "engine/levels/flood/flood.h"
#include "game/flow.h"
#include "support/scratch.h"

enum { MAX_WORDS = 32, TURN_MS = 1000 * TURN_TICKS / TICKS_PER_SECOND, AFTER_WIN_MS = LEAVING_MS + 1 };

static void require(bool done, const Failure *failure)
{
    if (!done) {
        fail_msg("%s", failure->message);
    }
}

static int32_t split_words(char *line, char *words[MAX_WORDS])
{
    int32_t count = 0;
    for (char *word = strtok(line, " "); word != NULL && count < MAX_WORDS; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    return count;
}

Player *player_open(const char *flags)
{
    scratch_clear();
    return player_reopen(flags);
}

void player_drop(Player *player, const char *path)
{
    player_queue(player, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    player_frame(player, 0);
}

Player *player_reopen(const char *flags)
{
    char line[1024];
    char *words[MAX_WORDS];
    snprintf(line, sizeof line, "--data-dir %s %s%s", scratch_path(""),
             strstr(flags, "--window") != NULL ? "" : "--window 800x450 ", flags);
    Failure failure;
    Options options;
    require(options_read(&options, words, split_words(line, words), &failure), &failure);

    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    Player *player = calloc(1, sizeof *player);
    assert_non_null(player);
    require(program_open(&player->app, &failure), &failure);
    require(window_open(&player->window, options.window_size[0], options.window_size[1], &failure), &failure);
    player->app.shell.log = &player->log;
    player->loop = (Loop){.app = &player->app, .window = &player->window};
    player->frame_ms = 1000.0 / TICKS_PER_SECOND;
    require(options_apply(&options, &player->app, &failure), &failure);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    player_frame(player, 0);
    return player;
}

void player_close(Player *player)
{
    loop_close(&player->loop);
    window_close(&player->window);
    program_close(&player->app);
    free(player);
    SDL_Quit();
}

void player_frame(Player *player, Time elapsed)
{
    Failure failure;
    player->now += elapsed;
    require(loop_frame(&player->loop, player->now, &failure), &failure);
    while (!player->is_impatient && waiting_is_on(&player->app)) {
        require(loop_frame(&player->loop, player->now, &failure), &failure);
        SDL_Delay(1);
    }
}

void player_wait(Player *player, Time duration)
{
    const Time end = player->now + duration;
    while (end - player->now > 1e-7) {
        player_frame(player, fmin(player->frame_ms, end - player->now));
    }
}

void player_queue(Player *player, SDL_Event event)
{
    assert_true(inbox_add(&player->app.shell.inbox, &event));
}

static void push_key(Player *player, SDL_Scancode key, bool down)
{
    const int modifier = key == SDL_SCANCODE_LSHIFT  ? KMOD_LSHIFT
                         : key == SDL_SCANCODE_LCTRL ? KMOD_LCTRL
                         : key == SDL_SCANCODE_LALT  ? KMOD_LALT
                                                     : 0;
    player->modifiers = (uint16_t)(down ? player->modifiers | modifier : player->modifiers & ~modifier);
    player_queue(player, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                                             .keysym = {.scancode = key,
                                                        .sym = SDL_GetKeyFromScancode(key),
                                                        .mod = player->modifiers}}});
}

void player_press(Player *player, SDL_Scancode key)
{
    push_key(player, key, true);
}

void player_release(Player *player, SDL_Scancode key)
{
    push_key(player, key, false);
}

void player_window_event(Player *player, SDL_WindowEventID what)
{
    player_queue(player, (SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                                .windowID = SDL_GetWindowID(player->window.window),
                                                .event = (uint8_t)what}});
}

void player_tap(Player *player, SDL_Scancode key)
{
    player_press(player, key);
    player_release(player, key);
    player_frame(player, 0);
}

void player_chord(Player *player, SDL_Scancode modifier, SDL_Scancode key)
{
    player_press(player, modifier);
    player_press(player, key);
    player_release(player, key);
    player_release(player, modifier);
    player_frame(player, 0);
}

/* As a keyboard does: the key, if the character has one, and its text, if the game is asking for text. */
static void type_character(Player *player, const char *start, size_t size)
{
    const SDL_Scancode key = size == 1 ? SDL_GetScancodeFromKey(SDL_tolower(*start)) : SDL_SCANCODE_UNKNOWN;
    if (key != SDL_SCANCODE_UNKNOWN) {
        player_press(player, key);
    }
    if (SDL_IsTextInputActive()) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        memcpy(event.text.text, start, size);
        player_queue(player, event);
    }
    if (key != SDL_SCANCODE_UNKNOWN) {
        player_release(player, key);
    }
    player_frame(player, 0);
}

void player_type(Player *player, const char *text)
{
    for (const char *next = NULL; *text != '\0'; text = next) {
        next = utf8_skip(text, 1);
        if (*text == '\n') {
            player_tap(player, SDL_SCANCODE_RETURN);
        } else {
            type_character(player, text, (size_t)(next - text));
        }
    }
}

void player_paste(Player *player, const char *text)
{
    assert_int_equal(SDL_SetClipboardText(text), 0);
    player_chord(player, SDL_SCANCODE_LCTRL, SDL_SCANCODE_V);
}

SDL_Scancode arrow_key(Direction direction)
{
    static const SDL_Scancode ARROWS[DIRECTION_COUNT] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
                                                         SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN};
    return ARROWS[direction];
}

SDL_Scancode action_key(Action action)
{
    return action.kind == ACTION_STEP ? arrow_key(action.direction) : SDL_SCANCODE_SPACE;
}

static void act(Player *player, Action action)
{
    if (action.kind == ACTION_FILL) {
        char name[COORDINATE_CAPACITY];
        coordinate_write(action.cell, name);
        player_type(player, name);
        player_tap(player, SDL_SCANCODE_RETURN);
    } else {
        player_tap(player, action_key(action));
    }
}

/* One long frame for the turn keeps a whole level quick. */
void player_turn(Player *player, Action action)
{
    act(player, action);
    player_frame(player, TURN_MS);
}

void player_reach_exit(Player *player)
{
    while (player_state(player)->outcome == OUTCOME_PLAYING) {
        Plan plan;
        level_plan(player_board(player), player_state(player), &plan);
        assert_int_equal(plan.result, PLAN_FOUND);
        const int32_t moves = player_state(player)->moves;
        for (int32_t i = 0; i < plan.count; i++) {
            act(player, plan.actions[i]);
            if (player_state(player)->outcome == OUTCOME_PLAYING) {
                player_frame(player, TURN_MS);
            }
        }
        assert_true(player_state(player)->moves > moves);
    }
    assert_int_equal(player_state(player)->outcome, OUTCOME_WON);
}

void player_win_level(Player *player)
{
    player_reach_exit(player);
    player_frame(player, AFTER_WIN_MS);
    player_look(player);
}

void player_look(Player *player)
{
    player_frame(player, fmax(player->app.shell.top->unseen_until - player->now, 0));
}

bool player_sees(const Player *player, const char *text)
{
    for (int32_t i = 0; i < player->log.count; i++) {
        if (strstr(player->log.runs[i].text, text) != NULL) {
            return true;
        }
    }
    return false;
}

void player_expect(const Player *player, const char *text, bool shown)
{
    if (player_sees(player, text) != shown) {
        for (int32_t i = 0; i < player->log.count; i++) {
            print_error("%s | ", player->log.runs[i].text);
        }
        fail_msg("\nthe screen %s \"%s\"", shown ? "lacks" : "shows", text);
    }
}
