#include "image/svg_tree.h"

#include <string.h>

#include "base/cancel.h"

enum { BYTES_A_STEP = 1 << 20 };

typedef struct {
    SvgTree *tree;
    SvgElement *open; /* the innermost */
} Builder;

static void add_attribute(SvgTree *tree, GArray *attributes, const char *name, const char *value) {
    SvgAttribute attribute = {g_string_chunk_insert_const(tree->texts, name),
                              g_string_chunk_insert(tree->texts, value)};
    g_array_append_val(attributes, attribute);
}

static void add_style(SvgTree *tree, GArray *attributes, const char *style) {
    g_auto(GStrv) properties = g_strsplit(style, ";", -1);
    for (char **property = properties; *property; property++) {
        char *colon = strchr(*property, ':');
        if (!colon)
            continue;
        *colon = '\0';
        add_attribute(tree, attributes, g_strstrip(*property), g_strstrip(colon + 1));
    }
}

static void append_child(SvgElement *parent, SvgElement *child) {
    child->parent = parent;
    if (parent->last_child)
        parent->last_child->next = child;
    else
        parent->first_child = child;
    parent->last_child = child;
}

static void open_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name, const char **names,
                         const char **values, void *data, GError **error G_GNUC_UNUSED) {
    Builder *builder = data;
    SvgTree *tree = builder->tree;
    GArray *attributes = g_array_new(FALSE, FALSE, sizeof(SvgAttribute));
    for (int i = 0; names[i]; i++) {
        if (g_str_equal(names[i], "style"))
            add_style(tree, attributes, values[i]);
        else
            add_attribute(tree, attributes, g_str_has_suffix(names[i], ":href") ? "href" : names[i],
                          values[i]);
    }

    SvgElement *element = g_new0(SvgElement, 1);
    element->name = g_string_chunk_insert_const(tree->texts, name);
    element->attribute_count = (int)attributes->len;
    element->attributes = (void *)g_array_free(attributes, FALSE);
    g_ptr_array_add(tree->elements, element);
    const char *id = svg_attribute(element, "id");
    if (id && !g_hash_table_contains(tree->by_id, id))
        g_hash_table_insert(tree->by_id, (void *)id, element);
    if (builder->open)
        append_child(builder->open, element);
    builder->open = element;
}

static void close_element(GMarkupParseContext *context G_GNUC_UNUSED, const char *name G_GNUC_UNUSED,
                          void *data, GError **error G_GNUC_UNUSED) {
    Builder *builder = data;
    builder->open = builder->open->parent;
}

static void element_free(void *data) {
    SvgElement *element = data;
    g_free(element->attributes);
    g_free(element);
}

SvgTree *svg_tree_parse(GBytes *svg) {
    g_autoptr(SvgTree) tree = g_new0(SvgTree, 1);
    tree->elements = g_ptr_array_new_with_free_func(element_free);
    tree->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    tree->texts = g_string_chunk_new(4096);

    static const GMarkupParser PARSER = {open_element, close_element};
    Builder builder = {tree};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&PARSER, 0, &builder, NULL);
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    size_t start = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; /* past a byte-order mark */
    for (size_t done = start; done < size; done += BYTES_A_STEP) {
        gssize count = (gssize)MIN(size - done, BYTES_A_STEP);
        if (cancelled() || !g_markup_parse_context_parse(context, text + done, count, NULL))
            return NULL;
    }
    if (!g_markup_parse_context_end_parse(context, NULL) || tree->elements->len == 0)
        return NULL;
    tree->root = g_ptr_array_index(tree->elements, 0);
    return g_steal_pointer(&tree);
}

void svg_tree_free(SvgTree *tree) {
    g_ptr_array_unref(tree->elements);
    g_hash_table_unref(tree->by_id);
    g_string_chunk_free(tree->texts);
    g_free(tree);
}

const SvgElement *svg_tree_find(const SvgTree *tree, const char *reference) {
    if (!reference)
        return NULL;
    if (reference[0] == '#')
        return g_hash_table_lookup(tree->by_id, reference + 1);
    if (!g_str_has_prefix(reference, "url(#"))
        return NULL;
    const char *start = reference + strlen("url(#");
    g_autofree char *id = g_strndup(start, strcspn(start, ")"));
    return g_hash_table_lookup(tree->by_id, id);
}

const char *svg_attribute(const SvgElement *element, const char *name) {
    for (int i = 0; i < element->attribute_count; i++)
        if (g_str_equal(element->attributes[i].name, name))
            return element->attributes[i].value;
    return NULL;
}
