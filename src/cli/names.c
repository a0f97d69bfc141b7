#include "cli/names.h"

#include "base/field.h"

#include <mazepress.h>

static const char *spellings_in(const char *list, int index) {
    MazepressItem item;
    return mazepress_list(list, (size_t)index, &item) ? item.spellings : NULL;
}

const char *list_choices(int index) {
    return spellings_in(NULL, index);
}

const char *sample_choices(int index) {
    return spellings_in("samples", index);
}

const char *built_in_template_choices(int index) {
    return spellings_in("templates", index);
}

const char *built_in_printer_choices(int index) {
    return spellings_in("printers", index);
}

const char *built_in_theme_choices(int index) {
    return spellings_in("themes", index);
}

const char *format_choices(int index) {
    MazepressItem item;
    return mazepress_key_choice("outputs", (size_t)index, &item) ? item.spellings : NULL;
}

int choose(Choices choices, const char *what, const char *typed, Report *report) {
    g_autoptr(Document) document = document_of_flag("mazepress", typed);
    return choice_read(choices, what, document->root, report);
}

const char *format_of_path(const char *path) {
    const char *dot = strrchr(path, '.');
    int format = dot ? choice_find(format_choices, dot + 1) : -1;
    return format < 0 ? NULL : choice_name(format_choices, format);
}
