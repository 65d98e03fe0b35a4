#include "game/sounds.h"

/* Pitches in hertz. Good news rises through C major, so that sounds which overlap agree. Bad news falls. */
enum {
    A3 = 220,
    C4 = 262,
    EB4 = 311,
    E4 = 330,
    G4 = 392,
    A4 = 440,
    C5 = 523,
    D5 = 587,
    E5 = 659,
    G5 = 784,
    A5 = 880,
    B5 = 988,
    C6 = 1047,
    E6 = 1319
};

/* Each note is: start, length, attack; pitch, end pitch; level, brightness. What is heard most often is
 * shortest and softest. The exit's tune starts late, as it follows a coin's. */
static const Tune TUNES[SOUND_COUNT] = {
    [SOUND_STEP] = {{{0, 55, 4, E4, C4, 11, 20}}},
    [SOUND_BUMP] = {{{0, 110, 4, 170, 95, 24, 35}}},
    [SOUND_WAIT] = {{{0, 90, 20, G4, G4, 8, 0}}},
    [SOUND_COIN] = {{{0, 120, 4, B5, B5, 18, 10}, {70, 300, 4, E6, E6, 18, 10}}},
    [SOUND_EXIT] = {{{200, 480, 60, G4, G4, 13, 15},
                     {280, 440, 60, D5, D5, 12, 15},
                     {360, 440, 60, G5, G5, 11, 10}}},
    [SOUND_PAINT] = {{{0, 200, 25, C4, C5, 20, 15}, {70, 190, 25, G4, G5, 11, 10}}},
    [SOUND_MAP] = {{{0, 160, 8, D5, D5, 14, 15},
                    {60, 160, 8, E5, E5, 14, 15},
                    {120, 160, 8, G5, G5, 14, 15},
                    {180, 320, 8, A5, A5, 14, 15}}},
    [SOUND_NEAR_MISS] = {{{0, 190, 50, A4, A3, 10, 25}, {0, 190, 50, 466, 233, 10, 25}}},
    [SOUND_DOOMED] = {{{60, 260, 20, E4, E4, 16, 20}, {260, 420, 20, EB4, EB4, 16, 20}}},
    [SOUND_CAUGHT] = {{{0, 160, 4, 150, 70, 24, 35},
                       {0, 520, 10, EB4, 110, 16, 35},
                       {0, 520, 10, E4, 117, 12, 35}}},
    [SOUND_LOST] = {{{0, 260, 15, G4, G4, 18, 20},
                     {160, 260, 15, EB4, EB4, 18, 20},
                     {320, 480, 15, C4, C4, 20, 20}}},
    [SOUND_WON] = {{{0, 240, 6, C5, C5, 18, 15},
                    {90, 240, 6, E5, E5, 18, 15},
                    {180, 300, 6, G5, G5, 18, 15},
                    {270, 560, 6, C6, C6, 18, 10},
                    {270, 560, 30, C4, C4, 11, 20}}},
    [SOUND_WON_AT_PAR] = {{{0, 220, 6, E5, E5, 16, 15},
                           {80, 220, 6, G5, G5, 16, 15},
                           {160, 260, 6, C6, C6, 15, 10},
                           {260, 620, 6, E6, E6, 14, 5},
                           {260, 620, 30, C5, C5, 13, 20}}},
    [SOUND_UNDO] = {{{0, 80, 30, C4, G4, 10, 10}}},
    [SOUND_RESTART] = {{{0, 110, 30, G4, C5, 11, 10},
                        {70, 110, 30, E4, A4, 11, 10},
                        {140, 180, 30, C4, G4, 12, 10}}},
    [SOUND_ZOMBIE_STEP] = {{{110, 120, 25, 147, 110, 12, 40}}},
    [SOUND_RUNNER_STEP] = {{{110, 40, 4, A4, G4, 8, 30}, {200, 40, 4, C5, A4, 8, 30}}},
    [SOUND_HUNTER_GONE] = {{{120, 260, 10, A5, A3, 14, 20}, {360, 70, 4, C5, C6, 12, 10}}},
    [SOUND_WAKE] = {{{0, 150, 15, A3, EB4, 15, 35}, {110, 260, 15, EB4, A4, 13, 30}}},
    [SOUND_BEAT] = {{{0, 40, 4, 196, 165, 5, 30}}},
    [SOUND_GUTTER] = {{{30, 60, 10, 620, 540, 8, 30},
                       {100, 50, 10, 560, 490, 5, 30},
                       {160, 110, 10, 590, 420, 7, 30}}},
    [SOUND_HINT] = {{{0, 260, 30, E5, E5, 12, 5}, {110, 340, 30, B5, B5, 10, 5}}},
    [SOUND_MOVE] = {{{0, 45, 4, D5, D5, 8, 10}}},
    [SOUND_CHOOSE] = {{{0, 80, 4, C5, C5, 13, 10}, {50, 140, 4, G5, G5, 13, 10}}},
    [SOUND_REFUSED] = {{{0, 90, 6, A3, A3, 18, 35}, {110, 140, 6, 196, 196, 18, 35}}},
    [SOUND_VOLUME] = {{{0, 220, 6, E5, E5, 22, 15}}},
};

const Tune *sound_tune(Sound sound)
{
    return &TUNES[sound];
}
