#include "output/svg.h"

#include "base/cancel.h"
#include "draw/paint.h"

#include <cairo-svg.h>
#include <string.h>

enum { VERBS_A_PATH = 20000 }; /* XML readers refuse a vast attribute */

static cairo_status_t collect(void *text, const unsigned char *data, unsigned length) {
    if (cancelled())
        return CAIRO_STATUS_WRITE_ERROR;
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Given a quote, the id that it opens in a definition or a link; or NULL. */
static const char *id_after(const GString *text, const char *quote) {
    if (quote - text->str < (ptrdiff_t)strlen("href="))
        return NULL;
    if (quote[1] == '#' && strncmp(quote - strlen("href="), "href=", strlen("href=")) == 0)
        return quote + 2;
    return strncmp(quote - strlen(" id="), " id=", strlen(" id=")) == 0 ? quote + 1 : NULL;
}

static GHashTable *ids_of_even_odd_clips(const GString *text) {
    static const char ENDING[] = ")\" clip-rule=\"evenodd\"";
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const char *end = strstr(text->str, ENDING); end; end = strstr(end + 1, ENDING)) {
        const char *id = end;
        while (id > text->str && id[-1] != '#')
            id--;
        g_hash_table_add(ids, g_strndup(id, (size_t)(end - id)));
    }
    return ids;
}

static bool is_from_shared_counter(const char *id) {
    return g_str_has_prefix(id, "surface") || g_str_has_prefix(id, "image") || g_str_has_prefix(id, "source");
}

/* Mends two faults of Cairo's. It numbers some ids from counters that the whole process shares, so that the
 * bytes would depend on the order of work. And it puts a clip's rule on what is clipped, where SVG ignores
 * it. */
static GString *mended(const GString *text) {
    GString *out = g_string_sized_new(text->len);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) even_odd_clips = ids_of_even_odd_clips(text);
    const char *done = text->str;
    for (const char *quote = strchr(done, '"'); quote; quote = strchr(quote + 1, '"')) {
        const char *start = id_after(text, quote);
        if (!start)
            continue;
        g_autofree char *id = g_strndup(start, strcspn(start, "\""));
        g_string_append_len(out, done, start - done);
        done = start + strlen(id);
        if (is_from_shared_counter(id)) {
            if (!g_hash_table_contains(numbers, id))
                g_hash_table_insert(numbers, g_strdup(id), GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));
            g_string_append_printf(out, "part%u", GPOINTER_TO_UINT(g_hash_table_lookup(numbers, id)));
        } else {
            g_string_append(out, id);
            if (g_hash_table_contains(even_odd_clips, id))
                g_string_append(out, "\" clip-rule=\"evenodd");
        }
    }
    return g_string_append(out, done);
}

static double in_millimetres(double points) {
    return round(points / MM * 1000) / 1000;
}

static GBytes *encode(const Drawing *drawing, bool is_clear, Report *report) {
    g_autoptr(GString) text = g_string_new(NULL);
    Box page = {0, 0, in_millimetres(drawing->size.width), in_millimetres(drawing->size.height)};
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(collect, text, page.right, page.bottom);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_MM);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    if (!is_clear)
        cairo_paint(cairo);
    g_auto(Painter) painter = painter_for_vectors(drawing, 1 / MM, VERBS_A_PATH);
    painter_paint(&painter, cairo, page);
    bool painted = cairo_status(cairo) == CAIRO_STATUS_SUCCESS && !painter.failed;
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    bool written = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    if (painted && written && !cancelled())
        return g_string_free_to_bytes(mended(text));
    painter_report_failure(&painter, "an SVG", report);
    return NULL;
}

GBytes *svg_encode(const Drawing *drawing, Report *report) {
    return encode(drawing, false, report);
}

GBytes *svg_encode_clear(const Drawing *drawing, Report *report) {
    return encode(drawing, true, report);
}
