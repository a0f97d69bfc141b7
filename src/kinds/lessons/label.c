#include "kinds/lessons/label.h"

#include "draw/maths.h"
#include "draw/notation.h"
#include "figure/clock.h"
#include "kinds/lessons/label_pictures.h"
#include "kinds/topics/wording.h"
#include "puzzle/material.h"

enum { LONGEST_UNWRAPPED = 12 }; /* bytes */
#define TAILS 0.35               /* the room for descenders and accents, in ems */
#define CAPTION_SHARE 0.45       /* the most that words take of a room that has a picture too */

Label label_of(const Maze *maze, const char *text) {
    const Material *material = maze->recipe.material;
    if (!material)
        return (Label){text};
    return (Label){text, g_hash_table_lookup(material->pictures, text), true, material->has_decimal_points};
}

bool label_has_picture(Label label) {
    return label.picture || label_read_clock(label.text, &(int){0}, &(int){0});
}

Font label_font(const Look *look, double size, bool bold) {
    return (Font){look->font.family, size, bold, .leading = 1.15};
}

static Drawing *set_plain(const char *words, const Look *look, Font font, double width, bool *splits_a_word) {
    double wrap = strlen(words) > LONGEST_UNWRAPPED ? width : 0;
    const Text *text = typeset(look->typesetter, words, font, wrap, ALIGN_CENTER);
    Drawing *drawing = drawing_new(text_size(text, font));
    drawing_add_text(drawing, text, font, (Paint){.fill = BLACK}, (Point){0, 0}, ALIGN_LEFT);
    *splits_a_word = text->splits_a_word;
    return drawing;
}

static char *printed_form(Label label, const Look *look) {
    g_autofree char *worded =
        label.is_typed ? g_strdup(label.text) : topic_label_worded(label.text, look->words);
    g_autofree char *with_signs = notation_with_true_signs(worded);
    const char *mark = look->words ? words_label(look->words, "decimal-mark") : ".";
    return notation_with_decimal_mark(with_signs, mark, !label.is_typed || label.has_decimal_points);
}

static Drawing *set_words(Label label, const Look *look, Font font, double width, bool *splits_a_word) {
    size_t length = strlen(label.text);
    if (length > 2 && label.text[0] == '`' && label.text[length - 1] == '`') {
        g_autofree char *as_typed = g_strndup(label.text + 1, length - 2);
        return set_plain(as_typed, look, font, width, splits_a_word);
    }
    /* A board of whole numbers or single letters has hundreds, and none needs to be looked into. */
    if (strspn(label.text, "0123456789") == length || g_utf8_strlen(label.text, -1) == 1)
        return set_plain(label.text, look, font, width, splits_a_word);
    g_autofree char *words = printed_form(label, look);
    if (!label.is_typed) /* its lines are broken already */
        width = INFINITY;
    if (!has_maths(words))
        return set_plain(words, look, font, width, splits_a_word);
    return maths_set(&(MathsStyle){look->typesetter, font, look->least_type, look->least_line}, words, width);
}

static Drawing *set_picture(Label label, const Look *look, Size room) {
    int hours, minutes;
    if (label_read_clock(label.text, &hours, &minutes))
        return clock_face_new(look, hours, minutes, fmin(room.width, room.height));
    Size size = label.picture->size;
    double scale = fmin(room.width / size.width, room.height / size.height);
    Drawing *drawing = drawing_new((Size){size.width * scale, size.height * scale});
    drawing_place(drawing, label.picture, transform_new(scale, (Point){0, 0}));
    return drawing;
}

void label_place(Drawing *drawing, const Drawing *label, Point center) {
    Point corner = {center.x - label->size.width / 2, center.y - label->size.height / 2};
    drawing_place(drawing, label, transform_new(1, corner));
}

Drawing *label_set(Label label, const Look *look, Font font, Size room) {
    if (!label_has_picture(label))
        return set_words(label, look, font, room.width, &(bool){false});
    g_autofree char *caption = label_caption(label.text);
    if (!*caption)
        return set_picture(label, look, room);

    g_autoptr(Drawing) words =
        set_words((Label){caption, .is_typed = true}, look, font, room.width, &(bool){false});
    double taken = fmin(words->size.height + TAILS * font.size, CAPTION_SHARE * room.height);
    g_autoptr(Drawing) picture = set_picture(label, look, (Size){room.width, room.height - taken});
    Drawing *both =
        drawing_new((Size){fmax(words->size.width, picture->size.width), taken + picture->size.height});
    label_place(both, words, (Point){both->size.width / 2, words->size.height / 2});
    label_place(both, picture, (Point){both->size.width / 2, taken + picture->size.height / 2});
    return both;
}

bool label_fits(Label label, const Look *look, double size, Size room) {
    g_autofree char *caption = label_has_picture(label) ? label_caption(label.text) : NULL;
    if (caption) {
        label = (Label){caption, .is_typed = true};
        room.height *= CAPTION_SHARE;
    }
    if (!*label.text)
        return true;
    bool splits_a_word = false;
    g_autoptr(Drawing) words =
        set_words(label, look, label_font(look, size, true), room.width, &splits_a_word);
    return !splits_a_word && words->size.width <= room.width &&
           words->size.height + size * TAILS <= room.height;
}
