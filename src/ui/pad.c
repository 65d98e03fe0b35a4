#include "ui/input.h"

#include "maze/grid.h"

/* The stick must go further to push than to stay pushed, so that it does not chatter at the edge. */
enum { PUSHED = 18000, STILL_PUSHED = 12000 };

static const RepeatPace REPEAT_MS = {.delay = 320, .interval = 70};

static const struct {
    SDL_GameControllerButton button;
    Command command;
    const char *label;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, COMMAND_LEFT, "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, COMMAND_UP, "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, COMMAND_RIGHT, "→"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, COMMAND_DOWN, "↓"},
    {SDL_CONTROLLER_BUTTON_A, COMMAND_CONFIRM, "A"},
    {SDL_CONTROLLER_BUTTON_B, COMMAND_BACK, "B"},
    {SDL_CONTROLLER_BUTTON_START, COMMAND_BACK, "Start"},
    {SDL_CONTROLLER_BUTTON_X, COMMAND_WAIT, "X"},
    {SDL_CONTROLLER_BUTTON_Y, COMMAND_HINT, "Y"},
    {SDL_CONTROLLER_BUTTON_BACK, COMMAND_HELP, "Back"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, COMMAND_PREVIOUS, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, COMMAND_NEXT, "RB"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, COMMAND_FIRST, "LS"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, COMMAND_LAST, "RS"},
};

/* Left, then right. */
static const Command TRIGGERS[2] = {COMMAND_CLAIM, COMMAND_RUN};

const char *pad_label(Command command)
{
    if (command == TRIGGERS[0] || command == TRIGGERS[1]) {
        return command == TRIGGERS[0] ? "LT" : "RT";
    }
    /* Wherever trying again is offered, confirming does it too. */
    const Command meant = command == COMMAND_RETRY ? COMMAND_CONFIRM : command;
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (BUTTONS[i].command == meant) {
            return BUTTONS[i].label;
        }
    }
    return "";
}

void pad_start(Pad *pad)
{
    if (!pad->started) {
        pad->started = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if it fails, no pad is ever announced */
    }
}

void pad_stop(Pad *pad)
{
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (pad->pads[i] != NULL) {
            SDL_GameControllerClose(pad->pads[i]);
        }
    }
    if (pad->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *pad = (Pad){0};
}

static int32_t slot_of(const Pad *pad, const SDL_GameController *controller)
{
    for (int32_t i = 0; i < MAX_PADS; i++) {
        if (pad->pads[i] == controller) {
            return i;
        }
    }
    return -1;
}

/* The event that adds a pad names its place in the list of devices; all others name its instance. */
static void plug_in(Pad *pad, int32_t device)
{
    const SDL_GameController *open =
        SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    if (slot_of(pad, NULL) >= 0 && (open == NULL || slot_of(pad, open) < 0)) {
        pad->pads[slot_of(pad, NULL)] = SDL_GameControllerOpen(device);
    }
}

/* Losing the pad in one's hands is like losing the focus: the game pauses. */
static int32_t unplug(Pad *pad, SDL_JoystickID instance, Input *input)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    if (controller != NULL && slot_of(pad, controller) >= 0) {
        pad->pads[slot_of(pad, controller)] = NULL;
        SDL_GameControllerClose(controller);
    }
    const bool was_in_use = pad->in_use;
    repeater_stop(&pad->repeater);
    pad->in_use = pad->stick_is_pushed = pad->triggers_down[0] = pad->triggers_down[1] = false;
    *input = (Input){.kind = INPUT_FOCUS_LOST, .command = COMMAND_NONE};
    return was_in_use;
}

static Input give(Pad *pad, Command command, bool down, Time now)
{
    pad->in_use = pad->in_use || down;
    if (!down) {
        repeater_release(&pad->repeater, command);
    } else if (command_is_direction(command) || command == COMMAND_PREVIOUS || command == COMMAND_NEXT) {
        repeater_press(&pad->repeater, command, REPEAT_MS, now);
    } else {
        repeater_stop(&pad->repeater);
    }
    return (Input){
        .kind = down ? INPUT_PRESS : INPUT_RELEASE, .command = command, .shift = pad->triggers_down[1]};
}

static int32_t from_button(Pad *pad, const SDL_ControllerButtonEvent *event, Time now, Input *input)
{
    for (int32_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (BUTTONS[i].button == event->button) {
            *input = give(pad, BUTTONS[i].command, event->state == SDL_PRESSED, now);
            return 1;
        }
    }
    return 0;
}

static int32_t stick_towards(const Pad *pad, Command command)
{
    const Cell way = cell_step((Cell){0, 0}, (Direction)command);
    return way.column * pad->stick[0] + way.row * pad->stick[1];
}

static int32_t from_stick(Pad *pad, Time now, Input inputs[2])
{
    Command strongest = COMMAND_LEFT;
    for (Command command = COMMAND_UP; command <= COMMAND_DOWN; command++) {
        strongest = stick_towards(pad, command) > stick_towards(pad, strongest) ? command : strongest;
    }
    const int32_t held = pad->stick_is_pushed ? stick_towards(pad, pad->stick_command) : 0;
    if (held >= STILL_PUSHED && stick_towards(pad, strongest) - held < PUSHED - STILL_PUSHED) {
        return 0;
    }
    int32_t count = 0;
    if (pad->stick_is_pushed) {
        inputs[count++] = give(pad, pad->stick_command, false, now);
    }
    pad->stick_is_pushed = stick_towards(pad, strongest) >= PUSHED;
    pad->stick_command = strongest;
    if (pad->stick_is_pushed) {
        inputs[count++] = give(pad, strongest, true, now);
    }
    return count;
}

static int32_t from_axis(Pad *pad, const SDL_ControllerAxisEvent *event, Time now, Input inputs[2])
{
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX || event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad->stick[event->axis == SDL_CONTROLLER_AXIS_LEFTY] = event->value;
        return from_stick(pad, now, inputs);
    }
    const bool right = event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    const bool down = event->value >= (pad->triggers_down[right] ? STILL_PUSHED : PUSHED);
    if ((!right && event->axis != SDL_CONTROLLER_AXIS_TRIGGERLEFT) || down == pad->triggers_down[right]) {
        return 0;
    }
    pad->triggers_down[right] = down;
    inputs[0] = give(pad, TRIGGERS[right], down, now);
    return 1;
}

int32_t pad_inputs(Pad *pad, const SDL_Event *event, Time now, Input inputs[2])
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(pad, event->cdevice.which);
        return 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        return unplug(pad, event->cdevice.which, inputs);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return from_button(pad, &event->cbutton, now, inputs);
    case SDL_CONTROLLERAXISMOTION:
        return from_axis(pad, &event->caxis, now, inputs);
    default:
        return 0;
    }
}

bool pad_take_repeat(Pad *pad, Time now, Input *input)
{
    if (!repeater_take(&pad->repeater, now)) {
        return false;
    }
    *input = (Input){
        .kind = INPUT_PRESS, .command = pad->repeater.held, .repeat = true, .shift = pad->triggers_down[1]};
    return true;
}
