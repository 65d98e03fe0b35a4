/* What the player did, in the one form that screens see. */
#ifndef MAZEBOUND_UI_INPUT_H
#define MAZEBOUND_UI_INPUT_H

#include "ui/bindings.h"

typedef enum {
    INPUT_PRESS,
    INPUT_RELEASE,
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
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Input;

typedef struct {
    bool pressed_here[SDL_NUM_SCANCODES]; /* since the screen last changed */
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

#endif
