#include "figure/blanks.h"

#include "lesson/material.h"

static bool is_space(const char *item) {
    return g_unichar_isspace(g_utf8_get_char(item));
}

/* The items that go on one line: whole words, unless one is longer than the line. */
static guint line_length(char *const *items, guint most) {
    guint count = 0, at_last_space = 0;
    for (; items[count] && count <= most; count++)
        at_last_space = is_space(items[count]) ? count : at_last_space;
    return count <= most ? count : at_last_space ? at_last_space : most;
}

double blanks_draw(Drawing *drawing, const Maze *maze, const Look *look, Box above) {
    guint total = g_strv_length(maze->blanks);
    double pitch = box_width(above) / CLAMP(ceil(sqrt(total * 9.0)), 16, 60), y = above.bottom;
    Font font = {look->font.family, pitch * 0.72, .bold = true};
    for (char *const *items = maze->blanks; *items;) {
        guint count = line_length(items, (guint)(box_width(above) / pitch + 0.01));
        y += pitch * 1.45;
        for (guint i = 0; drawing && i < count; i++) {
            double x = box_center(above).x + (i - (count - 1) / 2.0) * pitch;
            if (is_letter(items[i]))
                drawing_add_line(drawing, (Point){x - pitch * 0.4, y - 1}, (Point){x + pitch * 0.4, y - 1},
                                 (Paint){.stroke = BLACK, .width = 1});
            if (!is_space(items[i]) && (look->solved || !is_letter(items[i])))
                drawing_add_text(drawing, typeset(look->typesetter, items[i], font, 0, ALIGN_LEFT), font,
                                 (Paint){.fill = BLACK}, (Point){x, y - pitch * 0.72}, ALIGN_CENTER);
        }
        for (items += count; *items && is_space(*items);)
            items++;
    }
    return y - above.bottom;
}
