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

bool svg_has_too_many_copies(GBytes *svg) {
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    bool has_uses = size > 0 && memmem(text, size, "<use", strlen("<use"));
    g_autoptr(SvgTree) tree = has_uses ? svg_tree_parse(svg) : NULL;
    if (!tree)
        return false;
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    return count_copies(tree, tree->root, counts, 0) > MOST_SVG_COPIES;
}
