#include "base/field.h"
#include "book/template_reader.h"
#include "figure/figure.h"

enum { MOST_DEPTH = 24, MOST_ELEMENTS = 5000 };

DEFINE_LOCAL_CHOICES(show_choices, "maze", "pieces", "pattern", "example", "contents", "picture", "samples")
DEFINE_LOCAL_CHOICES(align_choices, "left", "center|middle", "right", "inner", "outer")
DEFINE_LOCAL_CHOICES(link_choices, "none", "answer", "puzzle")

typedef struct {
    Element element;
    const Node *text, *children, *part, *needs, *unless, *style, *color, *fill, *accent;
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
    {"show", &FIELD_CHOICE, AT(element.show), .choices = show_choices},
    {"part", &FIELD_NAME, AT(part)},
    {"needs", &FIELD_NAME, AT(needs)},
    {"unless", &FIELD_NAME, AT(unless)},
    {"style", &FIELD_NAME, AT(style)},
    {"color", &FIELD_NAME, AT(color)},
    {"fill", &FIELD_NAME, AT(fill)},
    {"accent", &FIELD_NAME, AT(accent)},
    {"align", &FIELD_CHOICE, AT(element.align), .choices = align_choices},
    {"link", &FIELD_CHOICE, AT(element.link), .choices = link_choices},
    {"lines", &FIELD_WHOLE, AT(element.lines), 1, 1000},
    {"cell", &FIELD_LENGTH, AT(element.size), 2 * MM, 2 * INCH},
    {"grid", &FIELD_CHOICE, AT(element.grid), .choices = grid_choices},
    {"shape", &FIELD_CHOICE, AT(element.shape), .choices = shape_choices},
    {"walls", &FIELD_CHOICE, AT(element.walls), .choices = style_choices},
    {"weight", &FIELD_NUMBER, AT(element.weight), 0.1, 4},
    {"markers", &FIELD_SWITCH, AT(element.markers)},
    {"before", &FIELD_LENGTH, AT(element.before), 0, 10 * INCH},
    {"grow", &FIELD_NUMBER, AT(element.grow), 0, 1000},
    {"width", &FIELD_NUMBER, AT(element.width), 0.01, 1},
    {"height", &FIELD_LENGTH, AT(element.height), 0, 20 * INCH},
    {"padding", &FIELD_LENGTH, AT(element.padding), 0, 3 * INCH},
    {"border", &FIELD_LENGTH, AT(element.border), 0, INCH},
    {"radius", &FIELD_LENGTH, AT(element.radius), 0, 10 * INCH},
    {"hug", &FIELD_SWITCH, AT(element.hug)},
    {"mirror", &FIELD_SWITCH, AT(element.mirror)},
    {"middle", &FIELD_SWITCH, AT(element.middle)},
    {"dashed", &FIELD_SWITCH, AT(element.dashed)},
    {0},
};

void element_free(void *element) {
    if (element && ((Element *)element)->children)
        g_ptr_array_unref(((Element *)element)->children);
    g_free(element);
}

bool element_prints(const Element *element, const char *placeholder) {
    bool found = element->text && strstr(element->text, placeholder);
    for (guint i = 0; !found && element->children && i < element->children->len; i++)
        found = element_prints(element->children->pdata[i], placeholder);
    return found;
}

static bool read_kind(const Node *map, ElementKind *kind, Report *report) {
    int found = 0;
    for (ElementKind each = 0; each <= ELEMENT_PART; each++)
        if (node_get(map, FIELDS[each].name)) {
            *kind = each;
            found++;
        }
    if (found != 1)
        diagnostic_hint(report_error(report, map->place,
                                     found ? "this is more than one element"
                                           : "this does not say what kind of element it is"),
                        "each has one of text, blank, rule, stars, space, row, column, show or part");
    return found == 1;
}

static void add_child(TemplateReader *reader, Element *element, const Node *node, int depth) {
    Element *child = element_read(reader, node, depth + 1);
    if (!child)
        return;
    g_ptr_array_add(element->children, child);
    if (element->kind == ELEMENT_PART && element->grow == 0)
        element->grow = child->grow;
}

static void read_children(TemplateReader *reader, Element *element, const Written *written, int depth) {
    element->children = g_ptr_array_new_with_free_func(element_free);
    const Node *part = written->part ? template_resolve(reader, "parts", written->part) : NULL;
    if (part)
        g_hash_table_add(reader->included, (void *)part);
    if (part)
        add_child(reader, element, part, depth);
    else if (written->children && written->children->kind != NODE_LIST)
        report_error(reader->report, written->children->place,
                     "expected a list of elements here, each after a dash");
    else
        for (guint i = 0; i < node_count(written->children); i++)
            add_child(reader, element, node_item(written->children, i), depth);
    if (element->kind == ELEMENT_PART)
        element->kind = ELEMENT_COLUMN;
}

static const char *pattern_of(TemplateReader *reader, const Node *node) {
    return node && words_check(reader->words, node, reader->report) ? node->text : NULL;
}

Element *element_read(TemplateReader *reader, const Node *node, int depth) {
    if (reader->element_count > MOST_ELEMENTS)
        return NULL;
    if (depth > MOST_DEPTH || ++reader->element_count > MOST_ELEMENTS) {
        diagnostic_hint(report_error(reader->report, node->place,
                                     "the template is over the limit of %d elements, nested %d deep",
                                     MOST_ELEMENTS, MOST_DEPTH),
                        "does a part include itself?");
        reader->element_count = MOST_ELEMENTS + 1;
        return NULL;
    }
    Written written = {.element = {.kind = ELEMENT_COLUMN, .align = PLACE_CENTER, .shape = -1, .weight = 1}};
    if (node->kind == NODE_LIST) {
        written.children = node;
        written.element.grow = 1;
    } else if (!fields_read(FIELDS, node, &written, reader->report) ||
               !read_kind(node, &written.element.kind, reader->report)) {
        return NULL;
    }
    Element *element = g_memdup2(&written.element, sizeof *element);
    element->text = pattern_of(reader, written.text);
    element->needs = pattern_of(reader, written.needs);
    element->unless = pattern_of(reader, written.unless);
    if (written.text || written.style)
        template_style(reader, written.style ? written.style : &(Node){.text = "text", .place = node->place},
                       &element->style);
    element->color = color_or(element->style.color, BLACK);
    template_color(reader, written.color, &element->color);
    template_color(reader, written.fill, &element->fill);
    template_color(reader, written.accent, &element->accent);
    if (element->kind == ELEMENT_SHOW && element->height == 0 && element->grow == 0)
        element->grow = 1;
    if (written.children || written.part)
        read_children(reader, element, &written, depth);
    return element;
}
