#include "app/sound/sound.h"

#include <string.h>

enum {
    BUFFER_SAMPLES = 512,
    LINGER_MS = 3000, /* of silence, before the device is closed */
    WATCH_MS = 500,
    DRAIN_MS = 30, /* of silence, which pushes the end of a fade through the device's buffers */
    DRAIN_POLL_MS = 5,
    DRAIN_POLLS = 60,
    RETRY_MS = 2000, /* a device that was missing may have been plugged in since */
};

static void fill(void *context, Uint8 *bytes, int size)
{
    Speaker *speaker = context;
    const bool fading = SDL_AtomicGet(&speaker->fading) != 0;
    const Cues cues = fading ? 0 : (Cues)SDL_AtomicSet(&speaker->cues, 0);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((cues & cue(sound)) != 0) {
            synth_play(&speaker->synth, sound);
        }
    }
    synth_render(&speaker->synth, fading ? 0 : SDL_AtomicGet(&speaker->volume), (void *)bytes,
                 size / (int)sizeof(int16_t));
    SDL_AtomicSet(&speaker->quiet_ms, speaker->synth.quiet / SAMPLES_PER_MS);
}

static bool is_wanted(Speaker *speaker, SDL_AudioDeviceID device)
{
    return SDL_AtomicGet(&speaker->stopping) == 0 && SDL_AtomicGet(&speaker->quiet_ms) < LINGER_MS &&
           SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_PLAYING;
}

static void fade_out(Speaker *speaker, SDL_AudioDeviceID device)
{
    /* With the device locked no buffer is half made, so `quiet_ms` is up to date. */
    SDL_LockAudioDevice(device);
    SDL_AtomicSet(&speaker->fading, 1);
    SDL_UnlockAudioDevice(device);
    for (int32_t i = 0; i < DRAIN_POLLS && SDL_AtomicGet(&speaker->quiet_ms) < DRAIN_MS; i++) {
        SDL_Delay(DRAIN_POLL_MS);
    }
}

/* False if there is no device. */
static bool play_until_quiet(Speaker *speaker)
{
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill,
                                  .userdata = speaker};
    speaker->synth = (Synth){0};
    SDL_AtomicSet(&speaker->fading, 0);
    SDL_AtomicSet(&speaker->quiet_ms, 0);
    const SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (device == 0) {
        return false;
    }
    SDL_PauseAudioDevice(device, 0);
    while (is_wanted(speaker, device)) {
        SDL_SemWaitTimeout(speaker->wake, WATCH_MS);
    }
    fade_out(speaker, device);
    SDL_CloseAudioDevice(device);
    return true;
}

static void ignore_complaint(const char *file, int line, const char *function, int error, const char *format,
                             ...)
{
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Without a sound card ALSA prints a page of complaints, unless it is given a handler for them. It stays
 * loaded, or it would forget the handler. Where there is no ALSA this does nothing. */
static void hush_alsa(void)
{
    typedef void (*Handler)(const char *, int, const char *, int, const char *, ...);
    void *library = SDL_LoadObject("libasound.so.2");
    void *address = library != NULL ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (address != NULL) {
        int (*set_handler)(Handler) = NULL;
        memcpy(&set_handler, &address, sizeof set_handler);
        set_handler(ignore_complaint);
    }
}

static int serve(void *context)
{
    Speaker *speaker = context;
    while (SDL_AtomicGet(&speaker->stopping) == 0) {
        if (SDL_AtomicGet(&speaker->cues) == 0) {
            SDL_SemWait(speaker->wake);
        } else if (SDL_AtomicGet(&speaker->unheard) == 0 && play_until_quiet(speaker)) {
            SDL_AtomicSet(&speaker->sounded, 1);
        } else {
            SDL_AtomicSet(&speaker->cues, 0);
            SDL_AtomicSet(&speaker->unheard, 1);
        }
    }
    return 0;
}

void speaker_lose_device(Speaker *speaker)
{
    SDL_AtomicSet(&speaker->unheard, 1);
}

void speaker_connect(Speaker *speaker, bool at_rest)
{
    const bool retry_is_due =
        SDL_AtomicGet(&speaker->sounded) != 0 || (at_rest && SDL_GetTicks64() >= speaker->retry_at);
    const bool is_due = !speaker->was_tried || (SDL_AtomicGet(&speaker->unheard) != 0 && retry_is_due);
    if (!is_due || SDL_AtomicGet(&speaker->volume) == 0) {
        return;
    }
    speaker_stop(speaker);
    hush_alsa();
    speaker->connected = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    speaker->was_tried = true;
    speaker->retry_at = SDL_GetTicks64() + RETRY_MS;
}

void speaker_play(Speaker *speaker, Cues cues, int32_t volume)
{
    SDL_AtomicSet(&speaker->volume, volume);
    if (cues == 0 || volume == 0) {
        return;
    }
    if (!speaker->connected) {
        SDL_AtomicSet(&speaker->unheard, 1);
        return;
    }
    if (speaker->wake == NULL) {
        speaker->wake = SDL_CreateSemaphore(0);
        speaker->thread = speaker->wake != NULL ? SDL_CreateThread(serve, "speaker", speaker) : NULL;
    }
    if (speaker->thread != NULL) {
        int waiting = 0;
        do {
            waiting = SDL_AtomicGet(&speaker->cues);
        } while (!SDL_AtomicCAS(&speaker->cues, waiting, (int)((Cues)waiting | cues)));
        SDL_SemPost(speaker->wake);
    }
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->thread != NULL) {
        SDL_AtomicSet(&speaker->stopping, 1);
        SDL_SemPost(speaker->wake);
        SDL_WaitThread(speaker->thread, NULL);
    }
    if (speaker->wake != NULL) {
        SDL_DestroySemaphore(speaker->wake);
    }
    if (speaker->connected) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    *speaker = (Speaker){0};
}
