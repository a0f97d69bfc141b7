#include "batch/distinct.h"

#include "base/files.h"
#include "manifest/manifest.h"
#include "maze/fingerprint.h"
#include "maze/id.h"

#include "maze/sizing.h"

/* Two IDs give the same walls by chance only in a maze smaller than this, so only those are made to be
 * compared. */
enum { COINCIDENCE_CELLS = 250, CELLS_TO_SPEND = 400000 };

struct Avoided {
    GHashTable *ids, *fingerprints;
    GHashTable *shapes; /* the config's own, by shape_key: a maze of any other shape cannot come up again */
};

static GHashTable *fingerprint_set(void) {
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static bool add_fingerprint(GHashTable *set, uint64_t fingerprint) {
    return g_hash_table_add(set, g_memdup2(&fingerprint, sizeof fingerprint));
}

static void *shape_key(int number, int input) {
    return GINT_TO_POINTER(number == SHAPE_OWN ? ~input : number);
}

static GHashTable *shapes_of(const Config *config) {
    GHashTable *shapes = g_hash_table_new(NULL, NULL);
    for (const Settings *entry = config->entries; entry < config->entries + config->entry_count; entry++)
        for (const Shape *const *shape = entry->shapes; shape < entry->shapes + entry->shape_count; shape++)
            if (*shape)
                g_hash_table_insert(shapes, shape_key((*shape)->number, recipe_input((*shape)->hash)),
                                    (void *)*shape);
    return shapes;
}

static void avoid_id(Avoided *avoided, const char *id, Place place, Report *report) {
    Recipe recipe;
    if (!id_read(id, place, &recipe, report))
        return;
    g_hash_table_add(avoided->ids, g_strdup(id_of(&recipe).text));
    g_auto(Report) ignored = {0};
    recipe.silhouette = g_hash_table_lookup(avoided->shapes, shape_key(recipe.shape, recipe.input));
    if ((recipe.shape && !recipe.silhouette) || recipe.picture || recipe.lesson ||
        recipe_cells(&recipe) > COINCIDENCE_CELLS || !recipe_check(&recipe, &ignored))
        return;
    g_autoptr(Grid) grid = recipe_grid(&recipe, &ignored);
    g_autoptr(Maze) maze = grid ? maze_make(&recipe, grid, &ignored) : NULL;
    if (maze)
        add_fingerprint(avoided->fingerprints, maze_fingerprint(maze));
}

static void avoid_volume(const Host *host, Avoided *avoided, const char *path, Place place, Report *report) {
    g_autofree char *file = file_probe(host, path) == PATH_IS_FOLDER
                                ? g_build_filename(path, MANIFEST_NAME, NULL)
                                : g_strdup(path);
    g_autoptr(Manifest) manifest = manifest_load(host, file, place, report);
    for (guint i = 0, before = report_count(report);
         manifest && i < manifest->mazes->len && report_count(report) == before; i++)
        avoid_id(avoided, manifest_record(manifest, i)->id, place, report);
}

Avoided *avoided_load(const Config *config, Report *report) {
    Avoided *avoided = g_new(Avoided, 1);
    *avoided = (Avoided){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), fingerprint_set(),
                         shapes_of(config)};
    for (guint i = 0; i < node_count(config->top.avoid); i++) {
        const Node *item = node_item(config->top.avoid, i);
        g_autofree char *path = file_resolve(item->text, item->place);
        if (strpbrk(item->text, "./\\") || file_probe(config->host, path) != PATH_IS_NOTHING)
            avoid_volume(config->host, avoided, path, item->place, report);
        else
            avoid_id(avoided, item->text, item->place, report);
    }
    return avoided;
}

void avoided_free(Avoided *avoided) {
    if (!avoided)
        return;
    g_hash_table_unref(avoided->ids);
    g_hash_table_unref(avoided->fingerprints);
    g_hash_table_unref(avoided->shapes);
    g_free(avoided);
}

typedef struct {
    Plan *plan;
    const Avoided *avoided;
    GHashTable *seen;
    guint *attempts;
} Sifter;

static bool is_avoided(const Sifter *sifter, guint index) {
    const Avoided *avoided = sifter->avoided;
    return g_hash_table_size(avoided->ids) &&
           (g_hash_table_contains(avoided->ids, id_of(&sifter->plan->puzzles[index].maze->recipe).text) ||
            g_hash_table_contains(avoided->fingerprints, &sifter->plan->fingerprints[index]));
}

static const Settings *entry_of(const Sifter *sifter, guint index) {
    return &sifter->plan->config->entries[sifter->plan->puzzles[index].entry];
}

static void report_exhausted(const Sifter *sifter, guint index, Report *report) {
    const Settings *entry = entry_of(sifter, index);
    guint found = index - sifter->plan->entries[sifter->plan->puzzles[index].entry].first;
    if (entry->id)
        diagnostic_hint(report_blame(report, "id", "this maze is %s",
                                     is_avoided(sifter, index) ? "one to be avoided" : "in the run already"),
                        "remove one or the other");
    else
        diagnostic_hint(
            report_blame(report, "count",
                         "there are not enough different mazes of this kind: %u of %d could be found", found,
                         entry->count),
            "mirror images and rotations count as one maze; use a larger size or a lower count");
    report_set_entry(report, sifter->plan->puzzles[index].entry + 1);
}

static bool redraw(const Sifter *sifter, guint index, bool avoiding, Report *report) {
    Plan *plan = sifter->plan;
    const Maze *maze = plan->puzzles[index].maze;
    guint patience =
        entry_of(sifter, index)->id
            ? 0
            : MAX(20, CELLS_TO_SPEND / maze->grid->cell_count / (recipe_is_tuned(&maze->recipe) ? 200 : 4));
    for (guint in_vain = 0; in_vain < patience;) {
        Maze *fresh = plan_make(plan, index, ++sifter->attempts[index], report);
        if (!fresh)
            return false;
        plan_keep(plan, index, fresh);
        bool is_new = add_fingerprint(sifter->seen, plan->fingerprints[index]);
        if (is_new && !(avoiding && is_avoided(sifter, index)))
            return true;
        in_vain += !is_new;
    }
    report_exhausted(sifter, index, report);
    return false;
}

bool make_distinct(Plan *plan, const Avoided *avoided, Report *report) {
    if (!plan->fingerprints)
        return true;
    g_autoptr(GHashTable) seen = fingerprint_set();
    g_autofree guint *attempts = g_new0(guint, plan->count);
    Sifter sifter = {plan, avoided, seen, attempts};
    /* Mazes named by ID come first, since they cannot give way. The avoided ones go last, so that the run is
     * first just what it would be without them. */
    for (int by_id = 1; by_id >= 0; by_id--)
        for (guint i = 0; i < plan->count; i++)
            if ((entry_of(&sifter, i)->id != NULL) == by_id &&
                !add_fingerprint(seen, plan->fingerprints[i]) && !redraw(&sifter, i, false, report))
                return false;
    for (guint i = 0; i < plan->count; i++)
        if (is_avoided(&sifter, i) && !redraw(&sifter, i, true, report))
            return false;
    return true;
}
