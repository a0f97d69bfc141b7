/* Lines are drawn where two patches of clearly different colours meet, so that shading leaves none. Small
 * dark patches, such as eyes, are solid black. */
#include "image/line_art.h"

#include "image/patches.h"
#include "image/tracing.h"

#define OUTLINE_WEIGHT 1.5 /* of the line round the whole, to those within it */
#define WIDTH_STEP 1.3

/* Lengths and areas are in pixels. */
enum {
    SIDE = 640,
    LEAST_CONTRAST = 62,
    DARK = 90,
    NEARLY_BLACK = 62,
    LARGEST_SOLID = SIDE * SIDE / 70,
    THIN = 9,
    SHORTEST_LINE = 26,
    SMALLEST_SPECK = 12,
};

typedef enum { TONE_NONE, TONE_WHITE, TONE_BLACK } Tone;

static bool is_thin(const Patch *patch) {
    return 2 * patch->area < THIN * patch->perimeter;
}

static Tone tone_of(const Patch *patch) {
    int lightness = color_to_gray(patch->color).red;
    int largest = lightness < NEARLY_BLACK ? 5 * LARGEST_SOLID / 2 : LARGEST_SOLID;
    return lightness < DARK && (patch->area < largest || is_thin(patch)) ? TONE_BLACK : TONE_WHITE;
}

/* A thin pale patch is a gleam or a sliver, whose two sides would run together as one blot. */
static bool is_divided(const Patch *one, const Patch *other) {
    const Patch *thinner = is_thin(one) ? one : other;
    const Patch *thicker = is_thin(one) ? other : one;
    if (is_thin(thinner) && color_to_gray(thinner->color).red > color_to_gray(thicker->color).red)
        return false;
    return color_distance(one->color, other->color) >= LEAST_CONTRAST;
}

typedef enum { EDGE_OUTLINE, EDGE_SOLID, EDGE_DETAIL, EDGE_KINDS } EdgeKind;

static void add_edge(const PatchMap *map, Cracks *cracks, int pixel, int neighbor,
                     void (*add)(Cracks *, int)) {
    uint32_t numbers[] = {patch_number(map, pixel), patch_number(map, neighbor)};
    Tone tones[2];
    for (int i = 0; i < 2; i++)
        tones[i] = numbers[i] == NO_PATCH ? TONE_NONE : tone_of(patch_numbered(map, numbers[i]));
    if (tones[0] == TONE_NONE || tones[1] == TONE_NONE)
        add(&cracks[EDGE_OUTLINE], pixel);
    if ((tones[0] == TONE_BLACK) != (tones[1] == TONE_BLACK))
        add(&cracks[EDGE_SOLID], pixel);
    if (tones[0] == TONE_WHITE && tones[1] == TONE_WHITE &&
        is_divided(patch_numbered(map, numbers[0]), patch_numbered(map, numbers[1])))
        add(&cracks[EDGE_DETAIL], pixel);
}

static void trace_edges(const PatchMap *map, Path *paths) {
    int width = map->numbers->width;
    int height = map->numbers->height;
    Cracks cracks[EDGE_KINDS];
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++)
        cracks[kind] = cracks_new(width, height);
    for (int pixel = width; pixel < width * height; pixel++) {
        if (patch_number(map, pixel) != patch_number(map, pixel - 1))
            add_edge(map, cracks, pixel, pixel - 1, cracks_add_left_of);
        if (patch_number(map, pixel) != patch_number(map, pixel - width))
            add_edge(map, cracks, pixel, pixel - width, cracks_add_above);
    }
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++) {
        int shortest = kind == EDGE_SOLID ? SMALLEST_SPECK : SHORTEST_LINE;
        cracks_trace(&cracks[kind], shortest, map->to_picture, &paths[kind]);
        cracks_clear(&cracks[kind]);
    }
}

Drawing *line_art_of(const Drawing *picture) {
    g_auto(PatchMap) map = {0};
    if (!patch_map_make(&map, picture, SIDE))
        return NULL;
    Path paths[EDGE_KINDS] = {{0}};
    trace_edges(&map, paths);
    const Paint paints[EDGE_KINDS] = {
        [EDGE_OUTLINE] = {ROLE_MARKER, WHITE, BLACK, OUTLINE_WEIGHT, .even_odd = true},
        [EDGE_SOLID] = {ROLE_MARKER, BLACK, .even_odd = true},
        [EDGE_DETAIL] = {ROLE_MARKER, .stroke = BLACK, .width = 1},
    };
    Drawing *line_art = drawing_new(picture->size);
    for (EdgeKind kind = 0; kind < EDGE_KINDS; kind++)
        drawing_add_path(line_art, &paths[kind], paints[kind], IDENTITY);
    if (line_art->marks->len == 0)
        g_clear_pointer(&line_art, drawing_free);
    return line_art;
}

/* Widths go in steps, so that a PDF has few copies of a picture that it shows at many sizes. */
static double stepped(double width) {
    return width > 0 ? pow(WIDTH_STEP, ceil(log(width) / log(WIDTH_STEP))) : 0;
}

Drawing *line_art_at(const Drawing *line_art, double scale, double least_line) {
    double side = fmax(line_art->size.width, line_art->size.height) * scale;
    double usual = CLAMP(sqrt(side) / 13, 0.3, 1.5);
    Drawing *copy = drawing_new(line_art->size);
    for (guint i = 0; i < line_art->marks->len; i++) {
        Paint *paint = &drawing_add_mark(copy, drawing_mark(line_art, i))->paint;
        if (paint_strokes(paint))
            paint->width = fmax(paint->width * stepped(usual / scale), stepped(least_line / scale));
    }
    return copy;
}
