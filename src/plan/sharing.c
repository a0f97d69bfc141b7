#include "plan/sharing.h"

#include "base/cancel.h"
#include "maze/id.h"
#include "plan/recipes.h"

/* Each item of a list counts, since some lessons have no levels. The last recipe tells a ramp from a pupil's
 * own score at which it happens to begin. */
static char *describe(const Entry *entry) {
    Recipe last = entry_fresh_recipe(entry, entry_count(entry) - 1);
    GString *description = g_string_new(NULL);
    g_string_printf(description, "%p %s", (void *)entry->spec, id_of(&last).text);
    for (int index = 0; index < MIN(entry_count(entry), entry_longest_list(entry)); index++) {
        Recipe recipe = entry_fresh_recipe(entry, index);
        g_string_append_printf(description, " %s", id_of(&recipe).text);
    }
    return g_string_free(description, FALSE);
}

void find_originals(Entry *entries, guint count) {
    g_autoptr(GHashTable) originals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (Entry *entry = entries; entry < entries + count && !cancelled(); entry++) {
        if (!entry->is_shared || entry->faulty)
            continue;
        g_autofree char *description = describe(entry);
        entry->original = g_hash_table_lookup(originals, description);
        if (!entry->original)
            g_hash_table_insert(originals, g_steal_pointer(&description), entry);
    }
}
