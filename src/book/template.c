#include "book/template.h"

#include "base/field.h"
#include "book/element_reader.h"
#include "figure/figure.h"

DEFINE_CHOICES(part_choices, "title-page", "divider", "puzzle-page", "shared-page", "puzzle", "answer-page",
               "answer", "copyright-page", "belongs-to-page", "how-to-play-page", "contents-page",
               "contents-line", "own-page", "closing-page", "certificate-page", "page-background",
               "cover-front", "cover-titles", "cover-back", "cover-banner", "cover-poster", "cover-scene",
               "cover-scene-back")

/* The page, maze and cover sections as they are written, before their names are looked up. */
typedef struct {
    Template template;
    const Node *wall_color, *answer_wall_color, *solution_color, *marker_color;
    const Node *cover_color, *cover_accent, *pattern_color;
    const Node *marker_style, *spine_style;
} Sections;

#define AT(member) offsetof(Sections, member)

static const Field PAGE[] = {
    {"top", &FIELD_LENGTH, AT(template.margins.top), 0, 5 * INCH},
    {"bottom", &FIELD_LENGTH, AT(template.margins.bottom), 0, 5 * INCH},
    {"inner", &FIELD_LENGTH, AT(template.margins.inner), 0, 5 * INCH},
    {"outer", &FIELD_LENGTH, AT(template.margins.outer), 0, 5 * INCH},
    {"gap", &FIELD_LENGTH, AT(template.gap), 0, 2 * INCH},
    {"least-zoom", &FIELD_NUMBER, AT(template.least_zoom), 0, 1},
    {"least-type", &FIELD_LENGTH, AT(template.least_type), 0, INCH},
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
    {"accent", &FIELD_NAME, AT(cover_accent)},
    {"pattern-color", &FIELD_NAME, AT(pattern_color)},
    {"cell", &FIELD_LENGTH, AT(template.cover_pattern.size), 2 * MM, 2 * INCH},
    {"walls", &FIELD_CHOICE, AT(template.cover_pattern.walls), .choices = plain_style_choices},
    {"weight", &FIELD_NUMBER, AT(template.cover_pattern.weight), 0.1, 4},
    {"spine-style", &FIELD_NAME, AT(spine_style)},
    {0},
};

/* From the last file to the first, so that a template overrides the one that it is based on. */
static void read_section(TemplateReader *reader, const char *name, const Field *fields, Sections *settings) {
    for (guint i = reader->files->len; i > 0; i--) {
        const Node *section = template_section(reader->files, i - 1, name);
        if (section)
            fields_read(fields, section, settings, reader->report);
    }
}

static void read_settings(TemplateReader *reader, Template *template) {
    Node usual_style = {.text = "text", .place = template_place(reader->files)};
    Sections settings = {.template = {.margins = {INCH / 2, INCH / 2, INCH / 2, INCH / 2},
                                      .gap = INCH / 4,
                                      .least_type = 7,
                                      .cover_pattern = {.shape = NO_PATTERN_SHAPE, .weight = 1}},
                         .marker_style = &usual_style,
                         .spine_style = &usual_style};
    read_section(reader, "page", PAGE, &settings);
    read_section(reader, "maze", MAZE, &settings);
    read_section(reader, "cover", COVER, &settings);
    *template = settings.template;
    template_color(reader, settings.wall_color, &template->wall_color);
    template_color(reader, settings.answer_wall_color, &template->answer_wall_color);
    template_color(reader, settings.solution_color, &template->solution_color);
    template_color(reader, settings.marker_color, &template->marker_color);
    template_color(reader, settings.cover_color, &template->cover_color);
    template_color(reader, settings.cover_accent, &template->cover_accent);
    template_color(reader, settings.pattern_color, &template->cover_pattern.color);
    template_style(reader, settings.marker_style, &template->marker_style);
    template_style(reader, settings.spine_style, &template->spine_style);
}

/* A puzzle's part without its maze would print empty pages, and pieces within a piece would never end. */
static void check_shows(TemplateReader *reader, Part part, const Element *element, Place place) {
    const struct {
        Show show;
        bool is_wanted;
    } rules[] = {
        {SHOW_MAZE, part == PART_PUZZLE_PAGE || part == PART_PUZZLE || part == PART_ANSWER},
        {SHOW_PIECES, part == PART_SHARED_PAGE || part == PART_ANSWER_PAGE},
        {SHOW_CONTENTS, part == PART_CONTENTS_PAGE},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        int wanted = rules[i].is_wanted ? 1 : 0;
        if (element_count_shows(element, rules[i].show) != wanted)
            report_error(reader->report, place, "%s must have %s \"show: %s\"", part_choices((int)part),
                         wanted ? "one" : "no", show_choices((int)rules[i].show));
    }
}

static Element *read_part(TemplateReader *reader, Part part) {
    const char *name = part_choices((int)part);
    const Node *node = template_find(reader->files, "parts", name);
    if (!node && (part == PART_PAGE_BACKGROUND || part >= PART_COVER_BANNER))
        return NULL;
    if (!node) {
        diagnostic_hint(report_error(reader->report, template_place(reader->files),
                                     "the template has no part named %s", name),
                        "add one, or the line \"based-on: classic\"");
        return NULL;
    }
    guint faults_before = report_count(reader->report);
    Element *element = element_read(reader, node);
    if (element && report_count(reader->report) == faults_before)
        check_shows(reader, part, element, node->place);
    return element;
}

/* A part that nothing includes is most likely one of the fixed parts, misspelt. */
static void check_all_parts_are_used(const TemplateReader *reader) {
    const Node *parts = template_section(reader->files, 0, "parts");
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

/* Sets a colour of the cover back to the one that its parts were read with. Gives what it was, if that
 * differs.
 */
static Color take_own_color(TemplateReader *reader, const char *key, Color *color) {
    Color own = *color;
    const Node *designed = template_designed_color(reader->files, key);
    if (designed && designed->text)
        template_color(reader, designed, color);
    return color_equal(own, *color) ? NO_COLOR : own;
}

static void set_own_colors_aside(TemplateReader *reader, Template *template) {
    template->new_cover_color = take_own_color(reader, "color", &template->cover_color);
    template->new_cover_accent = take_own_color(reader, "accent", &template->cover_accent);
    template->has_own_pattern_color = template_find(reader->files, "cover", "pattern-color") !=
                                      template_designed_color(reader->files, "pattern-color");
}

Template *template_read(const TemplateFiles *files, const Node *font, const Words *words,
                        Typesetter *typesetter, PictureLoader pictures, Report *report) {
    g_autoptr(GHashTable) families = g_hash_table_new(NULL, NULL);
    g_auto(Report) faults = {0}; /* a style's fault is met wherever the style is used, and is told once */
    g_autoptr(GHashTable) included = g_hash_table_new(NULL, NULL);
    TemplateReader reader = {files, font, words, typesetter, pictures, &faults, families, included};
    g_autoptr(Template) template = g_new0(Template, 1);
    read_settings(&reader, template);
    for (Part part = 0; part < PART_COUNT; part++)
        template->parts[part] = read_part(&reader, part);
    check_all_parts_are_used(&reader);
    set_own_colors_aside(&reader, template);
    bool failed = report_failed(&faults);
    report_merge(report, &faults);
    return failed ? NULL : g_steal_pointer(&template);
}

void template_free(Template *template) {
    if (!template)
        return;
    for (Part part = 0; part < PART_COUNT; part++)
        element_free(template->parts[part]);
    g_free(template);
}
