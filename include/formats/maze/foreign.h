/* Forms in which people keep mazes that are not read here. Each function gives the words that follow the
 * file's name in a refusal ("is a picture (PNG); ..."), or NULL if it knows of no such form. */
#ifndef MAZEBOUND_FORMATS_MAZE_FOREIGN_H
#define MAZEBOUND_FORMATS_MAZE_FOREIGN_H

#include <stddef.h>

/* From a file's first bytes, before they are taken for text. A few hundred are enough. */
const char *foreign_bytes(const char *bytes, size_t size);

/* From UTF-8 text. `walls` is what --wall names, or NULL. */
const char *foreign_text(const char *text, const char *walls);

#endif
