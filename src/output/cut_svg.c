#include "output/cut_svg.h"

#include "base/cancel.h"
#include "base/scan.h"
#include "base/spelling.h"

enum { DECIMALS = 4 };

typedef struct {
    GString *out;
    const Cutter *cutter;
    Point origin;
    double stroke_width;
    int layer_count; /* so far */
} Writer;

static void append_length(const Writer *writer, double length) {
    append_number(writer->out, length / writer->cutter->unit, DECIMALS);
}

static void append_pair(const Writer *writer, const char *before, Point pair) {
    g_string_append(writer->out, before);
    append_length(writer, pair.x);
    g_string_append_c(writer->out, ' ');
    append_length(writer, pair.y);
}

static void append_trace(const Writer *writer, const Trace *trace) {
    append_pair(writer, "M", point_minus(trace_vertex(trace, 0)->point, writer->origin));
    for (guint i = 1; i < trace->vertices->len && !cancelled_at(i); i++) {
        Vertex from = *trace_vertex(trace, i - 1);
        Point to = trace_vertex(trace, i)->point;
        bool is_closing_side = trace->closed && i == trace->vertices->len - 1;
        if (from.bulge != 0) {
            double radius = arc_of(from, to).radius;
            const char *flags = from.bulge > 0 ? " 0 0 1 " : " 0 0 0 "; /* the last is for clockwise */
            append_pair(writer, "A", (Point){radius, radius});
            append_pair(writer, flags, point_minus(to, writer->origin));
        } else if (!is_closing_side) {
            append_pair(writer, "L", point_minus(to, writer->origin));
        }
    }
    if (trace->closed)
        g_string_append_c(writer->out, 'Z');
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
        append_length(writer, writer->stroke_width);
        if (writer->cutter->has_pens)
            g_string_append(writer->out, "\" stroke-linecap=\"round\" stroke-linejoin=\"round");
    }
    g_string_append(writer->out, "\" d=\"");
}

static void end_path(const Writer *writer) {
    g_string_append(writer->out, "\"/>\n");
}

/* Plotters' programs pick an Inkscape layer by the number that its name begins with. */
static void begin_group(Writer *writer, Layer layer) {
    const char *name = choice_name(layer_choices, (int)layer);
    g_string_append_printf(writer->out, "<g id=\"%s\"", name);
    if (writer->cutter->has_pens)
        g_string_append_printf(writer->out, " inkscape:groupmode=\"layer\" inkscape:label=\"%d %s\"",
                               ++writer->layer_count, name);
    g_string_append(writer->out, ">\n");
}

/* Filled traces share one path, since the even-odd rule makes holes only within a path. */
static void append_layer(Writer *writer, const Cutting *cutting, Layer layer, Color color) {
    bool has_group = !writer->cutter->flat;
    if (has_group)
        begin_group(writer, layer);
    const Trace *before = NULL;
    for (guint i = 0; i < cutting->traces->len && !cancelled(); i++) {
        const Trace *trace = cutting_trace(cutting, i);
        if (trace->layer != layer)
            continue;
        if (!before) {
            begin_path(writer, trace, color);
        } else if (trace->filled == before->filled && (trace->filled || writer->cutter->flat)) {
            g_string_append_c(writer->out, '\n');
        } else {
            end_path(writer);
            begin_path(writer, trace, color);
        }
        append_trace(writer, trace);
        before = trace;
    }
    end_path(writer);
    if (has_group)
        g_string_append(writer->out, "</g>\n");
}

static void begin_svg(const Writer *writer, Size size) {
    g_string_append(writer->out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                 "<svg xmlns=\"http://www.w3.org/2000/svg\"");
    if (writer->cutter->has_pens)
        g_string_append(writer->out, " xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
    g_string_append(writer->out, " version=\"1.1\" width=\"");
    append_number(writer->out, size.width / MM, DECIMALS);
    g_string_append(writer->out, "mm\" height=\"");
    append_number(writer->out, size.height / MM, DECIMALS);
    append_pair(writer, "mm\" viewBox=\"0 0 ", (Point){size.width, size.height});
    g_string_append(writer->out, "\">\n");
}

GBytes *cut_svg_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec,
                       Report *report G_GNUC_UNUSED) {
    Writer writer = {.out = g_string_new(NULL),
                     .cutter = &CUTTERS[spec->cutter],
                     .origin = {cutting->page.left, cutting->page.top},
                     .stroke_width = laser_stroke_width(spec)};
    begin_svg(&writer, box_size(cutting->page));
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (cutting_count(cutting, layers & LAYER_BIT(layer)) > 0)
            append_layer(&writer, cutting, layer, laser_color(spec, layer));
    g_string_append(writer.out, "</svg>\n");
    return g_string_free_to_bytes(writer.out);
}
