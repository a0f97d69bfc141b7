#include "base/field.h"

#include "base/color.h"
#include "base/files.h"
#include "base/scan.h"

#include <pango/pango.h>
#include <string.h>

enum { MOST_FIELDS = 160 };

bool field_refuse(const Field *field, const Node *value, const char *wanted, Report *report) {
    Diagnostic *error =
        value->kind == NODE_TEXT
            ? report_error(report, value->place, "\"%.60s\" will not do for %s", value->text, field->name)
            : report_error(report, value->place, "this will not do for %s", field->name);
    diagnostic_hint(error, "%s takes %s", field->name, wanted);
    return false;
}

static bool read_text(const Field *field, const Node *value, void *slot, Report *report) {
    if (field->most > 0 && (double)g_utf8_strlen(value->text, -1) > field->most) {
        report_error(report, value->place, "%s is over the limit of %.0f characters", field->name,
                     field->most);
        return false;
    }
    *(const char **)slot = node_composed_text(value);
    return true;
}

static bool read_node(const Field *field G_GNUC_UNUSED, const Node *value, void *slot,
                      Report *report G_GNUC_UNUSED) {
    *(const Node **)slot = value;
    return true;
}

static bool read_list(const Field *field, const Node *value, void *slot, Report *report) {
    if (value->kind == NODE_MAP)
        return field_refuse(field, value, "a list, such as [one, two]", report);
    if (value->kind == NODE_TEXT && !expect_text(value, field->name, report))
        return false;
    const Node *list = node_as_list(value);
    for (guint i = 0; i < node_count(list); i++)
        if (!expect_text(node_item(list, i), field->name, report))
            return false;
    double count = node_count(list);
    if (count < field->least || (field->most > 0 && count > field->most)) {
        g_autofree char *wanted = g_strdup_printf("a list of %.0f to %.0f items", field->least, field->most);
        return field_refuse(field, value, wanted, report);
    }
    return read_node(field, list, slot, report);
}

static bool read_switch(const Field *field, const Node *value, void *slot, Report *report) {
    bool on = spelled_as(value->text, "true|yes|on|y|1");
    if (!on && !spelled_as(value->text, "false|no|off|n|0"))
        return field_refuse(field, value, "true or false (or yes or no)", report);
    *(bool *)slot = on;
    return true;
}

static bool refuse_range(const Field *field, const Node *value, const char *kind, Report *report) {
    g_autofree char *wanted = g_strdup_printf("%s from %.15g to %.15g", kind, field->least, field->most);
    return field_refuse(field, value, wanted, report);
}

static bool read_whole(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    int64_t number = 0;
    bool scanned = scan_whole(&text, &number);
    bool is_percentage = field->most == 100;
    if (is_percentage)
        scan_word(&text, "%");
    if (!scanned || !scan_end(&text) || (double)number < field->least || (double)number > field->most)
        return refuse_range(field, value, "a whole number", report);
    *(int *)slot = (int)number;
    return true;
}

static bool read_number(const Field *field, const Node *value, void *slot, Report *report) {
    const char *text = value->text;
    double number;
    if (!scan_number(&text, &number) || !scan_end(&text) || number < field->least || number > field->most)
        return refuse_range(field, value, "a number", report);
    *(double *)slot = number;
    return true;
}

static bool in_range(const Field *field, double points) {
    return points >= field->least - 1e-9 && points <= field->most + 1e-9;
}

static bool refuse_length(const Field *field, const Node *value, const char *kind, Report *report) {
    g_autofree char *wanted = g_strdup_printf("%s (pt, mm, cm or in), from %.5gmm to %.5gmm", kind,
                                              field->least / MM, field->most / MM);
    return field_refuse(field, value, wanted, report);
}

static bool read_length(const Field *field, const Node *value, void *slot, Report *report) {
    double points;
    if (!parse_length(value->text, &points) || !in_range(field, points))
        return refuse_length(field, value, "a length with its unit", report);
    *(double *)slot = points;
    return true;
}

static bool read_dimensions(const Field *field, const Node *value, void *slot, Report *report) {
    Size size;
    if (!parse_dimensions(value->text, &size) || !in_range(field, size.width) ||
        !in_range(field, size.height))
        return refuse_length(field, value, "width x height with a unit, such as 6x9in", report);
    *(Size *)slot = size;
    return true;
}

static bool read_color(const Field *field, const Node *value, void *slot, Report *report) {
    g_autofree char *name = g_strdelimit(g_strdup(value->text), "-_", ' ');
    PangoColor color;
    if (!pango_color_parse(&color, name))
        return field_refuse(field, value, "a colour's name, or \"#rrggbb\" in quotes", report);
    *(Color *)slot = (Color){color.red >> 8, color.green >> 8, color.blue >> 8, true};
    return true;
}

int choice_read(Choices choices, const char *what, const Node *value, Report *report) {
    int index = choice_find(choices, value->text);
    if (index < 0) {
        Diagnostic *error = report_error(report, value->place, "unknown %s \"%.60s\"", what, value->text);
        const char *guess = choice_guess(choices, value->text);
        g_autofree char *all = choices_join(choices);
        if (guess)
            diagnostic_hint(error, "did you mean \"%s\"? The choices are %s", guess, all);
        else
            diagnostic_hint(error, "the choices are %s", all);
    }
    return index;
}

Document *document_named(const Host *host, const char *folder, Choices built_in, const char *what,
                         const Node *name, const char *usual, Report *report) {
    int index = choice_find(built_in, name ? name->text : usual);
    if (index >= 0) {
        g_autofree char *path = g_strdup_printf("%s/%s.yaml", folder, built_in(index));
        return document_asset(path, report);
    }
    g_autofree char *path = file_resolve(name->text, name->place);
    bool looks_like_a_path = strpbrk(name->text, "./\\") != NULL;
    if (looks_like_a_path || file_probe(host, path) == PATH_IS_FILE)
        return document_load(host, path, name->place, report);
    choice_read(built_in, what, name, report); /* for its report of an unknown name */
    return NULL;
}

static bool read_choice(const Field *field, const Node *value, void *slot, Report *report) {
    int index = choice_read(field->choices, field->name, value, report);
    if (index >= 0)
        *(int *)slot = index;
    return index >= 0;
}

Cycle cycle_of_one(int choice) {
    /* An interned text lasts for ever, as a default must. */
    return (Cycle){1, (const unsigned char *)g_intern_string((char[]){(char)choice, '\0'})};
}

static bool read_cycle(const Field *field, const Node *value, void *slot, Report *report) {
    const Field as_list = {.name = field->name, .least = 1, .most = LONGEST_CYCLE};
    const Node *list;
    if (!read_list(&as_list, value, &list, report))
        return false;
    unsigned char *items = document_alloc(list->document, node_count(list));
    Cycle cycle = {0, items};
    for (guint i = 0; i < node_count(list); i++) {
        int index = choice_read(field->choices, field->name, node_item(list, i), report);
        if (index >= 0)
            items[cycle.count++] = (unsigned char)index;
    }
    if ((guint)cycle.count < node_count(list))
        return false;
    *(Cycle *)slot = cycle.count == 1 ? cycle_of_one(items[0]) : cycle;
    return true;
}

static bool read_choice_set(const Field *field, const Node *value, void *slot, Report *report) {
    Cycle cycle;
    if (!read_cycle(field, value, &cycle, report))
        return false;
    unsigned *set = slot;
    *set = 0;
    for (int i = 0; i < cycle.count; i++)
        *set |= 1U << cycle.items[i];
    return true;
}

const FieldType FIELD_TEXT = {"TEXT", read_text, false};
const FieldType FIELD_NODE = {"VALUE", read_node, true};
const FieldType FIELD_NAME = {"NAME", read_node, false};
const FieldType FIELD_LIST = {"LIST", read_list, true};
const FieldType FIELD_SWITCH = {"", read_switch, false};
const FieldType FIELD_WHOLE = {"N", read_whole, false};
const FieldType FIELD_NUMBER = {"NUMBER", read_number, false};
const FieldType FIELD_LENGTH = {"LENGTH", read_length, false};
const FieldType FIELD_DIMENSIONS = {"WxH", read_dimensions, false};
const FieldType FIELD_COLOR = {"COLOR", read_color, false};
const FieldType FIELD_CHOICE = {"NAME", read_choice, false};
const FieldType FIELD_CYCLE = {"NAMES", read_cycle, true};
const FieldType FIELD_CHOICE_SET = {"NAMES", read_choice_set, true};

void report_repeated_key(const Node *key, Report *report) {
    diagnostic_hint(report_error(report, key->place, "%.60s is given twice", key->text),
                    "remove one of them");
}

bool expect_map(const Node *node, Report *report) {
    if (node->kind != NODE_MAP)
        diagnostic_hint(report_error(report, node->place, "expected lines of key: value here"),
                        "a key is followed by a colon and a space");
    return node->kind == NODE_MAP;
}

bool expect_text(const Node *node, const char *what, Report *report) {
    if (node->kind != NODE_TEXT)
        diagnostic_hint(report_error(report, node->place, "%s takes one value, not a %s", what,
                                     node->kind == NODE_LIST ? "list" : "group of keys"),
                        "text with braces, brackets or a colon needs quotes, as in \"{name}\"");
    else if (node->cut_by_hash)
        diagnostic_hint(
            report_error(report, node->place, "%s is cut short, because # starts a comment", what),
            "put the whole value in quotes or, if it is a comment, a space after the #");
    else if (!*node->text && !node->quoted)
        diagnostic_hint(report_error(report, node->place, "%s has no value", what),
                        "give it one, or remove the line");
    else
        return true;
    return false;
}

void expect_distinct_keys(const Node *map, Report *report) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < node_count(map); i++)
        if (!g_hash_table_add(seen, node_key(map, i)->text))
            report_repeated_key(node_key(map, i), report);
}

/* Most names are typed exactly, and that is much the quicker test. */
const Field *field_find(const Field *fields, const char *name) {
    for (const Field *field = fields; field->name; field++)
        if (strcmp(name, field->name) == 0)
            return field;
    for (const Field *field = fields; field->name; field++)
        if (spelled_as(name, field->name))
            return field;
    return NULL;
}

bool field_read(const Field *field, const Node *value, void *target, Report *report) {
    if (!field->type->takes_collections && !expect_text(value, field->name, report))
        return false;
    return field->type->read(field, value, (char *)target + field->offset, report);
}

void fields_set_defaults(const Field *fields, void *target) {
    for (const Field *field = fields; field->name; field++) {
        if (!field->fallback)
            continue;
        g_autoptr(Document) document = document_of_flag(field->name, field->fallback);
        g_auto(Report) report = {0};
        if (!field_read(field, document->root, target, &report))
            g_error("the default of %s is not valid", field->name);
        if (field->type == &FIELD_TEXT) /* the document's copy is about to go */
            *(const char **)((char *)target + field->offset) = field->fallback;
    }
}

static void report_unknown_key(const Field *fields, const Node *key, Report *report) {
    Diagnostic *error = report_error(report, key->place, "unknown key \"%.60s\"", key->text);
    if (report_is_full(report))
        return;
    Guess guess = {.typed = key->text};
    g_autoptr(GString) all = g_string_new(NULL);
    for (const Field *field = fields; field->name; field++) {
        guess_offer(&guess, field->name);
        g_string_append_printf(all, "%s%s", field == fields ? "" : ", ", field->name);
    }
    if (guess.best)
        diagnostic_hint(error, "did you mean \"%s\"?", guess.best);
    else if (all->len < 300)
        diagnostic_hint(error, "the keys here are %s", all->str);
}

const Field *field_claim(const Field *fields, const Node *key, bool *seen, Report *report) {
    const Field *field = field_find(fields, key->text);
    if (!field) {
        report_unknown_key(fields, key, report);
        return NULL;
    }
    if (seen[field - fields]) {
        report_repeated_key(key, report);
        return NULL;
    }
    seen[field - fields] = true;
    return field;
}

bool fields_read(const Field *fields, const Node *map, void *target, Report *report) {
    if (!expect_map(map, report))
        return false;
    bool seen[MOST_FIELDS] = {0};
    bool all_valid = true;
    for (guint i = 0; i < node_count(map); i++) {
        const Field *field = field_claim(fields, node_key(map, i), seen, report);
        if (!field || !field_read(field, node_value(map, i), target, report))
            all_valid = false;
    }
    return all_valid;
}
