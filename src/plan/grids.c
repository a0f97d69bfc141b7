#include "plan/grids.h"

#include "kinds/table.h"

struct Grids {
    GMutex lock;
    GHashTable *by_hash;
};

static void release_grid(void *grid) {
    grid_unref(grid);
}

Grids *grids_new(void) {
    Grids *grids = g_new(Grids, 1);
    g_mutex_init(&grids->lock);
    grids->by_hash = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, release_grid);
    return grids;
}

void grids_free(Grids *grids) {
    g_hash_table_unref(grids->by_hash);
    g_mutex_clear(&grids->lock);
    g_free(grids);
}

static Grid *shared_grid(Grids *grids, const Recipe *recipe, Report *report) {
    uint64_t hash = recipe_grid_hash(recipe);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&grids->lock);
    Grid *grid = g_hash_table_lookup(grids->by_hash, &hash);
    if (grid)
        return grid;
    grid = recipe_grid(recipe, report);
    if (grid)
        g_hash_table_insert(grids->by_hash, g_memdup2(&hash, sizeof hash), grid);
    return grid;
}

Maze *grids_make(Grids *grids, const Recipe *recipe, Report *report) {
    Grid *grid = puzzle_check(recipe, report) ? shared_grid(grids, recipe, report) : NULL;
    return grid ? puzzle_make(recipe, grid, report) : NULL;
}
