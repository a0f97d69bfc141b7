/* An SVG's elements and attributes, without its text. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *name, *value;
} SvgAttribute;

typedef struct SvgElement SvgElement;
struct SvgElement {
    const char *name;
    /* The properties in `style` are among these, and `xlink:href` is `href`. */
    SvgAttribute *attributes;
    int attribute_count;
    SvgElement *parent, *first_child, *last_child, *next;
};

typedef struct {
    SvgElement *root;
    GPtrArray *elements; /* in the order of the file */
    GHashTable *by_id;
    GStringChunk *texts;
} SvgTree;

/* NULL if it is not XML that GLib can read, or if cancelled. */
SvgTree *svg_tree_parse(GBytes *svg);
void svg_tree_free(SvgTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SvgTree, svg_tree_free)

/* The element that "#id" or "url(#id)" names. NULL if there is none, or if `reference` is NULL. */
const SvgElement *svg_tree_find(const SvgTree *tree, const char *reference);

/* NULL if it has none. */
const char *svg_attribute(const SvgElement *element, const char *name);

static inline bool svg_attribute_is(const SvgElement *element, const char *name, const char *value) {
    return g_strcmp0(svg_attribute(element, name), value) == 0;
}

static inline bool svg_element_is(const SvgElement *element, const char *name) {
    return element && g_str_equal(element->name, name);
}

/* NULL unless it has exactly one. */
static inline const SvgElement *svg_only_child(const SvgElement *element) {
    return element && element->first_child == element->last_child ? element->first_child : NULL;
}
