/* Users' picture files, as the system's Host decodes them. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <stdio.h>

#include <jpeglib.h>

#include "base/cancel.h"
#include "base/objects.h"
#include "image/pictures.h"
#include "image/shrinking.h"
#include "support/ink.h"

#define SVG(size, body) "<svg xmlns='http://www.w3.org/2000/svg' " size ">" body "</svg>"
/* EXIF data that says: turn it a quarter clockwise. */
#define SIDEWAYS "II*\\0\\x08\\0\\0\\0\\x01\\0\\x12\\x01\\x03\\0\\x01\\0\\0\\0\\x06\\0\\0\\0\\0\\0\\0\\0"

static Host host;
static int widest_drawn;

static char *draw_and_note(void *context, MazepressPicture picture, double width, double height,
                           MazepressCanvas canvas) {
    widest_drawn = MAX(widest_drawn, canvas.columns);
    return mazepress_system_host().draw_picture(context, picture, width, height, canvas);
}

/* Twice as wide as high: grey, with a red left half. The profile is in base 64, or NULL. */
static void save(const char *path, const char *format, int width, const char *profile) {
    AUTO_UNREF GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, width / 2);
    AUTO_UNREF GdkPixbuf *left = gdk_pixbuf_new_subpixbuf(pixbuf, 0, 0, width / 2, width / 2);
    gdk_pixbuf_fill(pixbuf, 0x808080ff);
    gdk_pixbuf_fill(left, 0xff0000ff);
    char *options[] = {profile ? "icc-profile" : NULL, NULL};
    char *values[] = {(char *)profile, NULL};
    GError *error = NULL;
    assert_that(gdk_pixbuf_savev(pixbuf, path, format, options, values, &error), "%s: %s", path,
                error->message);
}

static Picture *load(const char *name) {
    g_auto(Report) report = {0};
    g_autoptr(Drawing) drawing = picture_load(&host, NULL, &(Node){.text = (char *)name}, &report);
    assert_non_null(drawing);
    return picture_ref(drawing_mark(drawing, 0)->picture);
}

static Raster *load_for_shape(const char *name) {
    g_auto(Report) report = {0};
    g_auto(Scan) scan = {.source = {&host, .as_in_edition_1 = true}};
    bool is_loaded = picture_load_for_shape(&scan, NULL, &(Node){.text = (char *)name}, 100, &report);
    return is_loaded ? raster_ref(scan.whole) : NULL;
}

/* Of the first and the last pixel. */
static void assert_corners(const Raster *raster, uint32_t first, uint32_t last) {
    uint32_t last_pixel = raster->pixels[raster->width * raster->height - 1];
    assert_near(color_distance(RGB(raster->pixels[0]), RGB(first)), 0, 8);
    assert_near(color_distance(RGB(last_pixel), RGB(last)), 0, 8);
}

TEST(a_photo_is_decoded_no_larger_than_is_asked_and_may_pass_as_it_is) {
    save("photo.jpg", "jpeg", 2000, NULL);
    widest_drawn = 0;
    g_autoptr(Picture) picture = load("photo.jpg");
    assert_near(picture->size.width, 2000, 0);
    assert_false(picture->has_alpha);
    assert_non_null(picture->jpeg);
    assert_int_equal(picture->jpeg_channels, 3);
    g_autoptr(Raster) raster = picture->pixels(picture, 601, 299);
    g_autoptr(Raster) again = picture->pixels(picture, 601, 299);
    assert_corners(raster, 0xff0000, 0x808080);
    assert_ptr_equal(raster, again);
    assert_int_equal(widest_drawn, 601);
}

TEST(a_sideways_picture_is_turned_upright) {
    save("a.jpg", "jpeg", 64, NULL);
    save("a.png", "png", 64, NULL);
    succeed("%s",
            "perl -0777 -pe 'substr($_, 2, 0) = qq(\\xff\\xe1\\0\\x22Exif\\0\\0" SIDEWAYS ")' a.jpg > b.jpg");
    succeed("%s", "perl -MCompress::Zlib -0777 -pe '$c = qq(eXIf" SIDEWAYS "); "
                  "substr($_, 33, 0) = pack(q(N), 26) . $c . pack(q(N), crc32($c))' a.png > b.png");
    static const char *const NAMES[] = {"b.jpg", "b.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Picture) picture = load(NAMES[i]);
        assert_near(picture->size.height, 64, 0);
        assert_null(picture->jpeg);
        g_autoptr(Raster) column = picture->pixels(picture, 1, 8);
        assert_corners(column, 0xff0000, 0x808080);
    }
    g_autoptr(Raster) jpeg_shape = load_for_shape("b.jpg");
    g_autoptr(Raster) png_shape = load_for_shape("b.png");
    assert_int_equal(jpeg_shape->width, 32);
    assert_int_equal(png_shape->width, 64);
}

/* sRGB's primaries, with no gamma. */
static char *linear_profile(void) {
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    cmsToneCurve *straight = cmsBuildGamma(NULL, 1);
    cmsWriteTag(profile, cmsSigRedTRCTag, straight);
    cmsWriteTag(profile, cmsSigGreenTRCTag, straight);
    cmsWriteTag(profile, cmsSigBlueTRCTag, straight);
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, NULL, &size);
    g_autofree uint8_t *bytes = g_malloc(size);
    assert_true(cmsSaveProfileToMem(profile, bytes, &size));
    cmsFreeToneCurve(straight);
    cmsCloseProfile(profile);
    return g_base64_encode(bytes, size);
}

TEST(a_colour_profile_is_heeded_but_not_for_a_shape) {
    g_autofree char *profile = linear_profile();
    save("linear.jpg", "jpeg", 64, profile);
    save("a.png", "png", 64, NULL); /* gdk-pixbuf fails to save a PNG with a profile */
    succeed("perl -MCompress::Zlib -MMIME::Base64 -0777 -pe '$c = qq(iCCPp\\0\\0) . "
            "compress(decode_base64(q(%s))); "
            "substr($_, 33, 0) = pack(q(N), length($c) - 4) . $c . pack(q(N), crc32($c))' a.png > linear.png",
            profile);
    static const char *const NAMES[] = {"linear.png", "linear.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        const char *name = NAMES[i];
        g_autoptr(Picture) picture = load(name);
        g_autoptr(Raster) raster = picture->pixels(picture, 64, 32);
        assert_corners(raster, 0xff0000, 0xbcbcbc); /* half the light is 188 in sRGB */
        assert_null(picture->jpeg);
        g_autoptr(Raster) shape = load_for_shape(name);
        assert_corners(shape, 0xff0000, 0x808080);
    }
}

static int print_green(const cmsUInt16Number inks[], cmsUInt16Number lab[], void *data G_GNUC_UNUSED) {
    const cmsCIELab green = {46.28, -47.55, 48.59}; /* #008000 */
    const cmsCIELab grey = {inks[3] ? 0 : 100, 0, 0};
    cmsFloat2LabEncodedV2(lab, inks[0] && !inks[3] ? &green : &grey);
    return TRUE;
}

/* Of a made-up press, on which cyan ink comes out green. */
static void write_press_profile(struct jpeg_compress_struct *jpeg) {
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(NULL);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsPipeline *pipeline = cmsPipelineAlloc(NULL, 4, 3);
    cmsStage *table = cmsStageAllocCLut16bit(NULL, 2, 4, 3, NULL);
    cmsStageSampleCLut16bit(table, print_green, NULL, 0);
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocToneCurves(NULL, 4, NULL));
    cmsPipelineInsertStage(pipeline, cmsAT_END, table);
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocToneCurves(NULL, 3, NULL));
    cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
    uint8_t bytes[4096];
    cmsUInt32Number size = sizeof bytes;
    assert_true(cmsSaveProfileToMem(profile, bytes, &size));
    jpeg_write_icc_profile(jpeg, bytes, size);
    cmsPipelineFree(pipeline);
    cmsCloseProfile(profile);
}

static void save_solid_cyan(const char *path, J_COLOR_SPACE stored_as, bool with_profile) {
    enum { SIDE = 32 };
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = SIDE;
    jpeg.image_height = SIDE;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, stored_as);
    jpeg_start_compress(&jpeg, TRUE);
    if (with_profile)
        write_press_profile(&jpeg);
    uint8_t row[SIDE * 4];
    for (size_t i = 0; i < sizeof row; i++)
        row[i] = i % 4 == 0 ? 0 : 255;
    for (int y = 0; y < SIDE; y++)
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    assert_int_equal(fclose(file), 0);
}

TEST(a_cmyk_jpeg_has_the_colours_of_its_press_or_of_a_usual_one) {
    for (J_COLOR_SPACE space = JCS_CMYK; space <= JCS_YCCK; space++) {
        save_solid_cyan("plain.jpg", space, false);
        save_solid_cyan("profiled.jpg", space, true);
        g_autoptr(Picture) plain = load("plain.jpg");
        g_autoptr(Picture) profiled = load("profiled.jpg");
        g_autoptr(Raster) cyan = plain->pixels(plain, 32, 32);
        g_autoptr(Raster) green = profiled->pixels(profiled, 7, 7);
        assert_corners(cyan, 0x00aeef, 0x00aeef);
        assert_corners(green, 0x008000, 0x008000);
        assert_null(plain->jpeg);
    }
}

/* Noise, so that a pixel out of place shows. */
static void save_noise(const char *path, const char *format, bool has_alpha, const char *profile) {
    AUTO_UNREF GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, has_alpha, 8, 53, 38);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (size_t i = 0; i < gdk_pixbuf_get_byte_length(pixbuf); i++)
        gdk_pixbuf_get_pixels(pixbuf)[i] = (uint8_t)g_rand_int(random);
    assert_true(gdk_pixbuf_save(pixbuf, path, format, NULL, profile ? "icc-profile" : NULL, profile, NULL));
}

static void assert_scanned_as_drawn(const char *path, bool as_in_edition_1) {
    g_autofree char *bytes = NULL;
    size_t size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    MazepressPicture picture = {(unsigned char *)bytes, size, false, as_in_edition_1};
    double width = 0;
    double height = 0;
    assert_null(host.measure_picture(NULL, picture, &width, &height));
    g_autoptr(Raster) drawn = raster_new((int)width, (int)height, NULL);
    assert_null(host.draw_picture(NULL, picture, width, height,
                                  (MazepressCanvas){drawn->pixels, drawn->width, drawn->height}));

    const PixelSize sizes[] = {{drawn->width, drawn->height}, {23, 17}, {1, 31}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Raster) expected = raster_resized(drawn, sizes[i].width, sizes[i].height);
        g_autoptr(Raster) scanned = raster_new(sizes[i].width, sizes[i].height, NULL);
        g_autoptr(Shrinking) shrinking = shrinking_new(sizes[0], scanned);
        assert_null(host.scan_picture(NULL, picture, shrinking_sink(shrinking)));
        int rounding = i == 0 ? 0 : 1;
        for (int at = 0; at < sizes[i].width * sizes[i].height * 4; at++)
            assert_that(abs(((uint8_t *)scanned->pixels)[at] - ((uint8_t *)expected->pixels)[at]) <= rounding,
                        "%s differs at byte %d of size %zu", path, at, i);
    }
}

TEST(a_scan_gives_the_pixels_that_drawing_does) {
    g_autofree char *profile = linear_profile();
    save_noise("a.png", "png", false, NULL);
    save_noise("clear.png", "png", true, NULL);
    save_noise("a.jpg", "jpeg", false, NULL);
    save_noise("linear.jpg", "jpeg", false, profile);
    save_solid_cyan("inks.jpg", JCS_CMYK, false);
    save_solid_cyan("press.jpg", JCS_YCCK, true);
    static const char *const NAMES[] = {"a.png", "clear.png", "a.jpg", "linear.jpg", "inks.jpg", "press.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_scanned_as_drawn(NAMES[i], false);
        assert_scanned_as_drawn(NAMES[i], true);
    }
    for (int orientation = 2; orientation <= 8; orientation++) {
        succeed("perl -0777 -pe 'substr($_, 2, 0) = qq(\\xff\\xe1\\0\\x22Exif\\0\\0%s); substr($_, 30, 1) = "
                "chr(%d)' a.jpg > b.jpg",
                SIDEWAYS, orientation);
        assert_scanned_as_drawn("b.jpg", false);
    }
}

/* The IDs are those that release 1.0 gives. */
TEST(shapes_from_files_give_the_released_mazes) {
    save("half.png", "png", 700, NULL);
    write_file("inches.svg", SVG("width='2in' height='2in'", "<circle cx='110' cy='96' r='90'/>"));
    assert_has(succeed("mazepress maze --shape half.png --size 20 --seed 1 -o m.json").err,
               "PM55TFGTD1CJBT818BM1");
    assert_has(succeed("mazepress maze --shape inches.svg --size 20 --seed 1 -o m.json").err,
               "PD92EDGTD1CJA3D283VE");
}

TEST(a_file_that_is_cut_short_is_refused) {
    save("a.jpg", "jpeg", 600, NULL);
    save("a.png", "png", 600, NULL);
    succeed("head -c -900 a.jpg > cut.jpg; head -c -200 a.png > cut.png");
    /* Whole, but its header promises more rows than it has. */
    succeed("%s", "perl -MCompress::Zlib -0777 -pe 'substr($_, 20, 4) = pack(q(N), 400); "
                  "substr($_, 29, 4) = pack(q(N), crc32(substr($_, 12, 17)))' a.png > rows.png");
    write_file("a.svg", SVG("viewBox='0 0 9 9'", "<circle r='9'/><circle r='3'/>"));
    succeed("head -c -6 a.svg > cut.svg; gzip < a.svg | head -c -9 > cut.svgz");
    assert_refused("mazepress maze --start-image cut.svg -o m.svg", "cannot read");
    assert_refused("mazepress maze --shape cut.svg -o m.svg", "cannot read");
    static const char *const NAMES[] = {"cut.jpg", "cut.png", "rows.png", "cut.svgz"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        assert_refused(text("mazepress maze --shape %s -o m.svg", NAMES[i]), "cut short");
        assert_refused(text("mazepress maze --start-image %s -o m.svg", NAMES[i]), "cut short");
    }
}

static double width_of_red(const char *flags) {
    assert_lacks(succeed("mazepress maze --size 8 --seed 1 %s -o m.png", flags).err, "warning");
    g_autoptr(Ink) ink = ink_read("m.png", 1, 0);
    Box red;
    assert_int_equal(ink_patches(ink, is_red, 5, &red), 1);
    return box_width(red);
}

TEST(a_linked_picture_is_drawn_however_the_svg_is_saved) {
    succeed("mkdir art");
    save("art/a b.png", "png", 64, NULL);
    write_file("art/plain.svg", SVG("viewBox='0 0 8 4'", "<image width='8' height='4' href='a%20b.png'/>"));
    write_file(
        "art/odd.svg",
        "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]>"
        "<s:svg xmlns:s='&ns;' xmlns:l='http://www.w3.org/1999/xlink' viewBox='0 0 8 4'>"
        "<!-- <image href='gone.png'/> --><s:image width='8' height='4'\nl:href = \"a b.png\"/></s:svg>");
    succeed("cd art; gzip < plain.svg > zipped.svgz; iconv -t UTF-16 plain.svg > wide.svg");
    double expected = width_of_red("--start-image 'art/a b.png'");
    static const char *const NAMES[] = {"plain.svg", "odd.svg", "zipped.svgz", "wide.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_near(width_of_red(text("--start-image art/%s", NAMES[i])), expected, 3);

    save("outside.png", "png", 64, NULL);
    write_file("art/up.svg", SVG("viewBox='0 0 9 9'", "<circle r='9'/><image href='../outside.png'/>"));
    assert_has(succeed("mazepress maze --start-image art/up.svg -o m.svg").err,
               "links to \"../outside.png\"");
}

TEST(text_in_a_missing_font_is_told) {
    write_file("a.svg",
               SVG("viewBox='0 0 40 20'", "<text y='15' style=\"font-family:'No Such', serif\">Go</text>"));
    write_file("b.svg", SVG("viewBox='0 0 40 20'", "<text y='15' font-family='Noto Sans'>Go</text>"));
    assert_has(succeed("mazepress maze --start-image a.svg -o m.svg").err, "the font \"No Such\"");
    assert_lacks(succeed("mazepress maze --start-image b.svg -o m.svg").err, "warning");
}

TEST(what_may_differ_from_a_browser_is_told) {
    save("a.jpg", "jpeg", 64, NULL);
    succeed("%s",
            "perl -0777 -pe 'substr($_, 2, 0) = qq(\\xff\\xe1\\0\\x22Exif\\0\\0" SIDEWAYS ")' a.jpg > b.jpg");
    static const char *const CASES[][3] = {
        {"", "<text><textPath href='#p'>Go</textPath></text>", "text on a path"},
        {"", "<text y='9' x='1 5'>Go</text>", "placed one by one"},
        {"", "<foreignObject width='9' height='9'/>", "HTML"},
        {"", "<filter id='f'><feDropShadow dx='1'/></filter>", "a drop shadow"},
        {"", "<circle r='2' fill='var(--ink)'/>", "CSS variables"},
        {"", "<circle r='2' style='transform-origin:center'/>", "transform-origin"},
        {"", "<circle r='2' vector-effect='non-scaling-stroke'/>", "do not scale"},
        {"style='background-color: navy'", "", "a background"},
        {"", "<image width='8' height='4' href='b.jpg'/>", "stored turned"},
        {"style='enable-background:new 0 0 9 9; background: #fff'",
         "<switch><foreignObject requiredExtensions='x'/></switch><text x='1' y='9' font-size='3'>1 2</text>"
         "<image width='8' height='4' href='a.jpg'/>",
         NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        write_file("a.svg",
                   text(SVG("viewBox='0 0 9 9' %s", "<circle id='p' r='9'/>%s"), CASES[i][0], CASES[i][1]));
        Run run = succeed("mazepress maze --size 4 --start-image a.svg -o m.svg");
        if (CASES[i][2])
            assert_has(run.err, CASES[i][2]);
        else
            assert_lacks(run.err, "warning");
    }
}

TEST(clip_art_is_cropped_to_its_ink) {
#define SQUARE "<rect x='10' y='10' width='20' height='20' fill='red'/>"
    write_file("tight.svg", SVG("viewBox='10 10 20 20'", SQUARE));
    write_file("clear.svg", SVG("viewBox='0 0 100 100'", SQUARE));
    write_file("white.svg",
               SVG("viewBox='0 0 100 100'", "<rect width='100' height='100' fill='white'/>" SQUARE));
    AUTO_UNREF GdkPixbuf *sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 2000, 1600);
    AUTO_UNREF GdkPixbuf *square = gdk_pixbuf_new_subpixbuf(sheet, 160, 320, 640, 640);
    gdk_pixbuf_fill(sheet, 0xffffffff);
    gdk_pixbuf_fill(square, 0xff0000ff);
    assert_true(gdk_pixbuf_save(sheet, "white.png", "png", NULL, NULL));
    assert_true(gdk_pixbuf_save(sheet, "white.jpg", "jpeg", NULL, NULL));
    double expected = width_of_red("--start-image tight.svg");
    static const char *const NAMES[] = {"clear.svg", "white.svg", "white.png", "white.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_near(width_of_red(text("--start-image %s", NAMES[i])), expected, expected / 15);
}

TEST(a_whole_cover_in_svg_passes_kdp) {
    write_file("art.svg",
               SVG("viewBox='0 0 85 110'",
                   "<linearGradient id='g'><stop stop-color='gold'/><stop offset='1' "
                   "stop-color='teal'/></linearGradient><rect width='85' height='110' fill='url(#g)'/>"));
    Run run = build_config("seed: 1\ncount: 22\nsize: 8\nprinter: kdp\npage: 8.5x11in\ntitle: Mazes\nauthor: "
                           "A. Sample\ncover: true\ncover-art: art.svg\noutputs: [pdf]\n");
    assert_lacks(run.err, "dpi");
    assert_int_equal(pdf_page_count("out/book/cover.pdf"), 1);
}

TEST(an_svg_is_told_of_a_linked_picture_and_of_too_many_copies) {
    write_file("linked.svg",
               SVG("viewBox='0 0 9 9'", "<circle r='9'/><image width='5' height='5' href='a.png'/>"));
    assert_has(succeed("mazepress maze --start-image linked.svg -o m.svg").err, "links to \"a.png\"");

    g_autoptr(GString) groups = g_string_new("<circle id='g0' r='9'/>");
    for (int level = 1; level <= 30; level++)
        g_string_append_printf(groups, "<g id='g%d'><use href='#g%d'/><use href='#g%d'/></g>", level,
                               level - 1, level - 1);
    write_file("nested.svg",
               text(SVG("viewBox='0 0 9 9'", "<defs>%s</defs><use href='#g30'/>"), groups->str));
    assert_refused("mazepress maze --shape nested.svg -o m.svg", "500000 copies");
    assert_refused("mazepress maze --start-image nested.svg -o m.svg", "500000 copies");
}

static bool always(void *context G_GNUC_UNUSED) {
    return true;
}

TEST(cancelled_decoding_gives_no_pixels_and_is_not_remembered) {
    save("photo.jpg", "jpeg", 1000, NULL);
    g_autoptr(Picture) picture = load("photo.jpg");
    Host impatient = {.is_cancelled = always};
    cancel_watch(&impatient);
    Raster *none = picture->pixels(picture, 800, 400);
    cancel_watch(NULL);
    assert_null(none);
    g_autoptr(Raster) raster = picture->pixels(picture, 800, 400);
    assert_corners(raster, 0xff0000, 0x808080);
}

TEST(a_host_without_decoders_refuses_a_file) {
    save("a.png", "png", 8, NULL);
    g_auto(Report) report = {0};
    assert_null(picture_load(&(Host){.read_file = host.read_file}, NULL, &(Node){.text = "a.png"}, &report));
    g_autofree char *said = report_format(&report);
    assert_has(said, "no decoder");
}

TEST(only_the_system_host_uses_librsvg_or_gdk_pixbuf) {
    Run run = succeed("cd " SOURCE_ROOT "/src && grep -rlE 'rsvg_|gdk_pixbuf' * | cut -d/ -f1 | uniq");
    assert_string_equal(run.out, "host\n");
}

int main(void) {
    host = mazepress_system_host();
    host.draw_picture = draw_and_note;
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_photo_is_decoded_no_larger_than_is_asked_and_may_pass_as_it_is),
        IN_SCRATCH(a_sideways_picture_is_turned_upright),
        IN_SCRATCH(a_colour_profile_is_heeded_but_not_for_a_shape),
        IN_SCRATCH(shapes_from_files_give_the_released_mazes),
        IN_SCRATCH(a_cmyk_jpeg_has_the_colours_of_its_press_or_of_a_usual_one),
        IN_SCRATCH(a_scan_gives_the_pixels_that_drawing_does),
        IN_SCRATCH(a_file_that_is_cut_short_is_refused),
        IN_SCRATCH(a_linked_picture_is_drawn_however_the_svg_is_saved),
        IN_SCRATCH(text_in_a_missing_font_is_told),
        IN_SCRATCH(what_may_differ_from_a_browser_is_told),
        IN_SCRATCH(clip_art_is_cropped_to_its_ink),
        IN_SCRATCH(a_whole_cover_in_svg_passes_kdp),
        IN_SCRATCH(an_svg_is_told_of_a_linked_picture_and_of_too_many_copies),
        IN_SCRATCH(cancelled_decoding_gives_no_pixels_and_is_not_remembered),
        IN_SCRATCH(a_host_without_decoders_refuses_a_file),
        IN_SCRATCH(only_the_system_host_uses_librsvg_or_gdk_pixbuf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
