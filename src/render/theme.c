#include "render/theme.h"

const Theme STANDARD_THEME = {
    .background = 0xFF0E1118,
    .panel = 0xFF171C27,
    .line = 0xFF2A3245,
    .text = 0xFFE8ECF4,
    .dim = 0xFF93A0B8,
    .wall = 0xFF5D6B91,
    .floor = 0xFF141925,
    .player = 0xFF5DF28C,
    .gold = 0xFFFFD23F,
    .exit = 0xFFFF5566,
    .zombie = 0xFFC58BFF,
    .green = 0xFF37995B,
    .blue = 0xFF16327A,
    .paint = 0xFFB4F4FF,
    .light = 0xFF4A3618,
    .home = 0xFF11786E,
    .regions = {0xFF22305A, 0xFF45243A, 0xFF363D1E, 0xFF4A3320, 0xFF34285A, 0xFF323A48, 0xFF1B3D30},
};
