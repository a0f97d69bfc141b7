/* Letters in a puzzle's cells, of which those on the route spell a code. They are no part of its ID. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_CODE = 12 };

typedef struct {
    char code[LONGEST_CODE + 1];
    bool is_in_dots;     /* the letters are white on black, since the puzzle has labels of its own */
    const char *caption; /* over the blanks for the code */
    char letters[];      /* by cell; 0 for none */
} QuickKey;
