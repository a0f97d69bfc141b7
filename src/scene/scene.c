#include "scene/scene.h"

const char *scene_rule(const Scene *scene, const Maze *maze) {
    if (maze->mark_count == 0)
        return NULL;
    if (maze->marks[0].role == CELL_HAZARD)
        return scene->hazard.rule;
    return maze->marks[0].role == CELL_ITEM ? scene->item.rule : NULL;
}
