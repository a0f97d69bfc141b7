#include "plan/turns.h"

#include "config/config.h"
#include "kinds/table.h"

static const struct {
    const char *key;
    const char *partner; /* a list that keeps in step with it */
    bool shapes_the_maze;
} RUNNING_KEYS[RUN_COUNT] = {
    [RUN_PUZZLES] = {"puzzle", .shapes_the_maze = true},
    [RUN_LESSONS] = {"lesson"},
    [RUN_ALGORITHMS] = {"algorithm", .shapes_the_maze = true},
    [RUN_GRIDS] = {"grid", .shapes_the_maze = true},
    [RUN_ENDS] = {"ends", .shapes_the_maze = true},
    [RUN_SHAPES] = {"shape", .shapes_the_maze = true},
    [RUN_STYLES] = {"style"},
    [RUN_START_IMAGES] = {"start-image", "finish-image"},
    [RUN_FINISH_IMAGES] = {"finish-image", "start-image"},
    [RUN_PHOTOS] = {"photo"},
    [RUN_DAYS] = {"day"},
    [RUN_RAMP] = {"difficulty", .shapes_the_maze = true},
};

static bool inherits(const Entry *entry, const char *key) {
    Origin origin = entry_origin(entry->spec, key);
    return origin == FROM_TOP_LEVEL || origin == FROM_TEMPLATE;
}

static bool some_puzzle_reads(const Entry *entry, Recipe recipe, const char *key) {
    recipe.picture = entry->picture ? entry->picture->number : SHAPE_NONE;
    const Cycle *puzzles = &entry->spec->puzzle.puzzles;
    for (int i = 0; i < puzzles->count; i++) {
        recipe.puzzle = puzzles->items[i];
        if (kind_reads(kind_of(&recipe), key))
            return true;
    }
    return false;
}

/* An entry that has its own value, or no use for one, leaves the list where it was. */
static bool takes_turns(const Entry *entry, RunningKey running) {
    const char *key = RUNNING_KEYS[running].key;
    if (!inherits(entry, key))
        return false;
    if (!RUNNING_KEYS[running].shapes_the_maze)
        return true;
    if (entry->spec->puzzle.id)
        return false;
    for (int i = 0; i < entry_lesson_count(entry); i++)
        if (some_puzzle_reads(entry, *entry_lesson_recipe(entry, i), key))
            return true;
    return false;
}

static void run_on(Entry *entries, guint count, RunningKey running) {
    const char *partner = RUNNING_KEYS[running].partner;
    int total = 0;
    for (Entry *entry = entries; entry < entries + count; entry++) {
        bool takes_part = takes_turns(entry, running);
        if (takes_part)
            entry->turns[running].before = total;
        if (takes_part || (partner && inherits(entry, partner)))
            total = MIN(total + entry_count(entry), MOST_MAZES);
    }
    for (Entry *entry = entries; entry < entries + count; entry++)
        if (takes_turns(entry, running))
            entry->turns[running].total = total;
}

static void run_all_on(Entry *entries, guint count) {
    for (RunningKey running = 0; running < RUN_COUNT; running++)
        run_on(entries, count, running);
}

void turns_set(const Edition *edition, Entry *entries, guint count) {
    for (Entry *entry = entries; entry < entries + count; entry++)
        for (RunningKey running = 0; running < RUN_COUNT; running++)
            entry->turns[running] = (Turns){0, entry_count(entry)};
    if (edition->lists_run_on)
        run_all_on(entries, count);
}

/* Whether an entry whose list has run on gets other mazes than if it had begun again. */
static bool has_moved_on(const Entry *entry, RunningKey running, const Node *value) {
    int before = entry->turns[running].before;
    if (before == 0)
        return false;
    if (running == RUN_RAMP)
        return difficulty_is_ramp(entry->spec->puzzle.difficulty);
    return before % (int)node_count(node_as_list(value)) != 0;
}

void turns_warn(const Edition *edition, const Entry *entries, guint count, Report *report) {
    if (edition->lists_run_on || count < 2)
        return;
    g_autofree Entry *running_on = g_memdup2(entries, count * sizeof *entries);
    run_all_on(running_on, count);
    for (RunningKey running = 0; running < RUN_COUNT; running++)
        for (const Entry *entry = running_on; entry < running_on + count; entry++) {
            const char *key = RUNNING_KEYS[running].key;
            const Node *value = entry_value(entry->spec, key);
            if (!value || !has_moved_on(entry, running, value))
                continue;
            Diagnostic *warning = report_warning(report, key, "this %s of %s begins again in each entry",
                                                 running == RUN_RAMP ? "ramp" : "list", key);
            diagnostic_locate(warning, value->place);
            diagnostic_hint(warning,
                            "with edition: 2 it runs on through the whole book, which changes the mazes");
            break;
        }
}
