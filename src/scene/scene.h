/* An illustrated page: a maze in a landscape, with someone at its start and what they seek at its finish. */
#pragma once

#include "maze/maze.h"
#include "scene/setting.h"

typedef enum { PROPS_LARGE, PROPS_SKY, PROPS_SMALL, PROP_CLASSES } PropClass;

typedef struct {
    const Drawing *facing_left, *facing_right;
    const char *name; /* as the story has it */
} Character;

/* What stands in the cells of some kinds of puzzle. Either member may be NULL. */
typedef struct {
    const Drawing *picture;
    const char *rule;
} Token;

typedef struct Scene {
    const Setting *setting;
    GPtrArray *const *props; /* of Drawing, for each PropClass */
    const Character *seeker, *goal;
    Token hazard, item;
    int number;        /* among its theme's, from 0 */
    bool has_backdrop; /* its setting is already drawn, over more than the scene's own box */
} Scene;

/* The theme's own words for a puzzle's rule, or NULL. */
const char *scene_rule(const Scene *scene, const Maze *maze);
