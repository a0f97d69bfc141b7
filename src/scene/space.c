#include "scene/space.h"

#include "draw/paint.h"
#include "grid/mask.h"

enum { SQUARES_ALONG = 180 };

static int *sum_at(const Space *space, int column, int row) {
    return &space->sums[row * (space->columns + 1) + column];
}

static void add_up(Space *space, int first_row) {
    for (int row = first_row; row < space->rows; row++) {
        int in_row = 0;
        for (int column = 0; column < space->columns; column++) {
            in_row += space->taken[row * space->columns + column];
            *sum_at(space, column + 1, row + 1) = *sum_at(space, column + 1, row) + in_row;
        }
    }
}

Space space_round(const Drawing *drawing, Box box) {
    Space space = {box, fmax(box_width(box), box_height(box)) / SQUARES_ALONG};
    space.columns = (int)(box_width(box) / space.step) + 1;
    space.rows = (int)(box_height(box) / space.step) + 1;
    space.taken = g_malloc((size_t)space.columns * space.rows);
    space.sums = g_new0(int, (size_t)(space.columns + 1) * (space.rows + 1));

    g_autoptr(Drawing) moved = drawing_new(box_size(box));
    drawing_place(moved, drawing, transform_new(1, (Point){-box.left, -box.top}));
    g_autoptr(Raster) raster = raster_new(space.columns, space.rows, NULL);
    raster_paint(raster, moved, 1 / space.step);
    for (int i = 0; i < space.columns * space.rows; i++)
        space.taken[i] = raster->pixels[i] != 0;
    add_up(&space, 0);
    return space;
}

void space_clear(Space *space) {
    g_free(space->taken);
    g_free(space->sums);
}

/* Every square that the box touches. */
static PixelBox squares_of(const Space *space, Box box) {
    return (PixelBox){MAX(0, (int)((box.left - space->box.left) / space->step)),
                      MAX(0, (int)((box.top - space->box.top) / space->step)),
                      MIN(space->columns, (int)((box.right - space->box.left) / space->step) + 1),
                      MIN(space->rows, (int)((box.bottom - space->box.top) / space->step) + 1)};
}

bool space_is_free(const Space *space, Box box) {
    if (!box_contains(space->box, box))
        return false;
    PixelBox squares = squares_of(space, box);
    return *sum_at(space, squares.right, squares.bottom) + *sum_at(space, squares.left, squares.top) ==
           *sum_at(space, squares.left, squares.bottom) + *sum_at(space, squares.right, squares.top);
}

void space_take(Space *space, Box box) {
    PixelBox squares = squares_of(space, box);
    for (int row = squares.top; row < squares.bottom; row++)
        for (int column = squares.left; column < squares.right; column++)
            space->taken[row * space->columns + column] = true;
    add_up(space, squares.top);
}
