/* Each symbol is designed about the origin, for a circle of radius 1. */
#include "figure/symbols.h"

#define OUTLINE 0.12 /* the width of a symbol's lines */
#define HALO 0.12    /* of white round it, which sets it off from an answer's line */

typedef struct {
    Drawing *drawing;
    const Look *look;
    Symbol symbol;
    Color ink;
    Transform transform;
} Stamp;

static void paint(const Stamp *stamp, Path *path, Color fill, Color stroke, double width) {
    double thinnest = stamp->look->least_line / transform_scale(stamp->transform);
    drawing_add_path(stamp->drawing, path, (Paint){ROLE_MARKER, fill, stroke, fmax(width, thinnest)},
                     stamp->transform);
}

/* The symbol's main shape, with a line of ink round it. */
static void paint_body(const Stamp *stamp, Path *path, Color fill) {
    if (stamp->look->solved) {
        Path halo = {0};
        path_append(&halo, path, IDENTITY);
        paint(stamp, &halo, WHITE, WHITE, OUTLINE + 2 * HALO);
    }
    paint(stamp, path, fill, stamp->ink, OUTLINE);
}

void symbol_draw_label(Drawing *drawing, const Look *look, const char *label, Box room, Paint paint) {
    Font font = {look->font.family, GLYPH_EM, .bold = true};
    const Text *text = typeset(look->typesetter, label, font, 0, ALIGN_CENTER);
    Size size = text_size(text, font);
    if (size.width <= 0 || size.height <= 0)
        return;
    g_autoptr(Drawing) type = drawing_new(size);
    drawing_add_text(type, text, font, paint, (Point){0, 0}, ALIGN_LEFT);
    Transform fit = transform_fit(box_of_size(size), room);
    for (guint i = 0; i < type->marks->len; i++) {
        Path outlines = {0};
        mark_outlines(drawing_mark(type, i), &outlines);
        drawing_add_path(drawing, &outlines, paint, transform_then(drawing_mark(type, i)->transform, fit));
    }
}

static void paint_letter(const Stamp *stamp, Point center, Size room, Color color) {
    const char letter[] = {stamp->symbol.label, '\0'};
    symbol_draw_label(stamp->drawing, stamp->look, letter,
                      transform_box(stamp->transform, box_around(center, room)),
                      (Paint){ROLE_MARKER, .fill = color});
}

/* A warning sign. */
static void draw_hazard(const Stamp *stamp) {
    static const Point SIGN[] = {{0, -1.02}, {1.02, 0.72}, {-1.02, 0.72}};
    static const Point STROKE[] = {{-0.15, -0.42}, {0.15, -0.42}, {0.08, 0.2}, {-0.08, 0.2}};
    Path path = {0};
    path_polyline(&path, SIGN, G_N_ELEMENTS(SIGN), 0.24, true);
    paint_body(stamp, &path, stamp->ink);
    path_polyline(&path, STROKE, G_N_ELEMENTS(STROKE), 0.08, true);
    path_circle(&path, (Point){0, 0.45}, 0.135);
    paint(stamp, &path, WHITE, NO_COLOR, 0);
}

/* A cut gem. */
static void draw_item(const Stamp *stamp) {
    static const Point GEM[] = {{-0.5, -0.7}, {0.5, -0.7}, {0.94, -0.18}, {0, 0.9}, {-0.94, -0.18}};
    static const Point FACETS[] = {{0, -0.62}, {0.4, -0.18}, {0, 0.72}, {-0.4, -0.18}};
    Path path = {0};
    path_polyline(&path, GEM, G_N_ELEMENTS(GEM), 0, true);
    paint_body(stamp, &path, stamp->ink);
    path_polyline(&path, FACETS, G_N_ELEMENTS(FACETS), 0, true);
    path_segment(&path, (Point){-0.8, -0.18}, (Point){0.8, -0.18});
    paint(stamp, &path, NO_COLOR, WHITE, OUTLINE * 0.75);
}

static void draw_start(const Stamp *stamp) {
    Path path = {0};
    path_circle(&path, (Point){0, 0}, 1 - OUTLINE / 2);
    paint(stamp, &path, stamp->symbol.is_answer ? stamp->ink : WHITE, stamp->ink, OUTLINE);
    paint_letter(stamp, (Point){0, -0.02}, (Size){1.2, 0.95}, stamp->symbol.is_answer ? WHITE : stamp->ink);
}

/* It lies from corner to corner, which leaves its bow large enough for the letter. */
static void draw_key(const Stamp *stamp) {
    static const Point BLADE[] = {{0.1, -0.1}, {1.16, -0.1}, {1.16, 0.36}, {1.02, 0.36}, {1.02, 0.1},
                                  {0.8, 0.1},  {0.8, 0.36},  {0.66, 0.36}, {0.66, 0.1},  {0.1, 0.1}};
    static const Point BOW = {-0.27, -0.29};
    Path level = {0};
    Path path = {0};
    path_polyline(&level, BLADE, G_N_ELEMENTS(BLADE), 0, true);
    path_append(&path, &level, (Transform){point_polar(PI / 4), {0.02, 0}});
    path_clear(&level);
    paint_body(stamp, &path, stamp->ink);
    path_circle(&path, BOW, 0.62);
    paint(stamp, &path, WHITE, stamp->ink, OUTLINE * 1.25);
    paint_letter(stamp, BOW, (Size){0.82, 0.68}, stamp->ink);
}

static void draw_door(const Stamp *stamp) {
    const Point spring = {0, -0.18}; /* the middle of its arch */
    const double half = 0.68;
    Path path = {0};
    path_move(&path, (Point){-half, 0.82});
    path_line(&path, (Point){-half, spring.y});
    path_arc(&path, spring, PI);
    path_line(&path, (Point){half, 0.82});
    path_close(&path);
    paint_body(stamp, &path, stamp->ink);
    paint_letter(stamp, (Point){0, 0.06}, (Size){1.08, 0.88}, WHITE);
}

/* Solid steps that rise, or hollow ones that fall. */
static void draw_stairs(const Stamp *stamp) {
    static const Point RISING[] = {{-0.76, 0.78}, {-0.76, -0.18}, {-0.26, -0.18}, {-0.26, -0.5},
                                   {0.26, -0.5},  {0.26, -0.82},  {0.76, -0.82},  {0.76, 0.78}};
    bool leads_down = stamp->symbol.leads_down;
    double way = leads_down ? -1 : 1;
    Point steps[G_N_ELEMENTS(RISING)];
    for (size_t i = 0; i < G_N_ELEMENTS(RISING); i++)
        steps[i] = (Point){way * RISING[i].x, RISING[i].y};
    Path path = {0};
    path_polyline(&path, steps, G_N_ELEMENTS(steps), 0, true);
    paint_body(stamp, &path, leads_down ? WHITE : stamp->ink);
    paint_letter(stamp, (Point){way * 0.08, 0.24}, (Size){1, 0.74}, leads_down ? stamp->ink : WHITE);
}

static const Drawing *image_for(CellRole role, const Look *look) {
    if (role == CELL_HAZARD)
        return look->hazard_image;
    return role == CELL_ITEM ? look->item_image : NULL;
}

void symbol_draw(Drawing *drawing, Symbol symbol, const Look *look, Point center, double width) {
    static void (*const DRAW[CELL_ROLE_COUNT])(const Stamp *stamp) = {
        [CELL_HAZARD] = draw_hazard, [CELL_ITEM] = draw_item, [CELL_START] = draw_start,
        [CELL_KEY] = draw_key,       [CELL_DOOR] = draw_door, [CELL_STAIRS] = draw_stairs,
    };
    const Drawing *image = image_for(symbol.role, look);
    if (image) {
        drawing_place(drawing, image,
                      transform_fit(box_of_size(image->size), box_around(center, (Size){width, width})));
        return;
    }
    /* An answer's walls are pale, and its marks must not be. */
    Color ink = look->as_answer ? BLACK : color_or(look->wall_color, BLACK);
    DRAW[symbol.role](&(Stamp){drawing, look, symbol, ink, transform_new(width / 2, center)});
}
