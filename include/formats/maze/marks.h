/* The characters that mark a maze's ends, unless a person names others. */
#ifndef MAZEBOUND_FORMATS_MAZE_MARKS_H
#define MAZEBOUND_FORMATS_MAZE_MARKS_H

#include "formats/maze/text.h"

static inline bool mark_is_start(uint8_t symbol)
{
    return symbol_is_in(symbol, "SAPsap@");
}

static inline bool mark_is_goal(uint8_t symbol)
{
    return symbol_is_in(symbol, "EGBFegbf");
}

#endif
