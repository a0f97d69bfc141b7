/* One Drawing looks the same in every format, as Poppler, librsvg and Cairo's PNG reader see it. */
#include "base/cancel.h"
#include "base/scan.h"
#include "draw/flatten.h"
#include "draw/text.h"
#include "output/gif.h"
#include "output/pdf.h"
#include "output/pixels.h"
#include "output/png.h"
#include "output/svg.h"
#include "support/ink.h"

#define DPI 144
#define SIDE 144.0
#define RED RGB(0xff0000)
#define BLUE RGB(0x0000ff)
#define YELLOW RGB(0xffff00)

static Host host;
static Fonts *fonts;
static Typesetter *typesetter;

static void add_disc(Drawing *drawing, Point center, double radius, Paint paint) {
    Path path = {0};
    path_circle(&path, center, radius);
    drawing_add_path(drawing, &path, paint, IDENTITY);
}

static void add_words(Drawing *drawing, const char *words, Point at, Paint paint) {
    Font font = {"Noto Sans", 40, .bold = true};
    drawing_add_text(drawing, typeset(typesetter, words, font, 0, ALIGN_LEFT), font, paint, at, ALIGN_LEFT);
}

/* Yellow above, and white below. */
static Drawing *backdrop(void) {
    Drawing *drawing = drawing_new((Size){SIDE, SIDE});
    drawing_add_box(drawing, (Box){0, 0, SIDE, SIDE / 2}, 0, (Paint){.fill = YELLOW});
    return drawing;
}

static void draw_opacity(Drawing *drawing) {
    Paint paint = {
        .fill = BLUE, .stroke = RED, .width = 20, .fill_transparency = 0.5, .stroke_transparency = 0.5};
    drawing_add_box(drawing, (Box){20, 20, 124, 124}, 0, paint);
}

static void draw_groups(Drawing *drawing) {
    g_autoptr(Drawing) discs = drawing_new((Size){10, 10});
    add_disc(discs, (Point){4, 5}, 4, (Paint){.fill = RED});
    add_disc(discs, (Point){6, 5}, 4, (Paint){.fill = BLUE});
    g_autoptr(Drawing) faded = drawing_new((Size){100, 100});
    drawing_add_group(faded, discs, (Grouping){.transparency = 0.5}, transform_new(10, (Point){0, 0}));
    drawing_add_box(faded, (Box){0, 20, 100, 26}, 0, (Paint){.fill = BLACK});
    Path ring = {0};
    path_circle(&ring, (Point){50, 50}, 45);
    path_circle(&ring, (Point){50, 50}, 10);
    drawing_add_group(drawing, faded, (Grouping){.clip = &ring, .even_odd = true},
                      (Transform){{0, 1.4}, {142, 2}});
}

static Gradient *three_stops(double last_transparency) {
    Gradient *gradient = gradient_new(3);
    gradient->stops[0] = (GradientStop){0.2, RED};
    gradient->stops[1] = (GradientStop){0.5, BLUE};
    gradient->stops[2] = (GradientStop){0.9, BLUE, last_transparency};
    return gradient;
}

static void draw_gradients(Drawing *drawing) {
    Gradient *linear = three_stops(0);
    linear->to = (Point){1, 0};
    linear->matrix = (cairo_matrix_t){100, 0, 30, 60, 10, 0};
    Gradient *radial = three_stops(1);
    radial->is_radial = true;
    radial->from = (Point){-0.2, 0};
    radial->to_radius = 1;
    radial->matrix = (cairo_matrix_t){70, 10, 0, 40, 72, 72};
    g_autoptr(Drawing) both = drawing_new(drawing->size);
    drawing_add_box(both, (Box){10, 10, 134, 134}, 0,
                    (Paint){.stroke_gradient = linear, .width = 12, .fill_gradient = radial});
    drawing_add_box(both, (Box){20, 112, 124, 124}, 0, (Paint){.fill_gradient = linear});
    drawing_add_group(drawing, both, (Grouping){0}, IDENTITY);
    gradient_unref(linear);
    gradient_unref(radial);
}

static void draw_strokes(Drawing *drawing) {
    Dashes *dashes = dashes_new(3);
    memcpy(dashes->lengths, (double[]){20, 6, 10}, 3 * sizeof(double));
    dashes->offset = 7;
    const Paint paints[] = {{.cap = CAP_BUTT, .join = JOIN_MITER},
                            {.cap = CAP_SQUARE, .join = JOIN_MITER, .miter_limit = 1.2},
                            {.cap = CAP_ROUND, .join = JOIN_BEVEL},
                            {.cap = CAP_BUTT, .dashes = dashes}};
    for (int i = 0; i < 4; i++) {
        Path path = {0};
        path_polyline(&path, (Point[]){{10, 8}, {100, 18}, {40, 28}}, 3, 0, false);
        Paint paint = paints[i];
        paint.stroke = BLACK;
        paint.width = 8;
        drawing_add_path(drawing, &path, paint, transform_new(1, (Point){0, 36 * i}));
    }
    dashes_unref(dashes);
}

/* Blue that fades to nothing toward the right, with a red band across the top. */
static Picture *fading_picture(int side) {
    g_autoptr(Raster) raster = raster_new(side, side, "fading");
    raster->hash = (uint64_t)side;
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            uint32_t alpha = (uint32_t)MAX(0, 255 - 320 * x / side);
            raster->pixels[y * side + x] = y < side / 5 ? 0xffff0000 : alpha << 24 | alpha;
        }
    return picture_of_raster(raster);
}

static void draw_picture(Drawing *drawing) {
    g_autoptr(Picture) picture = fading_picture(200);
    drawing_add_picture(drawing, picture, ROLE_MARKER, (cairo_matrix_t){0.5, 0, 0.1, 0.6, 10, 10});
}

static void draw_text(Drawing *drawing) {
    add_words(drawing, "Under", (Point){8, 10}, (Paint){.fill = BLACK});
    drawing_add_box(drawing, (Box){40, 4, 100, 100}, 0, (Paint){.fill = BLUE});
    add_words(drawing, "Over", (Point){8, 56}, (Paint){.fill = RED, .fill_transparency = 0.3});
    g_autoptr(Drawing) faded = drawing_new(drawing->size);
    add_words(faded, "Faded", (Point){8, 106}, (Paint){.fill = BLACK});
    drawing_add_group(drawing, faded, (Grouping){.transparency = 0.6}, IDENTITY);
}

/* Each has a point whose colour follows from its description, so that the formats cannot all be wrong
 * together. */
static const struct {
    const char *name;
    void (*draw)(Drawing *);
    Point point;
    uint32_t color;
} SCENES[] = {
    {"opacity", draw_opacity, {25, 100}, 0xbf4080},    {"groups", draw_groups, {72, 100}, 0x8080ff},
    {"gradients", draw_gradients, {66, 71}, 0xff0000}, {"strokes", draw_strokes, {115, 18}, 0x000000},
    {"picture", draw_picture, {65, 100}, 0x8080ff},    {"text", draw_text, {70, 25}, 0x0000ff},
};

static Drawing *scene(size_t index) {
    Drawing *drawing = backdrop();
    SCENES[index].draw(drawing);
    return drawing;
}

/* Takes the bytes. */
static const char *save(const char *path, GBytes *bytes) {
    assert_non_null(bytes);
    assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    g_bytes_unref(bytes);
    return path;
}

static GBytes *as_pdf(const Drawing *drawing, PdfOptions options, Report *report) {
    Drawing *copy = drawing_new(drawing->size);
    drawing_place(copy, drawing, IDENTITY);
    return pdf_encode(page_new(copy), &options, report);
}

static const char *save_pdf(const char *path, const Drawing *drawing, PdfOptions options) {
    g_auto(Report) report = {0};
    return save(path, as_pdf(drawing, options, &report));
}

static Color color_at(Ink *ink, int x, int y) {
    const uint8_t *row = cairo_image_surface_get_data(ink) + (size_t)y * cairo_image_surface_get_stride(ink);
    return RGB(((const uint32_t *)row)[x]);
}

static Color mean_color(Ink *ink, int left, int top) {
    int sums[3] = {0};
    for (int i = 0; i < 16; i++) {
        Color color = color_at(ink, left + i % 4, top + i / 4);
        sums[0] += color.red;
        sums[1] += color.green;
        sums[2] += color.blue;
    }
    return (Color){(uint8_t)(sums[0] / 16), (uint8_t)(sums[1] / 16), (uint8_t)(sums[2] / 16), true};
}

/* By squares of four pixels a side, since renderers smooth edges differently. */
static void assert_alike(const char *path, const char *model_path) {
    g_autoptr(Ink) ink = ink_read(path, 1, DPI);
    g_autoptr(Ink) model = ink_read(model_path, 1, DPI);
    int side = cairo_image_surface_get_width(model);
    int squares = 0;
    int differing = 0;
    for (int y = 0; y + 4 <= side; y += 4)
        for (int x = 0; x + 4 <= side; x += 4) {
            int distance = color_distance(mean_color(ink, x, y), mean_color(model, x, y));
            assert_that(distance < 200, "%s is off by %d at %d, %d", path, distance, x, y);
            squares++;
            if (distance > 30)
                differing++;
        }
    assert_that(differing < squares / 80, "%s differs in %d of %d squares", path, differing, squares);
}

TEST(every_format_draws_the_same) {
    for (size_t i = 0; i < G_N_ELEMENTS(SCENES); i++) {
        g_autoptr(Drawing) drawing = scene(i);
        g_auto(Report) report = {0};
        const char *name = SCENES[i].name;
        const char *png = save(text("%s.png", name), png_encode(drawing, DPI, &report));
        const char *svg = save(text("%s.svg", name), svg_encode(drawing, &report));
        const char *pdf = save_pdf(text("%s.pdf", name), drawing, (PdfOptions){0});
        const char *outlines = save_pdf("outlines.pdf", drawing, (PdfOptions){.text_as_outlines = true});
        drawing_flatten(drawing, 300);
        const char *flat = save_pdf(text("%s-flat.pdf", name), drawing, (PdfOptions){0});
        g_autoptr(Ink) ink = ink_read(png, 1, DPI);
        Color found = color_at(ink, (int)SCENES[i].point.x * 2, (int)SCENES[i].point.y * 2);
        assert_that(color_distance(found, RGB(SCENES[i].color)) < 12, "%s has %06x", name, color_hex(found));
        assert_alike(svg, png);
        assert_alike(pdf, png);
        assert_alike(outlines, png);
        assert_alike(flat, png);
    }
}

TEST(transparency_needs_pdf_1_4_and_flattening_leaves_none) {
    static const char *const SIGNS[] = {"/SMask", "/ca ", "/CA ", "/Transparency", "/ExtGState"};
    for (size_t i = 0; i < G_N_ELEMENTS(SCENES); i++) {
        g_autoptr(Drawing) drawing = scene(i);
        const char *source = pdf_source(save_pdf("a.pdf", drawing, (PdfOptions){0}));
        assert_true(g_str_has_prefix(source, SCENES[i].draw == draw_strokes ? "%PDF-1.3" : "%PDF-1.4"));
        drawing_flatten(drawing, 300);
        source = pdf_source(save_pdf("a.pdf", drawing, (PdfOptions){.colors = PDF_CMYK}));
        assert_true(g_str_has_prefix(source, "%PDF-1.3"));
        for (size_t sign = 0; sign < G_N_ELEMENTS(SIGNS); sign++)
            assert_that(!strstr(source, SIGNS[sign]), "%s has %s", SCENES[i].name, SIGNS[sign]);
        assert_null(strstr(source, "DeviceRGB"));
        assert_null(strstr(source, " rg "));
    }
}

TEST(flattening_keeps_opaque_marks_and_covers_only_what_was_see_through) {
    g_autoptr(Drawing) drawing = backdrop();
    add_disc(drawing, (Point){72, 72}, 60, (Paint){.stroke = BLUE, .width = 8, .stroke_transparency = 0.5});
    add_words(drawing, "Top", (Point){8, 56}, (Paint){.fill = BLACK});
    drawing_flatten(drawing, 300);
    assert_int_equal(drawing->marks->len, 3);
    assert_int_equal(drawing_mark(drawing, 0)->kind, MARK_PATH);
    assert_int_equal(drawing_mark(drawing, 2)->kind, MARK_TEXT);
    g_autoptr(Drawing) patch = drawing_new(drawing->size);
    drawing_add_mark(patch, drawing_mark(drawing, 1));
    g_autoptr(Ink) ink = ink_read(save_pdf("patch.pdf", patch, (PdfOptions){0}), 1, 72);
    assert_true(ink_at(ink, (Point){72, 12}, is_marked));
    assert_false(ink_at(ink, (Point){72, 40}, is_marked));
}

TEST(see_through_text_can_be_searched_for) {
    g_autoptr(Drawing) drawing = backdrop();
    draw_text(drawing);
    const char *words = pdf_page_text(save_pdf("a.pdf", drawing, (PdfOptions){0}), 1);
    assert_has(words, "Under");
    assert_has(words, "Over");
    assert_has(words, "Faded");
}

static int count_in(const char *path, const char *part) {
    return (int)strtol(shell("grep -a -o '%s' %s | wc -l", part, path).out, NULL, 10);
}

TEST(a_pdf_stores_a_picture_once_and_no_finer_than_it_prints) {
    g_autoptr(Picture) picture = fading_picture(1000);
    g_autoptr(Drawing) badge = drawing_new((Size){100, 100});
    add_disc(badge, (Point){50, 50}, 50, (Paint){.fill = RED});
    add_disc(badge, (Point){50, 50}, 20, (Paint){.fill = BLUE});
    PdfOptions options = {0};
    g_autoptr(Pdf) pdf = pdf_new(&options);
    for (int i = 0; i < 5; i++) {
        Drawing *drawing = backdrop();
        drawing_add_picture(drawing, picture, ROLE_MARKER,
                            matrix_of(transform_new(0.036, (Point){7.3 * i, 0})));
        drawing_add_group(drawing, badge, (Grouping){0}, transform_new(0.2 + 0.1 * i, (Point){3.1 * i, 60}));
        pdf_add(pdf, pdf_page_encode(page_new(drawing), &options));
    }
    g_auto(Report) report = {0};
    save("a.pdf", pdf_finish(pdf, &report));
    assert_int_equal(count_in("a.pdf", "/Subtype /Form"), 1);
    assert_int_equal(count_in("a.pdf", "/Subtype /Image"), 2); /* with its mask */
    assert_int_equal(count_in("a.pdf", "/Width 300 "), 2);
}

TEST(a_page_may_have_more_resources_than_libharu_can_list) {
    g_autoptr(Drawing) drawing = drawing_new((Size){SIDE, SIDE});
    for (int i = 0; i < 4200; i++) {
        Gradient *gradient = three_stops(0);
        gradient->to = (Point){1000 + i, 0};
        int row = i / 70;
        Box box = {i % 70 * 2, row * 2, i % 70 * 2 + 2, row * 2 + 2};
        drawing_add_box(drawing, box, 0, (Paint){.fill_gradient = gradient});
        gradient_unref(gradient);
    }
    g_autoptr(Ink) ink = ink_read(save_pdf("a.pdf", drawing, (PdfOptions){0}), 1, 72);
    assert_true(ink_at(ink, (Point){139, 119}, is_red));
}

static Raster *no_pixels(const Picture *picture G_GNUC_UNUSED, int width G_GNUC_UNUSED,
                         int height G_GNUC_UNUSED) {
    return NULL;
}

TEST(a_jpeg_is_embedded_as_it_is_and_a_picture_without_pixels_is_a_failure) {
    g_autoptr(Drawing) model = scene(0);
    succeed("pdftoppm -r 144 -jpeg -singlefile %s photo", save_pdf("model.pdf", model, (PdfOptions){0}));
    char *bytes;
    gsize size;
    assert_true(g_file_get_contents("photo.jpg", &bytes, &size, NULL));
    g_autoptr(Picture) photo = picture_new((Picture){g_strdup("photo.jpg"),
                                                     {288, 288},
                                                     .jpeg = g_bytes_new_take(bytes, size),
                                                     .jpeg_channels = 3,
                                                     .pixels = no_pixels});
    g_autoptr(Drawing) drawing = drawing_new(model->size);
    drawing_add_picture(drawing, photo, ROLE_MARKER, matrix_of(transform_new(0.5, (Point){0, 0})));
    g_auto(Report) report = {0};
    assert_alike(save_pdf("a.pdf", drawing, (PdfOptions){0}), "model.pdf");
    assert_alike(save("a.svg", svg_encode(drawing, &report)), "model.pdf");
    succeed("pdfimages -j a.pdf found && cmp found-000.jpg photo.jpg");
    assert_null(as_pdf(drawing, (PdfOptions){.colors = PDF_GRAY}, &report));
    assert_int_equal(report_count(&report), 1);
    assert_null(png_encode(drawing, DPI, &report));
    g_autofree char *told = report_format(&report);
    assert_has(told, "photo.jpg");
}

TEST(pixels_are_those_of_the_png) {
    g_autoptr(Drawing) drawing = scene(1);
    g_auto(Report) report = {0};
    g_autoptr(Ink) ink = ink_read(save("a.png", png_encode(drawing, DPI, &report)), 1, DPI);
    int width;
    int height;
    uint8_t *rgba;
    assert_true(pixels_draw(drawing, DPI, &width, &height, &rgba, &report));
    assert_int_equal(width, 288);
    assert_int_equal(height, 288);
    for (int i = 0; i < width * height; i++) {
        const uint8_t *pixel = rgba + (size_t)i * 4;
        Color color = {pixel[0], pixel[1], pixel[2]};
        assert_true(color_distance(color, color_at(ink, i % width, i / width)) < 40 && pixel[3] == 255);
    }
    free(rgba);
    assert_false(pixels_draw(drawing, 20000, &width, &height, &rgba, &report));
    assert_true(report_failed(&report));
}

static bool cancels_in_time(void *asks_left) {
    return --*(int *)asks_left < 0;
}

static bool is_made(GBytes *bytes) {
    g_bytes_unref(bytes);
    return bytes != NULL;
}

static bool makes_png(const Drawing *drawing, Report *report) {
    return is_made(png_encode(drawing, DPI, report));
}

static bool makes_svg(const Drawing *drawing, Report *report) {
    return is_made(svg_encode(drawing, report));
}

static bool makes_pdf(const Drawing *drawing, Report *report) {
    return is_made(as_pdf(drawing, (PdfOptions){0}, report));
}

static bool makes_gif(const Drawing *drawing, Report *report G_GNUC_UNUSED) {
    Gif *gif = gif_new(drawing->size, (Color[]){WHITE, BLACK}, 2);
    for (int frame = 0; frame < 3; frame++)
        gif_add(gif, drawing, 1);
    return is_made(gif_finish(gif));
}

static bool makes_pixels(const Drawing *drawing, Report *report) {
    int width;
    int height;
    uint8_t *rgba;
    bool made = pixels_draw(drawing, DPI, &width, &height, &rgba, report);
    free(rgba);
    return made;
}

TEST(a_cancel_at_any_moment_gives_nothing_and_says_nothing) {
    bool (*const makers[])(const Drawing *, Report *) = {makes_png, makes_svg, makes_pdf, makes_gif,
                                                         makes_pixels};
    g_autoptr(Drawing) drawing = scene(1);
    draw_picture(drawing);
    draw_text(drawing);
    for (size_t i = 0; i < G_N_ELEMENTS(makers); i++) {
        int asks = 0;
        for (bool made = false; !made; asks += 1 + asks / 8) {
            int asks_left = asks;
            Host cancelling = {.context = &asks_left, .is_cancelled = cancels_in_time};
            g_auto(Report) report = {0};
            cancel_watch(&cancelling);
            made = makers[i](drawing, &report);
            cancel_watch(NULL);
            assert_int_equal(made, asks_left >= 0);
            assert_int_equal(report_count(&report), 0);
        }
        assert_true(asks > 10);
    }
}

TEST(a_number_too_large_to_write_keeps_its_sign) {
    g_autoptr(GString) out = g_string_new(NULL);
    append_number(out, 1e60, 3);
    append_number(out, -INFINITY, 3);
    assert_string_equal(out->str, "1000000000000000-1000000000000000");
}

int main(void) {
    host = mazepress_system_host();
    fonts = fonts_new(&host);
    typesetter = typesetter_new(fonts, "en");
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_format_draws_the_same),
        IN_SCRATCH(transparency_needs_pdf_1_4_and_flattening_leaves_none),
        IN_SCRATCH(flattening_keeps_opaque_marks_and_covers_only_what_was_see_through),
        IN_SCRATCH(see_through_text_can_be_searched_for),
        IN_SCRATCH(a_pdf_stores_a_picture_once_and_no_finer_than_it_prints),
        IN_SCRATCH(a_page_may_have_more_resources_than_libharu_can_list),
        IN_SCRATCH(a_jpeg_is_embedded_as_it_is_and_a_picture_without_pixels_is_a_failure),
        IN_SCRATCH(pixels_are_those_of_the_png),
        IN_SCRATCH(a_cancel_at_any_moment_gives_nothing_and_says_nothing),
        IN_SCRATCH(a_number_too_large_to_write_keeps_its_sign),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    typesetter_free(typesetter);
    fonts_free(fonts);
    return failures;
}
