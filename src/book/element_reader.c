#include "book/element_reader.h"

#include "base/field.h"
#include "figure/figure.h"

enum { MOST_DEPTH = 24, MOST_ELEMENTS = 5000, MOST_IMAGES = 64 };

DEFINE_LOCAL_CHOICES(align_choices, "left", "center|middle", "right", "inner", "outer")
DEFINE_LOCAL_CHOICES(valign_choices, "top", "middle|center", "bottom")
DEFINE_LOCAL_CHOICES(fit_choices, "whole", "crop", "tile", "frame")
DEFINE_LOCAL_CHOICES(link_choices, "none", "answer", "puzzle")

/* An element as it is written, before its names are looked up. */
typedef struct {
    Element element;
    const Node *text, *children, *part, *needs, *unless, *style, *color, *fill, *accent, *image;
} Written;

#define AT(member) offsetof(Written, member)

/* The first rows, in the order of ElementKind, say what the element is. */
static const Field FIELDS[] = {
    {"text", &FIELD_NAME, AT(text)},
    {"blank", &FIELD_NAME, AT(text)},
    {"rule", &FIELD_LENGTH, AT(element.size), 0.1, INCH},
    {"stars", &FIELD_LENGTH, AT(element.size), 2, 2 * INCH},
    {"space", &FIELD_LENGTH, AT(element.size), 0, 10 * INCH},
    {"row", &FIELD_NODE, AT(children)},
    {"column", &FIELD_NODE, AT(children)},
    {"stack", &FIELD_NODE, AT(children)},
    {"show", &FIELD_CHOICE, AT(element.show), .choices = show_choices},
    {"part", &FIELD_NAME, AT(part)},
    {"needs", &FIELD_NAME, AT(needs)},
    {"unless", &FIELD_NAME, AT(unless)},
    {"style", &FIELD_NAME, AT(style)},
    {"color", &FIELD_NAME, AT(color)},
    {"fill", &FIELD_NODE, AT(fill)},
    {"accent", &FIELD_NAME, AT(accent)},
    {"image", &FIELD_NODE, AT(image)},
    {"fit", &FIELD_CHOICE, AT(element.fit), .choices = fit_choices},
    {"across", &FIELD_NUMBER, AT(element.across), 0, 1},
    {"down", &FIELD_NUMBER, AT(element.down), 0, 1},
    {"turn", &FIELD_NUMBER, AT(element.turn), -180, 180},
    {"align", &FIELD_CHOICE, AT(element.align), .choices = align_choices},
    {"valign", &FIELD_CHOICE, AT(element.valign), .choices = valign_choices},
    {"link", &FIELD_CHOICE, AT(element.link), .choices = link_choices},
    {"lines", &FIELD_WHOLE, AT(element.lines), 1, 1000},
    {"cell", &FIELD_LENGTH, AT(element.size), 2 * MM, 2 * INCH},
    {"grid", &FIELD_CHOICE, AT(element.grid), .choices = grid_choices},
    {"shape", &FIELD_CHOICE, AT(element.shape), .choices = shape_choices},
    {"walls", &FIELD_CHOICE, AT(element.walls), .choices = plain_style_choices},
    {"weight", &FIELD_NUMBER, AT(element.weight), 0.1, 4},
    {"markers", &FIELD_SWITCH, AT(element.markers)},
    {"before", &FIELD_LENGTH, AT(element.before), 0, 10 * INCH},
    {"grow", &FIELD_NUMBER, AT(element.grow), 0, 1000},
    {"width", &FIELD_NUMBER, AT(element.width), 0.01, 1},
    {"height", &FIELD_LENGTH, AT(element.height), 0, 20 * INCH},
    {"padding", &FIELD_LENGTH, AT(element.padding), 0, 3 * INCH},
    {"border", &FIELD_LENGTH, AT(element.border), 0, INCH},
    {"radius", &FIELD_LENGTH, AT(element.radius), 0, 10 * INCH},
    {"opacity", &FIELD_NUMBER, AT(element.opacity), 0, 1},
    {"hug", &FIELD_SWITCH, AT(element.hug)},
    {"mirror", &FIELD_SWITCH, AT(element.mirror)},
    {"middle", &FIELD_SWITCH, AT(element.middle)},
    {"bleed", &FIELD_SWITCH, AT(element.bleed)},
    {"halo", &FIELD_SWITCH, AT(element.halo)},
    {"dashed", &FIELD_SWITCH, AT(element.dashed)},
    {0},
};

static const Element DEFAULT_ELEMENT = {.kind = ELEMENT_COLUMN,
                                        .align = PLACE_CENTER,
                                        .valign = VALIGN_MIDDLE,
                                        .across = AS_ALIGNED,
                                        .down = AS_ALIGNED,
                                        .opacity = 1,
                                        .shape = NO_PATTERN_SHAPE,
                                        .weight = 1};

static Element *read_element(TemplateReader *reader, const Node *node, const Element *parent, int depth);

/* Only the first element over the limit is reported. */
static bool count_element(TemplateReader *reader, const Node *node, int depth) {
    if (reader->is_over_limit)
        return false;
    reader->element_count++;
    reader->is_over_limit = depth > MOST_DEPTH || reader->element_count > MOST_ELEMENTS;
    if (reader->is_over_limit)
        diagnostic_hint(report_error(reader->report, node->place,
                                     "the template is over the limit of %d elements, nested %d deep",
                                     MOST_ELEMENTS, MOST_DEPTH),
                        "does a part include itself?");
    return !reader->is_over_limit;
}

static bool read_kind(const Node *map, ElementKind *kind, Report *report) {
    int found = 0;
    for (ElementKind each = 0; each < ELEMENT_KINDS; each++)
        if (node_get(map, FIELDS[each].name)) {
            *kind = each;
            found++;
        }
    if (found == 1)
        return true;
    const char *fault =
        found ? "this is more than one element" : "this does not say what kind of element it is";
    diagnostic_hint(report_error(report, map->place, "%s", fault),
                    "each has one of text, blank, rule, stars, space, row, column, stack, show or part");
    return false;
}

static void check_placing(const Node *map, const Element *parent, Report *report) {
    static const char *const KEYS[] = {"valign", "across", "down"};
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        const Node *value = node_get(map, KEYS[i]);
        if (value && !(parent && parent->kind == ELEMENT_STACK))
            diagnostic_hint(
                report_error(report, value->place, "%s places only the elements of a stack", KEYS[i]),
                "in a row, use middle; in a column, a space that grows");
    }
}

static bool read_keys(const Node *node, const Element *parent, Written *written, Report *report) {
    if (node->kind == NODE_LIST) {
        written->children = node;
        written->element.grow = 1;
        return true;
    }
    if (!fields_read(FIELDS, node, written, report))
        return false;
    check_placing(node, parent, report);
    return read_kind(node, &written->element.kind, report);
}

static const char *checked_text(TemplateReader *reader, const Node *node) {
    return node && words_check(reader->words, node, reader->report) ? node->text : NULL;
}

static const Node *name_at(const Node *value, guint index) {
    return value->kind == NODE_LIST ? node_item(value, index) : value;
}

/* Of a value that is one name or a list of them. 0, with a report, if it is neither. */
static guint count_names(const Node *value, const char *key, guint most, Report *report) {
    guint count = value->kind == NODE_LIST ? node_count(value) : 1;
    if (count < 1 || count > most) {
        report_error(report, value->place, "%s takes one name, or a list of up to %u", key, most);
        return 0;
    }
    for (guint i = 0; i < count; i++)
        if (!expect_text(name_at(value, i), key, report))
            return 0;
    return count;
}

static void read_fill(TemplateReader *reader, Element *element, const Node *value) {
    Color *const colors[] = {&element->fill, &element->fill_at_foot};
    guint count = count_names(value, "fill", G_N_ELEMENTS(colors), reader->report);
    for (guint i = 0; i < count; i++)
        template_color(reader, name_at(value, i), colors[i]);
    if (count > 1 && element->fill.set != element->fill_at_foot.set)
        diagnostic_hint(report_error(reader->report, value->place, "a fill cannot fade to none"),
                        "fade to white");
}

static void read_images(TemplateReader *reader, Element *element, const Node *value) {
    guint count = count_names(value, "image", MOST_IMAGES, reader->report);
    element->images = g_ptr_array_new();
    for (guint i = 0; i < count; i++) {
        const Drawing *image =
            reader->pictures.load(reader->pictures.context, name_at(value, i), reader->report);
        g_ptr_array_add(element->images, (void *)image);
    }
}

static void look_up_names(TemplateReader *reader, Element *element, const Written *written, Place place) {
    element->text = checked_text(reader, written->text);
    element->needs = checked_text(reader, written->needs);
    element->unless = checked_text(reader, written->unless);
    if (written->style)
        template_style(reader, written->style, &element->style);
    else if (written->text)
        template_style(reader, &(Node){.text = "text", .place = place}, &element->style);
    element->color = color_or(element->style.color, BLACK);
    template_color(reader, written->color, &element->color);
    if (written->fill)
        read_fill(reader, element, written->fill);
    template_color(reader, written->accent, &element->accent);
    bool is_picture = element->kind == ELEMENT_SHOW && element->show == SHOW_PICTURE;
    if (!is_picture && (written->image || element->fit != FIT_WHOLE))
        report_error(reader->report, written->image ? written->image->place : place,
                     "only \"show: picture\" has %s", written->image ? "an image" : "a fit");
    else if (written->image)
        read_images(reader, element, written->image);
}

static const Element *add_child(TemplateReader *reader, Element *parent, const Node *node, int depth) {
    Element *child = read_element(reader, node, parent, depth + 1);
    if (!parent->children)
        parent->children = g_ptr_array_new_with_free_func(element_free);
    if (child)
        g_ptr_array_add(parent->children, child);
    return child;
}

static void read_children(TemplateReader *reader, Element *element, const Node *list, int depth) {
    if (list->kind != NODE_LIST) {
        report_error(reader->report, list->place, "expected a list of elements here, each after a dash");
        return;
    }
    for (guint i = 0; i < node_count(list); i++)
        add_child(reader, element, node_item(list, i), depth);
}

static void include_part(TemplateReader *reader, Element *element, const Node *name, int depth) {
    element->kind = ELEMENT_COLUMN;
    const Node *part = template_resolve(reader, "parts", name);
    if (!part)
        return;
    g_hash_table_add(reader->included, (void *)part);
    const Element *child = add_child(reader, element, part, depth);
    if (child && element->grow == 0)
        element->grow = child->grow;
}

static bool grows_by_default(const Element *element) {
    return (element->kind == ELEMENT_SHOW || element->kind == ELEMENT_STACK) &&
           element_has_flexible_show(element);
}

static Element *read_element(TemplateReader *reader, const Node *node, const Element *parent, int depth) {
    Written written = {.element = DEFAULT_ELEMENT};
    if (!count_element(reader, node, depth) || !read_keys(node, parent, &written, reader->report))
        return NULL;
    Element *element = g_memdup2(&written.element, sizeof *element);
    look_up_names(reader, element, &written, node->place);
    if (written.part)
        include_part(reader, element, written.part, depth);
    else if (written.children)
        read_children(reader, element, written.children, depth);
    if (element->grow == 0 && grows_by_default(element))
        element->grow = 1;
    if (element->across != AS_ALIGNED && element->width == 0 && element->kind != ELEMENT_SHOW)
        element->hug = true; /* at the stack's whole width it could not move */
    return element;
}

Element *element_read(TemplateReader *reader, const Node *node) {
    return read_element(reader, node, NULL, 0);
}
