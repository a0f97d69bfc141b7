#include "config/themes.h"

#include "base/assets.h"
#include "config/keys.h"
#include "image/library.h"
#include "kinds/table.h"

#define THEMES "templates/themes"
#define OWN_MAZE "id|lesson|picture|photo|laser|bit|relief|size"
#define OWN_FORM OWN_MAZE "|shape|shape-text|grid|start|finish"
enum { LEAST_SCORE_WITH_RULES = 300 }; /* in tenths */

const char *theme_choices(int index) {
    return asset_name(THEMES, index);
}

Document *theme_open(const Host *host, const Node *name, Report *report) {
    if (spelled_as(name->text, "none"))
        return NULL;
    if (choice_find(theme_choices, name->text) >= 0 && !library_check(host, name->place, report))
        return NULL;
    return document_named(host, THEMES, theme_choices, "theme", name, NULL, report);
}

static bool is_the_users(const EntrySpec *entry, const Field *key) {
    return entry->origins[key - KEYS] > FROM_TEMPLATE;
}

static bool has_any(const EntrySpec *entry, const char *keys) {
    for (const Field *key = KEYS; key->name; key++)
        if (is_the_users(entry, key) && spelled_as(key->name, keys))
            return true;
    return false;
}

/* Some of the user's kinds of puzzle take only certain grids, shapes or ends. */
static bool has_particular_puzzles(const EntrySpec *entry) {
    const Cycle *puzzles = &entry->puzzle.puzzles;
    for (int i = 0; i < puzzles->count; i++)
        if (!kind_numbered(puzzles->items[i])->takes_themes_form)
            return true;
    return false;
}

static bool is_too_easy_for_rules(const EntrySpec *entry) {
    int least = (int)entry->puzzle.difficulty.scores.least;
    return least > 0 && least < LEAST_SCORE_WITH_RULES;
}

bool theme_may_set(const EntrySpec *entry, const Field *key) {
    static const struct {
        const char *keys, *gives_way_to;
    } RULES[] = {
        {"difficulty", OWN_MAZE "|ends"},
        {"shape|grid|ends", OWN_FORM},
        {"puzzle", OWN_FORM "|ends|braid|weave"},
    };
    if (is_the_users(entry, key))
        return false;
    if (spelled_as(key->name, "shape|grid|ends|difficulty") && has_any(entry, "puzzle") &&
        has_particular_puzzles(entry))
        return false;
    if (spelled_as(key->name, "puzzle") && is_too_easy_for_rules(entry))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(RULES); i++)
        if (spelled_as(key->name, RULES[i].keys) && has_any(entry, RULES[i].gives_way_to))
            return false;
    return true;
}
