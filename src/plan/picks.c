#include "plan/picks.h"

#include "base/scan.h"
#include "plan/avoided.h"

typedef struct {
    const char *key;
    const Entry *entries;
    guint entry_count;
    const EntrySpec *within; /* whose mazes the numbers count, or NULL for all */
    GArray *picks;
    Report *report;
} Picker;

/* False, with a report, if the node is not the number of a maze. */
static bool find_numbered(const Picker *picker, const Node *node, Pick *pick) {
    const char *text = node->text;
    int64_t number = 0;
    if (!text || !scan_whole(&text, &number) || !scan_end(&text) || number < 1) {
        report_error(picker->report, node->place, "%s needs a maze's number, counted from 1", picker->key);
        return false;
    }
    int64_t before = 0;
    for (const Entry *entry = picker->entries; entry < picker->entries + picker->entry_count; entry++) {
        if (picker->within && entry->spec != picker->within)
            continue;
        if (number <= before + entry_count(entry)) {
            /* A maze that pupils share changes for them all. */
            const Entry *owner = entry->original ? entry->original : entry;
            *pick = (Pick){owner, owner->first + (guint)(number - before - 1), node->place};
            return true;
        }
        before += entry_count(entry);
    }
    diagnostic_locate(report_warning(picker->report, picker->key,
                                     "there is no maze %" G_GINT64_FORMAT
                                     " to %s: the last is %" G_GINT64_FORMAT,
                                     number, picker->key, before),
                      node->place);
    return false;
}

static void read_reroll(const Picker *picker, const Node *number) {
    Pick pick;
    if (!find_numbered(picker, number, &pick))
        return;
    bool is_approved = pick.index < pick.entry->first + (guint)pick.entry->approved_count;
    if (!is_approved && !pick.entry->spec->puzzle.id) {
        g_array_append_val(picker->picks, pick);
        return;
    }
    /* The approved book may have been made with this very number, and must not then change. */
    Diagnostic *warning =
        report_warning(picker->report, picker->key, "%s has no effect on a maze that is %s", picker->key,
                       is_approved ? "taken from same-mazes-as" : "rebuilt from its ID");
    diagnostic_locate(warning, pick.place);
    if (is_approved)
        diagnostic_hint(warning, "remove the number; to replace the maze, put its ID under avoid");
}

static void read_rerolls(const Picker *picker, const PuzzleSpec *spec) {
    for (guint i = 0; i < node_count(spec->reroll); i++)
        read_reroll(picker, node_item(spec->reroll, i));
}

static void read_keeps(const Picker *picker, const PuzzleSpec *spec) {
    const Node *map = spec->keep;
    if (map && map->kind != NODE_MAP) {
        diagnostic_hint(
            report_error(picker->report, map->place, "keep needs mazes' numbers, each with an ID"),
            "for example, keep: {3: GEXEKBHQX2Q107XD}");
        return;
    }
    for (guint i = 0; i < node_count(map); i++) {
        Pick pick;
        const Node *id = node_value(map, i);
        if (!expect_text(id, "a maze's ID", picker->report) ||
            !find_numbered(picker, node_key(map, i), &pick))
            continue;
        pick.id = id;
        g_array_append_val(picker->picks, pick);
    }
}

/* An entry does not inherit these keys: the top level's numbers count through the whole run. */
static GArray *read_all(Picker picker, const Config *config,
                        void (*read)(const Picker *, const PuzzleSpec *)) {
    picker.picks = g_array_new(FALSE, FALSE, sizeof(Pick));
    read(&picker, &config->top.puzzle);
    for (guint i = 0; i < config->entry_count; i++) {
        picker.within = &config->entries[i];
        if (entry_origin(picker.within, picker.key) == FROM_ENTRY)
            read(&picker, &picker.within->puzzle);
    }
    return picker.picks;
}

GArray *picks_to_reroll(const Host *host, const Config *config, const Entry *entries, guint entry_count,
                        Report *report) {
    Picker avoider = {"avoid", entries, entry_count, .report = report};
    avoider.picks =
        read_all((Picker){"reroll", entries, entry_count, .report = report}, config, read_rerolls);
    for (guint i = 0; i < node_count(config->avoid); i++)
        if (avoids_by_number(host, node_item(config->avoid, i)))
            read_reroll(&avoider, node_item(config->avoid, i));
    return avoider.picks;
}

GArray *picks_to_keep(const Config *config, const Entry *entries, guint entry_count, Report *report) {
    return read_all((Picker){"keep", entries, entry_count, .report = report}, config, read_keeps);
}
