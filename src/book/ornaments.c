#include "book/ornaments.h"

#include "book/page_maze.h"
#include "kinds/table.h"
#include "puzzle/sizing.h"
#include "scene/staging.h"

#define USUAL_PATTERN_CELL (6 * MM)
#define CARD_ASPECT 1.2 /* its height over its width */

enum { MOST_PATTERN_CELLS = 40000, MOST_SAMPLES = 3 };

/* An ornament that cannot be made, as for lack of room, is left out. */
static void draw_recipe(Drawing *drawing, const Recipe *given, const Look *look, const Scene *scene,
                        Box box) {
    Recipe recipe = *given;
    recipe_normalize(&recipe);
    g_auto(Report) ignored = {0};
    g_autoptr(Maze) maze = puzzle_make_alone(&recipe, &ignored);
    if (maze && scene)
        scene_draw(drawing, scene, maze, look, box, &(Size){0});
    else if (maze)
        figure_draw_in(drawing, maze, look, box);
}

static Look scalable_look(const Book *book, const Puzzle *puzzle) {
    return look_scalable(look_in_book(book, puzzle, false));
}

static Recipe example_recipe(void) {
    Recipe recipe = DEFAULT_RECIPE;
    recipe.algorithm = BACKTRACKER;
    recipe.columns = 8;
    recipe.rows = 6;
    recipe.ends = ENDS_CORNERS;
    recipe.target = 300;
    return recipe;
}

void draw_plain_example(const Composer *composer, Box box) {
    const Book *book = composer->book;
    Look look = scalable_look(book, &book->puzzles[0]);
    look.solved = true;
    look.photo = NULL;
    if (book->design.printer->black_ink) /* or the solution would look like one more wall */
        look.wall_color = RGB(0x909090);
    look.marker_color = color_or(look.marker_color, BLACK);
    if (look.markers == MARKERS_ARROWS)
        look.markers = MARKERS_LABELS;
    Recipe recipe = example_recipe();
    draw_recipe(composer_drawing(composer), &recipe, &look, NULL, box);
}

static void draw_card(const Composer *composer, const Element *element, const Puzzle *puzzle, Box card) {
    Drawing *drawing = composer_drawing(composer);
    drawing_add_box(drawing, card, element->radius * composer->context.zoom,
                    (Paint){.fill = color_or(element->accent, WHITE)});
    Look look = scalable_look(composer->book, puzzle);
    look.markers = MARKERS_NONE;
    look.hides_quick_key = true;
    look.start_image = NULL;
    look.finish_image = NULL;
    look.wall_color = element->color;
    look.least_line = composer->book->design.printer->least_line;
    figure_draw_in(drawing, puzzle->maze, &look, box_grow(card, -box_width(card) / 14));
}

/* The first, the middle one and the last. In a themed book another shape just before it makes a better show.
 */
static guint sample_index(const Book *book, guint sample, guint count) {
    if (sample == 0)
        return 0;
    guint usual = sample * (book->puzzle_count - 1) / (count - 1);
    guint before = (sample - 1) * (book->puzzle_count - 1) / (count - 1);
    for (guint index = usual; index > before && book->puzzles[usual].scene; index--) {
        const Shape *shape = book->puzzles[index].maze->recipe.silhouette;
        if (shape && shape != book->puzzles[0].maze->recipe.silhouette)
            return index;
    }
    return usual;
}

void show_samples(const Composer *composer, const Element *element, Box box) {
    const Book *book = composer->book;
    guint count = MIN(MOST_SAMPLES, book->puzzle_count);
    double gap = 12 * composer->context.zoom;
    double widest = (box_width(box) - (MOST_SAMPLES - 1) * gap) / MOST_SAMPLES;
    double width = fmin(widest, box_height(box) / CARD_ASPECT);
    for (guint i = 0; i < count; i++) {
        guint index = sample_index(book, i, count);
        Point center = box_center(box);
        center.x += (i - (count - 1) / 2.0) * (width + gap);
        draw_card(composer, element, &book->puzzles[index],
                  box_around(center, (Size){width, CARD_ASPECT * width}));
    }
}

/* `pitch` is in thousandths of a cell. */
static int cells_along(double length, double cell, double pitch) {
    return (int)fmax(1, round(length / cell * 1000 / pitch));
}

/* `shape` may be NULL. */
static Recipe pattern_recipe(const Element *element, Shape *shape, Size room, double cell, uint64_t seed) {
    Recipe recipe = DEFAULT_RECIPE;
    recipe.seed = seed;
    recipe.algorithm = BACKTRACKER;
    recipe.grid = element->grid;
    recipe.ends = ENDS_CORNERS;
    recipe.shape = shape ? shape->number : SHAPE_NONE;
    recipe.silhouette = shape;
    recipe.columns = cells_along(room.width, cell, TILINGS[recipe.grid].column_pitch);
    recipe.rows = cells_along(room.height, cell, TILINGS[recipe.grid].row_pitch);
    if (recipe_has_rings(&recipe)) {
        recipe.ends = ENDS_CENTER;
        recipe.columns = MAX(1, MIN(recipe.columns, recipe.rows) - 1);
        recipe.rows = recipe.columns;
    }
    /* A solution that is drawn should wander, and still leave most of the maze to be seen. */
    if (element->accent.set)
        recipe.target = (int)MIN(5000, recipe_cells(&recipe) * 3 + 100);
    return recipe;
}

static Look pattern_look(const Element *element, const Puzzle *puzzle, double cell, double least_line) {
    Look look = {.style = element->walls,
                 .markers = MARKERS_NONE,
                 .wall_width = fmax(cell * element->weight / 7, least_line),
                 .wall_color = element->color,
                 .solution_color = element->accent,
                 .marker_color = element->accent,
                 .solved = element->accent.set,
                 .least_line = least_line,
                 .as_ornament = true};
    if (element->markers) {
        look.markers = MARKERS_ARROWS;
        look.start_image = puzzle->look.start_image;
        look.finish_image = puzzle->look.finish_image;
    }
    return look;
}

/* The height that each of a pattern's two markers needs, in cells. */
static double marker_height(const Look *look) {
    if (look->markers == MARKERS_NONE)
        return 0;
    return look->start_image ? 1.7 : 0.75;
}

static double pattern_cell(const Element *element, double zoom, Box box) {
    double wanted = element->size > 0 ? element->size : USUAL_PATTERN_CELL;
    double smallest = sqrt(box_width(box) * box_height(box) / MOST_PATTERN_CELLS);
    return fmax(wanted * zoom, smallest);
}

/* The scene stands on the horizon that is already drawn behind it. */
static void draw_in_landscape(const Composer *composer, Recipe recipe, const Look *look, Scene scene,
                              Box box) {
    Setting setting = *scene.setting;
    setting.horizon = CLAMP((composer->horizon - box.top) / box_height(box), 0, 1);
    scene.setting = &setting;
    scene.has_backdrop = true;
    if (recipe.grid == GRID_SQUARE && !recipe.silhouette) { /* the characters stand at its sides */
        recipe.start = (CellName){1, recipe.rows / 3 + 1};
        recipe.finish = (CellName){recipe.columns, recipe.rows - recipe.rows / 3};
    }
    draw_recipe(composer_drawing(composer), &recipe, look, &scene, box);
}

static void draw_pattern(const Composer *composer, const Element *element, Box box) {
    const PagePlan *plan = composer->plan;
    const Puzzle *puzzle = &composer->book->puzzles[plan->kind == PAGE_MATTER ? 0 : plan->first];
    Drawing *drawing = composer_drawing(composer);
    double cell = pattern_cell(element, composer->context.zoom, box);
    Look look = pattern_look(element, puzzle, cell, composer->context.least_line);
    Size room = {box_width(box), box_height(box) - 2 * marker_height(&look) * cell};
    bool wants_scene = element->markers && (composer->horizon > 0 || scene_fits(box_size(box)));
    const Scene *scene = wants_scene ? puzzle->scene : NULL;
    bool is_in_landscape = scene && composer->horizon > 0;
    if (is_in_landscape)
        room = (Size){box_width(box) * 0.52, box_height(box) * 0.8};
    else if (scene)
        room = (Size){box_width(box) * 0.8, box_height(box) * 0.46};
    g_autoptr(Shape) shape = NULL;
    if (element->shape != NO_PATTERN_SHAPE)
        shape = shape_built_in(FIRST_BUILT_IN_SHAPE + element->shape);
    uint64_t seed = puzzle->maze->recipe.seed ^ drawing->marks->len; /* so that two on a page differ */
    Recipe recipe = pattern_recipe(element, shape, room, cell, seed);
    if (is_in_landscape)
        draw_in_landscape(composer, recipe, &look, *scene, box);
    else
        draw_recipe(drawing, &recipe, &look, scene, box);
}

/* One that bleeds is drawn larger and cut off, so that its outer wall does not lie along the trim. */
void show_pattern(const Composer *composer, const Element *element, Box box) {
    Drawing *drawing = composer_drawing(composer);
    guint first_mark = drawing->marks->len;
    double overhang = element->bleed ? 1.5 * pattern_cell(element, composer->context.zoom, box) : 0;
    draw_pattern(composer, element, box_grow(box, overhang));
    if (element->bleed)
        drawing_send_back(drawing, first_mark, box);
}
