#include "book/page_picture.h"

void show_picture(const Composer *composer, const Element *element G_GNUC_UNUSED, Box box) {
    const Matter *matter = composer->plan->matter;
    if (matter && matter->picture)
        drawing_place(composer_drawing(composer), matter->picture,
                      transform_fit(box_of_size(matter->picture->size), box));
}

void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box) {
    double scale = fmax(box_width(box) / picture->size.width, box_height(box) / picture->size.height);
    Point shift = point_step(box_center(box), box_center(box_of_size(picture->size)), -scale);
    guint first = drawing->marks->len;
    drawing_place(drawing, picture, transform_new(scale, shift));
    drawing_send_back(drawing, first, box);
}
