#include "kinds/lessons/blanks.h"

#include "puzzle/material.h"

#include <pango/pango.h>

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

/* By item: its embedding level in Unicode's bidirectional algorithm, which is odd where text runs leftward.
 */
static uint8_t *levels_of(const Material *message) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < message->items->len; i++) /* without its accents, so that an item is a character */
        g_string_append_unichar(text, g_utf8_get_char(material_item(message, i)));
    return pango_log2vis_get_embedding_levels(text->str, -1, &(PangoDirection){PANGO_DIRECTION_WEAK_LTR});
}

/* Where an item stands in its line, from the left. Each level turns round every run that reaches it, so a
 * number within Hebrew still reads from left to right. */
static guint place_in_line(const uint8_t *levels, guint count, guint index) {
    guint place = index;
    for (int level = levels[index]; level > 0; level--) {
        guint first = index;
        guint last = index;
        while (first > 0 && levels[first - 1] >= level)
            first--;
        while (last + 1 < count && levels[last + 1] >= level)
            last++;
        place = first + last - place;
    }
    return place;
}

/* A bracket faces the other way in text that runs leftward. */
static char *as_shown(const char *item, int level) {
    gunichar mirrored;
    if (level % 2 == 1 && g_unichar_get_mirror_char(g_utf8_get_char(item), &mirrored))
        return g_ucs4_to_utf8(&mirrored, 1, NULL, NULL, NULL);
    return g_strdup(item);
}

void blanks_draw(Drawing *drawing, const Maze *maze, const Look *look, Box above) {
    const Material *message = maze->recipe.material;
    g_autofree uint8_t *levels = levels_of(message);
    double pitch = pitch_of(message, look, above);
    double y = above.bottom;
    for (guint first = 0; first < message->items->len; first = next_line(message, first, look, above)) {
        guint count = line_length(message, first, look, above);
        y += LINE_SPACING * pitch;
        for (guint i = 0; i < count; i++) {
            double x =
                box_center(above).x + (place_in_line(levels + first, count, i) - (count - 1) / 2.0) * pitch;
            g_autofree char *item = as_shown(material_item(message, first + i), levels[first + i]);
            if (!is_space(message, first + i))
                draw_item(drawing, item, look, (Point){x, y}, pitch);
        }
    }
}
