#include "book/plain_text.h"

double draw_plain_text(Drawing *drawing, const Design *design, const char *words, PlainType type, Box box) {
    Font font = {.family = design->template->marker_style.font.family,
                 .size = type.size,
                 .bold = type.bold,
                 .leading = 1.35};
    const Text *text = typeset(design->typesetter, words, font, box_width(box), type.align);
    const double anchors[] = {
        [ALIGN_LEFT] = box.left, [ALIGN_CENTER] = box_center(box).x, [ALIGN_RIGHT] = box.right};
    drawing_add_text(drawing, text, font, (Paint){.fill = type.color}, (Point){anchors[type.align], box.top},
                     type.align);
    return text_size(text, font).height;
}
