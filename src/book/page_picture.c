#include "book/page_picture.h"

#include "image/clip_art.h"
#include "scene/scene.h"

#define HALO 0.03 /* of the picture's size */
#define USUAL_TILE (0.6 * INCH)
#define TILE_FILLED 0.76 /* of its side */

enum { MOST_TILES = 2000, MOST_IN_CAST = 5 };

static void place_picture(Drawing *drawing, const Drawing *picture, Box box, bool has_halo) {
    Transform transform = transform_fit(box_of_size(picture->size), box);
    if (has_halo)
        clip_art_add_halo(drawing, picture, transform, HALO);
    drawing_place(drawing, picture, transform);
}

/* NULL if neither the element nor its page has one. */
static const Drawing *picture_in_turn(const Composer *composer, const Element *element, guint turn) {
    if (element->images)
        return element->images->pdata[turn % element->images->len];
    return composer->plan->matter ? composer->plan->matter->picture : NULL;
}

/* They fill the box, or only go round its edge. */
static void draw_tiles(const Composer *composer, const Element *element, Box box) {
    double wanted = (element->size > 0 ? element->size : USUAL_TILE) * composer->context.zoom;
    double side = fmax(wanted, sqrt(box_width(box) * box_height(box) / MOST_TILES));
    guint columns = (guint)fmax(1, box_width(box) / side);
    guint rows = (guint)fmax(1, box_height(box) / side);
    Size pitch = {box_width(box) / columns, box_height(box) / rows};
    double filled = TILE_FILLED * fmin(side, fmin(pitch.width, pitch.height));
    for (guint row = 0; row < rows; row++)
        for (guint column = 0; column < columns; column++) {
            bool is_on_edge = row == 0 || column == 0 || row == rows - 1 || column == columns - 1;
            Point center = {box.left + (column + 0.5) * pitch.width, box.top + (row + 0.5) * pitch.height};
            if (is_on_edge || element->fit == FIT_TILE)
                place_picture(composer_drawing(composer), picture_in_turn(composer, element, row + column),
                              box_around(center, (Size){filled, filled}), element->halo);
        }
}

static Box place_of_image(const Composer *composer, const Element *element, Size size, Box box) {
    double scale = fmin(box_width(box) / size.width, box_height(box) / size.height);
    box = layout_across(&composer->context, element, box, size.width * scale);
    return layout_down(element, box, size.height * scale);
}

void show_picture(const Composer *composer, const Element *element, Box box) {
    const Drawing *picture = picture_in_turn(composer, element, (guint)MAX(0, composer->page_number - 1));
    if (!picture)
        return;
    if (element->fit == FIT_CROP)
        fill_with_picture(composer_drawing(composer), picture, box);
    else if (element->fit != FIT_WHOLE)
        draw_tiles(composer, element, box);
    else
        place_picture(composer_drawing(composer), picture,
                      element->images ? place_of_image(composer, element, picture->size, box) : box,
                      element->halo);
}

/* Of Character, as they come in the book. */
static GPtrArray *first_seekers(const Book *book) {
    GPtrArray *cast = g_ptr_array_new();
    for (guint i = 0; i < book->puzzle_count && cast->len < MOST_IN_CAST; i++) {
        const Scene *scene = book->puzzles[i].scene;
        if (scene && !g_ptr_array_find(cast, scene->seeker, NULL))
            g_ptr_array_add(cast, (void *)scene->seeker);
    }
    return cast;
}

/* They stand in a row, and face its middle. */
void show_cast(const Composer *composer, const Element *element, Box box) {
    g_autoptr(GPtrArray) cast = first_seekers(composer->book);
    for (guint i = 0; i < cast->len; i++) {
        const Character *character = cast->pdata[i];
        const Drawing *picture = 2 * i + 1 < cast->len ? character->facing_right : character->facing_left;
        double pitch = box_width(box) / cast->len;
        double scale = fmin(0.84 * pitch / picture->size.width, box_height(box) / picture->size.height);
        Box place = {box.left + i * pitch, box.bottom - picture->size.height * scale,
                     box.left + (i + 1) * pitch, box.bottom};
        place_picture(composer_drawing(composer), picture, place, element->halo);
    }
}

void fill_with_picture(Drawing *drawing, const Drawing *picture, Box box) {
    double scale = fmax(box_width(box) / picture->size.width, box_height(box) / picture->size.height);
    Point shift = point_step(box_center(box), box_center(box_of_size(picture->size)), -scale);
    guint first = drawing->marks->len;
    drawing_place(drawing, picture, transform_new(scale, shift));
    drawing_send_back(drawing, first, box);
}
