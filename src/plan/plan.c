#include "plan/plan.h"

#include "base/cancel.h"
#include "kinds/table.h"
#include "plan/keeping.h"
#include "plan/loading.h"
#include "plan/matter.h"
#include "plan/sharing.h"
#include "plan/theme.h"
#include "plan/turns.h"

static int64_t mazes_for_each_reader(const Config *config) {
    int64_t count = 0;
    for (guint i = 0; i < config->entry_count; i++)
        count += config->entries[i].puzzle.count;
    return count;
}

static bool sets_a_difficulty(const Config *config) {
    for (guint i = 0; i < config->entry_count; i++)
        if (difficulty_is_set(config->entries[i].puzzle.difficulty))
            return true;
    return false;
}

static Roster *load_roster(const Plan *plan, Report *report) {
    const RosterSpec *spec = &plan->config->roster;
    if (!spec->file)
        return NULL;
    g_autoptr(Table) table = table_load(plan->host, spec->file, spec->encoding, report);
    if (!table)
        return NULL;
    g_auto(Report) faults = {0};
    g_auto(Reading) reading = reading_begin(&PUPILS, table, spec->layout, &faults);
    Roster *roster = roster_read(&reading, sets_a_difficulty(plan->config));
    report_merge(report, &faults);
    if (!roster || mazes_for_each_reader(plan->config) * roster->pupils->len <= MOST_MAZES)
        return roster;
    report_error(report, spec->file->place, "%u pupils take the run over the limit of 100,000 mazes",
                 roster->pupils->len);
    roster_free(roster);
    return NULL;
}

static void load_book(Plan *plan, Report *report) {
    const ContentSpec *content = &plan->config->content;
    plan->book = plan->config->book;
    for (guint i = 0; i < plan->config->entry_count; i++) {
        const EntrySpec *entry = &plan->config->entries[i];
        if (entry->cut.titles_vary && config_titles_pieces(plan->config, entry))
            plan->book.title = NULL; /* since no one of them is the book's */
    }
    plan->book.front_matter = matter_read(content->front_matter, plan->inputs, report);
    plan->book.back_matter = matter_read(content->back_matter, plan->inputs, report);
    plan->book.cover_art = inputs_picture(plan->inputs, content->cover_art, report);
    plan->book.back_art = inputs_picture(plan->inputs, content->back_art, report);
    if (content->cover_picture)
        plan->book.cover_picture = inputs_clip_art(plan->inputs, content->cover_picture, report);
}

static void count_mazes(Plan *plan, const Entry *entry, Report *report) {
    if (plan->maze_count > MOST_MAZES)
        return;
    plan->maze_count += (guint)entry_count(entry);
    if (plan->maze_count > MOST_MAZES)
        report_error(report, config_place(plan->config, entry->spec, "count"),
                     "this takes the run over the limit of 100,000 mazes");
}

static void free_theme(void *theme) {
    theme_free(theme);
}

static const Theme *load_theme(Plan *plan, const Document *document, Report *report) {
    const char *language = choice_name(language_choices, plan->config->design.language);
    if (document && !g_hash_table_contains(plan->themes, document))
        g_hash_table_insert(plan->themes, (void *)document,
                            theme_load(document, language, plan->inputs, report));
    return g_hash_table_lookup(plan->themes, document);
}

/* Loads each of the config's entries for one pupil, or for NULL where there is no roster. */
static void load_entries(Plan *plan, const Pupil *pupil, Entry *entries, Report *report) {
    const Config *config = plan->config;
    Loader loader = loader_new(plan->host, config, plan->inputs, pupil, report);
    for (guint i = 0; i < config->entry_count; i++) {
        const EntrySpec *spec = &config->entries[i];
        Entry *entry = &entries[i];
        Frame frame = frame_of(&config->book, spec->look.theme != NULL);
        *entry = (Entry){
            spec, pupil, plan->maze_count, spec->puzzle.recipe, .frame = frame, .faulty = spec->faulty};
        entry->is_shared = pupil && config->roster.has_same_maze;
        entry->is_a_board = config_makes_a_board(plan->config, spec);
        entry->theme = cancelled() ? NULL : load_theme(plan, spec->look.theme, report);
        entry->recipe.revision = config->edition->revision;
        entry->recipe.lesson = spec->puzzle.lessons.items[0];
        entry->recipe.kind = kind_of(&entry->recipe);
        loader.source.spec = &spec->puzzle;
        if (cancelled())
            entry->faulty = true;
        else
            entry_load_puzzle(&loader, entry, entries == plan->entries ? NULL : &plan->entries[i]);
        if (spec->captions.pages_before)
            entry->pages_before = matter_read_between(spec->captions.pages_before, plan->inputs, report);
        count_mazes(plan, entry, report);
    }
    turns_set(config->edition, entries, config->entry_count);
    for (guint i = 0; i < config->entry_count && !cancelled(); i++)
        entry_load_images(plan->inputs, &entries[i], report);
}

static void load_avoided(Plan *plan, Report *report) {
    plan->avoided = avoided_new();
    for (const Entry *entry = plan->entries; entry < plan->entries + plan->entry_count; entry++)
        for (int i = 0; i < entry->shape_count; i++)
            avoided_know_shape(plan->avoided, entry->shapes[i]);
    avoided_load(plan->avoided, plan->host, plan->config->avoid, report);
}

Plan *plan_new(const Host *host, const Config *config, Report *report) {
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){host, config, fonts_new(host)};
    plan->inputs = inputs_new(host, plan->fonts);
    plan->themes = g_hash_table_new_full(NULL, NULL, NULL, free_theme);
    plan->roster = load_roster(plan, report);
    load_book(plan, report);

    guint readers = plan->roster ? plan->roster->pupils->len : 1;
    plan->entry_count = readers * config->entry_count;
    plan->entries = g_new(Entry, plan->entry_count);
    for (guint i = 0; i < readers; i++) {
        const Pupil *pupil = plan->roster ? &g_array_index(plan->roster->pupils, Pupil, i) : NULL;
        load_entries(plan, pupil, plan->entries + i * config->entry_count, report);
    }
    if (!report_failed(report)) {
        turns_warn(config->edition, plan->entries, config->entry_count, report);
        find_originals(plan->entries, plan->entry_count);
    }
    load_avoided(plan, report);
    Keeper keeper = {host, config, plan->inputs, plan->entries, plan->entry_count, plan->maze_count};
    plan->approved = load_approved(&keeper, report);
    plan->rerolled = picks_to_reroll(host, config, plan->entries, plan->entry_count, report);
    plan->kept = load_kept(&keeper, report);
    return plan;
}

void plan_free(Plan *plan) {
    if (!plan)
        return;
    g_array_unref(plan->kept);
    g_array_unref(plan->rerolled);
    avoided_free(plan->avoided);
    g_free(plan->approved);
    for (guint i = 0; i < plan->entry_count; i++) {
        g_clear_pointer(&plan->entries[i].pages_before, g_array_unref);
        g_clear_pointer(&plan->entries[i].lesson_recipes, g_array_unref);
    }
    g_free(plan->entries);
    roster_free(plan->roster);
    g_array_unref((GArray *)plan->book.front_matter);
    g_array_unref((GArray *)plan->book.back_matter);
    g_hash_table_unref(plan->themes);
    inputs_free(plan->inputs);
    fonts_free(plan->fonts);
    g_free(plan);
}

/* Whether a fault in this entry may be the pupil's alone. */
static bool is_personal(const Entry *entry) {
    return entry->pupil && (entry->spec->puzzle.shape_text || entry->pupil->level || entry->pupil->score);
}

void plan_locate(const Plan *plan, Report *from, Report *report) {
    const Config *config = plan->config;
    for (guint i = 0; i < report_count(from); i++) {
        Diagnostic *diagnostic = report_item(from, i);
        const Entry *entry = diagnostic->entry ? &plan->entries[diagnostic->entry - 1] : NULL;
        diagnostic_locate(diagnostic,
                          config_place(config, entry ? entry->spec : &config->top, diagnostic->key));
        if (entry && is_personal(entry) && !diagnostic->sheet)
            diagnostic->sheet = g_intern_string(entry->pupil->label);
    }
    report_merge(report, from);
}

bool plan_run(const Plan *plan, const Task *task, Report *report) {
    g_auto(Report) found = {0};
    workers_run(plan->host, task, &found);
    plan_locate(plan, &found, report);
    return !cancelled() && !report_failed(report);
}
