/* The Lab's prompt, for sizes, limits and paths. */
#ifndef MAZEBOUND_APP_LAB_QUESTION_H
#define MAZEBOUND_APP_LAB_QUESTION_H

#include "ui/screen.h"

typedef struct {
    const char *question;
    const char *note;
    PromptKind kind;
    /* Shows the next screen, or fails and leaves the text to be mended. */
    bool (*answer)(Screen *screen, const char *text, Failure *failure);
    /* For Up and Down; may be NULL. */
    void (*nudge)(Screen *screen, int32_t change);
} LabQuestion;

/* `subject` is the choice that led to the question, which its answer can look up. */
void lab_ask(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer);

/* The same, over the screen on show, to which Esc returns. */
void lab_ask_here(Screen *screen, const LabQuestion *question, int32_t subject, const char *offer);

int32_t lab_question_subject(const Screen *screen);

/* Steps the k in the prompt up or down, from the shortest solution's length if there is none. */
void lab_nudge_limit(Screen *screen, int32_t change);

#endif
