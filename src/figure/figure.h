/* A Maze as a Drawing, made for the size at which it will be seen. */
#pragma once

#include "figure/look.h"

/* As large as fits the room, unless the Look fixes a size. */
Metrics figure_fit(const Maze *maze, const Look *look, Size room);
/* Adds the figure to a drawing, with the grid's origin at `origin`. */
void figure_draw(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics, Point origin);
/* The same, with the figure's middle at `center`. */
void figure_draw_at(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                    Point center);
/* Fits it and draws it. */
void figure_draw_in(Drawing *drawing, const Maze *maze, const Look *look, Box box);
/* A picture of its own on white, with a small margin. The caption may be NULL. `placement` is set to what
 * takes the grid's points to the picture's. */
Drawing *figure_alone(const Maze *maze, const Look *look, const char *caption, Transform *placement);

/* Whether its kind is drawn with labels, which need a Typesetter. */
bool figure_has_labels(const Recipe *recipe);
/* The size of their type; infinite if it has none. */
double figure_label_size(const Maze *maze, const Look *look, const Metrics *metrics);
