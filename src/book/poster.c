#include "book/poster.h"

#include "book/plain_text.h"
#include "book/slots.h"

#define GRAY RGB(0x444444)

typedef struct {
    Drawing *drawing;
    const Design *design;
    double zoom;
} Poster;

/* Writes centred lines at the top of the box, and takes them and the gap after them from it. */
static void write_lines(const Poster *poster, const char *words, PlainType type, double gap, Box *box) {
    type.size *= poster->zoom;
    type.align = ALIGN_CENTER;
    box->top += draw_plain_text(poster->drawing, poster->design, words, type, *box) + gap * poster->zoom;
}

static void draw_captioned_maze(const Poster *poster, const CaptionedMaze *shown, Box slot) {
    double caption_height = 40 * poster->zoom;
    Look look = {.markers = MARKERS_NONE, .solved = true, .as_answer = true, .wall_color = BLACK};
    Metrics metrics =
        figure_fit(shown->maze, &look, (Size){box_width(slot), box_height(slot) - caption_height});
    Point center = {box_center(slot).x, slot.top + box_height(metrics.box) / 2};
    figure_draw_at(poster->drawing, shown->maze, &look, &metrics, center);
    slot.top += box_height(metrics.box) + 6 * poster->zoom;
    write_lines(poster, shown->name, (PlainType){.size = 10.5, .bold = true, .color = BLACK}, 6, &slot);
    write_lines(poster, shown->notes, (PlainType){.size = 7.5, .color = GRAY}, 0, &slot);
}

Page *poster_page(const Design *design, Size size, const char *title, const char *subtitle,
                  const CaptionedMaze *captioned, int count) {
    Poster poster = {drawing_new(size), design, page_zoom(size)};
    Box box = box_grow(box_of_size(size), -36 * poster.zoom);
    write_lines(&poster, title, (PlainType){.size = 26, .bold = true, .color = BLACK}, 14, &box);
    write_lines(&poster, subtitle, (PlainType){.size = 9.5, .color = GRAY}, 16, &box);
    int columns = size.width > size.height ? 4 : 3;
    int rows = (count + columns - 1) / columns;
    Slots slots = slots_in(box, columns, rows, 9 * poster.zoom);
    double centering =
        (box_center(slot_box(&slots, columns * rows - 1)).x - box_center(slot_box(&slots, count - 1)).x) / 2;
    for (int i = 0; i < count; i++) {
        Box slot = slot_box(&slots, i);
        if (i / columns == rows - 1) {
            slot.left += centering;
            slot.right += centering;
        }
        draw_captioned_maze(&poster, &captioned[i], slot);
    }
    return page_new(poster.drawing);
}
