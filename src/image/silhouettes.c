#include "image/silhouettes.h"

#include "draw/paint.h"
#include "draw/text.h"
#include "image/pictures.h"

#define USUAL_FONT "Noto Sans"
enum { MOST_LETTERS = 60, FAINTEST_INK = 24 };

static int darkness_of(uint32_t pixel) {
    Color color = RGB(pixel);
    return (int)(pixel >> 24) - MIN(color.red, MIN(color.green, color.blue));
}

/* What counts as fully inside: 0 if transparency tells, and otherwise a darkness. */
static int ink_level(const Raster *raster) {
    size_t count = (size_t)raster->width * raster->height, clear = 0;
    int darkest = 0;
    for (size_t i = 0; i < count; i++) {
        clear += raster->pixels[i] >> 24 < 128;
        darkest = MAX(darkest, darkness_of(raster->pixels[i]));
    }
    return clear > count / 100 ? 0 : CLAMP(darkest, 2 * FAINTEST_INK, 160);
}

static Mask shrunk(const Raster *raster) {
    int factor = (MAX(raster->width, raster->height) + MASK_SIDE - 1) / MASK_SIDE, level = ink_level(raster);
    Mask mask = mask_new((raster->width + factor - 1) / factor, (raster->height + factor - 1) / factor);
    g_autofree int64_t *sums = g_new0(int64_t, (size_t)mask.width * mask.height);
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++) {
            uint32_t pixel = raster->pixels[(size_t)y * raster->width + x];
            sums[y / factor * mask.width + x / factor] +=
                level ? MIN(255, darkness_of(pixel) * 255 / level) : (int)(pixel >> 24);
        }
    for (int i = 0; i < mask.width * mask.height; i++)
        mask.cover[i] = (uint8_t)(sums[i] / factor / factor);
    return mask;
}

/* So that the pixels' steps do not show in the outline. */
static Mask softened(const Mask *mask) {
    static const int WEIGHTS[] = {1, 4, 6, 4, 1};
    Mask soft = mask_new(mask->width + 2, mask->height + 2);
    for (int y = 0; y < soft.height; y++)
        for (int x = 0; x < soft.width; x++) {
            int sum = 0;
            for (int i = 0; i < 25; i++)
                sum += WEIGHTS[i % 5] * WEIGHTS[i / 5] * mask_at(mask, x + i % 5 - 3, y + i / 5 - 3);
            soft.cover[y * soft.width + x] = (uint8_t)(sum / 256);
        }
    return soft;
}

Shape *silhouette_of_file(const Host *host, const Node *name, Report *report) {
    Raster *raster = picture_load_pixels(host, name, MASK_SIDE, report);
    if (!raster)
        return NULL;
    g_auto(Mask) mask = shrunk(raster);
    raster_unref(raster);
    Shape *shape = shape_of_mask(softened(&mask));
    if (!shape)
        diagnostic_hint(
            report_error(report, name->place, "\"%s\" is empty: there is no shape in it", name->text),
            "draw a solid figure on white, or on a transparent ground");
    return shape;
}

static Mask mask_of_drawing(Drawing *drawing) {
    Box ink = drawing_bounds(drawing);
    if (box_is_empty(ink))
        return mask_new(1, 1);
    double scale = (MASK_SIDE - 4) / fmax(box_width(ink), box_height(ink));
    drawing_transform(drawing, transform_new(1, (Point){2 / scale - ink.left, 2 / scale - ink.top}));
    Mask mask = mask_new(((int)(box_width(ink) * scale) + 8) / 4 * 4, (int)(box_height(ink) * scale) + 5);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(mask.cover, CAIRO_FORMAT_A8, mask.width, mask.height, mask.width);
    cairo_t *cairo = cairo_create(surface);
    g_auto(Painter) painter = painter_new(drawing, scale, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, mask.width, mask.height});
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return mask;
}

/* Thickened, since even a bold letter leaves little room for a maze. Each word has a line to itself. */
static Mask mask_of_words(Typesetter *typesetter, const char *words, const char *family) {
    Font font = {family, GLYPH_EM, .bold = true, .tracking = 0.065, .leading = 1.08};
    g_autofree char *lines = g_strdelimit(g_strstrip(g_strdup(words)), " ", '\n');
    g_autoptr(Drawing) drawing = drawing_new((Size){0, 0});
    Paint paint = {.fill = BLACK, .stroke = BLACK, .width = 0.052 * GLYPH_EM};
    drawing_add_text(drawing, typeset(typesetter, lines, font, 0, ALIGN_CENTER), font, paint, (Point){0, 0},
                     ALIGN_CENTER);
    return mask_of_drawing(drawing);
}

Shape *silhouette_of_text(Fonts *fonts, const char *words, Place place, const Node *font, Report *report) {
    if (g_utf8_strlen(words, -1) > MOST_LETTERS) {
        report_error(report, place, "shape-text is over the limit of %d characters", MOST_LETTERS);
        return NULL;
    }
    g_autoptr(Typesetter) typesetter = typesetter_new(fonts, "en");
    const char *family =
        typesetter_find_font(typesetter, font ? font->text : USUAL_FONT, font ? font->place : place, report);
    if (!family)
        return NULL;
    Shape *shape = shape_of_mask(mask_of_words(typesetter, words, family));
    guint before = report_count(report);
    typesetter_report(typesetter, report);
    if (!shape && report_count(report) == before)
        report_error(report, place, "shape-text has no letters to fill");
    return shape;
}
