#include "image/svg_files.h"

#include <libdeflate.h>
#include <string.h>

#include "base/files.h"
#include "image/jpeg.h"
#include "image/source.h"

#define MOST_LINKED_BYTES (7 * MEBIBYTE) /* in all; in base 64, it is all that libxml2 takes at once */
#define PREFIX "(?:[\\w.-]+:)?"
/* A comment, or an element whose address, the first group, is outside the file. */
#define LINK                                                                                                 \
    "<!--.*?-->|<" PREFIX "(?:image|feImage|use)(?=\\s)[^>]*?\\s" PREFIX "href\\s*=\\s*"                     \
    "(?|\"(?!\\s*data:|#)([^\"]+)\"|'(?!\\s*data:|#)([^']+)')"
#define FIRST_FAMILY "font-family\\s*[:=](?:[\\s\"']|&quot;|&apos;)*([^\"',;&}<>/]+)"
#define GENERIC_FAMILY "^(sans|(sans-)?serif|monospace|cursive|fantasy|system-ui|inherit)$"

static bool begins_with(GBytes *bytes, const char *start) {
    size_t length = strlen(start);
    return g_bytes_get_size(bytes) >= length && memcmp(g_bytes_get_data(bytes, NULL), start, length) == 0;
}

static GBytes *unzipped(GBytes *file, size_t limit) {
    g_autofree char *text = g_malloc(limit);
    size_t size = 0;
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    enum libdeflate_result result = libdeflate_gzip_decompress(decompressor, g_bytes_get_data(file, NULL),
                                                               g_bytes_get_size(file), text, limit, &size);
    libdeflate_free_decompressor(decompressor);
    return result == LIBDEFLATE_SUCCESS ? g_bytes_new(text, size) : NULL;
}

GBytes *svg_unpacked(GBytes *file, size_t limit) {
    if (begins_with(file, "\x1f\x8b"))
        return unzipped(file, limit);
    if (!begins_with(file, "\xff\xfe") && !begins_with(file, "\xfe\xff"))
        return g_bytes_ref(file);
    g_autofree char *text = g_convert(g_bytes_get_data(file, NULL), (gssize)g_bytes_get_size(file), "UTF-8",
                                      "UTF-16", NULL, NULL, NULL);
    if (!text)
        return g_bytes_ref(file);
    /* The declaration would name the old encoding. */
    const char *declaration_end = g_str_has_prefix(text, "<?xml") ? strstr(text, "?>") : NULL;
    const char *rest = declaration_end ? declaration_end + 2 : text;
    return g_bytes_new(rest, strlen(rest));
}

static GMatchInfo *search(const char *pattern, GBytes *svg) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    GMatchInfo *match = NULL;
    g_regex_match_full(regex, text ? text : "", (gssize)size, 0, 0, &match, NULL);
    return match;
}

/* NULL unless the link is to a file in the SVG's folder or below it, so that an SVG from a stranger cannot
 * put other files on the page. */
static char *linked_path(const char *link, const Node *svg_name) {
    g_autoptr(GString) escaped = g_string_new(link);
    g_string_replace(escaped, "&amp;", "&", 0);
    g_autofree char *relative = g_uri_unescape_string(escaped->str, NULL);
    if (!relative || g_regex_match_simple("^[/~]|[:\\\\]|(^|/)\\.\\.(/|$)", relative, G_REGEX_RAW, 0))
        return NULL;
    g_autofree char *svg_path = file_resolve(svg_name->text, svg_name->place);
    g_autofree char *folder = g_path_get_dirname(svg_path);
    return g_str_equal(folder, ".") ? g_steal_pointer(&relative) : g_build_filename(folder, relative, NULL);
}

/* NULL unless it is a sound PNG or JPEG that fits in `room`, from which it is taken. */
static char *data_url_of(const Host *host, const char *path, size_t *room) {
    g_auto(Report) ignored = {0};
    g_auto(PictureSource) source = {host, file_read(host, path, *room, (Place){0}, &ignored)};
    if (!source.bytes)
        return NULL;
    bool is_png = begins_with(source.bytes, "\x89PNG");
    g_autofree char *fault = NULL;
    if (!(is_png || jpeg_facts(source.bytes).is_jpeg) || !picture_source_measure(&source, &fault))
        return NULL;
    g_autoptr(Raster) trial = picture_source_draw(&source, size_with_longer_side(source.size, 64), &fault);
    if (!trial)
        return NULL;
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(source.bytes, &size);
    *room -= size;
    g_autofree char *base64 = g_base64_encode(data, size);
    return g_strconcat("data:image/", is_png ? "png" : "jpeg", ";base64,", base64, NULL);
}

static void warn_of_link(const char *link, bool was_tried, const Node *name, Report *report) {
    g_autofree char *shown = printable(link);
    Diagnostic *warning =
        report_warning(report, NULL, "\"%s\" links to \"%s\", which is left out", name->text, shown);
    diagnostic_locate(warning, name->place);
    diagnostic_hint(warning, "save the SVG with its pictures embedded%s",
                    was_tried ? ", or link to whole PNGs or JPEGs in its folder, of 7 MiB in all" : "");
}

GBytes *svg_with_links_embedded(GBytes *svg, const Host *host, const Node *name, Report *report) {
    enum { MOST_WARNINGS = 5 };
    size_t size = 0;
    const char *text = g_bytes_get_data(svg, &size);
    GString *result = g_string_new(NULL);
    size_t room = MOST_LINKED_BYTES;
    int copied = 0;
    int left_out = 0;
    g_autoptr(GMatchInfo) match = search(LINK, svg);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int start = -1;
        int end = -1;
        if (!g_match_info_fetch_pos(match, 1, &start, &end) || start < 0)
            continue;
        g_autofree char *link = g_match_info_fetch(match, 1);
        g_autofree char *path = host ? linked_path(link, name) : NULL;
        g_autofree char *url = path ? data_url_of(host, path, &room) : NULL;
        if (url) {
            g_string_append_len(result, text + copied, start - copied);
            g_string_append(result, url);
            copied = end;
        } else if (left_out < MOST_WARNINGS) {
            warn_of_link(link, host != NULL, name, report);
            left_out++;
        }
    }
    if (size > 0) /* no bytes may have no address */
        g_string_append_len(result, text + copied, (gssize)size - copied);
    return g_string_free_to_bytes(result);
}

void svg_warn_of_missing_fonts(GBytes *svg, Fonts *fonts, const Node *name, Report *report) {
    g_autoptr(GMatchInfo) text = search("<" PREFIX "text[\\s>]", svg);
    if (!g_match_info_matches(text))
        return;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GMatchInfo) match = search(FIRST_FAMILY, svg);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *written = g_match_info_fetch(match, 1);
        g_autofree char *family = printable(g_strstrip(written));
        if (!g_hash_table_add(seen, g_strdup(family)) ||
            g_regex_match_simple(GENERIC_FAMILY, family, G_REGEX_CASELESS, 0))
            continue;
        g_auto(Report) ignored = {0};
        if (fonts_find(fonts, family, name->place, &ignored))
            continue;
        Diagnostic *warning = report_warning(
            report, NULL, "\"%s\" has text in the font \"%s\", which is not installed, so another is used",
            name->text, family);
        diagnostic_locate(warning, name->place);
        diagnostic_hint(warning, "install the font, or save the SVG with its text as outlines");
    }
}

/* What browsers draw, and a Host's reader of SVG may leave out or get wrong. */
static const struct {
    const char *pattern, *what, *cure;
} BROWSER_FEATURES[] = {
    {"<" PREFIX "textPath[\\s>]", "text on a path", "its text as outlines"},
    {"<" PREFIX "(?:text|tspan)(?=\\s)[^>]*?\\s(?:d?[xy]|rotate)\\s*=\\s*[\"'][^\"']*\\d[\\s,]+[-.\\d]",
     "letters that are placed one by one", "its text as outlines"},
    {"<" PREFIX "foreignObject(?![^>]*required)", "HTML", "its text as outlines"},
    {"<" PREFIX "feDropShadow[\\s/]", "a drop shadow", "no shadow"},
    {"var\\(\\s*--", "CSS variables", "their values in their place"},
    {"transform-origin", "a transform-origin", "its transforms applied"},
    {"non-scaling-stroke", "strokes that do not scale", "its strokes as outlines"},
    {"<" PREFIX "svg\\s[^>]*?(?<![\\w-])background(?:-color)?\\s*:\\s*+(?!none|transparent|white|#[fF]{3}(?:["
     "fF]{3})?\\b)",
     "a background in its style", "a rectangle as its background"},
};

static void warn_of_feature(const char *what, const char *cure, const Node *name, Report *report) {
    Diagnostic *warning = report_warning(
        report, NULL, "\"%s\" has %s, and may not look as it does in a browser", name->text, what);
    diagnostic_locate(warning, name->place);
    diagnostic_hint(warning, "save it with %s, or as a PNG", cure);
}

static bool embeds_a_jpeg_to_convert(GBytes *svg) {
    g_autoptr(GMatchInfo) match = search("data:image/jpe?g;base64,([^\"']*+)", svg);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *written = g_match_info_fetch(match, 1);
        g_auto(GStrv) lines = g_strsplit(written, "&#10;", -1);
        g_autofree char *base64 = g_strjoinv("", lines);
        gsize size = 0;
        guchar *data = g_base64_decode(base64, &size);
        g_autoptr(GBytes) jpeg = g_bytes_new_take(data, size);
        JpegFacts facts = jpeg_facts(jpeg);
        if (facts.is_whole && !facts.is_plain)
            return true;
    }
    return false;
}

void svg_warn_of_browser_features(GBytes *svg, const Node *name, Report *report) {
    for (size_t i = 0; i < G_N_ELEMENTS(BROWSER_FEATURES); i++) {
        g_autoptr(GMatchInfo) match = search(BROWSER_FEATURES[i].pattern, svg);
        if (g_match_info_matches(match))
            warn_of_feature(BROWSER_FEATURES[i].what, BROWSER_FEATURES[i].cure, name, report);
    }
    if (embeds_a_jpeg_to_convert(svg))
        warn_of_feature("a photo that is stored turned or in other colours", "the photo upright and in sRGB",
                        name, report);
}
