/* A Tracer is told each step that an algorithm takes, so that the carving can be animated. */
#pragma once

#include <stdint.h>

typedef enum {
    STEP_START,  /* the cell begins the maze */
    STEP_OPEN,   /* a passage opens through the side */
    STEP_CLOSE,  /* a wall is built on the side */
    STEP_WAIT,   /* the cell goes on a stack or a frontier */
    STEP_SETTLE, /* the cell comes off the stack or the frontier */
    STEP_HUNT,   /* a scan has found the cell */
    STEP_MOVE,   /* a walk passes through the cell */
    STEP_TRAIL,  /* a walk that is not yet carved reaches the cell */
} Step;

typedef struct Tracer {
    void (*step)(struct Tracer *tracer, Step step, uint32_t cell, unsigned side);
} Tracer;
