#include "book/template_reader.h"

#include "base/assets.h"
#include "base/field.h"
#include "figure/figure.h"

#include <string.h>

enum { MOST_FILES = 8 };

DEFINE_CHOICES(part_choices, "title-page", "divider", "puzzle-page", "shared-page", "puzzle", "answer-page",
               "answer", "copyright-page", "belongs-to-page", "how-to-play-page", "contents-page",
               "contents-line", "own-page", "closing-page", "certificate-page", "cover-front", "cover-titles",
               "cover-back")

const char *template_choices(int index) {
    return asset_name("templates", index);
}

static bool check_sections(const Node *root, Report *report) {
    static const Field SECTIONS[] = {
        {"based-on", &FIELD_NAME}, {"defaults", &FIELD_NODE},
        {"page", &FIELD_NODE},     {"maze", &FIELD_NODE},
        {"cover", &FIELD_NODE},    {"fonts", &FIELD_NODE},
        {"colors", &FIELD_NODE},   {"styles", &FIELD_NODE},
        {"parts", &FIELD_NODE},    {0},
    };
    const Node *ignored;
    guint before = report_count(report);
    if (!fields_read(SECTIONS, root, &ignored, report))
        return false;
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

static const Node *section_of(const TemplateFiles *files, guint index, const char *section) {
    return node_get(((const Document *)files->pdata[index])->root, section);
}

const Node *template_defaults(const TemplateFiles *files, guint index) {
    return section_of(files, index, "defaults");
}

/* The item `name` of a section, from the first file that has it. */
static const Node *template_find(const TemplateFiles *files, const char *section, const char *name) {
    const Node *found = NULL;
    for (guint i = 0; !found && i < files->len; i++)
        found = node_get(section_of(files, i, section), name);
    return found;
}

const Node *template_resolve(TemplateReader *reader, const char *section, const Node *name) {
    const Node *found = template_find(reader->files, section, name->text);
    if (found)
        return found;
    Guess guess = {.typed = name->text};
    for (guint i = 0; i < reader->files->len; i++) {
        const Node *map = section_of(reader->files, i, section);
        for (guint item = 0; item < node_count(map); item++)
            guess_offer(&guess, node_key(map, item)->text);
    }
    Diagnostic *error =
        report_error(reader->report, name->place, "there is no \"%.60s\" under %s", name->text, section);
    if (guess.best)
        diagnostic_hint(error, "did you mean \"%s\"?", guess.best);
    return NULL;
}

void template_color(TemplateReader *reader, const Node *name, Color *color) {
    const Node *defined = name ? template_find(reader->files, "colors", name->text) : NULL;
    if (name && spelled_as(name->text, "none"))
        *color = NO_COLOR;
    else if (name)
        field_read(&(Field){"color", &FIELD_COLOR}, defined ? defined : name, color, reader->report);
}

static const char *family_of(TemplateReader *reader, const Node *name) {
    const Node *font = template_resolve(reader, "fonts", name);
    if (!font || !expect_text(font, "font", reader->report))
        return NULL;
    font = reader->font ? reader->font : font;
    if (!g_hash_table_contains(reader->families, font))
        g_hash_table_insert(
            reader->families, (void *)font,
            (void *)typesetter_find_font(reader->typesetter, font->text, font->place, reader->report));
    return g_hash_table_lookup(reader->families, font);
}

void template_style(TemplateReader *reader, const Node *name, Style *style) {
    typedef struct {
        Style style;
        const Node *font, *color;
    } Written;
    static const Field FIELDS[] = {
        {"font", &FIELD_NAME, offsetof(Written, font)},
        {"color", &FIELD_NAME, offsetof(Written, color)},
        {"size", &FIELD_LENGTH, offsetof(Written, style.font.size), 2, 400},
        {"least", &FIELD_LENGTH, offsetof(Written, style.least), 2, 400},
        {"bold", &FIELD_SWITCH, offsetof(Written, style.font.bold)},
        {"italic", &FIELD_SWITCH, offsetof(Written, style.font.italic)},
        {"capitals", &FIELD_SWITCH, offsetof(Written, style.capitals)},
        {"tracking", &FIELD_NUMBER, offsetof(Written, style.font.tracking), 0, 1},
        {"leading", &FIELD_NUMBER, offsetof(Written, style.font.leading), 0.8, 4},
        {0},
    };
    const Node *definition = name ? template_resolve(reader, "styles", name) : NULL;
    Written written = {.style = {.font.size = 11, .least = 7, .color = BLACK}};
    if (!definition || !fields_read(FIELDS, definition, &written, reader->report))
        return;
    written.style.font.family =
        family_of(reader, written.font ? written.font : &(Node){.text = "text", .place = definition->place});
    template_color(reader, written.color, &written.style.color);
    *style = written.style;
}

typedef struct {
    Template template;
    const Node *wall_color, *answer_wall_color, *solution_color, *marker_color, *marker_style, *cover_color,
        *pattern_color, *spine_style;
} Sections;

#define AT(member) offsetof(Sections, member)

static const Field PAGE[] = {
    {"top", &FIELD_LENGTH, AT(template.margins.top), 0, 5 * INCH},
    {"bottom", &FIELD_LENGTH, AT(template.margins.bottom), 0, 5 * INCH},
    {"inner", &FIELD_LENGTH, AT(template.margins.inner), 0, 5 * INCH},
    {"outer", &FIELD_LENGTH, AT(template.margins.outer), 0, 5 * INCH},
    {"gap", &FIELD_LENGTH, AT(template.gap), 0, 2 * INCH},
    {"least-zoom", &FIELD_NUMBER, AT(template.least_zoom), 0, 1},
    {"cut-lines", &FIELD_SWITCH, AT(template.cut_lines)},
    {0},
};

static const Field MAZE[] = {
    {"wall-weight", &FIELD_NUMBER, AT(template.wall_weight), 0.2, 4},
    {"least-wall", &FIELD_LENGTH, AT(template.least_wall), 0, 20},
    {"dashed-solution", &FIELD_SWITCH, AT(template.dashed_solution)},
    {"wall-color", &FIELD_NAME, AT(wall_color)},
    {"answer-wall-color", &FIELD_NAME, AT(answer_wall_color)},
    {"solution-color", &FIELD_NAME, AT(solution_color)},
    {"marker-color", &FIELD_NAME, AT(marker_color)},
    {"marker-style", &FIELD_NAME, AT(marker_style)},
    {0},
};

static const Field COVER[] = {
    {"color", &FIELD_NAME, AT(cover_color)},
    {"pattern-color", &FIELD_NAME, AT(pattern_color)},
    {"cell", &FIELD_LENGTH, AT(template.cover_pattern.size), 2 * MM, 2 * INCH},
    {"walls", &FIELD_CHOICE, AT(template.cover_pattern.walls), .choices = style_choices},
    {"weight", &FIELD_NUMBER, AT(template.cover_pattern.weight), 0.1, 4},
    {"spine-style", &FIELD_NAME, AT(spine_style)},
    {0},
};

static void read_section(TemplateReader *reader, const char *name, const Field *fields, Sections *settings) {
    for (guint i = reader->files->len; i-- > 0;)
        if (section_of(reader->files, i, name))
            fields_read(fields, section_of(reader->files, i, name), settings, reader->report);
}

static void read_settings(TemplateReader *reader, Template *template) {
    Node text = {.text = "text", .place.source = &((Document *)reader->files->pdata[0])->source};
    Sections settings = {{.margins = {INCH / 2, INCH / 2, INCH / 2, INCH / 2},
                          .gap = INCH / 4,
                          .cover_pattern = {.shape = -1, .weight = 1}},
                         .marker_style = &text,
                         .spine_style = &text};
    read_section(reader, "page", PAGE, &settings);
    read_section(reader, "maze", MAZE, &settings);
    read_section(reader, "cover", COVER, &settings);
    *template = settings.template;
    template_color(reader, settings.wall_color, &template->wall_color);
    template_color(reader, settings.answer_wall_color, &template->answer_wall_color);
    template_color(reader, settings.solution_color, &template->solution_color);
    template_color(reader, settings.marker_color, &template->marker_color);
    template_color(reader, settings.cover_color, &template->cover_color);
    template_color(reader, settings.pattern_color, &template->cover_pattern.color);
    template_style(reader, settings.marker_style, &template->marker_style);
    template_style(reader, settings.spine_style, &template->spine_style);
}

static int count_shows(const Element *element, Show show) {
    int count = element->kind == ELEMENT_SHOW && element->show == (int)show;
    for (guint i = 0; element->children && i < element->children->len; i++)
        count += count_shows(element->children->pdata[i], show);
    return count;
}

/* A puzzle's part without its maze would print empty pages, and pieces within a piece would never end. */
static void check_shows(TemplateReader *reader, Part part, const Element *element, Place place) {
    const struct {
        Show show;
        const char *name;
        bool wanted;
    } rules[] = {
        {SHOW_MAZE, "maze", part == PART_PUZZLE_PAGE || part == PART_PUZZLE || part == PART_ANSWER},
        {SHOW_PIECES, "pieces", part == PART_SHARED_PAGE || part == PART_ANSWER_PAGE},
        {SHOW_CONTENTS, "contents", part == PART_CONTENTS_PAGE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++)
        if (count_shows(element, rules[i].show) != rules[i].wanted)
            report_error(reader->report, place, "%s must have %s \"show: %s\"", part_choices((int)part),
                         rules[i].wanted ? "one" : "no", rules[i].name);
}

/* A part that nothing includes is most likely one of the fixed parts, misspelt. */
static void check_all_parts_are_used(const TemplateReader *reader) {
    const Node *parts = section_of(reader->files, 0, "parts");
    for (guint i = 0; i < node_count(parts); i++) {
        const Node *name = node_key(parts, i);
        const char *guess = choice_guess(part_choices, name->text);
        if (guess && !spelled_as(name->text, guess) &&
            !g_hash_table_contains(reader->included, node_value(parts, i)))
            diagnostic_hint(
                report_error(reader->report, name->place, "nothing uses the part \"%.60s\"", name->text),
                "did you mean \"%s\"?", guess);
    }
}

Template *template_read(const TemplateFiles *files, const Node *font, const Words *words,
                        Typesetter *typesetter, Report *report) {
    g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);
    g_auto(Report) faults = {0}; /* a style's fault is met wherever the style is used, and is told once */
    g_autoptr(GHashTable) included = g_hash_table_new(NULL, NULL);
    TemplateReader reader = {files, font, words, typesetter, &faults, families, included};
    g_autoptr(Template) template = g_new0(Template, 1);
    read_settings(&reader, template);
    for (Part part = 0; part < PART_COUNT; part++) {
        const Node *node = template_find(files, "parts", part_choices((int)part));
        guint before = report_count(&faults);
        if (!node)
            diagnostic_hint(report_error(&faults, (Place){.source = &((Document *)files->pdata[0])->source},
                                         "the template has no part named %s", part_choices((int)part)),
                            "add one, or the line \"based-on: classic\"");
        else if ((template->parts[part] = element_read(&reader, node, 0)) && report_count(&faults) == before)
            check_shows(&reader, part, template->parts[part], node->place);
    }
    check_all_parts_are_used(&reader);
    bool failed = report_failed(&faults);
    report_merge(report, &faults);
    return failed ? NULL : g_steal_pointer(&template);
}

void template_free(Template *template) {
    for (Part part = 0; template && part < PART_COUNT; part++)
        element_free(template->parts[part]);
    g_free(template);
}
