#include "book/poster.h"

typedef struct {
    Drawing *drawing;
    Typesetter *typesetter;
    Font font;
} Poster;

/* Sets centred lines below `top`, and gives their height. */
static double set_lines(const Poster *poster, const char *words, Box box, double size, bool bold,
                        Color color) {
    Font font = {poster->font.family, size, bold, .leading = 1.35};
    const Text *text = typeset(poster->typesetter, words, font, box_width(box), ALIGN_CENTER);
    drawing_add_text(poster->drawing, text, font, (Paint){.fill = color}, (Point){box_center(box).x, box.top},
                     ALIGN_CENTER);
    return text_size(text, font).height;
}

static void exhibit(const Poster *poster, const Exhibit *shown, Box slot, double zoom) {
    double caption = 40 * zoom;
    Look look = {.markers = MARKERS_NONE, .solved = true, .as_answer = true, .wall_color = BLACK};
    Metrics metrics = figure_fit(shown->maze, &look, (Size){box_width(slot), box_height(slot) - caption});
    Point center = {box_center(slot).x, slot.top + box_height(metrics.box) / 2};
    figure_draw_at(poster->drawing, shown->maze, &look, &metrics, center);
    slot.top += box_height(metrics.box) + 6 * zoom;
    slot.top += set_lines(poster, shown->name, slot, 10.5 * zoom, true, BLACK) + 6 * zoom;
    set_lines(poster, shown->notes, slot, 7.5 * zoom, false, RGB(0x444444));
}

Page *poster_page(const Design *design, Size size, const char *title, const char *subtitle,
                  const Exhibit *exhibits, int count) {
    Poster poster = {drawing_new(size), design->typesetter, design->template->marker_style.font};
    double zoom = page_zoom(size), gap = 9 * zoom;
    Box box = box_grow(box_of_size(size), -36 * zoom);
    box.top += set_lines(&poster, title, box, 26 * zoom, true, BLACK) + 14 * zoom;
    box.top += set_lines(&poster, subtitle, box, 9.5 * zoom, false, RGB(0x444444)) + 16 * zoom;
    int columns = size.width > size.height ? 4 : 3, rows = (count + columns - 1) / columns;
    Size pitch = {(box_width(box) + gap) / columns, (box_height(box) + gap) / rows};
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        Point corner = {box.left + i % columns * pitch.width, box.top + row * pitch.height};
        exhibit(&poster, &exhibits[i],
                (Box){corner.x, corner.y, corner.x + pitch.width - gap, corner.y + pitch.height - gap}, zoom);
    }
    return page_new(poster.drawing);
}
