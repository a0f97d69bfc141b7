/* What the puzzles with a rule of their own share. Most are an ordinary maze on which the rule is then laid.
 */
#pragma once

#include "puzzle/instruction.h"
#include "puzzle/kind.h"

enum { MOST_RULE_CELLS = 10000, RULE_SLACK = 15 };

#define RULE_KEYS "puzzle|algorithm|difficulty|shape|shape-text|" WALL_KEYS
#define ENDS_KEYS "|ends|start|finish"

/* The widths under which a mark is hard to make out, without a letter and with one. */
#define LEAST_SYMBOL (2.5 * MM)
#define LEAST_LETTERED_SYMBOL (4 * MM)

/* The members that every such Sizing has alike. */
#define RULE_SIZING .least_thickness = 24, .usual_thickness = 30, .slack = RULE_SLACK

typedef struct {
    /* Makes the maze to lay the rule on. Its recipe aims at the maze's share of the score, if it has one. */
    Maker carve;
    /* Sets the marks, the solution and the score. False if this try has come to no good puzzle. */
    bool (*add_rule)(Maze *maze, Level level, Random *random);
    int mazes, tries; /* the most to lay the rule on, and the most tries on each */
} RuleMethod;

/* The try that comes nearest to the recipe's difficulty, or the first good one if it has none. */
Maze *rule_make(const Recipe *recipe, Grid *grid, const RuleMethod *method, Report *report);

/* Copies the grid, the shape, the difficulty and the algorithm. */
void rule_keep(Recipe *recipe, const Recipe *given);
/* The same, and the ends. */
void rule_keep_with_ends(Recipe *recipe, const Recipe *given);
void rule_check(const Recipe *recipe, Report *report);
/* For an instruction that is the same for every puzzle of its kind. */
void rule_instruct(const Maze *maze, Instruction *instruction);

/* The level that decides how many marks there are: the recipe's own, or else one that suits its size. */
Level rule_level(const Recipe *recipe);
/* Whether a mark could stand in the cell, at about the width of a corridor. It is no end, and has no mark. */
bool cell_can_take_mark(const Maze *maze, uint32_t cell);
/* The square of the distance to the nearest mark, in cell widths; a great one if there is none. */
int64_t squared_distance_to_marks(const Maze *maze, uint32_t cell);
/* The first `count` letters that cannot be taken for digits, in any order. */
void shuffle_letters(char *letters, uint32_t count, Random *random);
