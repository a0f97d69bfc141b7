#include "plan/keeping.h"

#include "base/cancel.h"
#include "base/files.h"
#include "kinds/table.h"
#include "manifest/manifest.h"
#include "plan/loading.h"

#define CHANGED "the picture, text or questions that it was made from have changed"

/* Loads a maze as if the entry had named it by `id`. False if what it was made from has changed. */
static bool load_as_named(const Keeper *keeper, const Entry *owner, const Node *id, Recipe *recipe) {
    g_auto(Report) faults = {0};
    PuzzleSpec spec = owner->spec->puzzle;
    spec.id = id;
    Loader loader = loader_new(keeper->host, keeper->config, keeper->inputs, owner->pupil, &faults);
    loader.source.spec = &spec;
    Entry entry = *owner;
    entry_load_puzzle(&loader, &entry, NULL);
    *recipe = entry.recipe;
    return !entry.faulty;
}

GArray *load_kept(const Keeper *keeper, Report *report) {
    g_autoptr(GArray) wanted = picks_to_keep(keeper->config, keeper->entries, keeper->entry_count, report);
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(Pick));
    for (guint i = 0; i < wanted->len && !cancelled(); i++) {
        Pick *pick = pick_at(wanted, i);
        if (!recipe_of_id(pick->id->text, pick->id->place, &pick->recipe, report) || pick->entry->faulty)
            continue;
        if (load_as_named(keeper, pick->entry, pick->id, &pick->recipe))
            g_array_append_val(kept, *pick);
        else
            diagnostic_locate(
                report_warning(report, "keep", "maze %u is not kept, since " CHANGED, pick->index + 1),
                pick->id->place);
    }
    return kept;
}

static bool load_record(const Keeper *keeper, const Entry *entry, const Record *record, guint number,
                        Recipe *recipe, Report *report) {
    Node id = {.text = record->id, .place = keeper->config->same_mazes_as->place};
    if (record->name && entry->pupil && strcmp(record->name, entry->pupil->name) != 0) {
        diagnostic_hint(report_error(report, id.place,
                                     "maze %u was made for %.100s, and would now go to %.100s", number,
                                     record->name, entry->pupil->name),
                        "keep the roster's order, and add new pupils at its end");
        return false;
    }
    if (!recipe_of_id(id.text, id.place, recipe, report))
        return false;
    if (load_as_named(keeper, entry, &id, recipe))
        return true;
    diagnostic_hint(report_error(report, id.place, "maze %u cannot stay the same, since " CHANGED, number),
                    "give its entry the same files, text and font as before");
    return false;
}

static void warn_of_other_count(const Keeper *keeper, guint count, Report *report) {
    Diagnostic *warning =
        report_warning(report, "same-mazes-as", "that book has %u maze%s and this one %u, so %s", count,
                       count == 1 ? "" : "s", keeper->maze_count,
                       count < keeper->maze_count ? "the rest are new" : "its last are left out");
    diagnostic_locate(warning, keeper->config->same_mazes_as->place);
}

static bool approve_entry(const Keeper *keeper, Entry *entry, const Manifest *manifest, Recipe *all,
                          Report *report) {
    guint end = MIN(manifest->mazes->len, entry->first + (guint)entry_count(entry));
    if (entry->faulty || entry->spec->puzzle.id || end <= entry->first)
        return true;
    for (guint i = entry->first; i < end; i++)
        if (cancelled() || !load_record(keeper, entry, manifest_record(manifest, i), i + 1, &all[i], report))
            return false;
    entry->approved = all + entry->first;
    entry->approved_count = (int)(end - entry->first);
    return true;
}

Recipe *load_approved(const Keeper *keeper, Report *report) {
    const Node *name = keeper->config->same_mazes_as;
    if (!name || keeper->maze_count > MOST_MAZES)
        return NULL;
    g_autofree char *path = file_resolve(name->text, name->place);
    g_autoptr(Manifest) manifest = manifest_find(keeper->host, path, name->place, report);
    if (!manifest)
        return NULL;
    Recipe *all = g_new0(Recipe, keeper->maze_count);
    for (guint i = 0; i < keeper->entry_count; i++)
        if (!approve_entry(keeper, &keeper->entries[i], manifest, all, report))
            return all;
    if (manifest->mazes->len != keeper->maze_count)
        warn_of_other_count(keeper, manifest->mazes->len, report);
    return all;
}
