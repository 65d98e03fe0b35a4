#include "bench/cost/probe.h"

#include <SDL.h>
#include <dlfcn.h>
#include <unistd.h>

static void report(void)
{
    const Sighting sighting = {milliseconds_of(CLOCK_MONOTONIC), milliseconds_of(CLOCK_PROCESS_CPUTIME_ID)};
    if (write(PROBE_DESCRIPTOR, &sighting, sizeof sighting) != sizeof sighting) {
        abort();
    }
}

void SDL_RenderPresent(SDL_Renderer *renderer)
{
    void (*real)(SDL_Renderer *) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_RenderPresent");
    real(renderer);
    report();
}

int SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *rects, int numrects)
{
    int (*real)(SDL_Window *, const SDL_Rect *, int) = NULL;
    *(void **)&real = dlsym(RTLD_NEXT, "SDL_UpdateWindowSurfaceRects");
    const int result = real(window, rects, numrects);
    report();
    return result;
}
