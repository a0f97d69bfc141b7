#include "kinds/lessons/tiles.h"

#include "figure/solution.h"
#include "kinds/lessons/labels.h"
#include "maze/level.h"
#include "puzzle/material.h"

static const LabelStyle STYLE = {.room = {0.78, 0.74}, .largest = 0.42, .has_rings = true};

static void draw_tiles(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    Size tile = size_times((Size){0.9, 0.9}, metrics->scale);
    Path tiles = {0};
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++)
        path_box(&tiles, box_around(cell_center(maze, metrics, cell), tile), metrics->scale * 0.12);
    drawing_add_path(drawing, &tiles, outline_paint(look, metrics, NO_COLOR), IDENTITY);
}

static void draw_labels(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    labels_draw(drawing, maze, look, metrics, &STYLE);
}

static double label_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    return labels_size(maze, look, metrics, &STYLE);
}

const Artist TILES_ARTIST = {.walls = draw_tiles,
                             .solution = solution_draw,
                             .labels = draw_labels,
                             .label_size = label_size,
                             .heaviest_line = heaviest_outline};

/* Of the widest in the list. A long one wraps, so this counts no more than a line of it. */
static glong most_characters(const Material *material, const GPtrArray *labels) {
    enum { OF_A_PICTURE = 5, OF_A_LINE = 12 };
    glong most = 0;
    for (guint i = 0; i < labels->len; i++) {
        bool is_picture = g_hash_table_contains(material->pictures, labels->pdata[i]);
        most = MAX(most, is_picture ? OF_A_PICTURE : g_utf8_strlen(labels->pdata[i], -1));
    }
    return MIN(most, OF_A_LINE);
}

static glong count_digits(int64_t number) {
    glong digits = 1;
    for (number = ABS(number); number >= 10; number /= 10)
        digits++;
    return digits;
}

/* About how many the widest label has. */
static glong label_characters(const Recipe *recipe) {
    const Material *material = recipe->material;
    if (material)
        return MAX(most_characters(material, material->items), most_characters(material, material->decoys));
    if (recipe->denominator) /* a percentage, or a sum such as 21 − 9 */
        return recipe->denominator > 1 ? 5 : 2 * count_digits(recipe->number) + 2;
    int64_t last_term =
        recipe->step ? ABS(recipe->from) + (int64_t)ABS(recipe->step) * MAX(25, recipe->terms) : 0;
    return count_digits(MAX(last_term, MAX(recipe->most, recipe->number)));
}

/* Without a level, a lesson in letters, words or counting is taken to be for them. */
static bool is_for_the_young(const Recipe *recipe) {
    if (recipe->topic_level)
        return recipe->topic_level <= LEVEL_EASY;
    return recipe->material || recipe->from || recipe->terms || recipe->step == 1;
}

/* These figures decide mazes, so they are not measured from a font. */
double tiles_label_pitch(const Recipe *recipe) {
    double ems = fmax(2.6, 0.8 * (double)label_characters(recipe));
    return is_for_the_young(recipe) ? 1.4 * ems : ems;
}
