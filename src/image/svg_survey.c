#include "image/svg_survey.h"

#include <string.h>

#include "image/svg_tree.h"

enum { DEEPEST = 200 };

/* How many times a <use> is followed in drawing the element; it stops counting once there are too many. */
static int count_copies(const SvgTree *tree, const SvgElement *element, GHashTable *counts, int depth) {
    void *known = NULL;
    if (!element || depth > DEEPEST || g_hash_table_lookup_extended(counts, element, NULL, &known))
        return GPOINTER_TO_INT(known);
    g_hash_table_insert(counts, (void *)element, NULL); /* so that a circle of references ends */

    int count = 0;
    if (svg_element_is(element, "use"))
        count =
            1 + count_copies(tree, svg_tree_find(tree, svg_attribute(element, "href")), counts, depth + 1);
    for (const SvgElement *child = element->first_child; child && count <= MOST_SVG_COPIES;
         child = child->next)
        if (!svg_element_is(child, "defs") && !svg_element_is(child, "symbol"))
            count += count_copies(tree, child, counts, depth + 1);
    count = MIN(count, MOST_SVG_COPIES + 1);
    g_hash_table_insert(counts, (void *)element, GINT_TO_POINTER(count));
    return count;
}

static const char *first_linked_picture(const SvgTree *tree) {
    for (guint i = 0; i < tree->elements->len; i++) {
        const SvgElement *element = g_ptr_array_index(tree->elements, i);
        const char *link = svg_element_is(element, "image") ? svg_attribute(element, "href") : NULL;
        if (link && *link && !g_str_has_prefix(link, "data:"))
            return link;
    }
    return NULL;
}

SvgSurvey svg_survey(GBytes *svg) {
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    bool has_links = size > 0 && memmem(text, size, "href", strlen("href"));
    g_autoptr(SvgTree) tree = has_links ? svg_tree_parse(svg) : NULL;
    if (!tree)
        return (SvgSurvey){0};
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    return (SvgSurvey){.has_too_many_copies = count_copies(tree, tree->root, counts, 0) > MOST_SVG_COPIES,
                       .linked_picture = g_strdup(first_linked_picture(tree))};
}

void svg_survey_clear(SvgSurvey *survey) {
    g_free(survey->linked_picture);
}
