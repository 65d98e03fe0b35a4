#include "app/sound/audio.h"

#include "render/level_view.h"

static const Sound EVENT_SOUNDS[EVENT_KIND_COUNT] = {
    [EVENT_STEPPED] = SOUND_STEP,
    [EVENT_BUMPED] = SOUND_BUMP,
    [EVENT_WAITED] = SOUND_WAIT,
    [EVENT_COIN_TAKEN] = SOUND_COIN,
    [EVENT_EXIT_SHOWN] = SOUND_EXIT,
    [EVENT_PAINTED] = SOUND_PAINT,
    [EVENT_MAP_TAKEN] = SOUND_MAP,
    [EVENT_NEAR_MISS] = SOUND_NEAR_MISS,
    [EVENT_DOOMED] = SOUND_DOOMED,
    [EVENT_CAUGHT] = SOUND_CAUGHT,
    [EVENT_LOST] = SOUND_LOST,
    [EVENT_WON] = SOUND_WON,
    [EVENT_HUNTER_GONE] = SOUND_HUNTER_GONE,
    [EVENT_UNDONE] = SOUND_UNDO,
    [EVENT_RESTARTED] = SOUND_RESTART,
};

/* Adds to the cues of a puzzle's events what only its states tell. */
static Cues with_puzzle_cues(Cues cues, const Board *board, const State *before, const State *after)
{
    static const Sound STEPS[HUNTER_KIND_COUNT] = {
        [HUNTER_ZOMBIE] = SOUND_ZOMBIE_STEP, [HUNTER_RUNNER] = SOUND_RUNNER_STEP};
    if ((cues & cue(SOUND_WON)) != 0 && after->moves == board->par) {
        return (cues & ~cue(SOUND_WON)) | cue(SOUND_WON_AT_PAR);
    }
    const Hunt *hunt = &board->own.puzzle.hunt;
    const bool was_turn = (cues & (cue(SOUND_STEP) | cue(SOUND_WAIT))) != 0;
    for (int32_t i = 0; was_turn && i < hunt->hunter_count; i++) {
        const Spot spot = after->own.puzzle.position.hunters[i];
        if (spot != GONE && spot != before->own.puzzle.position.hunters[i]) {
            cues |= cue(STEPS[hunt->kinds[i]]);
        }
    }
    return cues;
}

static Cues with_clock_cues(Cues cues, const Board *board, const State *before, const State *after)
{
    if (after->outcome != OUTCOME_PLAYING) {
        return cues;
    }
    if (level_beat_fell(board, before, after)) {
        cues |= cue(SOUND_BEAT);
    }
    return level_gutters(board, before, after) ? cues | cue(SOUND_GUTTER) : cues;
}

typedef Cues (*AddCues)(Cues cues, const Board *board, const State *before, const State *after);

/* The levels that sound unlike the rest. */
static const AddCues OWN_CUES[LEVEL_COUNT] = {[LEVEL_PUZZLE] = with_puzzle_cues};

Cues cues_of_play(const Board *board, const State *before, const State *after, const Events *events)
{
    Cues cues = after->hints > before->hints ? cue(SOUND_HINT) : 0;
    for (int32_t i = 0; i < events->count; i++) {
        cues |= cue(EVENT_SOUNDS[events->items[i].kind]);
    }
    const AddCues own = OWN_CUES[board->level];
    return (own != NULL ? own : with_clock_cues)(cues, board, before, after);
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
    /* The pad and the speaker start after the first frame. */
    audio->heard = shell->pad.started ? cues : 0;
    speaker_play(&audio->speaker, audio->heard, volume);
}
