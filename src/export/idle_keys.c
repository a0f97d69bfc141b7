#include "export/idle_keys.h"

#include "config/keys.h"
#include "export/overruled_keys.h"
#include "export/unread_keys.h"
#include "maze/id.h"
#include "plan/recipes.h"

enum { LEAST_MAZES_TRIED = 64 };

/* An entry may set a key back to nothing, which is just what a kind that does not read it needs. */
static bool turns_key_off(const Field *key, const Node *value) {
    const Node *only = value->kind == NODE_LIST && node_count(value) == 1 ? node_item(value, 0) : value;
    return only->text &&
           (!*only->text || (spelled_as(only->text, "none|0") && strcmp(key->name, "ends") != 0));
}

static char *why_idle(const KeyUse *use, const Field *key, const Node *value) {
    bool is_turned_off = turns_key_off(key, value);
    const char *overruled = why_overruled(use, key->name, is_turned_off);
    return overruled ? g_strdup(overruled) : why_unread(use, key->name, is_turned_off);
}

/* Why the key has no effect on any of the entry's mazes, or NULL. */
static char *why_idle_in_entry(KeyUse use, const Field *key, const Node *value) {
    g_autofree char *first_reason = NULL;
    int tried = MAX(LEAST_MAZES_TRIED, 2 * entry_longest_list(use.entry));
    for (use.index = 0; use.index < MIN(entry_count(use.entry), tried); use.index++) {
        /* Those from same-mazes-as owe nothing to the keys that an ID holds. */
        use.recipe = key_list_has(ID_KEYS, key->name) ? entry_fresh_recipe(use.entry, use.index)
                                                      : entry_recipe(use.entry, use.index);
        use.look = entry_look(use.entry, use.index);
        g_autofree char *reason = why_idle(&use, key, value);
        if (!reason)
            return NULL;
        if (!first_reason)
            first_reason = g_steal_pointer(&reason);
    }
    return g_steal_pointer(&first_reason);
}

static void warn(const Field *key, const Node *value, const char *reason, Report *report) {
    /* Even then, `laser` may decide a maze's size and ends, and the manifest has its cuts' measures. */
    const char *loss = strcmp(key->name, "laser") == 0 ? "draws no cuts" : "has no effect";
    /* Whatever files are written, a photo or a theme decides a size, and the manifest has a quick key's
     * codes. */
    if (spelled_as(key->name, "photo|theme|quick-key"))
        loss = "is not shown";
    diagnostic_locate(report_warning(report, key->name, "%s %s %s", key->name, loss, reason), value->place);
}

/* A value that several entries share is idle only if it is so in all of them. */
static void warn_of_key(const Plan *plan, const Design *design, const Field *key, Report *report) {
    g_autoptr(GHashTable) reasons = g_hash_table_new_full(NULL, NULL, NULL, g_free); /* NULL for one in use */
    g_autoptr(GPtrArray) values = g_ptr_array_new();
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++) {
        const Node *value = entry->spec->values[key - KEYS];
        bool is_new = value && !g_hash_table_contains(reasons, value);
        if (is_new)
            g_ptr_array_add(values, (void *)value);
        if (is_new || g_hash_table_lookup(reasons, value))
            g_hash_table_insert(reasons, (void *)value,
                                why_idle_in_entry((KeyUse){plan, design, entry}, key, value));
    }
    for (guint i = 0; i < values->len; i++) {
        const char *reason = g_hash_table_lookup(reasons, values->pdata[i]);
        if (reason) {
            warn(key, values->pdata[i], reason, report);
            return;
        }
    }
}

void warn_of_idle_keys(const Plan *plan, const Design *design, Report *report) {
    for (const Field *key = KEYS; key->name; key++)
        warn_of_key(plan, design, key, report);
}
