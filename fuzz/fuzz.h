/* Each other file here is a libFuzzer target for one reader. `./run fuzz` runs them in a scratch folder. */
#pragma once

#include "batch/build.h"
#include "maze/sizing.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void save_input(const char *path, const uint8_t *data, size_t size) {
    g_assert_true(g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                           0666, NULL));
}

static inline bool is_quick_to_make(const Config *config) {
    double work = config->top.dpi > 300 ? INFINITY : 0;
    for (guint i = 0; i < config->entry_count; i++) {
        const Settings *entry = &config->entries[i];
        Recipe recipe = settings_recipe(entry, 0);
        work += entry->count * (recipe_cells(&recipe) + 200.0) * (recipe_is_tuned(&recipe) ? 5 : 1);
    }
    return work < 700 && !settings_wants(&config->top, OUTPUT_PNG) &&
           !settings_wants(&config->top, OUTPUT_GIF);
}

/* Reads and checks a config and, if it is a small one, builds it without writing. No input may be a failure
 * of ours, such as a maze that fails its proof. */
static inline void try_config(const char *text, size_t size) {
    g_auto(Report) report = {0};
    Document *document = document_parse("book.yaml", text, size, &report);
    Host host = mazepress_system_host();
    g_autoptr(Config) config = document ? config_new(&host, document, NULL, 0, &report) : NULL;
    Crew crew = {.jobs = 1};
    g_autoptr(Batch) batch = config ? batch_new(config, &crew, &report) : NULL;
    g_auto(Outcome) outcome = {0};
    if (batch && is_quick_to_make(config)) {
        config->top.seed = config->top.seed.source == SEED_GIVEN ? config->top.seed : (Seed){SEED_GIVEN, 1};
        build(config, &crew, "out", false, &outcome, &report);
    }
    g_autofree char *told = report_format(&report);
    if (report_exit_status(&report) == 1 || !g_utf8_validate(told, -1, NULL) || strchr(told, '\033'))
        g_error("%s", told);
}
