#include "cli/list_command.h"

#include "base/assets.h"
#include "cli/help.h"
#include "config/values.h"
#include "image/pictures.h"

const char *sample_choices(int index) {
    return asset_name("samples", index);
}

static void print_row(const char *name, const char *text) {
    printf("%-18s %s\n", name, text);
}

/* Each file describes itself in the comment on its first line. */
static void list_folder(const char *folder) {
    for (int i = 0; asset_name(folder, i); i++) {
        g_autofree char *path = g_strdup_printf("%s/%s.yaml", folder, asset_name(folder, i));
        const char *comment = asset_text(path) + strlen("# ");
        g_autofree char *line = g_strndup(comment, strcspn(comment, "\n"));
        print_row(asset_name(folder, i), line);
    }
}

static void list_algorithms(void) {
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        print_row(choice_name(algorithm_choices, i), ALGORITHMS[i].character);
}

static void list_grids(void) {
    for (int i = 0; i < GRID_KIND_COUNT; i++)
        print_row(choice_name(grid_choices, i), TILINGS[i].description);
}

static void list_cutters(void) {
    for (const Cutter *cutter = CUTTERS; cutter->name; cutter++)
        print_row(cutter->name, cutter->description);
}

static void list_names(Choices choices) {
    for (int i = 0; choices(i); i++)
        puts(choice_name(choices, i));
}

static void list_pages(void) {
    for (int i = 0; page_choices(i); i++) {
        Size size = page_size(i);
        g_autofree char *text = g_strdup_printf("%.0f x %.0f mm, %.4g x %.4g in", size.width / MM,
                                                size.height / MM, size.width / INCH, size.height / INCH);
        print_row(choice_name(page_choices, i), text);
    }
    print_row("WxH", "any size with its unit, as 6x9in or 210x297mm");
}

static void list_labels(void) {
    g_auto(Report) report = {0};
    g_autoptr(Document) english = document_asset("templates/languages/en.yaml", &report);
    for (guint i = 0; i < node_count(english->root); i++) {
        g_autofree char *line = printable(node_value(english->root, i)->text);
        print_row(node_key(english->root, i)->text, line);
    }
}

static const struct {
    const char *name;
    void (*print)(void);
    const char *folder;
    Choices names;
} LISTINGS[] = {
    {"algorithms|algorithm", list_algorithms},
    {"grids|grid", list_grids},
    {"shapes|shape", .names = shape_choices},
    {"images|image", .names = image_choices},
    {"templates|template", .folder = "templates"},
    {"pages|page", list_pages},
    {"printers|printer", .folder = "templates/printers"},
    {"cutters|cutter", list_cutters},
    {"languages|language", .folder = "templates/languages"},
    {"labels|label", list_labels},
    {"samples|sample", .folder = "samples"},
    {"keys|key", help_keys},
    {NULL},
};

const char *listing_choices(int index) {
    return LISTINGS[index].name;
}

void command_list(const Arguments *arguments, Report *report) {
    g_autoptr(Document) what = document_of_flag("mazepress", arguments->operands->pdata[0]);
    int index = choice_read(listing_choices, "list", what->root, report);
    if (index >= 0 && LISTINGS[index].print)
        LISTINGS[index].print();
    else if (index >= 0 && LISTINGS[index].names)
        list_names(LISTINGS[index].names);
    else if (index >= 0)
        list_folder(LISTINGS[index].folder);
}
