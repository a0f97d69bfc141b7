/* Draws the blocks that hold no others, each in the box that layout has given it. */
#pragma once

#include "book/block.h"

/* The fill and the border that any element may have. */
void draw_frame(const LayoutContext *context, const Element *element, Box box);

void draw_text_block(const LayoutContext *context, Block *block, Box box);
void draw_blank_block(const LayoutContext *context, Block *block, Box box);
void draw_rule_block(const LayoutContext *context, Block *block, Box box);
void draw_stars_block(const LayoutContext *context, Block *block, Box box);
void draw_show_block(const LayoutContext *context, Block *block, Box box);
