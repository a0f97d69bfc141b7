#include "output/cut_svg.h"

#include "base/scan.h"
#include "base/spelling.h"

#define HAIRLINE (0.025 * MM)

typedef struct {
    GString *out;
    const Cutter *cutter;
    Point origin;
} Writer;

static void append_pair(const Writer *writer, const char *before, Point pair) {
    append_number(g_string_append(writer->out, before), pair.x / writer->cutter->unit, 4);
    append_number(g_string_append_c(writer->out, ' '), pair.y / writer->cutter->unit, 4);
}

static void append_trace(const Writer *writer, const Trace *trace) {
    append_pair(writer, "M", point_minus(trace_vertex(trace, 0)->point, writer->origin));
    for (guint i = 1; i < trace->vertices->len; i++) {
        Vertex from = *trace_vertex(trace, i - 1);
        Point to = trace_vertex(trace, i)->point;
        if (from.bulge != 0) {
            double radius = arc_of(from, to).radius;
            append_pair(writer, "A", (Point){radius, radius});
            append_pair(writer, from.bulge > 0 ? " 0 0 1 " : " 0 0 0 ", point_minus(to, writer->origin));
        } else if (!trace->closed || i + 1 < trace->vertices->len) {
            append_pair(writer, "L", point_minus(to, writer->origin));
        }
    }
    g_string_append(writer->out, trace->closed ? "Z" : "");
}

static void begin_path(const Writer *writer, const Trace *trace, Color color) {
    g_string_append(writer->out, "<path ");
    if (writer->cutter->flat)
        g_string_append_printf(writer->out, "id=\"%s\" ", choice_name(layer_choices, (int)trace->layer));
    if (trace->filled) {
        g_string_append_printf(writer->out, "fill=\"#%06x\" fill-rule=\"evenodd\" stroke=\"none",
                               color_hex(color));
    } else {
        g_string_append_printf(writer->out, "fill=\"none\" stroke=\"#%06x\" stroke-width=\"",
                               color_hex(color));
        append_number(writer->out, HAIRLINE / writer->cutter->unit, 4);
    }
    g_string_append(writer->out, "\" d=\"");
}

/* A filled layer is one path, since its holes are holes only within it. */
static void append_layer(const Writer *writer, const Cutting *cutting, Layer layer, Color color) {
    if (!writer->cutter->flat)
        g_string_append_printf(writer->out, "<g id=\"%s\">\n", choice_name(layer_choices, (int)layer));
    bool begun = false;
    for (guint i = 0; i < cutting->traces->len; i++) {
        const Trace *trace = cutting_trace(cutting, i);
        if (trace->layer != layer)
            continue;
        bool continues = begun && (trace->filled || writer->cutter->flat);
        g_string_append(writer->out, continues ? "\n" : begun ? "\"/>\n" : "");
        if (!continues)
            begin_path(writer, trace, color);
        append_trace(writer, trace);
        begun = true;
    }
    g_string_append(writer->out, writer->cutter->flat ? "\"/>\n" : "\"/>\n</g>\n");
}

GBytes *cut_svg_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec) {
    Box page = cutting->page;
    Writer writer = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                  "<svg xmlns=\"http://www.w3.org/2000/svg\" version=\"1.1\" width=\""),
                     &CUTTERS[spec->cutter],
                     {page.left, page.top}};
    append_number(writer.out, box_width(page) / MM, 4);
    append_number(g_string_append(writer.out, "mm\" height=\""), box_height(page) / MM, 4);
    append_pair(&writer, "mm\" viewBox=\"0 0 ", (Point){box_width(page), box_height(page)});
    g_string_append(writer.out, "\">\n");
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (cutting_count(cutting, layers & 1U << layer))
            append_layer(&writer, cutting, layer, laser_color(spec, layer));
    return g_string_free_to_bytes(g_string_append(writer.out, "</svg>\n"));
}
