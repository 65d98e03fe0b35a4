/* The player's mouse, finger and pad. Each action runs a frame afterwards, in which no time passes. */
#ifndef MAZEBOUND_TESTS_APP_SUPPORT_MOUSE_H
#define MAZEBOUND_TESTS_APP_SUPPORT_MOUSE_H

#include "app/support/player.h"

void send_event(Player *player, SDL_Event event);
void tap_button(Player *player, SDL_GameControllerButton button);
void click_at(Player *player, Point point, uint8_t button);
void move_to(Player *player, Point point, uint32_t buttons);
void wheel_down(Player *player);

/* A finger, with the mouse events that SDL makes of it. */
void finger_at(Player *player, uint32_t type, Point point);
void touch_at(Player *player, Point point);
void swipe(Player *player, float right, float down);

/* A point in the first text that holds these words: 0 is its left end, and 1 its right. */
Point point_of(const Player *player, const char *text, float along);
void click(Player *player, const char *text, float along);

#endif
