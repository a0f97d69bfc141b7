#include "plan/quick_keys.h"

#include "base/cancel.h"
#include "kinds/quick_key/letters.h"
#include "maze/id.h"

enum { TRIES_FOR_A_NEW_CODE = 20, SHORTEST_SAFE_CODE = 3 };

static uint64_t seed_of(const Maze *maze, const Pupil *pupil) {
    Id id = id_of(&maze->recipe);
    uint64_t seed = hash_bytes(0, id.text, strlen(id.text));
    return pupil ? hash_bytes(seed, pupil->label, strlen(pupil->label)) : seed;
}

static const char *caption_label(const Maze *maze) {
    if (maze->leaps)
        return "quick-key-jumps";
    return maze->quick_key->is_in_dots ? "quick-key-dots" : "quick-key-letters";
}

/* `taken` has the codes to avoid, and gains this one. NULL if the maze has no room for one. */
static QuickKey *new_quick_key(const Maze *maze, const Pupil *pupil, GHashTable *taken) {
    Random random = random_stream(seed_of(maze, pupil), 0);
    for (int try = 1;; try++) {
        QuickKey *key = quick_key_make(maze, &random);
        if (!key || !taken || g_hash_table_add(taken, g_strdup(key->code)) || try == TRIES_FOR_A_NEW_CODE)
            return key;
        g_free(key);
    }
}

static void warn_of_small_puzzle(const Plan *plan, const Entry *entry, const char *lack, Report *report) {
    g_auto(Report) warnings = {0};
    diagnostic_hint(report_warning(&warnings, "quick-key",
                                   "a puzzle has %s, since it has too short a route or too few wrong turns",
                                   lack),
                    "use a larger size or page, a higher difficulty or a lower per-page");
    report_set_entry(&warnings, plan_entry_number(plan, entry));
    plan_locate(plan, &warnings, report);
}

static void give_quick_key(const Plan *plan, const Words *words, const Entry *entry, Maze *maze,
                           GHashTable *taken, Report *report) {
    if (!entry->spec->look.has_quick_key || maze->quick_key)
        return;
    maze->quick_key = new_quick_key(maze, entry->pupil, taken);
    if (!maze->quick_key) {
        warn_of_small_puzzle(plan, entry, "no code", report);
        return;
    }
    maze->quick_key->caption = words_label(words, caption_label(maze));
    if (strlen(maze->quick_key->code) < SHORTEST_SAFE_CODE)
        warn_of_small_puzzle(plan, entry, "a code that is short enough to guess", report);
}

void give_quick_keys(const Plan *plan, const Words *words, Maze *const *mazes, Report *report) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++)
        for (guint i = 0; i < (guint)entry_count(entry) && !cancelled(); i++)
            give_quick_key(plan, words, entry, mazes[entry->first + i], taken, report);
}

void give_quick_key_alone(const Plan *plan, const Words *words, const Entry *entry, Maze *maze,
                          Report *report) {
    give_quick_key(plan, words, entry, maze, NULL, report);
}
