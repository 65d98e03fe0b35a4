/* What the two files of the check share. */
#ifndef MAZEBOUND_FORMATS_MAZE_DOUBTS_H
#define MAZEBOUND_FORMATS_MAZE_DOUBTS_H

#include "formats/maze/reader.h"

/* Adds to the warning if the doubt holds, and tells whether it did. */
#define DOUBT_IF(reader, holds, ...) ((holds) ? doubts_add(reader, message_of(__VA_ARGS__)) : false)
bool doubts_add(const Reader *reader, Message words);

void doubts_check_legend(const Reader *reader);
bool legend_has_prose(const Reader *reader);

#endif
