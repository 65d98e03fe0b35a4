/* The help, which lies over any screen and stops its time. */
#ifndef MAZEBOUND_APP_HELP_H
#define MAZEBOUND_APP_HELP_H

#include "app/app.h"

/* Opens on the page of what is being played. */
void help_open(App *app);
void help_input(App *app, const Input *input);
void help_draw(App *app, Ui *ui);

#endif
