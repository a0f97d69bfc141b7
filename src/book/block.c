#include "book/block.h"

static bool has_all_values(const LayoutContext *context, const char *placeholders) {
    g_autofree char *filled = words_fill(context->words, placeholders, &context->values);
    return filled != NULL;
}

static bool meets_conditions(const LayoutContext *context, const Element *element) {
    if (element->needs && !has_all_values(context, element->needs))
        return false;
    return !element->unless || !has_all_values(context, element->unless);
}

static char *words_of(const LayoutContext *context, const Element *element) {
    if (!element->text)
        return NULL;
    g_autofree char *words = words_fill(context->words, element->text, &context->values);
    return words && element->style.capitals ? g_utf8_strup(words, -1) : g_steal_pointer(&words);
}

/* A block whose content is all absent is absent too, with the separators in it. */
static void add_children(const LayoutContext *context, Block *block) {
    bool could_have_content = false;
    bool has_content = false;
    block->child_count = element_child_count(block->element);
    block->children = g_new(Block, block->child_count);
    for (guint i = 0; i < block->child_count; i++) {
        Block *child = &block->children[i];
        *child = block_new(context, element_child(block->element, i));
        if (!block_is_separator(child))
            could_have_content = true;
        if (!block_is_separator(child) && !child->is_absent)
            has_content = true;
        if (child->has_show && !element_is_fixed_stack(block->element))
            block->has_show = true;
    }
    block->is_absent = could_have_content && !has_content;
}

Block block_new(const LayoutContext *context, const Element *element) {
    Block block = {.element = element,
                   .words = words_of(context, element),
                   .has_show = element_is_flexible_show(element)};
    bool is_empty = (element->kind == ELEMENT_TEXT && !block.words) ||
                    (element->kind == ELEMENT_STARS && !context->stars);
    block.is_absent = is_empty || !meets_conditions(context, element);
    if (element->children && !block.is_absent)
        add_children(context, &block);
    return block;
}

void block_clear(Block *block) {
    for (guint i = 0; i < block->child_count; i++)
        block_clear(&block->children[i]);
    g_free(block->children);
    g_free(block->words);
}

static bool shows_maze(const Block *block) {
    return element_count_shows(block->element, SHOW_MAZE) > 0;
}

const Block *block_showing_child(const Block *block) {
    const Block *found = NULL;
    for (guint i = 0; i < block->child_count; i++) {
        const Block *child = &block->children[i];
        if (!child->has_show)
            continue;
        if (!found || (block->element->kind == ELEMENT_STACK && shows_maze(child)))
            found = child;
    }
    return found;
}
