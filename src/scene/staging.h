/* Lays a scene out, with its maze as large as the characters allow, and draws it. */
#pragma once

#include "figure/look.h"
#include "scene/scene.h"

/* Whether a box leaves a maze enough room among the rest. */
bool scene_fits(Size room);
/* The pictures at the gates are the Look's. Gives the maze's measurements, and the room that it had. */
Metrics scene_draw(Drawing *drawing, const Scene *scene, const Maze *maze, const Look *look, Box box,
                   Size *room);
