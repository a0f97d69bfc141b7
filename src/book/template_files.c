#include "book/template_files.h"

#include "base/assets.h"
#include "base/field.h"

enum { MOST_FILES = 8 };

const char *template_choices(int index) {
    return asset_name("templates", index);
}

static bool check_sections(const Node *root, Report *report) {
    static const Field SECTIONS[] = {
        {"based-on", &FIELD_NAME},
        {"defaults", &FIELD_NODE},
        {"page", &FIELD_NODE},
        {"maze", &FIELD_NODE},
        {"cover", &FIELD_NODE},
        {"fonts", &FIELD_NODE},
        {"colors", &FIELD_NODE},
        {"styles", &FIELD_NODE},
        {"parts", &FIELD_NODE},
        {"edition-2-defaults", &FIELD_NODE},
        {0},
    };
    const Node *ignored;
    guint before = report_count(report);
    if (!fields_read(SECTIONS, root, &ignored, report))
        return false;
    /* All but the first are maps. */
    for (const Field *field = SECTIONS + 1; field->name; field++) {
        const Node *section = node_get(root, field->name);
        if (section && expect_map(section, report))
            expect_distinct_keys(section, report);
    }
    return report_count(report) == before;
}

static void free_file(void *document) {
    document_free(document);
}

TemplateFiles *template_open(const Host *host, const Node *name, Report *report) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(free_file);
    do {
        if (files->len == MOST_FILES) {
            diagnostic_hint(report_error(report, name->place,
                                         "templates are based on each other more than %d deep", MOST_FILES),
                            "is one based on itself?");
            return NULL;
        }
        Document *document =
            document_named(host, "templates", template_choices, "template", name, "classic", report);
        if (!document)
            return NULL;
        g_ptr_array_add(files, document);
        if (!check_sections(document->root, report))
            return NULL;
        name = node_get(document->root, "based-on");
    } while (name);
    return g_steal_pointer(&files);
}

const Node *template_section(const TemplateFiles *files, guint index, const char *section) {
    const Document *file = files->pdata[index];
    return node_get(file->root, section);
}

const Node *template_defaults(const TemplateFiles *files, guint index) {
    return template_section(files, index, "defaults");
}

const Node *template_find_from(const TemplateFiles *files, guint first, const char *section,
                               const char *name) {
    const Node *found = NULL;
    for (guint i = first; !found && i < files->len; i++)
        found = node_get(template_section(files, i, section), name);
    return found;
}

const Node *template_find(const TemplateFiles *files, const char *section, const char *name) {
    return template_find_from(files, 0, section, name);
}

Place template_place(const TemplateFiles *files) {
    Document *own = files->pdata[0];
    return (Place){.source = &own->source};
}

guint template_cover_designer(const TemplateFiles *files) {
    for (guint i = 0; i < files->len; i++)
        if (node_get(template_section(files, i, "parts"), "cover-front"))
            return i;
    return 0;
}
