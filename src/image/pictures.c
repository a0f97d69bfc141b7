#include "image/pictures.h"

#include <string.h>

#include "base/assets.h"
#include "base/field.h"
#include "base/files.h"
#include "grid/shape.h"
#include "image/library.h"
#include "image/source.h"
#include "image/svg_files.h"
#include "image/svg_reader.h"
#include "image/svg_survey.h"

#define MOST_BYTES (64 * MEBIBYTE)
#define IMAGES "templates/images"

const char *image_choices(int index) {
    return asset_name(IMAGES, index);
}

bool names_a_file(const Node *name) {
    return strpbrk(name->text, "./\\") != NULL;
}

bool names_a_library_picture(const Node *name) {
    return !names_a_file(name) && choice_find(image_choices, name->text) < 0;
}

void picture_refuse(const Node *name, const char *fault, Report *report) {
    diagnostic_hint(
        report_error(report, name->place, "cannot read \"%s\" as a picture: %s", name->text, fault),
        "use a PNG, JPEG or SVG file");
}

/* Makes it a plain text that needs no other file. */
static bool prepare_svg(PictureSource *source, Fonts *fonts, const Node *name, Report *report) {
    g_autoptr(GBytes) svg = svg_unpacked(source->bytes, MOST_BYTES);
    if (!svg) {
        picture_refuse(name, "it is cut short or damaged, or unzips to over 64 MiB", report);
        return false;
    }
    if (svg_has_too_many_copies(svg)) {
        report_error(report, name->place, "\"%s\" is over the limit of %d copies made by <use>", name->text,
                     MOST_SVG_COPIES);
        return false;
    }
    if (fonts)
        svg_warn_of_missing_fonts(svg, fonts, name, report);
    g_bytes_unref(source->bytes);
    source->bytes = svg_with_links_embedded(svg, source->as_in_edition_1 ? NULL : source->host, name, report);
    svg_warn_of_browser_features(source->bytes, name, report);
    return true;
}

static bool read_from_library(PictureSource *source, Choices built_in, const char *what, const Node *name,
                              Report *report) {
    source->is_svg = true;
    source->bytes = library_picture(source->host, name->text);
    if (!source->bytes)
        library_report_unknown(source->host, built_in, what, name, report);
    return source->bytes != NULL;
}

static bool read_from_file(PictureSource *source, Fonts *fonts, const Node *name, Report *report) {
    g_autofree char *path = file_resolve(name->text, name->place);
    source->is_svg = g_regex_match_simple("\\.svgz?$", name->text, G_REGEX_CASELESS, 0);
    source->bytes = file_read(source->host, path, MOST_BYTES, name->place, report);
    return source->bytes && (!source->is_svg || prepare_svg(source, fonts, name, report));
}

static bool measure_source(PictureSource *source, const Node *name, Report *report) {
    source->name = g_strdup(name->text);
    g_autofree char *fault = NULL;
    if (!picture_source_measure(source, &fault))
        picture_refuse(name, fault, report);
    return !fault;
}

bool picture_load_for_shape(Scan *scan, Fonts *fonts, const Node *name, int side, Report *report) {
    PictureSource *source = &scan->source;
    bool is_read = names_a_file(name) ? read_from_file(source, fonts, name, report)
                                      : read_from_library(source, shape_choices, "shape", name, report);
    if (!is_read || !measure_source(source, name, report))
        return false;
    scan_prepare(scan, side);
    if (scan->fault)
        picture_refuse(name, scan->fault, report);
    return !scan->fault;
}

static Drawing *drawing_of_pixels(const PictureSource *source, char **fault) {
    g_autoptr(Picture) picture = picture_of_source(source, fault);
    if (!picture)
        return NULL;
    Drawing *drawing = drawing_new(picture->size);
    drawing_add_picture(drawing, picture, ROLE_MARKER, matrix_of(IDENTITY));
    return drawing;
}

static Drawing *drawing_of_svg(const PictureSource *source, char **fault) {
    g_autoptr(GBytes) simplified = picture_source_simplify(source, fault);
    if (*fault)
        return NULL;
    g_autoptr(Drawing) drawing = simplified ? svg_read(simplified, source->host, source->name) : NULL;
    if (!drawing)
        return drawing_of_pixels(source, fault);
    if (box_is_empty(drawing_bounds(drawing))) {
        *fault = g_strdup("it is empty");
        return NULL;
    }
    return g_steal_pointer(&drawing);
}

/* They are written in simplified SVG, and so need no Host. */
static Drawing *load_built_in(const Node *name) {
    int index = choice_find(image_choices, name->text);
    g_autofree char *path = g_strdup_printf(IMAGES "/%s.svg", image_choices(index));
    const char *text = asset_text(path);
    g_autoptr(GBytes) svg = g_bytes_new_static(text, strlen(text));
    return svg_read(svg, NULL, name->text);
}

Drawing *picture_load(const Host *host, Fonts *fonts, const Node *name, Report *report) {
    bool is_of_library = names_a_library_picture(name);
    if (!is_of_library && !names_a_file(name))
        return load_built_in(name);
    g_auto(PictureSource) source = {host};
    bool is_read = is_of_library ? read_from_library(&source, image_choices, "image", name, report)
                                 : read_from_file(&source, fonts, name, report);
    /* Most of the library is simplified SVG as it stands. */
    Drawing *plain = is_read && is_of_library ? svg_read(source.bytes, NULL, name->text) : NULL;
    if (plain || !is_read || !measure_source(&source, name, report))
        return plain;
    g_autofree char *fault = NULL;
    Drawing *drawing = source.is_svg ? drawing_of_svg(&source, &fault) : drawing_of_pixels(&source, &fault);
    if (!drawing)
        picture_refuse(name, fault, report);
    return drawing;
}
