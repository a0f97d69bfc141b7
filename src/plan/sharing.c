#include "plan/sharing.h"

#include "base/cancel.h"
#include "maze/id.h"
#include "plan/recipes.h"

/* The last recipe tells a ramp from a pupil's own score at which it happens to begin. */
static char *describe(const Entry *entry) {
    Recipe first = entry_fresh_recipe(entry, 0);
    Recipe last = entry_fresh_recipe(entry, entry_count(entry) - 1);
    return g_strdup_printf("%p %s %s", (void *)entry->spec, id_of(&first).text, id_of(&last).text);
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
