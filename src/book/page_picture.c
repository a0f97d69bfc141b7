#include "book/page_picture.h"

#include "image/clip_art.h"

#define HALO 0.03 /* of the picture's height */

void show_picture(const Composer *composer, const Element *element, Box box) {
    const Matter *matter = composer->plan->matter;
    const Drawing *picture = element->image || !matter ? element->image : matter->picture;
    if (!picture)
        return;
    if (element->image) {
        double width = fmin(box_width(box), box_height(box) * picture->size.width / picture->size.height);
        box = box_align_across(box, width, layout_align(&composer->context, element));
    }
    Transform transform = transform_fit(box_of_size(picture->size), box);
    if (element->halo)
        clip_art_add_halo(composer_drawing(composer), picture, transform, HALO * box_height(box));
    drawing_place(composer_drawing(composer), picture, transform);
}

void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box) {
    double scale = fmax(box_width(box) / picture->size.width, box_height(box) / picture->size.height);
    Point shift = point_step(box_center(box), box_center(box_of_size(picture->size)), -scale);
    guint first = drawing->marks->len;
    drawing_place(drawing, picture, transform_new(scale, shift));
    drawing_send_back(drawing, first, box);
}
