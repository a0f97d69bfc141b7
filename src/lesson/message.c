/* A maze with walls, whose solution passes the letters of a message. */
#include "lesson/makers.h"

enum { PLAIN_TRIES = 12, TRIES = 20 };

uint32_t message_letters(const Material *material) {
    uint32_t count = 0;
    for (guint i = 0; i < material->items->len; i++)
        count += is_letter(material_item(material, i));
    return count;
}

/* An end inside the maze has its marker, and no room for a letter. */
static uint32_t places_on(const Maze *maze) {
    return maze->solution_length -
           MIN(maze->solution_length, (uint32_t)!maze->start.has_gate + !maze->finish.has_gate);
}

static Maze *maze_long_enough(const Recipe *recipe, Grid *grid, uint32_t letters, Report *report) {
    uint32_t longest = 0;
    for (int try = 0; try < TRIES && letters <= grid->cell_count; try++) {
        Recipe walls = *recipe;
        walls.seed = recipe_seed(hash_add((uint64_t)recipe->seed, (uint64_t)try));
        if (try >= PLAIN_TRIES && !recipe_is_tuned(recipe))
            walls.target = (int)letters * (try + 4);
        g_autoptr(Maze) maze = maze_make(&walls, grid, report);
        if (!maze || places_on(maze) >= letters)
            return g_steal_pointer(&maze);
        longest = MAX(longest, places_on(maze));
    }
    diagnostic_hint(report_blame(report, "text",
                                 "the message is too long for the grid: it has %u letters, and the way "
                                 "through has room for about %u",
                                 letters, longest ? longest : grid->cell_count / 3),
                    recipe_is_tuned(recipe) ? "raise the difficulty, or leave it out"
                                            : "use a larger size, or leave size out");
    return NULL;
}

static const char *random_letter(const Material *material, Random *random) {
    for (;;) {
        const char *item = material_item(material, random_below(random, material->items->len));
        if (is_letter(item))
            return item;
    }
}

Maze *message_make(const Recipe *recipe, Grid *grid, Report *report) {
    const Material *material = recipe->material;
    uint32_t letters = message_letters(material);
    Maze *maze = maze_long_enough(recipe, grid, letters, report);
    if (!maze)
        return NULL;
    maze->recipe = *recipe;
    maze->labels = g_new0(char *, grid->cell_count);
    maze->blanks = g_new0(char *, material->items->len + 1);
    uint32_t places = places_on(maze), placed = 0;
    for (guint i = 0; i < material->items->len; i++) {
        const char *item = maze->blanks[i] = g_strdup(material_item(material, i));
        if (is_letter(item))
            maze->labels[maze->solution[!maze->start.has_gate +
                                        (2 * placed++ + 1) * places / (2 * letters)]] = g_strdup(item);
    }
    for (uint32_t step = 0; step < maze->solution_length; step++)
        if (!maze->labels[maze->solution[step]])
            maze->labels[maze->solution[step]] = g_strdup("");
    /* The decoys are the message's own letters, just as thickly spread, so that neither gives the way away.
     */
    Random random = recipe_random(recipe, STREAM_LABELS, 0);
    for (uint32_t cell = 0; cell < grid->cell_count; cell++)
        if (!maze->labels[cell])
            maze->labels[cell] =
                g_strdup(random_below(&random, places) < letters ? random_letter(material, &random) : "");
    return maze;
}
