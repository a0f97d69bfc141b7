#include "figure/clock.h"

/* Lengths are in radii. */
typedef struct {
    Drawing *drawing;
    const Look *look;
    double radius;
} Dial;

static Point point_at(const Dial *dial, double turns, double distance) {
    Point center = {dial->radius, dial->radius};
    return point_step(center, point_polar(2 * PI * (turns - 0.25)), distance * dial->radius);
}

static Paint line_paint(const Dial *dial, double width) {
    return (Paint){.stroke = BLACK, .width = fmax(dial->look->least_line, width * dial->radius)};
}

static void draw_rim(const Dial *dial) {
    Path rim = {0}, hours = {0}, minutes = {0};
    path_circle(&rim, point_at(dial, 0, 0), 0.98 * dial->radius);
    for (int minute = 0; minute < 60; minute++)
        path_segment(minute % 5 ? &minutes : &hours, point_at(dial, minute / 60.0, minute % 5 ? 0.92 : 0.89),
                     point_at(dial, minute / 60.0, 0.98));
    Paint paint = line_paint(dial, 0.035);
    paint.fill = WHITE;
    drawing_add_path(dial->drawing, &rim, paint, IDENTITY);
    drawing_add_path(dial->drawing, &minutes, line_paint(dial, 0.012), IDENTITY);
    drawing_add_path(dial->drawing, &hours, line_paint(dial, 0.03), IDENTITY);
}

/* As outlines, since they are part of a picture and nothing to be read out or searched for. */
static void draw_numerals(const Dial *dial) {
    Font font = {dial->look->font.family, 0.31 * dial->radius};
    g_autoptr(Drawing) numerals = drawing_new((Size){0, 0});
    double scale = font.size / GLYPH_EM;
    Path outlines = {0};
    for (int hour = 1; hour <= 12; hour++) {
        g_autofree char *digits = g_strdup_printf("%d", hour);
        const Text *text = typeset(dial->look->typesetter, digits, font, 0, ALIGN_LEFT);
        double place = hour == 11 ? 10.88 : hour; /* or it would run into the 12 */
        Point top = point_at(dial, place / 12, hour == 10 ? 0.7 : 0.73);
        top.y -= text_size(text, font).height / 2;
        drawing_add_text(numerals, text, font, (Paint){.fill = BLACK}, top, ALIGN_CENTER);
        const Mark *numeral = drawing_mark(numerals, numerals->marks->len - 1);
        g_auto(Path) outline = {0};
        mark_outlines(numeral, &outline);
        path_append(&outlines, &outline, transform_new(1, point_times(numeral->transform.shift, 1 / scale)));
    }
    drawing_add_path(dial->drawing, &outlines, (Paint){.fill = BLACK}, transform_new(scale, (Point){0, 0}));
    drawing_mark(dial->drawing, dial->drawing->marks->len - 1)->is_lettering = true;
}

static void draw_hand(const Dial *dial, double turns, double length, double width) {
    drawing_add_line(dial->drawing, point_at(dial, 0, 0), point_at(dial, turns, length),
                     line_paint(dial, width));
}

/* The minute hand stops short of a numeral, which it would hide. Between them, it runs on to the marks. */
Drawing *clock_face_new(const Look *look, int hours, int minutes, double width) {
    Dial dial = {drawing_new((Size){width, width}), look, width / 2};
    draw_rim(&dial);
    draw_numerals(&dial);
    draw_hand(&dial, (hours * 60 + minutes) / 720.0, 0.37, 0.09);
    draw_hand(&dial, minutes / 60.0, 0.6, 0.045);
    if (minutes % 5)
        draw_hand(&dial, minutes / 60.0, 0.9, 0.022);
    Path hub = {0};
    path_circle(&hub, point_at(&dial, 0, 0), 0.07 * dial.radius);
    drawing_add_path(dial.drawing, &hub, (Paint){.fill = BLACK}, IDENTITY);
    return dial.drawing;
}
