/* The yardstick: a 1280x720 window that shows one line of text and waits, on SDL's cheapest path. */
#include <SDL.h>
#include <SDL_ttf.h>

enum { WIDTH = 1280, HEIGHT = 720, TEXT_SIZE = 24 };

int main(void)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        return EXIT_FAILURE;
    }
    TTF_Font *font = TTF_OpenFont(SOURCE_DIR "/fonts/JetBrainsMono-Regular.ttf", TEXT_SIZE);
    SDL_Surface *text = TTF_RenderUTF8_Blended(font, "A bare window", (SDL_Color){255, 255, 255, 255});
    if (text == NULL) {
        return EXIT_FAILURE;
    }
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, SDL_CreateTextureFromSurface(renderer, text), NULL,
                   &(SDL_Rect){0, 0, text->w, text->h});
    SDL_RenderPresent(renderer);
    SDL_Event event = {0};
    while (event.type != SDL_QUIT) {
        SDL_WaitEvent(&event);
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
