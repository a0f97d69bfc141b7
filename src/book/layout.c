#include "book/layout.h"

#include "book/draw_block.h"
#include "book/measure.h"

/* Words shrink until they leave a show half of the height. In their smallest type they may take more. */
#define USUAL_SHARE_OF_WORDS 0.5
#define MOST_SHARE_OF_WORDS 0.8
#define MOST_SHRINKING 4
/* Round a maze they give way sooner, for as long as the gaps between them still keep their lines apart. */
#define SHARE_OF_WORDS_BY_A_MAZE 0.25
#define LEAST_AIRY_ZOOM 0.5

#define WRAP_SLACK 0.01 /* so that text does not wrap in a box of its own width */

static void draw_in(const LayoutContext *context, Block *block, Box box);

/* The size of a measured block's show, if the block were to fill the box. With the padding at its sides. */
static Size size_of_show(const LayoutContext *context, const Block *block, Box box) {
    double insets = 0;
    const Element *show = block->element;
    for (const Block *inner = block; inner; inner = block_showing_child(inner)) {
        insets += 2 * layout_inset(context, inner->element);
        show = inner->element;
    }
    Size room = {box_width(box) - insets, box_height(box) - block_reserved_height(block)};
    Size size = context->fit(context, show, room);
    size.width += insets;
    return size;
}

/* Narrows and shortens a box to what is shown in it, so that headings stay next to a maze of any proportions.
 */
static Box hug_show(const LayoutContext *context, Block *block, Box box, Align align, VerticalAlign valign) {
    if (!block->element->hug || !block->has_show)
        return box;
    measure_block(context, block, box_width(box));
    Size least = block->size;
    Size shown = size_of_show(context, block, box);
    double width = fmin(box_width(box), fmax(shown.width, least.width + WRAP_SLACK));
    double height = fmin(box_height(box), fmax(block_reserved_height(block) + shown.height, least.height));
    measure_block(context, block, width);
    /* Words that take more lines in the narrower box would take that room from the show. */
    if (block->size.height <= least.height + ROUNDING_ERROR)
        return box_align_down(box_align_across(box, width, align), height, valign);
    return box_align_down(box, height, valign);
}

/* For any block but a child of a stack, which is aligned as it asks. */
static void place(const LayoutContext *context, Block *block, Box box) {
    if (block->is_absent)
        return;
    VerticalAlign valign = block->element->middle ? VALIGN_MIDDLE : VALIGN_TOP;
    draw_in(context, block, hug_show(context, block, box, ALIGN_CENTER, valign));
}

/* The part of its parent's width that a child of a column or a stack takes. */
static Box place_across(const LayoutContext *context, const Block *child, Box box) {
    const Element *element = child->element;
    double width = box_width(box);
    if (element->width > 0)
        width *= element->width;
    else if (element->hug && !child->has_show)
        width = child->size.width + WRAP_SLACK;
    return layout_across(context, element, box, width);
}

static void arrange_column(const LayoutContext *context, Block *column, Box box) {
    double spare = box_height(box) - measure_content(context, column, box_width(box)).height;
    double total_grow = 0;
    for (guint i = 0; i < column->child_count; i++)
        if (!column->children[i].is_absent)
            total_grow += column->children[i].element->grow;
    double top = box.top;
    if (total_grow == 0 && column->element->middle)
        top += spare / 2;
    for (guint i = 0; i < column->child_count; i++) {
        Block *child = &column->children[i];
        if (child->is_absent)
            continue;
        double height = child->size.height;
        if (total_grow > 0)
            height += fmax(0, spare) * child->element->grow / total_grow;
        top += gap_before(context, column, i);
        place(context, child, place_across(context, child, (Box){box.left, top, box.right, top + height}));
        top += height;
    }
}

/* Children stand on the row's foot, which is their text's baseline, unless they are to be in its middle. */
static void arrange_row(const LayoutContext *context, Block *row, Box box) {
    g_autofree double *widths = measure_row_widths(context, row, box_width(box));
    double total = 0;
    for (guint i = 0; i < row->child_count; i++)
        total += gap_before(context, row, i) + widths[i];
    Box filled = box_align_across(box, total, layout_align(context, row->element));
    bool is_mirrored = row->element->mirror && context->left_hand;
    VerticalAlign valign = row->element->middle ? VALIGN_MIDDLE : VALIGN_BOTTOM;
    double used = 0;
    for (guint i = 0; i < row->child_count; i++) {
        Block *child = &row->children[i];
        if (child->size.width > widths[i] + ROUNDING_ERROR)
            measure_block(context, child, widths[i]);
        used += gap_before(context, row, i);
        double left = is_mirrored ? filled.right - used - widths[i] : filled.left + used;
        Box slot = {left, box.top, left + widths[i], box.bottom};
        place(context, child, child->has_show ? slot : box_align_down(slot, child->size.height, valign));
        used += widths[i];
    }
}

/* Each child is drawn over those before it. */
static void arrange_stack(const LayoutContext *context, Block *stack, Box box) {
    measure_content(context, stack, box_width(box));
    for (guint i = 0; i < stack->child_count; i++) {
        Block *child = &stack->children[i];
        const Element *element = child->element;
        if (child->is_absent)
            continue;
        Box slot = place_across(context, child, box);
        if (!child->has_show && element->grow == 0)
            slot = layout_down(element, slot, child->size.height);
        draw_in(context, child,
                hug_show(context, child, slot, layout_align(context, element), element->valign));
    }
}

/* A space has no row here, since it has no content. */
static void (*const DRAW_CONTENT[ELEMENT_KINDS])(const LayoutContext *context, Block *block, Box box) = {
    [ELEMENT_TEXT] = draw_text_block,   [ELEMENT_BLANK] = draw_blank_block, [ELEMENT_RULE] = draw_rule_block,
    [ELEMENT_STARS] = draw_stars_block, [ELEMENT_ROW] = arrange_row,        [ELEMENT_COLUMN] = arrange_column,
    [ELEMENT_STACK] = arrange_stack,    [ELEMENT_SHOW] = draw_show_block,
};

/* The marks from `first` on become one group, so that they do not show through each other. */
static void fade_marks(Drawing *drawing, guint first, double opacity) {
    g_autoptr(Drawing) content = drawing_new(drawing->size);
    for (guint i = first; i < drawing->marks->len; i++)
        drawing_add_mark(content, drawing_mark(drawing, i));
    g_array_set_size(drawing->marks, first);
    if (opacity > 0 && content->marks->len > 0)
        drawing_add_group(drawing, content, (Grouping){.transparency = 1 - opacity}, IDENTITY);
}

/* The marks from `first` on turn about their own middle. */
static void turn_marks(Drawing *drawing, guint first, double degrees) {
    Box ink = EMPTY_BOX;
    for (guint i = first; i < drawing->marks->len; i++)
        ink = box_union(ink, mark_bounds(drawing_mark(drawing, i)));
    Point pivot = box_center(ink);
    Transform turn = {{cos(degrees * PI / 180), sin(degrees * PI / 180)}, pivot};
    turn = transform_then(transform_new(1, point_times(pivot, -1)), turn);
    for (guint i = first; i < drawing->marks->len; i++)
        drawing_mark(drawing, i)->transform = transform_then(drawing_mark(drawing, i)->transform, turn);
}

static void draw_in(const LayoutContext *context, Block *block, Box box) {
    const Element *element = block->element;
    Drawing *drawing = context->page->drawing;
    guint first_mark = drawing->marks->len;
    draw_frame(context, element, box);
    if (DRAW_CONTENT[element->kind])
        DRAW_CONTENT[element->kind](context, block, box_grow(box, -layout_inset(context, element)));
    if (element->turn != 0)
        turn_marks(drawing, first_mark, element->turn);
    if (element->opacity < 1)
        fade_marks(drawing, first_mark, element->opacity);
}

static bool fits(const Block *block, Box box, double share_of_words) {
    if (block->is_cramped || block->size.height > box_height(box))
        return false;
    return !block->has_show || block_reserved_height(block) <= box_height(box) * share_of_words;
}

bool layout_part(LayoutContext *context, const Element *part, Box box) {
    g_auto(Block) block = block_new(context, part);
    double full_zoom = context->zoom;
    bool has_maze = element_count_shows(part, SHOW_MAZE) > 0;
    while (context->zoom > full_zoom / MOST_SHRINKING) {
        measure_block(context, &block, box_width(box));
        bool gives_way = has_maze && context->zoom > LEAST_AIRY_ZOOM;
        if (fits(&block, box, gives_way ? SHARE_OF_WORDS_BY_A_MAZE : USUAL_SHARE_OF_WORDS))
            break;
        context->zoom *= SHRINK_STEP;
    }
    bool is_drawn = fits(&block, box, MOST_SHARE_OF_WORDS);
    if (is_drawn)
        place(context, &block, box);
    context->zoom = full_zoom;
    return is_drawn;
}
