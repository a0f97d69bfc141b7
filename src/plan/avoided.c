#include "plan/avoided.h"

#include "base/cancel.h"
#include "base/files.h"
#include "kinds/table.h"
#include "manifest/manifest.h"
#include "maze/fingerprint.h"
#include "maze/id.h"
#include "puzzle/sizing.h"

/* Only in a maze smaller than this can two IDs give the same walls by chance, so only such mazes are made to
 * be compared. */
enum { COINCIDENCE_CELLS = 250 };
enum { LONGEST_NUMBER = 6 }; /* digits; every ID is longer */

struct Avoided {
    GHashTable *ids, *fingerprints;
    GHashTable *shapes; /* by shape_lookup */
};

Avoided *avoided_new(void) {
    Avoided *avoided = g_new(Avoided, 1);
    avoided->ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    avoided->fingerprints = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    avoided->shapes = g_hash_table_new(NULL, NULL);
    return avoided;
}

void avoided_free(Avoided *avoided) {
    g_hash_table_unref(avoided->ids);
    g_hash_table_unref(avoided->fingerprints);
    g_hash_table_unref(avoided->shapes);
    g_free(avoided);
}

/* A built-in shape goes by its number, and the user's own by its hash, made negative. */
static void *shape_lookup(int number, int input) {
    return GINT_TO_POINTER(number == SHAPE_OWN ? -1 - input : number);
}

void avoided_know_shape(Avoided *avoided, const Shape *shape) {
    if (shape)
        g_hash_table_insert(avoided->shapes, shape_lookup(shape->number, recipe_input(shape->hash)),
                            (void *)shape);
}

static void avoid_id(Avoided *avoided, const char *id, Place place, Report *report) {
    Recipe recipe;
    if (!recipe_of_id(id, place, &recipe, report))
        return;
    g_hash_table_add(avoided->ids, g_strdup(id_of(&recipe).text));

    recipe.silhouette = g_hash_table_lookup(avoided->shapes, shape_lookup(recipe.shape, recipe.input));
    bool can_be_made = recipe.kind->is_only_walls && (!recipe.shape || recipe.silhouette);
    if (!can_be_made || recipe_cells(&recipe) > COINCIDENCE_CELLS)
        return;
    g_auto(Report) ignored = {0};
    g_autoptr(Maze) maze = puzzle_make_alone(&recipe, &ignored);
    if (!maze)
        return;
    uint64_t fingerprint = maze_fingerprint(maze);
    g_hash_table_add(avoided->fingerprints, g_memdup2(&fingerprint, sizeof fingerprint));
}

static void avoid_volume(Avoided *avoided, const Host *host, const char *path, Place place, Report *report) {
    g_autoptr(Manifest) manifest = manifest_find(host, path, place, report);
    if (!manifest)
        return;
    guint before = report_count(report);
    for (guint i = 0; i < manifest->mazes->len && report_count(report) == before && !cancelled(); i++)
        avoid_id(avoided, manifest_record(manifest, i)->id, place, report);
}

static bool names_a_volume(const Host *host, const Node *item) {
    g_autofree char *path = file_resolve(item->text, item->place);
    return strpbrk(item->text, "./\\") || file_probe(host, path) != PATH_IS_NOTHING;
}

bool avoids_by_number(const Host *host, const Node *item) {
    size_t digits = strspn(item->text, G_CSET_DIGITS);
    return item->text[digits] == '\0' && digits <= LONGEST_NUMBER && !names_a_volume(host, item);
}

void avoided_load(Avoided *avoided, const Host *host, const Node *list, Report *report) {
    for (guint i = 0; i < node_count(list) && !cancelled(); i++) {
        const Node *item = node_item(list, i);
        g_autofree char *path = file_resolve(item->text, item->place);
        if (names_a_volume(host, item))
            avoid_volume(avoided, host, path, item->place, report);
        else if (!avoids_by_number(host, item))
            avoid_id(avoided, item->text, item->place, report);
    }
}

bool avoided_has(const Avoided *avoided, const Maze *maze, uint64_t fingerprint) {
    if (g_hash_table_size(avoided->ids) == 0)
        return false;
    return g_hash_table_contains(avoided->ids, id_of(&maze->recipe).text) ||
           g_hash_table_contains(avoided->fingerprints, &fingerprint);
}
