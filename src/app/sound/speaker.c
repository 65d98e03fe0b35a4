#include "app/sound/sound.h"

#include <string.h>

enum {
    BUFFER_SAMPLES = 1024,
    LINGER_MS = 15000, /* of silence, before the device is closed */
    DRAIN_MS = 50,     /* of silence, which pushes the end of a fade through the device's buffers */
    DRAIN_POLL_MS = 5,
    DRAIN_POLLS = 60,
    RETRY_MS = 2000, /* a device that was missing may have been plugged in since */
};

static void fill(void *context, Uint8 *bytes, int size)
{
    Speaker *speaker = context;
    const bool fading = SDL_AtomicGet(&speaker->fading) != 0;
    SDL_AtomicSet(&speaker->quiet_ms, 0); /* or the device could be closed just as a sound begins */
    const Cues cues = fading ? 0 : (Cues)SDL_AtomicSet(&speaker->cues, 0);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if ((cues & cue(sound)) != 0) {
            synth_play(&speaker->synth, sound);
        }
    }
    speaker->music.ambience = (Ambience){.has_music = SDL_AtomicGet(&speaker->has_music) != 0,
                                         .place = (Place)SDL_AtomicGet(&speaker->place),
                                         .danger = (float)SDL_AtomicGet(&speaker->danger) / PERMILLE};
    speaker->music.volume = SDL_AtomicGet(&speaker->music_volume);
    synth_render(&speaker->synth, fading ? 0 : SDL_AtomicGet(&speaker->volume), (void *)bytes,
                 size / (int)sizeof(int16_t));
    SDL_AtomicSet(&speaker->quiet_ms, speaker->synth.quiet / SAMPLES_PER_MS);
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

/* SDL's audio starts afresh each time, which finds a sound server that has restarted. */
static bool open_device(Speaker *speaker)
{
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill,
                                  .userdata = speaker};
    hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    music_begin(&speaker->music, SDL_GetPerformanceCounter());
    speaker->synth = (Synth){.music = &speaker->music};
    SDL_AtomicSet(&speaker->fading, 0);
    SDL_AtomicSet(&speaker->quiet_ms, 0);
    speaker->device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    if (speaker->device == 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    SDL_PauseAudioDevice(speaker->device, 0);
    return true;
}

void speaker_close(Speaker *speaker)
{
    if (speaker->device != 0) {
        SDL_CloseAudioDevice(speaker->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        speaker->device = 0;
    }
}

void speaker_play(Speaker *speaker, Cues cues, int32_t volume)
{
    SDL_AtomicSet(&speaker->volume, volume);
    if (cues != 0 && volume != 0) {
        int waiting = 0;
        do {
            waiting = SDL_AtomicGet(&speaker->cues);
        } while (!SDL_AtomicCAS(&speaker->cues, waiting, (int)((Cues)waiting | cues)));
    }
}

void speaker_set_music(Speaker *speaker, Ambience ambience, int32_t volume)
{
    const bool is_heard = ambience.has_music && volume != 0 && SDL_AtomicGet(&speaker->volume) != 0;
    SDL_AtomicSet(&speaker->place, (int)ambience.place);
    SDL_AtomicSet(&speaker->danger, (int)(ambience.danger * PERMILLE));
    SDL_AtomicSet(&speaker->music_volume, volume);
    SDL_AtomicSet(&speaker->has_music, is_heard);
}

void speaker_update(Speaker *speaker, bool at_rest)
{
    /* Music is always due, so it is left to the sounds to look again for a device that was missing. */
    const bool is_due = SDL_AtomicGet(&speaker->cues) != 0 ||
                        (SDL_AtomicGet(&speaker->has_music) != 0 && speaker->retry_at == 0);
    const bool may_try = speaker->retry_at == 0 || (at_rest && SDL_GetTicks64() >= speaker->retry_at);
    if (is_due && speaker->device == 0 && may_try) {
        speaker->retry_at = open_device(speaker) ? 0 : SDL_GetTicks64() + RETRY_MS;
    }
    if (speaker->device == 0) {
        SDL_AtomicSet(&speaker->cues, 0);
    } else if (!is_due && at_rest && SDL_AtomicGet(&speaker->quiet_ms) >= LINGER_MS) {
        speaker_close(speaker);
    }
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->device == 0) {
        return;
    }
    /* With the device locked no buffer is half made, so `quiet_ms` is up to date. */
    SDL_LockAudioDevice(speaker->device);
    SDL_AtomicSet(&speaker->fading, 1);
    SDL_UnlockAudioDevice(speaker->device);
    for (int32_t i = 0; i < DRAIN_POLLS && SDL_AtomicGet(&speaker->quiet_ms) < DRAIN_MS; i++) {
        SDL_Delay(DRAIN_POLL_MS);
    }
    speaker_close(speaker);
}
