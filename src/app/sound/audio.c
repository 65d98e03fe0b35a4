#include "app/sound/audio.h"

#include "render/level_view.h"

static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_STEPPED] = SOUND_STEP,    [EVENT_BUMPED] = SOUND_BUMP,         [EVENT_WAITED] = SOUND_WAIT,
    [EVENT_COIN_TAKEN] = SOUND_COIN, [EVENT_EXIT_SHOWN] = SOUND_EXIT,     [EVENT_PAINTED] = SOUND_PAINT,
    [EVENT_MAP_TAKEN] = SOUND_MAP,   [EVENT_NEAR_MISS] = SOUND_NEAR_MISS, [EVENT_DOOMED] = SOUND_DOOMED,
    [EVENT_CAUGHT] = SOUND_CAUGHT,   [EVENT_LOST] = SOUND_LOST,           [EVENT_WON] = SOUND_WON,
};

Cues cues_of_play(const Board *board, const State *before, const State *after, const Events *events)
{
    Cues cues = after->hints > before->hints ? cue(SOUND_HINT) : 0;
    for (int32_t i = 0; i < events->count; i++) {
        cues |= cue(EVENT_SOUNDS[events->items[i].kind]);
    }
    if (after->outcome != OUTCOME_PLAYING) {
        return cues;
    }
    if (level_beat_fell(board, before, after)) {
        cues |= cue(SOUND_BEAT);
    }
    return level_gutters(board, before, after) ? cues | cue(SOUND_GUTTER) : cues;
}

static Cues cues_of_feedback(Feedback feedback)
{
    return (feedback.moved ? cue(SOUND_MOVE) : 0) | (feedback.chose ? cue(SOUND_CHOOSE) : 0) |
           (feedback.refused ? cue(SOUND_REFUSED) : 0);
}

void audio_update(Audio *audio, Shell *shell, int32_t volume)
{
    Cues cues = audio->cues | cues_of_feedback(shell->feedback);
    audio->cues = 0;
    shell->feedback = (Feedback){0};
    if (volume != audio->volume) {
        audio->volume = volume;
        cues = cue(SOUND_VOLUME);
    }
    /* The pad starts after the first frame, and SDL cannot start two subsystems at once. */
    audio->heard = shell->pad.started ? cues : 0;
    speaker_play(&audio->speaker, audio->heard, volume);
}
