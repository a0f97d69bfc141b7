/* What the lessons without walls share. Each is a grid of labels, in which a rule alone decides each step. */
#pragma once

#include "puzzle/instruction.h"
#include "puzzle/kind.h"

enum {
    MOST_LESSON_SIDE = 20,
    USUAL_LESSON_CELLS = 48,
    ENDLESS_ROUTE = INT32_MAX, /* for a lesson that never runs out of labels */
};

/* How a lesson's board is made. */
typedef struct {
    uint32_t route_length;
    bool keeps_apart; /* where the route's labels fit in any order, it must never run beside itself */
    /* Is given a maze with its route and no labels. False if this try has come to nothing. */
    bool (*label)(Maze *maze, Random *random);
    const char *cure; /* for when no try has exactly one route; NULL for the usual advice */
} LessonMethod;

/* Tries until the kind's own proof finds exactly one route. */
Maze *lesson_make(const Recipe *recipe, Grid *grid, const LessonMethod *method, Report *report);

/* For a lesson that reads nothing but its size and its material. */
void lesson_keep_nothing(Recipe *recipe, const Recipe *given);
/* Sets a size of about this many cells, which a route of `steps` can cross. */
void lesson_fit(Recipe *recipe, int64_t cells, int64_t steps, Room room);
void lesson_choose_usual_size(Recipe *recipe, Room room);
/* A route through this share of the cells, in percent, or straight down if that is longer. */
uint32_t lesson_route_share(const Recipe *recipe, int percent);
/* The route that leaves a quarter of the cells for decoys. */
int lesson_longest_route(const Recipe *recipe);

bool lesson_check_limit(const Recipe *recipe, int most_a_side, Report *report);
bool lesson_check_size(const Recipe *recipe, Report *report);
/* For a lesson that has only its size to check. */
void lesson_check(const Recipe *recipe, Report *report);
/* `cure` is for a route that is too short for the rows. */
bool lesson_check_route(const Recipe *recipe, uint32_t length, const char *cure, Report *report);

/* Gives {from}, {to} and {step} their values. */
void lesson_instruct(const Maze *maze, Instruction *instruction);
void lesson_append_json(const Maze *maze, GString *out);

/* With a true minus sign. */
char *number_label(int64_t number);
