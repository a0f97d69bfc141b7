#include "book/measure.h"

double gap_before(const LayoutContext *context, const Block *parent, guint index) {
    const Block *child = &parent->children[index];
    if (child->is_absent)
        return 0;
    for (guint i = 0; i < index; i++)
        if (!parent->children[i].is_absent)
            return child->element->before * context->zoom;
    return 0;
}

static bool suits_element(const Text *text, const Element *element) {
    return !text->splits_a_word && (element->lines == 0 || text->lines <= element->lines);
}

/* Shrinks the type until it keeps its words whole and to its number of lines, or can shrink no more. */
static Size measure_text(const LayoutContext *context, Block *block, double width) {
    const Element *element = block->element;
    Align align = layout_align(context, element);
    double least = context->least_wording > 0 && element_is_wording(element) ? context->least_wording : 0;
    double smallest = fmax(least, style_font(&element->style, 0, context->least_type).size);
    double zoom = context->zoom;
    do {
        block->font = style_font(&element->style, zoom, context->least_type);
        block->font.size = fmax(block->font.size, least);
        block->text = typeset(context->typesetter, block->words, block->font, width, align);
        zoom *= SHRINK_STEP;
    } while (!suits_element(block->text, element) && block->font.size > smallest);
    Size size = text_size(block->text, block->font);
    block->is_cramped = size.width > width * 1.001;
    return size;
}

/* The line is at least twice as long as its label is high. */
static Size measure_blank(const LayoutContext *context, Block *block, double width) {
    Size label = block->words ? measure_text(context, block, width) : (Size){0, 0};
    return (Size){label.width + 2 * label.height, fmax(1, label.height)};
}

static Size measure_rule(const LayoutContext *context, Block *block, double width G_GNUC_UNUSED) {
    return (Size){0, layout_line_width(context, block->element->size)};
}

static Size measure_stars(const LayoutContext *context, Block *block, double width G_GNUC_UNUSED) {
    return stars_size(context, block->element);
}

static Size measure_space(const LayoutContext *context, Block *block, double width G_GNUC_UNUSED) {
    double length = block->element->size * context->zoom;
    return (Size){length, length};
}

/* For a child of a column or a stack. Gives the width that the parent needs for it. */
static double measure_child(const LayoutContext *context, Block *child, double parent_width) {
    double share = child->element->width;
    measure_block(context, child, share > 0 ? parent_width * share : parent_width);
    return block_is_separator(child) ? 0 : child->size.width;
}

static Size measure_column(const LayoutContext *context, Block *column, double width) {
    Size size = {0, 0};
    for (guint i = 0; i < column->child_count; i++) {
        Block *child = &column->children[i];
        size.width = fmax(size.width, measure_child(context, child, width));
        size.height = size.height + gap_before(context, column, i) + child->size.height;
    }
    const Block *showing = column->has_show ? block_showing_child(column) : NULL;
    column->overlap = showing ? showing->overlap : 0;
    return size;
}

static Size measure_stack(const LayoutContext *context, Block *stack, double width) {
    Size size = {0, 0};
    for (guint i = 0; i < stack->child_count; i++) {
        Block *child = &stack->children[i];
        size.width = fmax(size.width, measure_child(context, child, width));
        size.height = fmax(size.height, child->size.height);
    }
    const Block *showing = stack->has_show ? block_showing_child(stack) : NULL;
    stack->overlap = showing ? size.height - block_reserved_height(showing) : 0;
    return size;
}

static double sum_capped(const double *widths, guint count, double cap) {
    double sum = 0;
    for (guint i = 0; i < count; i++)
        sum += fmin(widths[i], cap);
    return sum;
}

/* In a row that is too full, only the wider children give way. */
static void cap_widths(double *widths, guint count, double room) {
    double cap = room;
    double total = sum_capped(widths, count, INFINITY);
    while (total - room > ROUNDING_ERROR && cap > 1) {
        cap *= 0.97;
        total = sum_capped(widths, count, cap);
    }
    for (guint i = 0; i < count; i++)
        widths[i] = fmin(widths[i], fmax(1, cap));
}

/* Children that grow get widths in proportion to `grow`, even when they are absent, so that what stands
 * between two of them stays in the middle. If one needs more than its share, they divide only the spare room.
 */
static void grow_widths(const Block *row, double *widths, double room, double spare) {
    double total_grow = 0;
    double shared = room;
    for (guint i = 0; i < row->child_count; i++) {
        double grow = row->children[i].element->grow;
        total_grow += grow;
        if (grow == 0)
            shared -= widths[i];
    }
    if (total_grow == 0)
        return;
    double needed = 0;
    for (guint i = 0; i < row->child_count; i++)
        needed += fmax(widths[i], shared * row->children[i].element->grow / total_grow);
    for (guint i = 0; i < row->child_count; i++) {
        double share = row->children[i].element->grow / total_grow;
        if (needed <= room + ROUNDING_ERROR)
            widths[i] = fmax(widths[i], shared * share);
        else
            widths[i] += spare * share;
    }
}

double *measure_row_widths(const LayoutContext *context, Block *row, double width) {
    double *widths = g_new0(double, row->child_count);
    double room = width;
    double wanted = 0;
    for (guint i = 0; i < row->child_count; i++) {
        Block *child = &row->children[i];
        measure_block(context, child, width);
        widths[i] = child->element->width > 0 ? width * child->element->width : child->size.width;
        room -= gap_before(context, row, i);
        wanted += widths[i];
    }
    if (wanted > room)
        cap_widths(widths, row->child_count, room);
    else
        grow_widths(row, widths, room, room - wanted);
    return widths;
}

static Size measure_row(const LayoutContext *context, Block *row, double width) {
    g_autofree double *widths = measure_row_widths(context, row, width);
    Size size = {0, 0};
    double reserved = 0;
    for (guint i = 0; i < row->child_count; i++) {
        Block *child = &row->children[i];
        if (child->size.width > widths[i] + ROUNDING_ERROR || child->has_show || child->element->width > 0)
            measure_block(context, child, widths[i]);
        size.width = size.width + gap_before(context, row, i) + child->size.width;
        size.height = fmax(size.height, child->size.height);
        reserved = fmax(reserved, block_reserved_height(child));
    }
    row->overlap = size.height - reserved;
    return size;
}

/* A show has no row here, since it needs no room of its own. */
static Size (*const MEASURE[ELEMENT_KINDS])(const LayoutContext *context, Block *block, double width) = {
    [ELEMENT_TEXT] = measure_text,     [ELEMENT_BLANK] = measure_blank, [ELEMENT_RULE] = measure_rule,
    [ELEMENT_STARS] = measure_stars,   [ELEMENT_SPACE] = measure_space, [ELEMENT_ROW] = measure_row,
    [ELEMENT_COLUMN] = measure_column, [ELEMENT_STACK] = measure_stack,
};

Size measure_content(const LayoutContext *context, Block *block, double width) {
    ElementKind kind = block->element->kind;
    return MEASURE[kind] ? MEASURE[kind](context, block, width) : (Size){0, 0};
}

void measure_block(const LayoutContext *context, Block *block, double width) {
    const Element *element = block->element;
    block->size = (Size){0, 0};
    block->is_cramped = false;
    if (block->is_absent)
        return;
    double insets = 2 * layout_inset(context, element);
    Size content = measure_content(context, block, fmax(1, width - insets));
    block->size.width = content.width + insets;
    block->size.height = fmax(content.height + insets, element->height * context->zoom);
    if (block->size.width > width + 0.5 && element->kind != ELEMENT_SPACE)
        block->is_cramped = true;
    for (guint i = 0; i < block->child_count; i++)
        if (block->children[i].is_cramped)
            block->is_cramped = true;
}
