#include "book/layout.h"

#define SHRINK 0.92
#define LEAST_SHARE_SHOWN 0.5 /* words never take more of the room from a maze than this leaves */

/* An element with its text filled in and its size known. */
typedef struct Block {
    const Element *element;
    char *words;
    const Text *text;
    Font font;
    Size size; /* the least that it needs, padding included */
    struct Block *children;
    guint child_count;
    bool is_absent, has_show, is_cramped;
} Block;

static void block_clear(Block *block) {
    for (guint i = 0; i < block->child_count; i++)
        block_clear(&block->children[i]);
    g_free(block->children);
    g_free(block->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Block, block_clear)

static bool is_decoration(const Element *element) {
    return element->kind == ELEMENT_SPACE || element->kind == ELEMENT_RULE;
}

static Block block_new(const Scene *scene, const Element *element) {
    Block block = {element, .has_show = element->kind == ELEMENT_SHOW && element->height == 0};
    g_autofree char *needed =
        element->needs ? words_fill(scene->words, element->needs, &scene->values) : NULL;
    g_autofree char *barred =
        element->unless ? words_fill(scene->words, element->unless, &scene->values) : NULL;
    if (element->text && (block.words = words_fill(scene->words, element->text, &scene->values)) &&
        element->style.capitals) {
        g_autofree char *plain = block.words;
        block.words = g_utf8_strup(plain, -1);
    }
    block.is_absent = (element->needs && !needed) || barred ||
                      (element->kind == ELEMENT_TEXT && !block.words) ||
                      (element->kind == ELEMENT_STARS && !scene->stars);
    if (!element->children || block.is_absent)
        return block;
    bool had_content = false, has_content = false;
    block.children = g_new(Block, block.child_count = element->children->len);
    for (guint i = 0; i < block.child_count; i++) {
        Block *child = &block.children[i];
        *child = block_new(scene, element->children->pdata[i]);
        had_content |= !is_decoration(child->element);
        has_content |= !is_decoration(child->element) && !child->is_absent;
        block.has_show |= child->has_show;
    }
    block.is_absent = had_content && !has_content;
    return block;
}

Font layout_font(const Scene *scene, const Style *style) {
    Font font = style->font;
    font.size = fmax(font.size * scene->zoom, fmin(font.size, fmax(style->least, scene->least_type)));
    return font;
}

static double line_of(const Scene *scene, double width) {
    return fmax(width * scene->zoom, fmin(width, fmax(0.5, scene->least_line)));
}

static double inset_of(const Scene *scene, const Element *element) {
    return element->padding * scene->zoom + (element->border > 0 ? line_of(scene, element->border) : 0);
}

static Align align_of(const Scene *scene, const Element *element) {
    if (element->align <= PLACE_RIGHT)
        return (Align)element->align;
    return (element->align == PLACE_OUTER) == scene->left_hand ? ALIGN_LEFT : ALIGN_RIGHT;
}

static Size measure_text(const Scene *scene, Block *block, double width) {
    const Element *element = block->element;
    Scene smaller = *scene;
    for (block->font = layout_font(scene, &element->style);; smaller.zoom *= SHRINK) {
        block->text = typeset(scene->typesetter, block->words, block->font, width, align_of(scene, element));
        bool fits = !block->text->splits_a_word && (!element->lines || block->text->lines <= element->lines);
        if (fits ||
            layout_font(&(Scene){.least_type = scene->least_type}, &element->style).size >= block->font.size)
            break;
        block->font = layout_font(&smaller, &element->style);
    }
    Size size = text_size(block->text, block->font);
    block->is_cramped = size.width > width * 1.001;
    return size;
}

static void measure(const Scene *scene, Block *block, double width);

static double gap_before(const Scene *scene, const Block *parent, guint index) {
    for (guint i = 0; i < index && !parent->children[index].is_absent; i++)
        if (!parent->children[i].is_absent)
            return parent->children[index].element->before * scene->zoom;
    return 0;
}

static Size measure_column(const Scene *scene, Block *block, double width) {
    Size size = {0, 0};
    for (guint i = 0; i < block->child_count; i++) {
        Block *child = &block->children[i];
        measure(scene, child, child->element->width > 0 ? width * child->element->width : width);
        size = (Size){fmax(size.width, is_decoration(child->element) ? 0 : child->size.width),
                      size.height + gap_before(scene, block, i) + child->size.height};
    }
    return size;
}

/* Gives each child of a row its width. Those that grow share what is left, and keep it even when they are
 * absent, so that what stands between two of them stays in the middle. */
static void share_row(const Scene *scene, Block *block, double width, double *widths) {
    double spare = width, grow = 0, wanted = 0;
    for (guint i = 0; i < block->child_count; i++) {
        Block *child = &block->children[i];
        measure(scene, child, width);
        widths[i] = child->element->width > 0 ? width * child->element->width : child->size.width;
        spare -= gap_before(scene, block, i);
        grow += child->element->grow;
        wanted += widths[i];
    }
    if (wanted > spare) { /* only the wider ones give way */
        double cap = spare, over = wanted - spare;
        while (over > 1e-6 && cap > 1) {
            cap *= 0.97;
            over = -spare;
            for (guint i = 0; i < block->child_count; i++)
                over += fmin(widths[i], cap);
        }
        for (guint i = 0; i < block->child_count; i++)
            widths[i] = fmin(widths[i], fmax(1, cap));
        return;
    }
    double shared = spare, level_width = 0;
    for (guint i = 0; i < block->child_count; i++)
        shared -= block->children[i].element->grow > 0 ? 0 : widths[i];
    for (guint i = 0; i < block->child_count && grow > 0; i++)
        level_width += fmax(widths[i], shared * block->children[i].element->grow / grow);
    for (guint i = 0; i < block->child_count && grow > 0; i++) {
        double share = block->children[i].element->grow / grow;
        widths[i] = level_width <= spare + 1e-6 ? fmax(widths[i], shared * share)
                                                : widths[i] + (spare - wanted) * share;
    }
}

static Size measure_row(const Scene *scene, Block *block, double width) {
    g_autofree double *widths = g_new0(double, block->child_count);
    share_row(scene, block, width, widths);
    Size size = {0, 0};
    for (guint i = 0; i < block->child_count; i++) {
        Block *child = &block->children[i];
        if (child->size.width > widths[i] + 1e-6 || child->has_show || child->element->width > 0)
            measure(scene, child, widths[i]);
        size = (Size){size.width + gap_before(scene, block, i) + child->size.width,
                      fmax(size.height, child->size.height)};
    }
    return size;
}

static Size measure_content(const Scene *scene, Block *block, double width) {
    const Element *element = block->element;
    double size = element->size * scene->zoom;
    switch (element->kind) {
    case ELEMENT_TEXT:
        return measure_text(scene, block, width);
    case ELEMENT_BLANK: {
        Size label = block->words ? measure_text(scene, block, width) : (Size){0, 0};
        return (Size){label.width + 2 * label.height, fmax(1, label.height)};
    }
    case ELEMENT_RULE:
        return (Size){0, line_of(scene, element->size)};
    case ELEMENT_STARS:
        return (Size){5.9 * fmax(size, 5), 0.9 * fmax(size, 5)};
    case ELEMENT_SPACE:
        return (Size){size, size};
    case ELEMENT_ROW:
        return measure_row(scene, block, width);
    case ELEMENT_COLUMN:
        return measure_column(scene, block, width);
    default:
        return (Size){0, 0};
    }
}

static void measure(const Scene *scene, Block *block, double width) {
    block->size = (Size){0, 0};
    block->is_cramped = false;
    if (block->is_absent)
        return;
    double inset = 2 * inset_of(scene, block->element);
    Size content = measure_content(scene, block, fmax(1, width - inset));
    block->size =
        (Size){content.width + inset, fmax(content.height + inset, block->element->height * scene->zoom)};
    block->is_cramped |= block->size.width > width + 0.5 && block->element->kind != ELEMENT_SPACE;
    for (guint i = 0; i < block->child_count; i++)
        block->is_cramped |= block->children[i].is_cramped;
}

static void arrange(const Scene *scene, Block *block, Box box);

static Box aligned(Box box, double width, Align align) {
    box.left += (box_width(box) - width) * align / 2;
    box.right = box.left + width;
    return box;
}

static void arrange_column(const Scene *scene, Block *block, Box box) {
    double spare = box_height(box) - measure_column(scene, block, box_width(box)).height, grow = 0;
    for (guint i = 0; i < block->child_count; i++)
        grow += block->children[i].is_absent ? 0 : block->children[i].element->grow;
    double y = box.top + (grow == 0 && block->element->middle ? spare / 2 : 0);
    for (guint i = 0; i < block->child_count; i++) {
        Block *child = &block->children[i];
        if (child->is_absent)
            continue;
        const Element *element = child->element;
        y += gap_before(scene, block, i);
        double height = child->size.height + (grow > 0 ? fmax(0, spare) * element->grow / grow : 0);
        double width = element->width > 0                 ? box_width(box) * element->width
                       : element->hug && !child->has_show ? child->size.width + 0.01
                                                          : box_width(box);
        arrange(scene, child,
                aligned((Box){box.left, y, box.right, y + height}, width, align_of(scene, element)));
        y += height;
    }
}

/* Children stand on the row's foot, which is their text's baseline, unless they are to be in its middle. */
static void arrange_row(const Scene *scene, Block *block, Box box) {
    g_autofree double *widths = g_new0(double, block->child_count);
    share_row(scene, block, box_width(box), widths);
    double total = 0;
    for (guint i = 0; i < block->child_count; i++)
        total += gap_before(scene, block, i) + widths[i];
    bool mirrored = block->element->mirror && scene->left_hand;
    Align align = align_of(scene, block->element);
    double x = aligned(box, total, mirrored ? ALIGN_RIGHT - align : align).left;
    for (guint i = 0; i < block->child_count; x += widths[i++]) {
        Block *child = &block->children[i];
        x += gap_before(scene, block, i);
        if (child->size.width > widths[i] + 1e-6)
            measure(scene, child, widths[i]);
        double left = mirrored ? box.left + box.right - x - widths[i] : x;
        double height = child->has_show ? box_height(box) : child->size.height;
        double top = box.top + (box_height(box) - height) * (block->element->middle ? 0.5 : 1);
        arrange(scene, child, (Box){left, top, left + widths[i], top + height});
    }
}

static void draw_stars(const Scene *scene, const Block *block, Box box) {
    const Element *element = block->element;
    double size = fmax(element->size * scene->zoom, 5),
           left = aligned(box, 5.9 * size, align_of(scene, element)).left;
    Path lit = {0}, unlit = {0};
    for (int star = 0; star < 5; star++)
        path_star(star < scene->stars ? &lit : &unlit,
                  (Point){left + size * (0.5 + star * 1.225), box.bottom - size * 0.43}, size * 0.53);
    drawing_add_path(scene->page->drawing, &lit, (Paint){.fill = element->color}, IDENTITY);
    drawing_add_path(scene->page->drawing, &unlit, (Paint){.fill = color_or(element->accent, RGB(0xd0d0d0))},
                     IDENTITY);
}

static void draw_rule(const Scene *scene, const Element *element, Box box, double thickness) {
    double width = line_of(scene, thickness), y = box_center(box).y;
    Paint paint = {.stroke = element->color,
                   .width = width,
                   .dash = element->dashed ? 3 * width + 2 : 0,
                   .square = !element->dashed && element->radius == 0};
    drawing_add_line(scene->page->drawing, (Point){box.left + width / 2, y},
                     (Point){box.right - width / 2, y}, paint);
}

static void draw_text(const Scene *scene, const Block *block, Box box, Align align) {
    Size size = text_size(block->text, block->font);
    box = aligned(box, size.width, align);
    double drop = block->font.size * 0.055;
    if (block->element->accent.set) /* a shadow */
        drawing_add_text(scene->page->drawing, block->text, block->font,
                         (Paint){.fill = block->element->accent}, (Point){box.left + drop, box.top + drop},
                         ALIGN_LEFT);
    drawing_add_text(scene->page->drawing, block->text, block->font, (Paint){.fill = block->element->color},
                     (Point){box.left, box.top}, ALIGN_LEFT);
    Link link = {box_grow((Box){box.left, box.top, box.right, box.top + size.height}, 4),
                 scene->link_pages[block->element->link]};
    if (link.page)
        g_array_append_val(scene->page->links, link);
}

static void draw_blank(const Scene *scene, const Block *block, Box box) {
    if (block->words) {
        Size label = text_size(block->text, block->font);
        draw_text(scene, block, (Box){box.left, box.bottom - label.height, box.right, box.bottom},
                  ALIGN_LEFT);
        box.left += label.width + block->font.size / 2;
    }
    draw_rule(scene, block->element, (Box){box.left, box.bottom, box.right, box.bottom}, 0.75);
}

static const Block *show_within(const Block *block) {
    for (guint i = 0; i < block->child_count; i++)
        if (block->children[i].has_show)
            return show_within(&block->children[i]);
    return block;
}

/* Draws the box in round what is shown, so that headings stay next to a maze of any proportions. */
static Box hugged(const Scene *scene, Block *block, Box box) {
    double inset = 2 * inset_of(scene, block->element), width = box_width(box);
    for (int round = 0; round < 2; round++) { /* a narrower box may need more lines */
        measure(scene, block, width);
        Size least = block->size;
        Size shown = scene->fit(scene, show_within(block)->element,
                                (Size){box_width(box) - inset, box_height(box) - least.height});
        width = fmin(box_width(box), fmax(shown.width + inset, least.width + 0.01));
        measure(scene, block, width);
        if (block->size.height > least.height + 1e-6)
            continue;
        double spare = fmax(0, box_height(box) - least.height - shown.height),
               above = block->element->middle ? spare / 2 : 0;
        return aligned((Box){box.left, box.top + above, box.right, box.bottom - spare + above}, width,
                       ALIGN_CENTER);
    }
    return box;
}

static void arrange(const Scene *scene, Block *block, Box box) {
    const Element *element = block->element;
    if (block->is_absent)
        return;
    if (element->hug && block->has_show)
        box = hugged(scene, block, box);
    if (element->fill.set || element->border > 0) {
        double width = element->border > 0 ? line_of(scene, element->border) : 0;
        Paint paint = {
            .fill = element->fill, .stroke = width > 0 ? element->color : NO_COLOR, .width = width};
        drawing_add_box(scene->page->drawing, box_grow(box, -width / 2), element->radius * scene->zoom,
                        paint);
    }
    box = box_grow(box, -inset_of(scene, element));
    if (element->kind == ELEMENT_TEXT)
        draw_text(scene, block, box, align_of(scene, element));
    else if (element->kind == ELEMENT_BLANK)
        draw_blank(scene, block, box);
    else if (element->kind == ELEMENT_RULE)
        draw_rule(scene, element, box, element->size);
    else if (element->kind == ELEMENT_STARS)
        draw_stars(scene, block, box);
    else if (element->kind == ELEMENT_ROW)
        arrange_row(scene, block, box);
    else if (element->kind == ELEMENT_COLUMN)
        arrange_column(scene, block, box);
    else if (element->kind == ELEMENT_SHOW && box_width(box) > 0 && box_height(box) > 0)
        scene->show(scene, element, box);
}

bool layout_part(Scene *scene, const Element *part, Box box) {
    g_auto(Block) block = block_new(scene, part);
    double room = box_height(box) * (block.has_show ? 1 - LEAST_SHARE_SHOWN : 1), first_zoom = scene->zoom;
    for (; scene->zoom > first_zoom / 4; scene->zoom *= SHRINK) {
        measure(scene, &block, box_width(box));
        if (block.size.height <= room && !block.is_cramped)
            break;
    }
    bool fits = block.size.height <= fmax(room, box_height(box) * 0.8) && !block.is_cramped;
    if (fits)
        arrange(scene, &block, box);
    scene->zoom = first_zoom;
    return fits;
}
