#include "ui/menu.h"

#include <string.h>

#include "base/text.h"

void prompt_open(Prompt *prompt, PromptKind kind)
{
    *prompt = (Prompt){.kind = kind, .refused_at = LONG_AGO};
}

void prompt_offer(Prompt *prompt, const char *text)
{
    utf8_copy_printable(prompt->text, sizeof prompt->text, text);
    prompt->caret = (int32_t)strlen(prompt->text);
    prompt->selected = prompt->caret > 0;
    prompt->refused = false;
}

void prompt_refuse(Prompt *prompt, const Failure *failure, Time now)
{
    prompt->refused = true;
    prompt->error = *failure;
    prompt->error.message[0] = (char)SDL_toupper((unsigned char)failure->message[0]);
    prompt->refused_at = now;
    prompt->refusal_is_new = true;
}

bool prompt_take_refusal(Prompt *prompt)
{
    const bool is_new = prompt->refusal_is_new;
    prompt->refusal_is_new = false;
    return is_new;
}

static int32_t end_of(const Prompt *prompt)
{
    return (int32_t)strlen(prompt->text);
}

static void erase(Prompt *prompt, int32_t from, int32_t to)
{
    if (prompt->selected) {
        from = 0;
        to = end_of(prompt);
    }
    memmove(prompt->text + from, prompt->text + to, strlen(prompt->text + to) + 1);
    prompt->caret = from;
    prompt->selected = false;
    prompt->refused = false;
}

static void tidy(char clean[PROMPT_CAPACITY], const char *text, PromptKind kind)
{
    char spaced[PROMPT_CAPACITY];
    size_t size = 0;
    for (; text[size] != '\0'; size++) {
        const bool breaks = strchr("\r\n\t", text[size]) != NULL;
        const bool capital = kind == PROMPT_LETTERS && text[size] >= 'a' && text[size] <= 'z';
        spaced[size] = (char)(breaks ? ' ' : text[size] + (capital ? 'A' - 'a' : 0));
    }
    /* A line copied from elsewhere often brings its line break along. */
    while (size > 0 && (text[size - 1] == '\n' || text[size - 1] == '\r')) {
        size--;
    }
    spaced[size] = '\0';
    utf8_copy_printable(clean, PROMPT_CAPACITY, spaced);
}

void prompt_insert(Prompt *prompt, const char *text, Time now)
{
    const size_t kept = prompt->selected ? 0 : strlen(prompt->text);
    if (strlen(text) >= PROMPT_CAPACITY - kept) {
        Failure failure;
        failure_set(&failure, "that is too long: the prompt holds %d bytes", PROMPT_CAPACITY - 1);
        prompt_refuse(prompt, &failure, now);
        return;
    }
    char clean[PROMPT_CAPACITY];
    tidy(clean, text, prompt->kind);
    erase(prompt, prompt->caret, prompt->caret);
    const size_t size = strlen(clean);
    char *at = prompt->text + prompt->caret;
    memmove(at + size, at, strlen(at) + 1);
    for (size_t i = 0; i < size; i++) {
        at[i] = clean[i];
    }
    prompt->caret += (int32_t)size;
}

static int32_t before_caret(const Prompt *prompt)
{
    int32_t at = max_int(prompt->caret - 1, 0);
    while (at > 0 && ((uint8_t)prompt->text[at] & 0xC0) == 0x80) {
        at--;
    }
    return at;
}

static int32_t after_caret(const Prompt *prompt)
{
    return (int32_t)(utf8_skip(prompt->text + prompt->caret, 1) - prompt->text);
}

/* The character that the key's position suggests for this kind of prompt, or 0. */
static char by_position(PromptKind kind, const Input *input)
{
    const char letter = input_letter(input);
    if (kind == PROMPT_LETTERS) {
        return (char)(letter >= 'A' ? letter : 0);
    }
    const bool point = input->key == SDL_SCANCODE_PERIOD || input->key == SDL_SCANCODE_COMMA ||
                       input->key == SDL_SCANCODE_KP_PERIOD;
    if (kind == PROMPT_NUMBER && (point || letter <= '9')) {
        return (char)(point ? '.' : letter);
    }
    return (char)(kind == PROMPT_NUMBER && letter == 'X' ? 'x' : 0); /* as in the size 17x25 */
}

static bool is_of_use(PromptKind kind, const char *text)
{
    if (kind == PROMPT_NUMBER) {
        return *text != '\0' && strchr("0123456789.,%", *text) != NULL;
    }
    return *text != '\0' && (kind == PROMPT_ANY || (uint8_t)*text < 0x80);
}

static bool type(Prompt *prompt, const Input *input, Time now)
{
    char text[2] = {by_position(prompt->kind, input), '\0'};
    /* A minus typed on a US keyboard stays a minus, and gets its message; on the French 6 key it is a 6. */
    const bool as_typed = is_of_use(prompt->kind, input->text) || (text[0] == '\0' && input->text[0] != '\0');
    if (!as_typed && (text[0] == '\0' || input->alt)) {
        return false;
    }
    prompt_insert(prompt, as_typed ? input->text : text, now);
    return true;
}

static void paste(Prompt *prompt, Time now)
{
    char *text = SDL_GetClipboardText();
    prompt_insert(prompt, text != NULL ? text : "", now);
    SDL_free(text);
}

static bool move_caret(Prompt *prompt, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END) {
        prompt->caret = key == SDL_SCANCODE_HOME ? 0 : end_of(prompt);
    } else if (key == SDL_SCANCODE_LEFT || key == SDL_SCANCODE_RIGHT) {
        prompt->caret = key == SDL_SCANCODE_LEFT ? before_caret(prompt) : after_caret(prompt);
    } else {
        return false;
    }
    prompt->selected = false;
    return true;
}

bool prompt_edit(Prompt *prompt, const Input *input, Time now)
{
    if (input->kind != INPUT_PRESS) {
        return false;
    }
    if (input_is_control(input, 'V') || (input->key == SDL_SCANCODE_INSERT && input->shift)) {
        paste(prompt, now);
    } else if (input_is_control(input, 'A')) {
        prompt->selected = prompt->text[0] != '\0';
    } else if (input->key == SDL_SCANCODE_BACKSPACE) {
        /* An offered path or coordinate is more often mended at its end than thrown away. */
        prompt->selected = input->control || (prompt->selected && prompt->kind == PROMPT_NUMBER);
        erase(prompt, before_caret(prompt), prompt->caret);
    } else if (input->key == SDL_SCANCODE_DELETE) {
        erase(prompt, prompt->caret, after_caret(prompt));
    } else {
        return move_caret(prompt, input->key) || (!input->control && type(prompt, input, now));
    }
    return true;
}

PromptView prompt_view(const Prompt *prompt, const char *question, const char *note)
{
    return (PromptView){
        .question = question,
        .text = prompt->text,
        .caret = utf8_length(prompt->text) - utf8_length(prompt->text + prompt->caret),
        .selected = prompt->selected,
        .note = prompt->refused ? prompt->error.message : note,
        .note_is_error = prompt->refused,
        .refused_at = prompt->refused_at,
    };
}
