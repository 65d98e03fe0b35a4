/* Keys, pads, fingers and the mouse. */
#ifndef MAZEBOUND_UI_INPUT_H
#define MAZEBOUND_UI_INPUT_H

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

#include "render/widgets.h"
#include "store/settings.h"

/* bindings.c: The keyboard, as the settings know it. Keys are positions, so WASD is a cluster on any layout.
 */

/* Its keys are SDL's scancodes. */
extern const KeyCatalogue KEYBOARD;

static inline bool command_is_direction(Command command)
{
    return command <= COMMAND_DOWN;
}

/* A bit for each command, COMMAND_NONE among them. */
typedef uint32_t CommandSet;
#define COMMAND_BIT(command) ((CommandSet)1 << (command))
#define EVERY_COMMAND (~(CommandSet)0)
#define UP_AND_DOWN (COMMAND_BIT(COMMAND_UP) | COMMAND_BIT(COMMAND_DOWN))
#define LEFT_AND_RIGHT (COMMAND_BIT(COMMAND_LEFT) | COMMAND_BIT(COMMAND_RIGHT))
#define PREVIOUS_AND_NEXT (COMMAND_BIT(COMMAND_PREVIOUS) | COMMAND_BIT(COMMAND_NEXT))

static inline bool commands_include(CommandSet set, Command command)
{
    return (set & COMMAND_BIT(command)) != 0;
}

/* What a key of the keypad does unless the player has bound it: 8 4 2 6 walk, and 5 waits. */
Command keypad_command(SDL_Scancode key);

/* With Ctrl, the comma's key gives help and the full stop's a hint, even in a prompt: not every keyboard has
 * F keys, and no browser has a use for these. */
Command chord_command(SDL_Scancode key);

/* What is printed on the key, on the keyboard's present layout. */
Label key_label(int32_t key);

/* inbox.c: The events that the game has yet to handle, oldest first. It keeps a queue of its own, because it
 * looks ahead for the text that a key typed, and because on sdl2-compat nothing but SDL can put text, a
 * dropped file or a turn of the wheel into SDL's. */

enum { INBOX_CAPACITY = 64 };

/* All zeroes is an empty queue. */
typedef struct {
    SDL_Event waiting[INBOX_CAPACITY];
    int32_t count;
    bool more_in_sdl; /* the last collection ran out of room */
} Inbox;

/* False if there is no room. */
bool inbox_add(Inbox *inbox, const SDL_Event *event);

/* Adds what SDL has. What does not fit follows as events are taken, so nothing is lost or late. */
void inbox_collect(Inbox *inbox);

/* False if there is none. */
bool inbox_take(Inbox *inbox, SDL_Event *event);

/* After a key's press has been taken: takes the text that it typed, or is false if it typed none. */
bool inbox_take_text(Inbox *inbox, SDL_Event *event);

/* input.c: What the player did, in the one form that screens see. */

typedef enum {
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_HOLD, /* a finger rests after its swipe, until a release: it may walk on, as a held key does */
    INPUT_FOCUS_LOST,
    INPUT_POINT, /* the mouse moved */
    INPUT_CLICK, /* its left button went down; the right one is a press of COMMAND_BACK */
    INPUT_DRAG,  /* it moved with the left button down */
    INPUT_WHEEL, /* with COMMAND_UP or COMMAND_DOWN */
} InputKind;

/* Whether the command is the keypad's own. With Num Lock on, a menu's row of that number comes before it. */
typedef enum { KEYPAD_NONE, KEYPAD_PLAIN, KEYPAD_NUM_LOCK } Keypad;

/* A keystroke and the text that it types are one input, so a key that opens a prompt cannot also land in it.
 * A pad's button, or text that no key typed, is a press of SDL_SCANCODE_UNKNOWN. */
typedef struct {
    InputKind kind;
    Command command;
    SDL_Scancode key;
    SDL_Keycode symbol;
    Keypad keypad;
    bool repeat;  /* the system's key repeat: good for menus and prompts, never for walking */
    bool control; /* Ctrl, or a Mac's Command key */
    bool shift;
    bool alt;
    Point point; /* of the mouse */
    Point sweep; /* of a direction that a finger gave: just where it went */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Input;

/* The most that one event gives. */
enum { MAX_INPUTS = 3 };

typedef struct {
    bool pressed_here[SDL_NUM_SCANCODES]; /* since the screen last changed */
    Command commands[SDL_NUM_SCANCODES];  /* that those presses gave */
    bool clicked_here;
} Keyboard;

/* False if the event is no input. The text that a key typed is left for the caller to add. */
bool input_from_event(Keyboard *keyboard, const Bindings *bindings, const SDL_Event *event, Input *input);

/* Keys that are down now stop repeating, until they are pressed again, and a double click loses its second
 * half. */
void keyboard_forget(Keyboard *keyboard);

/* The capital letter or digit that a press stands for, or 0. Where the layout has no Latin letter or no digit
 * on that key, its position decides. */
char input_letter(const Input *input);

/* A fresh press of the command. */
static inline bool input_is(const Input *input, Command command)
{
    return input->kind == INPUT_PRESS && !input->repeat && input->command == command;
}

/* A press of the letter with Ctrl. */
static inline bool input_is_control(const Input *input, char letter)
{
    return input->kind == INPUT_PRESS && input->control && input_letter(input) == letter;
}

/* repeater.c: Says when a held key or button repeats. Of several that are held, it follows the newest. */

typedef struct {
    Time delay;    /* before the first repeat */
    Time interval; /* between the others */
} RepeatPace;

/* All zeroes is idle. */
typedef struct {
    bool repeats;
    Command held;
    Time due;
    Time interval;
} Repeater;

void repeater_press(Repeater *repeater, Command command, RepeatPace pace, Time now);
void repeater_release(Repeater *repeater, Command command);

/* Nothing repeats until the next press. */
void repeater_stop(Repeater *repeater);

/* Whether the held command repeats now. A slow frame never makes up for lost repeats. */
bool repeater_take(Repeater *repeater, Time now);

/* pad.c: Gamepads, which may come and go at any time. All of them steer the one player. */

enum { MAX_PADS = 8 };

/* All zeroes is no pad, and the subsystem not started. */
typedef struct {
    bool started;
    SDL_GameController *pads[MAX_PADS];
    bool in_use; /* the last press came from a pad, so the line of keys names its buttons */
    int16_t stick[2];
    bool stick_is_pushed;
    Command stick_command;
    bool triggers_down[2];
    Repeater repeater;
} Pad;

/* Looking for pads takes a while on some systems, so it waits until the first frame is up. */
void pad_start(Pad *pad);
void pad_stop(Pad *pad);

/* Turns an event into inputs, and returns how many: a stick that swings round lets go and presses at once. */
int32_t pad_inputs(Pad *pad, const SDL_Event *event, Time now, Input inputs[2]);

/* A held direction repeats, as a key does. False if no repeat is due. */
bool pad_take_repeat(Pad *pad, Time now, Input *input);

/* The button that gives a command; empty if none does. */
const char *pad_label(Command command);

/* touch.c: Taps and swipes. */

typedef enum { FINGER_UP, FINGER_DOWN, FINGER_SWIPED, FINGER_HOLDS, FINGER_DRAWS } FingerPhase;

/* All zeroes is no finger. */
typedef struct {
    bool in_use; /* the last press came from a finger, so the line of keys is a row of buttons */
    bool runs;   /* the run button stays down from one tap to the next */
    FingerPhase phase;
    SDL_FingerID finger;
    Point anchor; /* from which its travel is measured */
    Point sweep;  /* its last swipe */
    Time moved_at;
} Touch;

/* One of SDL's three finger events, in pixels. */
typedef struct {
    uint32_t type;
    SDL_FingerID id;
    Point point;
    float pixels_per_point;
} Finger;

/* Returns how many inputs there are. Where the finger `draws`, it drags as a mouse does, and never swipes. */
int32_t touch_inputs(Touch *touch, const Finger *finger, bool draws, Time now, Input inputs[MAX_INPUTS]);

/* When a finger that rests will begin to hold its direction, and the input with which it does. */
Time touch_hold_due(const Touch *touch);
bool touch_take_hold(Touch *touch, Time now, Input *input);

Command touch_direction(Point sweep);

/* The sign on a command's button; NULL if that has only words. */
const char *touch_label(Command command);

/* shortcuts.c: The letters and digits that screens give to their rows and buttons. A key that is bound to a
 * command keeps that meaning, so a shortcut gives way to it. */

/* Whether, on the present layout, the letter's key gives one of the commands. */
bool shortcut_is_taken(const Bindings *bindings, CommandSet commands, char letter);

/* For a screen whose shortcuts have no menu to fall back on: `wanted[place]` if no command has its key, or
 * else a spare that is neither bound nor given to another place. It is 0 when the spares run out. */
char shortcut_at(const Bindings *bindings, const char *wanted, int32_t place);

/* The place in `wanted` whose shortcut the input presses, or -1. */
int32_t shortcut_pressed(const Bindings *bindings, const char *wanted, const Input *input);

#endif
