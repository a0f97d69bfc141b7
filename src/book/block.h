/* A block is an element as it stands on one page: its text filled in and, once measured, its size known. */
#pragma once

#include "book/layout_context.h"

typedef struct Block Block;
struct Block {
    const Element *element;
    Block *children;
    guint child_count;
    char *words;
    bool is_absent;
    bool has_show; /* it is or holds a show that takes whatever room is left */

    /* Set by measuring. */
    const Text *text;
    Font font;
    Size size;       /* the least that it needs, padding included */
    double overlap;  /* how much of that height is stacked on its show, and so takes no room from it */
    bool is_cramped; /* it, or something in it, is too wide */
};

Block block_new(const LayoutContext *context, const Element *element);
void block_clear(Block *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

/* The first child that has a show, or NULL. In a stack, the one with the maze comes before all others. */
const Block *block_showing_child(const Block *block);

/* A space or a rule only sets other things apart, and has no width of its own. */
static inline bool block_is_separator(const Block *block) {
    return block->element->kind == ELEMENT_SPACE || block->element->kind == ELEMENT_RULE;
}

/* The height that a measured block takes from its show. */
static inline double block_reserved_height(const Block *block) {
    return block->size.height - block->overlap;
}
