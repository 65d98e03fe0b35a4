#include "app/sound/sound.h"

static Cues cues_of_feedback(Feedback feedback)
{
    return (feedback.moved ? cue(SOUND_MOVE) : 0) | (feedback.chose ? cue(SOUND_CHOOSE) : 0) |
           (feedback.refused ? cue(SOUND_REFUSED) : 0);
}

void audio_update(Audio *audio, Shell *shell, Cues due, int32_t volume)
{
    Cues cues = due | cues_of_feedback(shell->feedback);
    shell->feedback = (Feedback){0};
    if (volume != audio->volume) {
        audio->volume = volume;
        cues = cue(SOUND_VOLUME);
    }
    /* The pad and the speaker start after the first frame. */
    audio->heard = shell->pad.started ? cues : 0;
    speaker_play(&audio->speaker, audio->heard, volume);
}
