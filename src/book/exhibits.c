/* What a template can show besides the puzzles themselves. */
#include "book/compose.h"
#include "book/composer.h"
#include "maze/sizing.h"

enum { MOST_PATTERN_CELLS = 40000, SAMPLES = 3 };

void show_contents(const Composer *composer, Box box) {
    const Book *book = composer->book;
    const Leaf *leaf = composer->leaf;
    double pitch = fmin(box_height(box) / MAX(1, leaf->count), 0.72 * INCH * book->zoom);
    for (guint i = 0; leaf->kind == LEAF_MATTER && i < leaf->count; i++) {
        const Chapter *chapter = &g_array_index(book->chapters, Chapter, leaf->first + i);
        Composer line = *composer;
        Values *values = &line.scene.values;
        values->text[VALUE_SECTION] = chapter->name;
        values_set_number(values, VALUE_PAGE, line.scene.link_pages[LINK_TO_PUZZLE] = chapter->page);
        values_set_number(values, VALUE_FIRST, chapter->count ? book->puzzles[chapter->first].number : 0);
        values_set_number(values, VALUE_LAST,
                          chapter->count > 1 ? book->puzzles[chapter->first + chapter->count - 1].number : 0);
        composer_set_part(&line, PART_CONTENTS_LINE,
                          (Box){box.left, box.top + i * pitch, box.right, box.top + (i + 1) * pitch});
    }
}

static void draw_recipe(Drawing *drawing, const Recipe *recipe, const Look *look, Box box) {
    g_auto(Report) ignored = {0}; /* an ornament that has no room is left out */
    g_autoptr(Grid) grid = recipe_check(recipe, &ignored) ? recipe_grid(recipe, &ignored) : NULL;
    g_autoptr(Maze) maze = grid ? maze_make(recipe, grid, &ignored) : NULL;
    if (maze)
        figure_draw_in(drawing, maze, look, box);
}

static Look look_of_puzzle(const Book *book, const Puzzle *puzzle) {
    Look look = compose_look(book, puzzle, false);
    look.cell_size = look.width = look.wall_width = 0;
    return look;
}

void show_example(const Composer *composer, Box box) {
    Recipe recipe = DEFAULT_RECIPE;
    recipe.algorithm = BACKTRACKER;
    recipe.columns = 8;
    recipe.rows = 6;
    recipe.ends = ENDS_CORNERS;
    recipe.target = 300;
    Look look = look_of_puzzle(composer->book, composer->book->puzzles);
    look.solved = true;
    if (composer->book->design.printer->black_ink) /* or the line would look like one more wall */
        look.wall_color = RGB(0x909090);
    look.marker_color = color_or(look.marker_color, BLACK);
    look.markers = look.markers == MARKERS_ARROWS ? MARKERS_LABELS : look.markers;
    draw_recipe(composer->scene.page->drawing, &recipe, &look, box);
}

/* The first of the book's puzzles, the middle one and the last, as cards. */
void show_samples(const Composer *composer, const Element *element, Box box) {
    const Book *book = composer->book;
    guint count = MIN(SAMPLES, book->puzzle_count);
    double gap = 12 * composer->scene.zoom,
           width = fmin((box_width(box) - (SAMPLES - 1) * gap) / SAMPLES, box_height(box) / 1.2);
    for (guint i = 0; i < count; i++) {
        const Puzzle *puzzle = &book->puzzles[count > 1 ? i * (book->puzzle_count - 1) / (count - 1) : 0];
        Box card = box_around(
            (Point){box_center(box).x + (i - (count - 1) / 2.0) * (width + gap), box_center(box).y},
            (Size){width, 1.2 * width});
        drawing_add_box(composer->scene.page->drawing, card, element->radius * composer->scene.zoom,
                        (Paint){.fill = color_or(element->accent, WHITE)});
        Look look = look_of_puzzle(book, puzzle);
        look.markers = MARKERS_NONE;
        look.start_image = look.finish_image = NULL;
        look.wall_color = element->color;
        look.least_line = book->design.printer->least_line;
        figure_draw_in(composer->scene.page->drawing, puzzle->maze, &look, box_grow(card, -width / 14));
    }
}

void show_pattern(const Composer *composer, const Element *element, Box box) {
    const Scene *scene = &composer->scene;
    const Puzzle *puzzle =
        &composer->book->puzzles[composer->leaf->kind == LEAF_MATTER ? 0 : composer->leaf->first];
    double cell = fmax((element->size > 0 ? element->size : 6 * MM) * scene->zoom,
                       sqrt(box_width(box) * box_height(box) / MOST_PATTERN_CELLS));
    g_autoptr(Shape) shape =
        element->shape >= 0 ? shape_built_in(FIRST_BUILT_IN_SHAPE + element->shape) : NULL;
    Recipe recipe = DEFAULT_RECIPE;
    recipe.seed =
        puzzle->maze->recipe.seed ^ (int)scene->page->drawing->marks->len; /* so that two on a page differ */
    recipe.algorithm = BACKTRACKER;
    recipe.grid = element->grid;
    recipe.ends = element->grid == GRID_CIRCLE ? ENDS_CENTER : ENDS_CORNERS;
    recipe.shape = shape ? shape->number : SHAPE_NONE;
    recipe.silhouette = shape;
    recipe.columns = (int)fmax(1, round(box_width(box) / cell * 1000 / TILINGS[recipe.grid].column_pitch));
    double marker = !element->markers ? 0 : puzzle->look.start_image ? 1.7 * cell : 0.75 * cell;
    recipe.rows =
        (int)fmax(1, round((box_height(box) - 2 * marker) / cell * 1000 / TILINGS[recipe.grid].row_pitch));
    if (recipe.grid == GRID_CIRCLE)
        recipe.columns = recipe.rows = MAX(1, MIN(recipe.columns, recipe.rows) - 1);
    if (element->accent.set) /* a way that wanders, and leaves most of the maze to be seen */
        recipe.target = (int)MIN(5000, recipe_cells(&recipe) * 3 + 100);
    Look look = {.style = element->walls,
                 .markers = element->markers ? MARKERS_ARROWS : MARKERS_NONE,
                 .wall_width = fmax(cell * element->weight / 7, scene->least_line),
                 .wall_color = element->color,
                 .solution_color = element->accent,
                 .marker_color = element->accent,
                 .solved = element->accent.set,
                 .least_line = scene->least_line,
                 .as_ornament = true};
    if (element->markers) {
        look.start_image = puzzle->look.start_image;
        look.finish_image = puzzle->look.finish_image;
    }
    draw_recipe(scene->page->drawing, &recipe, &look, box);
}

void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box) {
    double scale = fmax(box_width(box) / picture->size.width, box_height(box) / picture->size.height);
    guint first = drawing->marks->len;
    drawing_place(
        drawing, picture,
        transform_new(scale, point_step(box_center(box), box_center(box_of_size(picture->size)), -scale)));
    drawing_send_back(drawing, first, box);
}
