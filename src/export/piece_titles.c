#include "export/piece_titles.h"

#include "book/describe.h"
#include "lists/names.h"

void piece_titles_check(const Plan *plan, Report *report) {
    const Config *config = plan->config;
    bool has_titles = false;
    for (guint i = 0; i < config->entry_count; i++)
        has_titles |= config_titles_pieces(config, &config->entries[i]);
    if (!has_titles)
        return;
    const Node title = {.text = (char *)config->book.title};
    g_auto(Report) faults = {0};
    if (words_check(NULL, &title, &faults))
        return;
    Diagnostic *warning =
        report_warning(report, "title", "this title has an unknown placeholder, and is engraved as it is");
    diagnostic_hint(warning, "a piece can have {name}, {first-name}, {number}, {heading}, {level} and {id}");
    diagnostic_locate(warning, config_place(config, &config->top, "title"));
}

char *piece_title(const Batch *batch, guint index, Report *report) {
    const Config *config = batch->plan->config;
    const EntrySpec *entry = batch_entry(batch, index);
    if (!config_titles_pieces(config, entry))
        return NULL;
    if (!entry->cut.titles_vary)
        return g_strdup(config->book.title);

    const Puzzle *puzzle = &batch->puzzles[index];
    Id id = id_of(&puzzle->maze->recipe);
    Values values = {0};
    describe_book(batch->book, batch->words, batch->count, &values);
    describe_puzzle(batch->words, puzzle, &id, &values);
    Name own = entry->captions.name ? name_as_written(entry->captions.name) : (Name){0};
    g_autofree char *whole = own.whole;
    g_autofree char *first = own.first;
    if (whole) {
        values.text[VALUE_NAME] = whole;
        values.text[VALUE_FIRST_NAME] = first;
    }
    g_autofree char *heading = puzzle->heading ? words_fill(batch->words, puzzle->heading, &values) : NULL;
    values.text[VALUE_HEADING] = heading;

    char *title = words_fill(NULL, config->book.title, &values);
    if (!title)
        diagnostic_hint(report_blame(report, "title", "nothing fills a placeholder of this title"),
                        "{name} and {first-name} need a roster, or the key name in each entry or row");
    return title;
}
