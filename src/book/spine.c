#include "book/spine.h"

#include "scene/scene.h"

#define LEAST_TYPE 7.0
#define LEAST_PICTURE (0.15 * INCH)

/* The title, the volume and the author on one line, in type of 1 pt. */
static Drawing *spine_lettering(const Composer *composer) {
    const Book *book = composer->book;
    const Style *style = &book->design.template->spine_style;
    const Values *values = &composer->context.values;
    g_autofree char *title = g_strjoin("  ", values->text[VALUE_TITLE], values->text[VALUE_VOLUME], NULL);
    g_autofree char *line = g_strjoin("   ·   ", title, book->spec.author, NULL);
    g_strdelimit(line, "\n", ' ');
    g_autofree char *words = style->capitals ? g_utf8_strup(line, -1) : g_strdup(line);
    Font font = style->font;
    font.size = 1;
    const Text *text = typeset(book->design.typesetter, words, font, 0, ALIGN_LEFT);
    Drawing *lettering = drawing_new((Size){0, 0});
    drawing_add_text(lettering, text, font, (Paint){.fill = style->color}, (Point){0, 0}, ALIGN_LEFT);
    return lettering;
}

/* What clears the spine's folds and ends. */
static Box safe_part(const Printer *printer, Box spine) {
    bool is_narrow = box_width(spine) < printer->narrow_spine;
    double clearance = is_narrow ? printer->narrow_spine_clearance : printer->spine_clearance;
    double end = fmax(printer->cover_margin, INCH / 2);
    return (Box){spine.left + clearance, spine.top + end, spine.right - clearance, spine.bottom - end};
}

/* On a plate, the words can be read against any landscape. */
static void draw_plate(const Composer *composer, Box spine, double length) {
    Box plate = box_around(box_center(spine), (Size){box_width(spine), length + 2 * box_width(spine)});
    Color color = composer->book->design.template->cover_color;
    drawing_add_box(composer_drawing(composer), plate, box_width(spine) / 2, (Paint){.fill = color});
}

/* The first story's seeker stands at the head, and its goal at the foot, if the words leave them room. */
static void draw_characters(const Composer *composer, Box safe, double taken) {
    const Scene *scene = composer->book->puzzles[0].scene;
    double side = box_width(safe);
    if (side < LEAST_PICTURE || taken + 2 * side > box_height(safe))
        return;
    const Drawing *const pictures[] = {scene->seeker->facing_right, scene->goal->facing_left};
    const VerticalAlign ends[] = {VALIGN_TOP, VALIGN_BOTTOM};
    for (size_t i = 0; i < G_N_ELEMENTS(pictures); i++)
        drawing_place(composer_drawing(composer), pictures[i],
                      transform_fit(box_of_size(pictures[i]->size), box_align_down(safe, side, ends[i])));
}

void draw_spine(const Composer *composer, Box spine, bool is_in_landscape) {
    const Book *book = composer->book;
    const Printer *printer = book->design.printer;
    g_autoptr(Drawing) lettering = spine_lettering(composer);
    Box ink = drawing_bounds(lettering);
    if (book_length(book) < (guint)printer->spine_text_from || box_is_empty(ink))
        return;
    Box safe = safe_part(printer, spine);
    double largest = fmin(box_width(safe) / fmax(1, box_height(ink)), box_height(safe) / box_width(ink));
    double size = fmin(book->design.template->spine_style.font.size, largest);
    if (size < fmax(LEAST_TYPE, printer->least_type))
        return;
    if (is_in_landscape) {
        draw_plate(composer, spine, size * box_width(ink));
        draw_characters(composer, safe, size * box_width(ink) + 2 * box_width(spine));
    }
    Transform centered = transform_new(1, point_times(box_center(ink), -1));
    Transform turned_onto_spine = {.axis = {0, size}, .shift = box_center(spine)};
    drawing_place(composer_drawing(composer), lettering, transform_then(centered, turned_onto_spine));
}
