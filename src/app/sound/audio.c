#include "app/sound/sound.h"

static Cues cues_of_feedback(Feedback feedback)
{
    return (feedback.moved ? cue(SOUND_MOVE) : 0) | (feedback.chose ? cue(SOUND_CHOOSE) : 0) |
           (feedback.refused ? cue(SOUND_REFUSED) : 0);
}

static Ambience ambience_of_screens(const Shell *shell)
{
    for (const Screen *screen = shell->top; screen != NULL; screen = screen->below) {
        if (screen->kind->ambience != NULL) {
            return screen->kind->ambience(screen);
        }
        if (screen->kind->place != PLACE_HEDGES) {
            return (Ambience){true, screen->kind->place, 0};
        }
    }
    return (Ambience){.has_music = true, .place = PLACE_HEDGES};
}

void audio_update(Audio *audio, Shell *shell, Cues due, const Settings *settings)
{
    const int32_t volume = settings->values[SETTING_VOLUME];
    Cues cues = due | cues_of_feedback(shell->feedback);
    shell->feedback = (Feedback){0};
    if (volume != audio->volume) {
        audio->volume = volume;
        cues = cue(SOUND_VOLUME);
    }
    /* The pad and the speaker start after the first frame. */
    audio->heard = shell->pad.started ? cues : 0;
    speaker_play(&audio->speaker, audio->heard, volume);
    Ambience ambience = ambience_of_screens(shell);
    ambience.has_music = ambience.has_music && audio->has_focus;
    speaker_set_music(&audio->speaker, ambience, settings->values[SETTING_MUSIC]);
}
