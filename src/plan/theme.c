#include "plan/theme.h"

#include "base/field.h"
#include "image/clip_art.h"
#include "image/folders.h"
#include "scene/specks.h"

enum { MOST_OF_A_KIND = 64, LONGEST_NAME = 200 };

DEFINE_LOCAL_CHOICES(way_choices, "left", "right")

struct Theme {
    GArray *settings, *seekers, *goals;
    GPtrArray *props[PROP_CLASSES];
    GPtrArray *mirrored; /* the Drawings that it owns */
    GArray *scenes;
};

typedef struct {
    Theme *theme;
    const char *language;
    Inputs *inputs;
    Report *report;
} Reader;

static const Drawing *picture_named(const Reader *reader, const Node *name) {
    return inputs_character(reader->inputs, name, reader->report);
}

static void read_scenery(const Reader *reader, const Node *map) {
    static const Field FIELDS[] = {
        {"large", &FIELD_LIST, PROPS_LARGE * sizeof(Node *), 0, MOST_OF_A_KIND},
        {"sky", &FIELD_LIST, PROPS_SKY * sizeof(Node *), 0, MOST_OF_A_KIND},
        {"small", &FIELD_LIST, PROPS_SMALL * sizeof(Node *), 0, MOST_OF_A_KIND},
        {0},
    };
    const Node *lists[PROP_CLASSES] = {0};
    if (map)
        fields_read(FIELDS, map, lists, reader->report);
    for (PropClass each = 0; each < PROP_CLASSES; each++) {
        const Node *names = inputs_open_folders(reader->inputs, lists[each], MOST_OF_A_KIND, reader->report);
        for (guint i = 0; i < node_count(names); i++) {
            const Drawing *picture = picture_named(reader, node_item(names, i));
            if (picture)
                g_ptr_array_add(reader->theme->props[each], (void *)picture);
        }
    }
}

static void read_setting(const Reader *reader, const Node *map) {
    typedef struct {
        Setting setting;
        const Node *light;
    } Written;
    static const Field FIELDS[] = {
        {"sky", &FIELD_COLOR, offsetof(Written, setting.sky), .fallback = "#6cc6f5"},
        {"haze", &FIELD_COLOR, offsetof(Written, setting.haze), .fallback = "#dff4ff"},
        {"far", &FIELD_COLOR, offsetof(Written, setting.far), .fallback = "#7cc47f"},
        {"ground", &FIELD_COLOR, offsetof(Written, setting.ground), .fallback = "#b5e07a"},
        {"wall", &FIELD_COLOR, offsetof(Written, setting.wall), .fallback = "#1f2a56"},
        {"skyline", &FIELD_CHOICE, offsetof(Written, setting.skyline), .choices = skyline_choices},
        {"horizon", &FIELD_NUMBER, offsetof(Written, setting.horizon), 0.1, 0.95, .fallback = "0.17"},
        {"above", &FIELD_CHOICE, offsetof(Written, setting.above), .choices = speck_choices},
        {"below", &FIELD_CHOICE, offsetof(Written, setting.below), .choices = speck_choices},
        {"light", &FIELD_NAME, offsetof(Written, light)},
        {0},
    };
    Written written = {0};
    fields_set_defaults(FIELDS, &written);
    if (map)
        fields_read(FIELDS, map, &written, reader->report);
    written.setting.light = picture_named(reader, written.light);
    g_array_append_val(reader->theme->settings, written.setting);
}

static void read_settings(const Reader *reader, const Node *list) {
    if (list && list->kind == NODE_LIST && node_count(list) > MOST_OF_A_KIND)
        report_error(reader->report, list->place, "this is over the limit of %d settings", MOST_OF_A_KIND);
    if (!list || list->kind != NODE_LIST || node_count(list) == 0)
        read_setting(reader, list && list->kind != NODE_LIST ? list : NULL);
    else
        for (guint i = 0; i < MIN(node_count(list), MOST_OF_A_KIND); i++)
            read_setting(reader, node_item(list, i));
}

/* A name is one text, or one for each language. NULL, with a report, if the book's is not among them. */
static const char *read_name(const Reader *reader, const Node *value) {
    const Node *name = value->kind == NODE_MAP ? node_get(value, reader->language) : value;
    if (!name) {
        diagnostic_hint(
            report_error(reader->report, value->place, "this has no words in the book's language"),
            "add them after \"%s:\"", reader->language);
        return NULL;
    }
    const char *text = NULL;
    field_read(&(Field){"name", &FIELD_TEXT, 0, 0, LONGEST_NAME}, name, &text, reader->report);
    return text;
}

static bool faces_right(const Reader *reader, const Node *value) {
    const Node *way = value->kind == NODE_MAP ? node_get(value, "faces") : NULL;
    return way && expect_text(way, "faces", reader->report) &&
           choice_read(way_choices, "way to face", way, reader->report) == 1;
}

static void read_characters(const Reader *reader, const Node *map, GArray *characters) {
    for (guint i = 0; i < node_count(map); i++) {
        const Drawing *picture = picture_named(reader, node_key(map, i));
        Character character = {picture, picture, read_name(reader, node_value(map, i))};
        if (picture && characters == reader->theme->seekers) {
            Drawing *mirrored = clip_art_mirrored(picture);
            g_ptr_array_add(reader->theme->mirrored, mirrored);
            *(faces_right(reader, node_value(map, i)) ? &character.facing_left : &character.facing_right) =
                mirrored;
        }
        g_array_append_val(characters, character);
    }
}

/* A picture's name, or a map from that to the puzzle's rule. */
static Token read_token(const Reader *reader, const Node *value) {
    if (!value || value->kind == NODE_TEXT)
        return (Token){picture_named(reader, value)};
    if (value->kind == NODE_MAP && node_count(value) == 1)
        return (Token){picture_named(reader, node_key(value, 0)), read_name(reader, node_value(value, 0))};
    diagnostic_hint(report_error(reader->report, value->place, "expected one picture here"),
                    "for example, {snake: Keep away from the snakes!}");
    return (Token){0};
}

/* The story calls each picture by the name of its file. */
static const Node *cast_of_folder(const Node *folder, const Inputs *inputs, Report *report) {
    Document *document = folder->document;
    Node *list = document_add_collection(document, NULL, NODE_LIST, folder->place);
    document_add_text(document, list, folder->text, folder->place);
    const Node *files = inputs_open_folders(inputs, list, MOST_OF_A_KIND, report);
    if (!files)
        return NULL;
    Node *map = document_add_collection(document, NULL, NODE_MAP, folder->place);
    for (guint i = 0; i < node_count(files); i++) {
        g_autofree char *name = words_of_file_name(node_item(files, i)->text);
        document_add_text(document, map, node_item(files, i)->text, folder->place);
        document_add_text(document, map, name, folder->place);
    }
    return map;
}

/* A map from pictures to their names, or NULL with a report. */
static const Node *cast_of(const Node *map, const char *section, const Node *root, const Inputs *inputs,
                           Report *report) {
    if (map && names_a_folder(map))
        return cast_of_folder(map, inputs, report);
    if (map && map->kind == NODE_MAP && node_count(map) >= 1 && node_count(map) <= MOST_OF_A_KIND)
        return map;
    diagnostic_hint(report_error(report, (map ? map : root)->place, "a theme needs from 1 to %d %s",
                                 MOST_OF_A_KIND, section),
                    "give each picture a name, as in \"%s: {turtle: the turtle}\"", section);
    return NULL;
}

/* Both move on at every page, and the goals skip one whenever the two come round together. */
static void cast_scenes(Theme *theme, Token hazard, Token item) {
    guint skipped = 0;
    for (guint i = 0; i < theme->seekers->len * theme->goals->len; i++) {
        if (i > 0 && i % theme->seekers->len == 0 && i % theme->goals->len == 0)
            skipped++;
        /* The settings skip too, so that a seeker is not always in the same one. */
        guint setting = (i + i / theme->seekers->len) % theme->settings->len;
        Scene scene = {&g_array_index(theme->settings, Setting, setting),
                       theme->props,
                       &g_array_index(theme->seekers, Character, i % theme->seekers->len),
                       &g_array_index(theme->goals, Character, (i + skipped) % theme->goals->len),
                       hazard,
                       item,
                       (int)i};
        g_array_append_val(theme->scenes, scene);
    }
}

static void free_drawing(void *drawing) {
    drawing_free(drawing);
}

static Theme *theme_new(void) {
    Theme *theme = g_new(Theme, 1);
    *theme = (Theme){.settings = g_array_new(FALSE, FALSE, sizeof(Setting)),
                     .seekers = g_array_new(FALSE, FALSE, sizeof(Character)),
                     .goals = g_array_new(FALSE, FALSE, sizeof(Character)),
                     .mirrored = g_ptr_array_new_with_free_func(free_drawing),
                     .scenes = g_array_new(FALSE, FALSE, sizeof(Scene))};
    for (PropClass each = 0; each < PROP_CLASSES; each++)
        theme->props[each] = g_ptr_array_new();
    return theme;
}

Theme *theme_load(const Document *document, const char *language, Inputs *inputs, Report *report) {
    typedef struct {
        const Node *defaults, *hazard, *item, *scenery, *settings, *seekers, *goals;
    } Sections;
    static const Field FIELDS[] = {
        {"defaults", &FIELD_NODE, offsetof(Sections, defaults)},
        {"hazard", &FIELD_NODE, offsetof(Sections, hazard)},
        {"item", &FIELD_NODE, offsetof(Sections, item)},
        {"scenery", &FIELD_NODE, offsetof(Sections, scenery)},
        {"settings", &FIELD_NODE, offsetof(Sections, settings)},
        {"seekers", &FIELD_NODE, offsetof(Sections, seekers)},
        {"goals", &FIELD_NODE, offsetof(Sections, goals)},
        {0},
    };
    Sections sections = {0};
    if (!fields_read(FIELDS, document->root, &sections, report))
        return NULL;
    const Node *seekers = cast_of(sections.seekers, "seekers", document->root, inputs, report);
    const Node *goals = seekers ? cast_of(sections.goals, "goals", document->root, inputs, report) : NULL;
    if (!goals)
        return NULL;

    g_auto(Report) faults = {0};
    Reader reader = {theme_new(), language, inputs, &faults};
    read_characters(&reader, seekers, reader.theme->seekers);
    read_characters(&reader, goals, reader.theme->goals);
    read_scenery(&reader, sections.scenery);
    read_settings(&reader, sections.settings);
    Token hazard = read_token(&reader, sections.hazard);
    cast_scenes(reader.theme, hazard, read_token(&reader, sections.item));
    if (report_failed(&faults))
        g_clear_pointer(&reader.theme, theme_free);
    report_merge(report, &faults);
    return reader.theme;
}

void theme_free(Theme *theme) {
    if (!theme)
        return;
    g_array_unref(theme->scenes);
    g_ptr_array_unref(theme->mirrored);
    for (PropClass each = 0; each < PROP_CLASSES; each++)
        g_ptr_array_unref(theme->props[each]);
    g_array_unref(theme->goals);
    g_array_unref(theme->seekers);
    g_array_unref(theme->settings);
    g_free(theme);
}

const Scene *theme_scene(const Theme *theme, guint index) {
    return &g_array_index(theme->scenes, Scene, index % theme->scenes->len);
}
