/* The one line of text that the player can type: coordinates, a probability, a seed. */
#ifndef MAZEBOUND_UI_PROMPT_H
#define MAZEBOUND_UI_PROMPT_H

#include "ui/input.h"

/* What the prompt is for, which decides what a key types when the layout's own text is of no use. */
typedef enum { PROMPT_ANY, PROMPT_LETTERS, PROMPT_NUMBER } PromptKind;

enum { PROMPT_CAPACITY = 4096 };

typedef struct {
    PromptKind kind;
    char text[PROMPT_CAPACITY];
    int32_t caret; /* in bytes */
    bool selected; /* the next thing typed replaces the text */
    bool refused;
    Failure error; /* while `refused` */
    Time refused_at;
    bool refusal_is_new;
} Prompt;

void prompt_open(Prompt *prompt, PromptKind kind);

/* Offers a text, which typing replaces and the editing keys keep. */
void prompt_offer(Prompt *prompt, const char *text);

/* Inserts at the caret. Line breaks become spaces. Text that would not fit is refused whole. */
void prompt_insert(Prompt *prompt, const char *text, Time now);

/* Types, pastes, deletes or moves the caret. False if the input is none of those. */
bool prompt_edit(Prompt *prompt, const Input *input, Time now);

/* Shows why the answer will not do, until the text changes. */
void prompt_refuse(Prompt *prompt, const Failure *failure, Time now);

/* True once after each refusal. */
bool prompt_take_refusal(Prompt *prompt);

/* The note gives way to the error, if there is one. */
PromptView prompt_view(const Prompt *prompt, const char *question, const char *note);

#endif
