#include "book/pattern.h"

#include "figure/figure.h"

enum { MOST_CELLS_A_SIDE = 300 };

void pattern_draw(const Scene *scene, const Element *element, Box box, int seed) {
    double cell = (element->size > 0 ? element->size : 6 * MM) * scene->zoom;
    Recipe recipe = DEFAULT_RECIPE;
    recipe.seed = seed ^ (int)scene->page->drawing->marks->len; /* so that two on a page differ */
    recipe.algorithm = BACKTRACKER;
    recipe.rows = (int)CLAMP(round(box_height(box) / cell), 1, MOST_CELLS_A_SIDE);
    recipe.columns = (int)CLAMP(round(box_width(box) / cell), 1, MOST_CELLS_A_SIDE);
    recipe.ends = ENDS_CORNERS;
    g_auto(Report) report = {0};
    g_autoptr(Grid) grid = recipe_grid(&recipe, &report);
    g_autoptr(Maze) maze = grid ? maze_make(&recipe, grid, &report) : NULL;
    if (!maze)
        return;
    Look look = {.markers = MARKERS_NONE,
                 .wall_width = cell / 7,
                 .wall_color = element->color,
                 .solution_color = element->accent,
                 .solved = element->accent.set,
                 .least_line = scene->least_line,
                 .as_ornament = true};
    Metrics metrics = figure_fit(maze, &look, box_size(box));
    figure_draw(scene->page->drawing, maze, &look, &metrics,
                point_minus(box_center(box), box_center(metrics.box)));
}
