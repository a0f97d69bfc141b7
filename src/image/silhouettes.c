#include "image/silhouettes.h"

#include "base/direction.h"
#include "draw/paint.h"
#include "draw/text.h"
#include "image/doubts.h"
#include "image/ground.h"
#include "image/pictures.h"
#include "image/regions.h"

/* Released mazes depend on every number and every rounding here. */
#define USUAL_FONT "Noto Sans"
enum { MOST_LETTERS = 60, FAINTEST_INK = 48, DARKEST_INK = 160 };

static int alpha_of(uint32_t pixel) {
    return (int)(pixel >> 24);
}

/* Over white. A pure colour is as dark as black. */
static int darkness_of(uint32_t pixel) {
    Color color = RGB(pixel);
    return alpha_of(pixel) - MIN(color.red, MIN(color.green, color.blue));
}

/* How edition 1 tells the figure from the ground. */
typedef struct {
    bool is_on_nothing;
    int full_darkness; /* otherwise: what counts as wholly inside */
} Ground;

typedef struct {
    const Scan *picture;
    size_t clear_count;
    int darkest;
} Survey;

static void survey_line(void *context, MazepressLine line) {
    Survey *survey = context;
    int length = line.is_column ? survey->picture->height : survey->picture->width;
    for (int i = 0; i < length; i++) {
        if (alpha_of(line.pixels[i]) < 128)
            survey->clear_count++;
        survey->darkest = MAX(survey->darkest, darkness_of(line.pixels[i]));
    }
}

static Ground ground_of(Scan *picture) {
    Survey survey = {picture};
    scan_lines(picture, (MazepressLineSink){survey_line, &survey});
    size_t count = (size_t)picture->width * picture->height;
    return (Ground){survey.clear_count > count / 100, CLAMP(survey.darkest, FAINTEST_INK, DARKEST_INK)};
}

static uint32_t cover_of(uint32_t pixel, const void *data) {
    const Ground *ground = data;
    if (ground->is_on_nothing)
        return (uint32_t)alpha_of(pixel);
    return (uint32_t)MIN(255, darkness_of(pixel) * 255 / ground->full_darkness);
}

/* Shrinks by a whole factor, to MASK_SIDE at most. */
static Mask mask_of_picture(Scan *picture) {
    Ground ground = ground_of(picture);
    SquareSums squares = scan_sums(picture, MASK_SIDE, cover_of, &ground);
    Mask mask = mask_new(squares.width, squares.height);
    for (int i = 0; i < mask.width * mask.height; i++)
        mask.cover[i] = (uint8_t)(squares.sums[i][0] / (uint64_t)squares.factor / (uint64_t)squares.factor);
    g_free(squares.sums);
    return mask;
}

static uint8_t blurred_cover(const Mask *mask, int x, int y) {
    static const int WEIGHTS[] = {1, 4, 6, 4, 1}; /* 16 across times 16 down */
    int sum = 0;
    for (int down = 0; down < 5; down++)
        for (int across = 0; across < 5; across++)
            sum += WEIGHTS[across] * WEIGHTS[down] * mask_at(mask, x + across - 2, y + down - 2);
    return (uint8_t)(sum / 256);
}

/* So that the pixels' steps do not show in the outline. It gains a border of one. */
static Mask blurred(const Mask *mask) {
    Mask soft = mask_new(mask->width + 2, mask->height + 2);
    for (int y = 0; y < soft.height; y++)
        for (int x = 0; x < soft.width; x++)
            soft.cover[y * soft.width + x] = blurred_cover(mask, x - 1, y - 1);
    return soft;
}

Shape *silhouette_of_file(const Host *host, Fonts *fonts, const Node *name, bool finds_figure,
                          Report *report) {
    g_auto(Scan) picture = {.source = {host, .as_in_edition_1 = !finds_figure}};
    if (!picture_load_for_shape(&picture, fonts, name, MASK_SIDE, report))
        return NULL;
    g_auto(Cutout) cutout =
        finds_figure ? cutout_of(&picture, MASK_SIDE) : (Cutout){mask_of_picture(&picture)};
    if (picture.fault) {
        picture_refuse(name, picture.fault, report);
        return NULL;
    }
    Shape *shape = shape_of_mask(blurred(&cutout.mask));
    if (!shape)
        diagnostic_hint(
            report_error(report, name->place, "\"%s\" is empty: there is no shape in it", name->text),
            "draw a solid figure on white, or on a transparent ground");
    else if (finds_figure)
        warn_of_doubtful_cutout(&cutout, name, report);
    else
        warn_of_misread_picture(&cutout.mask, &picture, name, report);
    return shape;
}

/* Also takes `box` from the drawing's units to the mask's pixels. */
static Mask mask_of_drawing(Drawing *drawing, Box *box) {
    Box ink = drawing_bounds(drawing);
    if (box_is_empty(ink))
        return mask_new(1, 1);
    enum { BORDER = 2 };
    double scale = (MASK_SIDE - 2 * BORDER) / fmax(box_width(ink), box_height(ink));
    Point shift = {BORDER / scale - ink.left, BORDER / scale - ink.top};
    drawing_transform(drawing, transform_new(1, shift));
    *box = (Box){(box->left + shift.x) * scale, (box->top + shift.y) * scale, (box->right + shift.x) * scale,
                 (box->bottom + shift.y) * scale};
    int width = (int)(box_width(ink) * scale) + 1 + 2 * BORDER;
    int height = (int)(box_height(ink) * scale) + 1 + 2 * BORDER;
    Mask mask = mask_new((width + 3) / 4 * 4, height); /* Cairo's rows are of whole words */
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(mask.cover, CAIRO_FORMAT_A8, mask.width, mask.height, mask.width);
    cairo_t *cairo = cairo_create(surface);
    g_auto(Painter) painter = painter_new(drawing, scale, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, mask.width, mask.height});
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return mask;
}

/* Of the last glyph that has ink, in the drawing's units. */
static Box bounds_of_last_letter(const Mark *text) {
    for (guint i = text->glyphs->len; i-- > 0;) {
        const PlacedGlyph *placed = &g_array_index(text->glyphs, PlacedGlyph, i);
        if (box_is_empty(placed->glyph->bounds))
            continue;
        g_autoptr(GArray) alone = g_array_new(FALSE, FALSE, sizeof(PlacedGlyph));
        g_array_append_vals(alone, placed, 1);
        Mark letter = *text;
        letter.glyphs = alone;
        return mark_bounds(&letter);
    }
    return (Box){0};
}

/* Thickened, since even a bold letter leaves little room for a maze. Each word has a line to itself. */
static Shape *shape_of_words(Typesetter *typesetter, const char *words, const char *family) {
    Font font = {family, GLYPH_EM, .bold = true, .tracking = 0.065, .leading = 1.08};
    g_autofree char *lines = g_strdelimit(g_strstrip(g_strdup(words)), " ", '\n');
    g_autoptr(Drawing) drawing = drawing_new((Size){0, 0});
    Paint paint = {.fill = BLACK, .stroke = BLACK, .width = 0.052 * GLYPH_EM};
    drawing_add_text(drawing, typeset(typesetter, lines, font, 0, ALIGN_CENTER), font, paint, (Point){0, 0},
                     ALIGN_CENTER);
    Box letter = drawing->marks->len ? bounds_of_last_letter(drawing_mark(drawing, 0)) : (Box){0};
    Mask mask = mask_of_drawing(drawing, &letter);
    PixelBox ink = mask_bounds(&mask);
    Shape *shape = shape_of_mask(mask);
    if (!shape)
        return NULL;
    g_auto(GStrv) each_line = g_strsplit(lines, "\n", -1);
    shape->lines = (int)g_strv_length(each_line);
    shape->runs_leftward = text_runs_leftward(words);
    /* Released mazes in the usual font keep their ends. The mask is now cropped to a pixel round its ink. */
    if (!g_str_equal(family, USUAL_FONT))
        shape->last_letter = (PixelBox){(int)letter.left - ink.left + 1, (int)letter.top - ink.top + 1,
                                        (int)letter.right - ink.left + 2, (int)letter.bottom - ink.top + 2};
    return shape;
}

Shape *silhouette_of_text(Fonts *fonts, const char *words, Place place, const Node *font, Report *report) {
    if (g_utf8_strlen(words, -1) > MOST_LETTERS) {
        report_error(report, place, "shape-text is over the limit of %d characters", MOST_LETTERS);
        return NULL;
    }
    g_autoptr(Typesetter) typesetter = typesetter_new(fonts, "en");
    const char *family = font ? fonts_find_family(fonts, font->text, font->place, report)
                              : fonts_find(fonts, USUAL_FONT, place, report);
    if (!family)
        return NULL;
    Shape *shape = shape_of_words(typesetter, words, family);
    guint before = report_count(report);
    typesetter_report(typesetter, report);
    if (!shape && report_count(report) == before)
        report_error(report, place, "shape-text has no letters to fill");
    return shape;
}
