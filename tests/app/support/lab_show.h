/* A demo with what it shows, and checks on its structure and pseudocode. */
#ifndef MAZEBOUND_TESTS_SUPPORT_LAB_SHOW_H
#define MAZEBOUND_TESTS_SUPPORT_LAB_SHOW_H
#include "lab/demos/demo.h"

typedef struct {
    Demo demo;
    Picture picture;
    Commentary words;
} Show;

/* Both leave the picture and the words up to date. `show_step` is false once the demo has finished. */
void show_begin(Show *show, const DemoSpec *spec);
bool show_step(Show *show);
void show_end(Show *show);

/* The lit line exists and has these words in it. */
void assert_lit(const Show *show, const char *words);

/* The structure is these cells in this order, and its window is full and holds the next item. */
void assert_structure(const Show *show, const Cell *cells, int32_t count);

#endif
