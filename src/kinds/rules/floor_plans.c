#include "kinds/rules/floor_plans.h"

#include "figure/itinerary.h"
#include "figure/marks.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "grid/copies.h"
#include "grid/stairs.h"
#include "puzzle/sizing.h"

#define LARGEST_CAPTION 16.0

/* In cell widths. It is less where there are few cells, which are large. */
static double caption_room(const Grid *grid) {
    return CLAMP(box_width(grid->bounds) / 13, 0.5, 1);
}

/* As in a house, the first floor is at the foot. */
Grid *floor_plans_grid(const Recipe *recipe, const Grid *floor) {
    Spot size = point_spot((Point){box_width(floor->bounds), box_height(floor->bounds)});
    Spot pitch = spot_add(size, (Spot){FLOOR_CAPTION * UNIT, FLOOR_GAP * UNIT});
    Spot arrangement = recipe_arrangement(recipe);
    Spot offsets[MOST_FLOORS];
    for (int i = 0; i < recipe->floors; i++)
        offsets[i] = (Spot){i % arrangement.x * pitch.x, (arrangement.y - 1 - i / arrangement.x) * pitch.y};
    if (arrangement.x * arrangement.y > recipe->floors) /* the top one is alone in its row */
        offsets[recipe->floors - 1].x = pitch.x / 2;
    Grid *grid = grid_of_copies(floor, offsets, (uint32_t)recipe->floors);
    grid->bounds.left -= caption_room(grid);
    return grid;
}

/* Up the left side of the floor, where no marker stands. */
static void draw_caption(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics,
                         uint32_t floor) {
    uint32_t corners = maze->grid->corner_count / (uint32_t)maze->recipe.floors;
    Box box = EMPTY_BOX;
    for (uint32_t corner = floor * corners; corner < (floor + 1) * corners; corner++)
        box = box_include(box, point_times(grid_corner_point(maze->grid, corner), metrics->scale));

    g_autofree char *caption = g_strdup_printf("%s %u", look->floor_word, floor + 1);
    Font font = {
        look->font.family,
        fmin(0.66 * caption_room(maze->grid) * metrics->scale, fmax(LARGEST_CAPTION, look->font.size)), true};
    const Text *text = typeset(look->typesetter, caption, font, 0, ALIGN_CENTER);
    font.size *= fmin(1, box_height(box) / text_size(text, font).width);
    g_autoptr(Drawing) level = drawing_new((Size){0, 0});
    drawing_add_text(level, text, font, (Paint){ROLE_MARKER, .fill = look_marker_color(look)},
                     (Point){0, -text_size(text, font).height}, ALIGN_CENTER);
    Point foot = {box.left - metrics->border / 2 - font.size * 0.5, box_center(box).y};
    drawing_place(drawing, level, (Transform){{0, -1}, foot});
}

static void draw_walls(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    g_autofree uint8_t *level_passages = g_memdup2(maze->open, maze->grid->cell_count);
    for (uint32_t i = 0; i < maze->mark_count; i++)
        level_passages[maze->marks[i].cell] &= ~SIDE(STAIRS_SIDE);
    Maze without_stairs = *maze;
    without_stairs.open = level_passages;
    walls_draw(drawing, &without_stairs, look, metrics);
    for (uint32_t floor = 0; floor < (uint32_t)maze->recipe.floors; floor++)
        draw_caption(drawing, maze, look, metrics, floor);
}

static void draw_solution(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    solution_draw(drawing, maze, look, metrics);
    itinerary_draw(drawing, maze, look, metrics);
}

const Artist FLOOR_PLANS_ARTIST = {.walls = draw_walls,
                                   .solution = draw_solution,
                                   .labels = marks_draw,
                                   .footer_height = itinerary_height,
                                   .label_size = marks_label_size};
