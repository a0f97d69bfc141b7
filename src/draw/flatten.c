#include "draw/flatten.h"

#include "base/cancel.h"
#include "base/random.h"
#include "draw/paint.h"

#include <string.h>

#define LARGE_PATCH_DPI 300.0
#define MOST_FINE_PIXELS 4e6 /* a patch with more than this at PRINT_DPI is a large one */
enum { MOST_OUTLINE_CELLS = 400, LEAST_OUTLINE_CELL = 2 }; /* a side, and in pixels */

/* A run of marks, sorted by where they go in relation to the patch that replaces the see-through ones. */
typedef enum { UNDER, SEE_THROUGH, OVER, LAYER_COUNT } Layer;

static void sort_marks(const Drawing *drawing, guint first, guint end, bool ends_run, Drawing *layers[]);

/* Each layer gets a group of its own, with the same clip. */
static void sort_group(const Mark *group, bool ends_run, Drawing *layers[]) {
    Drawing *inner[LAYER_COUNT];
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        inner[layer] = drawing_new(group->group->size);
    sort_marks(group->group, 0, group->group->marks->len, ends_run, inner);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (inner[layer]->marks->len > 0)
            mark_set_group(drawing_add_mark(layers[layer], group), inner[layer]);
        else
            drawing_free(inner[layer]);
    }
}

/* `ends_run` says that nothing see-through follows these marks. */
static void sort_marks(const Drawing *drawing, guint first, guint end, bool ends_run, Drawing *layers[]) {
    guint last_see_through = end - 1;
    while (!mark_has_transparency(drawing_mark(drawing, last_see_through)))
        last_see_through--;
    for (guint i = first; i < end; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        bool is_on_top = ends_run && i >= last_see_through;
        if (!mark_has_transparency(mark))
            drawing_add_mark(layers[is_on_top ? OVER : UNDER], mark);
        else if (mark->kind == MARK_GROUP && mark->transparency <= 0)
            sort_group(mark, is_on_top, layers);
        else
            drawing_add_mark(layers[SEE_THROUGH], mark);
    }
}

/* Stretches the drawing's size to the raster's, and paints it on top. */
static bool paint_onto(Raster *raster, const Drawing *drawing) {
    double across = raster->width / drawing->size.width;
    double down = raster->height / drawing->size.height;
    double scale = fmax(across, down);
    g_auto(Painter) painter = painter_new(drawing, scale, RASTER_VERBS_A_PIECE);
    cairo_surface_t *surface = raster_surface(raster);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, across / scale, down / scale);
    painter_paint(&painter, cairo, (Box){0, 0, drawing->size.width * scale, drawing->size.height * scale});
    bool succeeded = cairo_status(cairo) == CAIRO_STATUS_SUCCESS && !painter.failed && !cancelled();
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return succeeded;
}

static Raster *paint_patch(const Picture *patch, int width, int height) {
    g_autoptr(Raster) raster = raster_new(width, height, patch->name);
    memset(raster->pixels, 0xff, (size_t)width * height * sizeof *raster->pixels);
    return paint_onto(raster, patch->data) ? g_steal_pointer(&raster) : NULL;
}

static void free_scene(void *scene) {
    drawing_free(scene);
}

/* Takes the scene, whose units are pixels. It is painted on demand, so that a patch which many pages have
 * is painted once. */
static Picture *patch_of(Drawing *scene) {
    uint64_t hash = hash_bytes(0, &scene->size, sizeof scene->size);
    for (guint i = 0; i < scene->marks->len; i++)
        hash = mark_hash(hash, drawing_mark(scene, i));
    return picture_new((Picture){.name = g_strdup("a see-through part of the page"),
                                 .size = scene->size,
                                 .hash = hash,
                                 .pixels = paint_patch,
                                 .data = scene,
                                 .free_data = free_scene});
}

/* Boxes round all that has ink. What lies beside it, even within its bounds, is then left as vectors. */
static void outline_ink(const Drawing *drawing, Path *outline) {
    Size size = drawing->size;
    double cell = fmax(LEAST_OUTLINE_CELL, fmax(size.width, size.height) / MOST_OUTLINE_CELLS);
    g_autoptr(Raster) cells = raster_new((int)ceil(size.width / cell), (int)ceil(size.height / cell), NULL);
    if (!paint_onto(cells, drawing)) {
        path_box(outline, box_of_size(size), 0); /* the encoder will meet the same fault, and report it */
        return;
    }
    for (int i = 0; i < cells->width * cells->height; i++)
        cells->pixels[i] = MIN(cells->pixels[i], 1);
    double across = size.width / cells->width;
    double down = size.height / cells->height;
    for (int top = 0, bottom = 1; top < cells->height; top = bottom++) {
        const uint32_t *row = cells->pixels + (size_t)top * cells->width;
        size_t row_size = (size_t)cells->width * sizeof *row;
        while (bottom < cells->height &&
               memcmp(row, cells->pixels + (size_t)bottom * cells->width, row_size) == 0)
            bottom++;
        for (int left = 0, right = 1; left < cells->width; left = right++) {
            while (right < cells->width && row[right] == row[left])
                right++;
            if (row[left])
                path_box(outline, (Box){left * across, top * down, right * across, bottom * down}, 0);
        }
    }
}

typedef struct {
    const Drawing *original;
    Box *reaches; /* of each of its marks */
    double least_dpi;
    Drawing *flat;
} Flattening;

/* Shows the original's marks before `end`, wherever `see_through` has ink. Moves the marks of that. */
static void add_patch(const Flattening *flattening, guint end, Drawing *see_through) {
    Box area = box_intersection(drawing_reach(see_through), box_of_size(flattening->original->size));
    if (box_is_empty(area))
        return;
    double scale = PRINT_DPI / INCH;
    if (box_width(area) * box_height(area) * scale * scale > MOST_FINE_PIXELS)
        scale = CLAMP(flattening->least_dpi, LARGE_PATCH_DPI, PRINT_DPI) / INCH;
    Point corner = {area.left, area.top};
    Transform to_pixels = transform_new(scale, point_times(corner, -scale));
    Size size = {fmax(1, ceil(box_width(area) * scale)), fmax(1, ceil(box_height(area) * scale))};

    Drawing *scene = drawing_new(size);
    for (guint i = 0; i < end; i++)
        if (box_overlaps(flattening->reaches[i], box_grow(area, 1)))
            drawing_add_mark(scene, drawing_mark(flattening->original, i));
    drawing_transform(scene, to_pixels);
    g_autoptr(Picture) patch = patch_of(scene);
    g_autoptr(Drawing) content = drawing_new(size);
    drawing_add_picture(content, patch, ROLE_BACKGROUND, matrix_of(IDENTITY));

    see_through->size = size;
    drawing_transform(see_through, to_pixels);
    Path outline = {0};
    outline_ink(see_through, &outline);
    drawing_add_group(flattening->flat, content, (Grouping){ROLE_BACKGROUND, .clip = &outline},
                      transform_new(1 / scale, corner));
}

static void flatten_run(const Flattening *flattening, guint first, guint end) {
    Drawing *layers[LAYER_COUNT];
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        layers[layer] = drawing_new(flattening->original->size);
    sort_marks(flattening->original, first, end, true, layers);
    drawing_place(flattening->flat, layers[UNDER], IDENTITY);
    add_patch(flattening, end, layers[SEE_THROUGH]);
    drawing_place(flattening->flat, layers[OVER], IDENTITY);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        drawing_free(layers[layer]);
}

/* See-through marks that follow and overlap each other share a patch. */
static guint end_of_run(const Flattening *flattening, guint first) {
    const Drawing *original = flattening->original;
    Box reach = flattening->reaches[first];
    guint end = first + 1;
    while (end < original->marks->len && mark_has_transparency(drawing_mark(original, end)) &&
           box_overlaps(reach, flattening->reaches[end])) {
        reach = box_union(reach, flattening->reaches[end]);
        end++;
    }
    return end;
}

void drawing_flatten(Drawing *drawing, double least_dpi) {
    if (!drawing_has_transparency(drawing))
        return;
    guint count = drawing->marks->len;
    g_autofree Box *reaches = g_new(Box, count);
    for (guint i = 0; i < count; i++)
        reaches[i] = mark_reach(drawing_mark(drawing, i));
    g_autoptr(Drawing) flat = drawing_new(drawing->size);
    Flattening flattening = {drawing, reaches, least_dpi, flat};
    for (guint i = 0; i < count && !cancelled();) {
        guint end = i + 1;
        if (mark_has_transparency(drawing_mark(drawing, i))) {
            end = end_of_run(&flattening, i);
            flatten_run(&flattening, i, end);
        } else {
            drawing_add_mark(flat, drawing_mark(drawing, i));
        }
        i = end;
    }
    g_array_set_size(drawing->marks, 0);
    drawing_place(drawing, flat, IDENTITY);
}
