/* A maze with walls, whose solution passes the letters of a message. */
#include "figure/artist.h"
#include "figure/floor.h"
#include "figure/solution.h"
#include "figure/walls.h"
#include "kinds/lessons/blanks.h"
#include "kinds/lessons/labels.h"
#include "kinds/lessons/lesson.h"
#include "kinds/lessons/solver.h"
#include "kinds/rows.h"
#include "maze/make.h"
#include "puzzle/sizing.h"
#include "puzzle/source.h"

enum { MOST_MESSAGE_SIDE = 100, USUAL_CELLS = 150, CELLS_A_LETTER = 7, PLAIN_TRIES = 12, TRIES = 20 };

static uint32_t letter_count(const Material *material) {
    uint32_t count = 0;
    for (guint i = 0; i < material->items->len; i++)
        if (is_letter(material_item(material, i)))
            count++;
    return count;
}

/* In capitals, so that no letter shows where a word begins. */
static Material *read_material(const PuzzleSource *source, const Recipe *recipe, Report *report) {
    const PuzzleSpec *spec = source->spec;
    Material *material = material_new();
    if (spec->text && *spec->text) {
        Node pattern = {.text = (char *)spec->text, .place = spec->text_place};
        g_autofree char *message = source_fill_name(source, &pattern, report);
        if (!message)
            return material;
        g_autofree char *capitals = g_utf8_strup(message, -1);
        material_add_letters(material, g_strstrip(capitals));
    }
    if (letter_count(material) == 0)
        source_lacks(source, recipe, "text: the message to spell", report);
    return material;
}

static void keep(Recipe *recipe, const Recipe *given) {
    KIND_PLAIN.keep(recipe, given);
}

static void choose_size(Recipe *recipe, Room room) {
    int64_t least = MAX(recipe_least_cells(recipe), CELLS_A_LETTER * (int64_t)letter_count(recipe->material));
    int64_t usual = recipe_is_tuned(recipe) ? recipe_usual_cells(recipe) : USUAL_CELLS;
    recipe_fit_cells(recipe, MAX(least, usual), room.proportion * 85 / 100); /* the blanks take the rest */
}

static void check(const Recipe *recipe, Report *report) {
    if (lesson_check_limit(recipe, MOST_MESSAGE_SIDE, report) &&
        (recipe->weave || recipe->braid || recipe->ends == ENDS_NONE))
        diagnostic_hint(
            report_blame(report, "lesson", "a message needs one plain way through, with room for letters"),
            "it cannot have weave, braid or ends: none");
}

/* An end inside the maze has its marker, and no room for a letter. */
static uint32_t cells_under_marker(const End *end) {
    return end->has_gate ? 0 : 1;
}

static uint32_t places_for_letters(const Maze *maze) {
    uint32_t taken = cells_under_marker(&maze->start) + cells_under_marker(&maze->finish);
    return maze->solution_length - MIN(maze->solution_length, taken);
}

static Maze *make_long_enough(const Recipe *recipe, Grid *grid, uint32_t letters, Report *report) {
    uint32_t longest = 0;
    for (int try = 0; try < TRIES && letters <= grid->cell_count; try++) {
        Recipe walls = *recipe;
        walls.seed = recipe_seed(hash_add((uint64_t)recipe->seed, (uint64_t)try));
        if (try >= PLAIN_TRIES && !recipe_is_tuned(recipe)) /* a higher score brings a longer way */
            walls.target = (int)letters * (try + 4);
        g_autoptr(Maze) maze = maze_make(&walls, grid, report);
        if (!maze || places_for_letters(maze) >= letters)
            return g_steal_pointer(&maze);
        longest = MAX(longest, places_for_letters(maze));
    }
    diagnostic_hint(report_blame(report, "text",
                                 "the message is too long for the grid: it has %u letters, and the way "
                                 "through has room for about %u",
                                 letters, longest ? longest : grid->cell_count / 3),
                    recipe_is_tuned(recipe) ? "raise the difficulty, or leave it out"
                                            : "use a larger size, or leave size out");
    return NULL;
}

/* Each letter stands in the middle of its share of the way. */
static void place_letters(Maze *maze, uint32_t letters) {
    const Material *material = maze->recipe.material;
    uint32_t places = places_for_letters(maze);
    uint32_t placed = 0;
    for (guint i = 0; i < material->items->len; i++) {
        if (!is_letter(material_item(material, i)))
            continue;
        uint32_t step = cells_under_marker(&maze->start) + (2 * placed + 1) * places / (2 * letters);
        maze->labels[maze->solution[step]] = g_strdup(material_item(material, i));
        placed++;
    }
    for (uint32_t step = 0; step < maze->solution_length; step++)
        if (!maze->labels[maze->solution[step]])
            maze->labels[maze->solution[step]] = g_strdup("");
}

static const char *random_letter(const Material *material, Random *random) {
    for (;;) {
        const char *item = material_item(material, random_below(random, material->items->len));
        if (is_letter(item))
            return item;
    }
}

/* They are the message's own letters, just as thickly spread, so that nothing gives the way away. */
static void place_decoys(Maze *maze, uint32_t letters) {
    Random random = recipe_random(&maze->recipe, STREAM_LABELS, 0);
    for (uint32_t cell = 0; cell < maze->grid->cell_count; cell++) {
        if (maze->labels[cell])
            continue;
        bool has_letter = random_below(&random, places_for_letters(maze)) < letters;
        maze->labels[cell] = g_strdup(has_letter ? random_letter(maze->recipe.material, &random) : "");
    }
}

static Maze *make(const Recipe *recipe, Grid *grid, Report *report) {
    uint32_t letters = letter_count(recipe->material);
    Maze *maze = make_long_enough(recipe, grid, letters, report);
    if (!maze)
        return NULL;
    maze->recipe = *recipe;
    maze->labels = g_new0(char *, grid->cell_count);
    place_letters(maze, letters);
    place_decoys(maze, letters);
    return maze;
}

static bool spells_message(const Maze *maze) {
    const Material *material = maze->recipe.material;
    g_autoptr(GString) read = g_string_new(NULL);
    for (uint32_t step = 0; step < maze->solution_length; step++)
        g_string_append(read, maze->labels[maze->solution[step]]);
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (guint i = 0; i < material->items->len; i++)
        if (is_letter(material_item(material, i)))
            g_string_append(wanted, material_item(material, i));
    return g_string_equal(read, wanted);
}

static const char *prove(const Maze *maze) {
    const char *flaw = maze_prove(maze);
    if (!flaw)
        flaw = lesson_prove(maze, &(LessonRule){0});
    if (!flaw && !spells_message(maze))
        flaw = "its letters do not spell the message";
    return flaw;
}

static const LabelStyle LETTERS = {.room = {0.78, 0.74}, .largest = 0.55, .has_rings = true};

static double letter_size(const Maze *maze, const Look *look, const Metrics *metrics) {
    return labels_size(maze, look, metrics, &LETTERS);
}

static void draw_letters(Drawing *drawing, const Maze *maze, const Look *look, const Metrics *metrics) {
    labels_draw(drawing, maze, look, metrics, &LETTERS);
    Box above = metrics->box;
    above.bottom -= metrics->footer;
    blanks_draw(drawing, maze, look, above);
}

/* Its rule has no placeholders. */
static void instruct(const Maze *maze G_GNUC_UNUSED, Instruction *instruction G_GNUC_UNUSED) {}

static const Artist ARTIST = {floor_draw,
                              walls_draw,
                              solution_draw,
                              draw_letters,
                              .label_size = letter_size,
                              .footer_height = blanks_height};

const PuzzleKind KIND_MESSAGE = {
    .label = "message",
    .description = "a message",
    .chosen_by = "lesson: message",
    .lesson = 6,
    .keys = WALL_KEYS "|" CARVING_KEYS "|text",
    .read_material = read_material,
    .keep = keep,
    .choose_size = choose_size,
    .label_needs = &(const LabelNeeds){.pitch = 1.9, .least_cells = 16, .cells_for_ten_items = 30},
    .check = check,
    .make = {make},
    .prove = prove,
    .grade = level_of_score,
    .artist = &ARTIST,
    .instruct = instruct,
    .append_json = lesson_append_json,
};
