#include "app/support/mouse.h"

void send_event(Player *player, SDL_Event event)
{
    player_queue(player, event);
    player_frame(player, 0);
}

void tap_button(Player *player, SDL_GameControllerButton button)
{
    SDL_Event event = {
        .cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (uint8_t)button, .state = SDL_PRESSED}};
    send_event(player, event);
    event.cbutton.type = SDL_CONTROLLERBUTTONUP;
    event.cbutton.state = SDL_RELEASED;
    send_event(player, event);
}

void click_at(Player *player, Point point, uint8_t button)
{
    send_event(player, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                              .button = button,
                                              .x = (int32_t)point.x,
                                              .y = (int32_t)point.y}});
}

void move_to(Player *player, Point point, uint32_t buttons)
{
    send_event(player, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                              .state = buttons,
                                              .x = (int32_t)point.x,
                                              .y = (int32_t)point.y,
                                              .xrel = 1}});
}

void wheel_down(Player *player)
{
    send_event(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
}

Point point_of(const Player *player, const char *text, float along)
{
    assert_sees(player, text);
    const TextRun *run = player->log.runs;
    while (strstr(run->text, text) == NULL) {
        run++;
    }
    return (Point){(float)run->rect.x + along * (float)run->rect.width, rect_centre(run->rect).y};
}

void click(Player *player, const char *text, float along)
{
    click_at(player, point_of(player, text, along), SDL_BUTTON_LEFT);
}

void finger_at(Player *player, uint32_t type, Point point)
{
    const Rect area = canvas_area(&player->app.shell.canvas);
    if (type == SDL_FINGERDOWN) {
        player_queue(player, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                                    .which = SDL_TOUCH_MOUSEID,
                                                    .button = SDL_BUTTON_LEFT,
                                                    .clicks = 1,
                                                    .x = (int32_t)point.x,
                                                    .y = (int32_t)point.y}});
    }
    send_event(player, (SDL_Event){.tfinger = {.type = type,
                                               .touchId = 1,
                                               .fingerId = 1,
                                               .x = point.x / (float)area.width,
                                               .y = point.y / (float)area.height}});
}

void touch_at(Player *player, Point point)
{
    finger_at(player, SDL_FINGERDOWN, point);
    finger_at(player, SDL_FINGERUP, point);
}

void swipe(Player *player, float right, float down)
{
    const Point from = rect_centre(canvas_area(&player->app.shell.canvas));
    const Point to = {from.x + right, from.y + down};
    finger_at(player, SDL_FINGERDOWN, from);
    finger_at(player, SDL_FINGERMOTION, (Point){from.x + right / 2, from.y + down / 2});
    finger_at(player, SDL_FINGERMOTION, to);
    finger_at(player, SDL_FINGERUP, to);
}
