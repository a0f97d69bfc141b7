#include "plan/quick_keys.h"

#include "base/cancel.h"
#include "kinds/quick_key/letters.h"
#include "maze/id.h"

enum { TRIES_FOR_A_NEW_CODE = 20 };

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

static void warn_of_no_room(const Plan *plan, const Entry *entry, Report *report) {
    g_auto(Report) warnings = {0};
    diagnostic_hint(
        report_warning(&warnings, "quick-key",
                       "a puzzle has no code, since it has too short a route or too few wrong turns"),
        "use a larger size, a higher difficulty or a lower per-page");
    report_set_entry(&warnings, plan_entry_number(plan, entry));
    plan_locate(plan, &warnings, report);
}

/* `taken` has the codes to avoid, and gains this one. False if the maze has no room for one. */
static bool give_quick_key(const Words *words, const Entry *entry, Maze *maze, GHashTable *taken) {
    if (!entry->spec->look.has_quick_key || maze->quick_key)
        return true;
    Random random = random_stream(seed_of(maze, entry->pupil), 0);
    for (int try = 0; try < TRIES_FOR_A_NEW_CODE; try++) {
        g_free(maze->quick_key);
        maze->quick_key = quick_key_make(maze, &random);
        if (!maze->quick_key)
            return false;
        if (!taken || g_hash_table_add(taken, g_strdup(maze->quick_key->code)))
            break;
    }
    maze->quick_key->caption = words_label(words, caption_label(maze));
    return true;
}

void give_quick_keys(const Plan *plan, const Words *words, Maze *const *mazes, Report *report) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++)
        for (guint i = 0; i < (guint)entry_count(entry) && !cancelled(); i++)
            if (!give_quick_key(words, entry, mazes[entry->first + i], taken))
                warn_of_no_room(plan, entry, report);
}

void give_quick_key_alone(const Plan *plan, const Words *words, const Entry *entry, Maze *maze,
                          Report *report) {
    if (!give_quick_key(words, entry, maze, NULL))
        warn_of_no_room(plan, entry, report);
}
