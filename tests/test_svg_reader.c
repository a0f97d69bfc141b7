/* Simplified SVG in each of its forms, set beside what librsvg draws of the same text. */
#include "base/assets.h"
#include "draw/paint.h"
#include "image/pictures.h"
#include "image/source.h"
#include "image/svg_reader.h"
#include "support/program.h"

#define SVG(size, body)                                                                                      \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " size ">" body      \
    "</svg>"
#define SQUARE(body) SVG("viewBox='0 0 100 100'", body)
#define TRIANGLE "d='M 10 10 L 90 30 L 40 90 Z'"
#define STOPS                                                                                                \
    "<stop offset='0' stop-color='#003366'/><stop offset='1' stop-color='#ffcc66' stop-opacity='0.5'/>"
/* One red pixel. */
#define PIXEL                                                                                                \
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/"        \
    "pLvAAAAAElFTkSuQmCC"
enum { SIDE = 200 };

static Host host;

static Drawing *read_text(const char *svg) {
    g_autoptr(GBytes) bytes = g_bytes_new(svg, strlen(svg));
    return svg_read(bytes, &host, "sample");
}

static void assert_looks_like(const Drawing *drawing, const char *svg) {
    assert_that(drawing, "not read: %s", svg);
    g_auto(PictureSource) source = {&host, g_bytes_new(svg, strlen(svg)), .is_svg = true};
    char *fault = NULL;
    assert_true(picture_source_measure(&source, &fault));
    g_autoptr(Raster) theirs = picture_source_draw(&source, size_with_longer_side(source.size, SIDE), &fault);
    g_autoptr(Raster) ours = raster_new(theirs->width, theirs->height, NULL);
    cairo_surface_t *surface = raster_surface(ours);
    cairo_t *cairo = cairo_create(surface);
    double scale = SIDE / fmax(drawing->size.width, drawing->size.height);
    g_auto(Painter) painter = painter_new(drawing, scale, RASTER_VERBS_A_PIECE);
    painter_paint(&painter, cairo, (Box){0, 0, SIDE, SIDE});
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);

    const uint8_t *our_bytes = (const uint8_t *)ours->pixels;
    const uint8_t *their_bytes = (const uint8_t *)theirs->pixels;
    int inked = 0;
    int wrong = 0;
    for (int i = 0; i < ours->width * ours->height * 4; i++) {
        if (their_bytes[i] > 0)
            inked++;
        if (abs(our_bytes[i] - their_bytes[i]) > 32)
            wrong++;
    }
    assert_that(inked > 1000 && wrong < 40, "%d of %d are wrong in %s", wrong, inked, svg);
}

static void assert_read(const char *svg) {
    g_autoptr(Drawing) drawing = read_text(svg);
    assert_looks_like(drawing, svg);
}

static int count_marks(const Drawing *drawing, MarkKind kind) {
    int count = 0;
    for (guint i = 0; i < drawing->marks->len; i++) {
        const Mark *mark = drawing_mark(drawing, i);
        if (mark->kind == kind)
            count++;
        if (mark->group)
            count += count_marks(mark->group, kind);
    }
    return count;
}

TEST(it_reads_what_usvg_writes) {
    assert_read(
        SVG("width='192' height='96' viewBox='10 10 100 100'",
            "<defs/><path fill='#ff8000' stroke='none' d='M -200 30 L 300 30 L 300 70 L -200 70 Z'/>"));
    assert_read(SQUARE(
        "<defs><linearGradient id='a' x1='0' y1='0' x2='1' y2='1'>" STOPS "</linearGradient>"
        "<radialGradient id='b' cx='0.5' cy='0.5' r='0.5' fx='0.3' fy='0.5'>" STOPS "</radialGradient></defs>"
        "<path fill='url(#b)' stroke='url(#a)' stroke-width='9' stroke-linejoin='bevel' " TRIANGLE "/>"));
    assert_read(SQUARE("<g opacity='0.5' style='mix-blend-mode:normal;isolation:isolate'>"
                       "<path fill='#00ff00' stroke='#ff0000' stroke-width='8' paint-order='stroke' "
                       "stroke-dasharray='9 4' stroke-dashoffset='-3' d='M 10 30 Q 50 120 90 30'/>"
                       "<path visibility='hidden' " TRIANGLE "/></g>"));
    assert_read(
        SQUARE("<defs><clipPath id='a'><path " TRIANGLE "/></clipPath><clipPath id='b'>"
               "<path clip-rule='evenodd' d='M 0 0 L 40 0 L 40 99 L 0 99 Z M 20 20 L 30 20 L 30 40 Z'/>"
               "<path clip-rule='evenodd' transform='matrix(1 0 0 1 50 0)' d='M 0 0 L 40 0 L 0 90 Z'/>"
               "</clipPath></defs><g clip-path='url(#a)' transform='matrix(1 0.1 0 0.8 0 0)'>"
               "<g clip-path='url(#b)' opacity='0.6'><path fill='#0000ff' fill-opacity='0.7' "
               "d='M 0 0 L 100 0 L 100 100 L 0 100 Z'/></g></g>"));
    assert_read(SQUARE("<image x='10' y='20' width='40' height='70' xlink:href='" PIXEL "'/>"));
}

TEST(it_reads_what_cairo_1_16_writes) {
    assert_read(
        SVG("width='100pt' height='100pt' viewBox='0 0 100 100' version='1.1'",
            "<defs><g><symbol overflow='visible' id='glyph0-1'>"
            "<path style='stroke:none;' d='M 0 0 L 20 0 L 0 -30 Z M 0 0 '/></symbol></g>"
            "<filter id='alpha'><feColorMatrix type='matrix' in='SourceGraphic' "
            "values='0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0'/></filter>"
            "<mask id='mask0'><g filter='url(#alpha)'><rect x='0' y='0' width='100' height='100' "
            "style='fill:rgb(0%,0%,0%);fill-opacity:0.4;stroke:none;'/></g></mask>"
            "<g id='surface5'><path style='fill:rgb(0%,20%,40.5%);stroke-width:6;stroke-linecap:square;"
            "stroke:rgb(100%,0%,0%);stroke-dasharray:3,9;' " TRIANGLE
            " transform='matrix(0.9,0,0,0.9,5,5)'/></g></defs>"
            "<g id='surface1'><use xlink:href='#surface5' mask='url(#mask0)'/>"
            "<g style='fill:rgb(0%,50%,0%);fill-opacity:1;'><use xlink:href='#glyph0-1' x='70' "
            "y='90'/></g></g>"));
}

TEST(it_reads_what_cairo_1_18_writes) {
    assert_read(SQUARE(
        "<defs><filter id='filter-remove-color' x='0%' y='0%' width='100%' height='100%'>"
        "<feColorMatrix values='0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0'/></filter>"
        "<mask id='mask-0'><g filter='url(#filter-remove-color)'><rect x='-10' y='-10' width='120' "
        "height='120' "
        "fill='rgb(0%, 0%, 0%)' fill-opacity='0.4'/></g></mask>"
        "<linearGradient id='linear-pattern-0' gradientUnits='userSpaceOnUse' spreadMethod='pad' x1='0' "
        "y1='0' "
        "x2='1' y2='0' gradientTransform='matrix(80, 9, 0, 80, 10, 0)'>" STOPS "</linearGradient>"
        "<clipPath id='clip-0'><rect x='0' y='0' width='70' height='70'/></clipPath>"
        "<g id='source-9' clip-path='url(#clip-0)'><path fill='rgb(100%, 0%, 0%)' " TRIANGLE "/></g></defs>"
        "<rect x='-10' y='-10' width='120' height='120' fill='url(#linear-pattern-0)'/>"
        "<g mask='url(#mask-0)'><use xlink:href='#source-9'/></g>"));
}

TEST(it_knows_what_a_drawing_cannot_hold) {
    static const char *const SVGS[] = {
        SQUARE("<filter id='a'><feGaussianBlur stdDeviation='3'/></filter><g filter='url(#a)'><path " TRIANGLE
               "/></g>"),
        SQUARE("<mask id='a'><path fill='#ffffff' " TRIANGLE "/></mask><g mask='url(#a)'><path " TRIANGLE
               "/></g>"),
        SQUARE("<pattern id='a' width='9' height='9'><path " TRIANGLE
               "/></pattern><path fill='url(#a)' " TRIANGLE "/>"),
        SQUARE("<defs><image id='b' width='1' height='1' xlink:href='" PIXEL "'/></defs>"
               "<pattern id='a' width='1' height='1'><use xlink:href='#b'/></pattern>"
               "<rect width='100' height='100' fill='url(#a)'/>"),
        SQUARE("<g style='mix-blend-mode:multiply'><path " TRIANGLE "/></g>"),
        SQUARE("<linearGradient id='a' spreadMethod='reflect'>" STOPS
               "</linearGradient><path fill='url(#a)' " TRIANGLE "/>"),
        SQUARE("<path stroke='#000000' transform='matrix(1 0 0 0.3 0 0)' " TRIANGLE "/>"),
        SQUARE("<clipPath id='a'><path " TRIANGLE
               "/><circle r='50'/></clipPath><path clip-path='url(#a)' " TRIANGLE "/>"),
        SQUARE("<clipPath id='a' clip-path='url(#a)'><path " TRIANGLE
               "/></clipPath><path clip-path='url(#a)' " TRIANGLE "/>"),
        SQUARE("<g id='a'><use xlink:href='#a'/></g>"),
        SQUARE("<text>A</text>"),
        SQUARE("<path d='M 0 0 l 9 9'/>"),
        SQUARE("<path fill='red' " TRIANGLE "/>"),
        "<svg",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SVGS); i++)
        assert_that(!read_text(SVGS[i]), "read: %s", SVGS[i]);
}

static Drawing *load(const Host *through, const char *name) {
    g_auto(Report) report = {0};
    Drawing *drawing = picture_load(through, NULL, &(Node){.text = (char *)name}, &report);
    assert_int_equal(report_count(&report), 0);
    return drawing;
}

TEST(built_in_pictures_need_no_host_and_no_clip) {
    assert_non_null(image_choices(0));
    for (int i = 0; image_choices(i); i++) {
        g_autoptr(Drawing) drawing = load(&(Host){0}, image_choices(i));
        assert_looks_like(drawing, asset_text(text("templates/images/%s.svg", image_choices(i))));
        assert_null(drawing_mark(drawing, 0)->path);
    }
}

TEST(a_users_svg_is_vectors_where_it_can_be_and_otherwise_sharp_at_any_size) {
    static const struct {
        bool is_vectors;
        const char *svg;
    } CASES[] = {
        {true, SQUARE("<rect x='-200' y='30' width='500' height='40' fill='orange'/>")},
        {true, SVG("width='2in' height='1in'", "<rect x='150' width='42' height='96' fill='red'/>")},
        {true,
         SQUARE("<style>.a{fill:url(#a);stroke:navy;stroke-dasharray:4}</style><radialGradient id='a'>" STOPS
                "</radialGradient><g opacity='.5'><rect class='a' width='80' height='60' rx='20'/>"
                "<text y='90' font-size='40'>Hi</text></g>")},
        {false,
         SQUARE("<filter id='a'><feGaussianBlur stdDeviation='3'/></filter><path filter='url(#a)' " TRIANGLE
                "/>")},
        {false,
         SQUARE("<mask id='a'><circle r='70' fill='gray'/></mask><path mask='url(#a)' " TRIANGLE "/>")},
        {false, SQUARE("<rect width='50' height='99' fill='cyan'/><path style='mix-blend-mode:multiply' "
                       "fill='gold' " TRIANGLE "/>")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("own.svg", CASES[i].svg);
        g_autoptr(Drawing) drawing = load(&host, "own.svg");
        assert_looks_like(drawing, CASES[i].svg);
        const Picture *picture = drawing_mark(drawing, 0)->picture;
        if (CASES[i].is_vectors)
            assert_int_equal(count_marks(drawing, MARK_PICTURE), 0);
        else
            assert_that(picture && picture->is_scalable && picture->has_alpha, "%s", CASES[i].svg);
    }
}

TEST(an_embedded_image_is_drawn) {
    const char *svg =
        SQUARE("<path fill='gold' " TRIANGLE "/><image transform='rotate(9)' x='30' y='20' width='40' "
               "height='40' xlink:href='" PIXEL "'/>");
    write_file("own.svg", svg);
    g_autoptr(Drawing) drawing = load(&host, "own.svg");
    assert_looks_like(drawing, svg);
    assert_int_equal(count_marks(drawing, MARK_PICTURE), 1);

    g_autoptr(Drawing) from_cairo = read_text(SQUARE(
        "<defs><clipPath id='clip1'><path d='M 20 30 L 60 30 L 60 70 L 20 70 Z M 20 30 '/></clipPath>"
        "<image id='image5' width='1' height='1' xlink:href='" PIXEL "'/><pattern id='pattern0' "
        "patternUnits='userSpaceOnUse' width='1' height='1' patternTransform='matrix(40,0,0,40,20,30)'>"
        "<use xlink:href='#image5'/></pattern></defs><g clip-path='url(#clip1)'>"
        "<rect x='0' y='0' width='100' height='100' style='fill:url(#pattern0);stroke:none;'/></g>"));
    assert_looks_like(from_cairo, SQUARE("<rect x='20' y='30' width='40' height='40' fill='red'/>"));
}

int main(void) {
    host = mazepress_system_host();
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_reads_what_usvg_writes),
        IN_SCRATCH(it_reads_what_cairo_1_16_writes),
        IN_SCRATCH(it_reads_what_cairo_1_18_writes),
        IN_SCRATCH(it_knows_what_a_drawing_cannot_hold),
        IN_SCRATCH(built_in_pictures_need_no_host_and_no_clip),
        IN_SCRATCH(a_users_svg_is_vectors_where_it_can_be_and_otherwise_sharp_at_any_size),
        IN_SCRATCH(an_embedded_image_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
