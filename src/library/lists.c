/* What `mazepress list` shows, as data. */
#include "library/lists.h"

#include "base/assets.h"
#include "config/keys.h"
#include "config/themes.h"
#include "config/values.h"
#include "image/library.h"
#include "image/pictures.h"
#include "kinds/table.h"

/* Takes the text, and gives a copy that lasts for ever. */
static const char *lasting(char *text) {
    g_autofree char *taken = text;
    return g_intern_string(taken);
}

static const char *sample_choices(int index) {
    return asset_name("samples", index);
}

static const char *key_choices(int index) {
    return KEYS[index].name;
}

static const char *describe_algorithm(int index) {
    return ALGORITHMS[index].character;
}

static const char *describe_puzzle_kind(int index) {
    return kind_numbered(index)->summary;
}

static const char *describe_grid(int index) {
    return TILINGS[index].description;
}

static const char *describe_cutter(int index) {
    return CUTTERS[index].description;
}

static const char *describe_key(int index) {
    return KEYS[index].help;
}

static const char *describe_page(int index) {
    Size size = page_size(index);
    return lasting(g_strdup_printf("%.0f x %.0f mm, %.4g x %.4g in", size.width / MM, size.height / MM,
                                   size.width / INCH, size.height / INCH));
}

/* Each built-in file describes itself in the comment on its first line. */
static const char *describe_file(const char *path) {
    const char *comment = asset_text(path) + strlen("# ");
    return lasting(g_strndup(comment, strcspn(comment, "\n")));
}

typedef struct {
    const char *name;
    Choices choices;
    const char *(*describe)(int index);
    const char *folder; /* that has a YAML file for each */
} List;

/* The labels have no Choices, since they are read from the English language file. */
static const List LISTS[] = {
    {"algorithms|algorithm", algorithm_choices, describe_algorithm},
    {"puzzles|puzzle", puzzle_choices, describe_puzzle_kind},
    {"grids|grid", grid_choices, describe_grid},
    {"shapes|shape", shape_choices},
    {"images|image", image_choices},
    {"templates|template", template_choices, .folder = "templates"},
    {"themes|theme", theme_choices, .folder = "templates/themes"},
    {"pages|page", page_choices, describe_page},
    {"printers|printer", printer_choices, .folder = "templates/printers"},
    {"cutters|cutter", cutter_choices, describe_cutter},
    {"languages|language", language_choices, .folder = "templates/languages"},
    {"labels|label"},
    {"samples|sample", sample_choices, .folder = "samples"},
    {"keys|key", key_choices, describe_key},
    {NULL},
};

static const char *list_choices(int index) {
    return LISTS[index].name;
}

bool item_of(Choices choices, size_t index, MazepressItem *item) {
    for (size_t i = 0; i <= index; i++) /* since Choices may not be asked past their end */
        if (!choices((int)i))
            return false;
    *item = (MazepressItem){choice_name(choices, (int)index), choices((int)index)};
    const List *list = LISTS;
    while (list->name && list->choices != choices)
        list++;
    if (list->describe)
        item->description = list->describe((int)index);
    if (list->folder) {
        item->file = lasting(g_strdup_printf("%s/%s.yaml", list->folder, item->name));
        item->description = describe_file(item->file);
    }
    return true;
}

static bool label_item(size_t index, MazepressItem *item) {
    g_auto(Report) none = {0};
    g_autoptr(Document) english = document_asset("templates/languages/en.yaml", &none);
    if (index >= node_count(english->root))
        return false;
    const char *name = g_intern_string(node_key(english->root, (guint)index)->text);
    *item = (MazepressItem){name, name, g_intern_string(node_value(english->root, (guint)index)->text)};
    return true;
}

bool mazepress_list(const char *list, size_t index, MazepressItem *item) {
    if (!list)
        return item_of(list_choices, index, item);
    int row = choice_find(list_choices, list);
    if (row < 0)
        return false;
    return LISTS[row].choices ? item_of(LISTS[row].choices, index, item) : label_item(index, item);
}

char *mazepress_find_pictures(const MazepressHost *host, const char *words, MazepressReport *report) {
    g_auto(Report) faults = {0};
    char *found = library_search(host, words ? words : "", &faults);
    report_merge(report, &faults);
    return found;
}

const char *mazepress_built_in_file(const char *path) {
    return asset_text(path);
}
