#include "kinds/lessons/blanks.h"

#include "puzzle/material.h"

/* In pitches. */
#define LINE_SPACING 1.45
#define TYPE_SIZE 0.72

static bool is_space(const Material *message, guint index) {
    return g_unichar_isspace(g_utf8_get_char(material_item(message, index)));
}

/* From one blank to the next. */
static double pitch_of(const Material *message, const Look *look, Box above) {
    double usual = box_width(above) / CLAMP(ceil(sqrt(message->items->len * 9.0)), 16, 60);
    return fmax(usual, fmin(look->least_type / TYPE_SIZE, box_width(above) / 8));
}

/* How many items go on the line that begins at `first`: whole words, unless one is longer than the line. */
static guint line_length(const Material *message, guint first, const Look *look, Box above) {
    guint most = (guint)(box_width(above) / pitch_of(message, look, above) + 0.01);
    guint left = message->items->len - first;
    if (left <= most)
        return left;
    for (guint count = most; count > 0; count--)
        if (is_space(message, first + count))
            return count;
    return most;
}

static guint next_line(const Material *message, guint first, const Look *look, Box above) {
    guint next = first + line_length(message, first, look, above);
    while (next < message->items->len && is_space(message, next))
        next++;
    return next;
}

double blanks_height(const Maze *maze, const Look *look, Box above) {
    const Material *message = maze->recipe.material;
    int lines = 0;
    for (guint first = 0; first < message->items->len; first = next_line(message, first, look, above))
        lines++;
    return lines * LINE_SPACING * pitch_of(message, look, above);
}

/* Punctuation is always printed. */
static void draw_item(Drawing *drawing, const char *item, const Look *look, Point foot, double pitch) {
    if (is_letter(item))
        drawing_add_line(drawing, (Point){foot.x - pitch * 0.4, foot.y - 1},
                         (Point){foot.x + pitch * 0.4, foot.y - 1}, (Paint){.stroke = BLACK, .width = 1});
    if (is_letter(item) && !look->solved)
        return;
    Font font = {look->font.family, pitch * TYPE_SIZE, .bold = true};
    drawing_add_text(drawing, typeset(look->typesetter, item, font, 0, ALIGN_LEFT), font,
                     (Paint){.fill = BLACK}, (Point){foot.x, foot.y - font.size}, ALIGN_CENTER);
}

void blanks_draw(Drawing *drawing, const Maze *maze, const Look *look, Box above) {
    const Material *message = maze->recipe.material;
    double pitch = pitch_of(message, look, above);
    double y = above.bottom;
    for (guint first = 0; first < message->items->len; first = next_line(message, first, look, above)) {
        guint count = line_length(message, first, look, above);
        y += LINE_SPACING * pitch;
        for (guint i = 0; i < count; i++) {
            double x = box_center(above).x + (i - (count - 1) / 2.0) * pitch;
            if (!is_space(message, first + i))
                draw_item(drawing, material_item(message, first + i), look, (Point){x, y}, pitch);
        }
    }
}
