/* Changing the board of flood fill, union-find or Descent while it is watched: by a click, or with a cursor
 * that takes over the directions for as long as it is out. */
#ifndef MAZEBOUND_APP_LAB_FIELD_INPUT_H
#define MAZEBOUND_APP_LAB_FIELD_INPUT_H

#include "lab/lecture.h"
#include "render/board_layout.h"
#include "ui/key_hints.h"

/* All zeroes is one that is put away. */
typedef struct {
    bool is_out;
    Cell cell;
} FieldCursor;

typedef enum {
    FIELD_IGNORED, /* the input is the screen's to take */
    FIELD_TAKEN,
    FIELD_CHANGED, /* the demo has begun again, and is aimed at the step that shows the change */
    FIELD_POURED,  /* a fill has begun again, and should play */
} FieldResponse;

/* These take a lecture whose one demo has a field, and where its board was last drawn. */
FieldResponse field_input(Screen *screen, FieldCursor *cursor, Lecture *lecture, const BoardLayout *board,
                          const Input *input);

/* The keys for when the cursor is out. */
KeyLine field_keys(const Screen *screen, const Lecture *lecture);

#endif
