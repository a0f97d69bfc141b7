#include "output/svg.h"

#include "draw/paint.h"

#include <cairo-svg.h>
#include <string.h>

enum { VERBS_A_PATH = 20000 }; /* XML readers refuse a vast attribute */

static cairo_status_t collect(void *text, const unsigned char *data, unsigned length) {
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Cairo numbers its ids from counters that the whole process shares, which would make the bytes depend
 * on the order of work. Here they count from 1 in each file. */
static GString *renumber_ids(const GString *text) {
    GString *out = g_string_sized_new(text->len);
    g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
    const char *done = text->str;
    for (const char *at = done; (at = strchr(at, '"')); at++) {
        const char *name = at + 1 + (at[1] == '#');
        bool is_id = (at[1] == '#' && g_str_has_prefix(at - 5, "href=")) ||
                     (at - text->str > 4 && g_str_has_prefix(at - 4, " id="));
        if (!is_id || !(g_str_has_prefix(name, "surface") || g_str_has_prefix(name, "image") ||
                        g_str_has_prefix(name, "source")))
            continue;
        g_autofree char *id = g_strndup(name, strcspn(name, "\""));
        guint index = seen->len;
        if (!g_ptr_array_find_with_equal_func(seen, id, g_str_equal, &index))
            g_ptr_array_add(seen, g_strdup(id));
        g_string_append_len(out, done, name - done);
        g_string_append_printf(out, "part%u", index + 1);
        done = name + strlen(id);
    }
    return g_string_append(out, done);
}

GBytes *svg_encode(const Drawing *drawing, Report *report) {
    g_autoptr(GString) text = g_string_new(NULL);
    Box page = {0, 0, round(drawing->size.width / MM * 1000) / 1000,
                round(drawing->size.height / MM * 1000) / 1000};
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(collect, text, page.right, page.bottom);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_MM);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    g_auto(Painter) painter = painter_for_vectors(drawing, 1 / MM, VERBS_A_PATH);
    painter_paint(&painter, cairo, page);
    cairo_status_t status = cairo_status(cairo);
    cairo_destroy(cairo);
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status) {
        report_failure(report, "cannot draw an SVG: %s", cairo_status_to_string(status));
        return NULL;
    }
    return g_string_free_to_bytes(renumber_ids(text));
}
