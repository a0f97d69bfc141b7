#include "book/draw_block.h"

#include "book/measure.h"

#define UNLIT_STAR RGB(0xd0d0d0)
#define SHADOW_OFFSET 0.055 /* ems */
#define EDGE_TOLERANCE 0.5
#define LINK_MARGIN 4.0
#define BLANK_THICKNESS 0.75

enum { STAR_COUNT = 5 };

static double bled_side(double side, double area, double bled) {
    return fabs(side - area) < EDGE_TOLERANCE ? bled : side;
}

static Box with_bleed(const LayoutContext *context, const Element *element, Box box) {
    Box area = context->area;
    Box bled = context->bled;
    if (!element->bleed)
        return box;
    return (Box){bled_side(box.left, area.left, bled.left), bled_side(box.top, area.top, bled.top),
                 bled_side(box.right, area.right, bled.right),
                 bled_side(box.bottom, area.bottom, bled.bottom)};
}

static Gradient *fading_fill(const Element *element, Box box) {
    Gradient *gradient = gradient_new(2);
    gradient->from = (Point){0, box.top};
    gradient->to = (Point){0, box.bottom};
    gradient->stops[0] = (GradientStop){0, element->fill};
    gradient->stops[1] = (GradientStop){1, element->fill_at_foot};
    return gradient;
}

void draw_frame(const LayoutContext *context, const Element *element, Box box) {
    double border = layout_border(context, element);
    if (!element->fill.set && border == 0)
        return;
    Paint paint = {element->bleed ? ROLE_BACKGROUND : ROLE_DESIGN, .fill = element->fill,
                   .stroke = border > 0 ? element->color : NO_COLOR, .width = border,
                   .dash = element->dashed && element->kind != ELEMENT_RULE ? 2 * border + 2 : 0};
    box = with_bleed(context, element, box);
    if (element->fill_at_foot.set)
        paint.fill_gradient = fading_fill(element, box);
    drawing_add_box(context->page->drawing, box_grow(box, -border / 2), element->radius * context->zoom,
                    paint);
    gradient_unref(paint.fill_gradient);
}

static void draw_words(const LayoutContext *context, const Block *block, Box box, Align align) {
    const Element *element = block->element;
    Drawing *drawing = context->page->drawing;
    Size size = text_size(block->text, block->font);
    box = box_align_down(box_align_across(box, size.width, align), size.height, VALIGN_TOP);
    Point corner = {box.left, box.top};
    if (element->accent.set) {
        Point shadow = point_step(corner, (Point){1, 1}, block->font.size * SHADOW_OFFSET);
        drawing_add_text(drawing, block->text, block->font, (Paint){.fill = element->accent}, shadow,
                         ALIGN_LEFT);
    }
    drawing_add_text(drawing, block->text, block->font, (Paint){.fill = element->color}, corner, ALIGN_LEFT);
    if (context->smallest_wording && element_is_wording(element))
        *context->smallest_wording = fmin(*context->smallest_wording, block->font.size);
    Link link = {box_grow(box, LINK_MARGIN), context->link_pages[element->link]};
    if (link.page)
        g_array_append_val(context->page->links, link);
}

/* Across the middle of the box, with its caps inside it. */
static void draw_line(const LayoutContext *context, const Element *element, Box box, double thickness) {
    double width = layout_line_width(context, thickness);
    double y = box_center(box).y;
    Paint paint = {.stroke = element->color,
                   .width = width,
                   .dash = element->dashed ? 3 * width + 2 : 0,
                   .square = !element->dashed && element->radius == 0};
    drawing_add_line(context->page->drawing, (Point){box.left + width / 2, y},
                     (Point){box.right - width / 2, y}, paint);
}

void draw_text_block(const LayoutContext *context, Block *block, Box box) {
    draw_words(context, block, box, layout_align(context, block->element));
}

void draw_blank_block(const LayoutContext *context, Block *block, Box box) {
    if (block->words) {
        Size label = text_size(block->text, block->font);
        draw_words(context, block, box_align_down(box, label.height, VALIGN_BOTTOM), ALIGN_LEFT);
        box.left += label.width + block->font.size / 2;
    }
    box.top = box.bottom;
    draw_line(context, block->element, box, BLANK_THICKNESS);
}

void draw_rule_block(const LayoutContext *context, Block *block, Box box) {
    draw_line(context, block->element, box, block->element->size);
}

void draw_stars_block(const LayoutContext *context, Block *block, Box box) {
    const Element *element = block->element;
    double size = star_size(context, element);
    box = box_align_across(box, stars_size(context, element).width, layout_align(context, element));
    Path lit = {0};
    Path unlit = {0};
    for (int star = 0; star < STAR_COUNT; star++) {
        Point center = {box.left + size * (0.5 + star * 1.225), box.bottom - size * 0.43};
        path_star(star < context->stars ? &lit : &unlit, center, size * 0.53);
    }
    Drawing *drawing = context->page->drawing;
    drawing_add_path(drawing, &lit, (Paint){.fill = element->color}, IDENTITY);
    drawing_add_path(drawing, &unlit, (Paint){.fill = color_or(element->accent, UNLIT_STAR)}, IDENTITY);
}

void draw_show_block(const LayoutContext *context, Block *block, Box box) {
    if (box_width(box) <= 0 || box_height(box) <= 0)
        return;
    Drawing *drawing = context->page->drawing;
    guint first_mark = drawing->marks->len;
    box = with_bleed(context, block->element, box);
    context->show(context, block->element, box);
    if (block->element->bleed && block->element->show == SHOW_PICTURE)
        drawing_send_back(drawing, first_mark, box);
}
