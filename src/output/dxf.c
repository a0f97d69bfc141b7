#include "output/dxf.h"

#include "base/cancel.h"
#include "base/scan.h"

#include <stdlib.h>

/* The handles of the objects that others refer to. Every other handle is counted from FIRST_FREE. */
enum { ROOT = 1, GROUPS, PLOT_STYLES, PLOT_STYLE, MODEL_SPACE, PAPER_SPACE, FIRST_FREE };

typedef struct {
    GString *out;
    Box page;
    bool is_r2000; /* otherwise R12 */
    unsigned next_handle;
} Dxf;

/* R12 has no handles (code 5), nor the subclass markers, owners and so on that have codes from 100. */
static bool has_code(const Dxf *dxf, long code) {
    return dxf->is_r2000 || (code != 5 && code < 100);
}

/* A DXF file is a list of groups, each a code and a value. The format lists some as "code value|code value".
 */
G_GNUC_PRINTF(2, 3) static void put(Dxf *dxf, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) groups = g_strsplit(text, "|", -1);
    for (char **group = groups; *group; group++) {
        char *value;
        long code = strtol(*group, &value, 10);
        if (*value == ' ')
            value++;
        if (has_code(dxf, code))
            g_string_append_printf(dxf->out, "%3ld\n%s\n", code, value);
    }
}

/* `code_line` is written out in full, to spare a printf for each coordinate. */
static void put_number(Dxf *dxf, const char *code_line, double number, int decimals) {
    g_string_append(dxf->out, code_line);
    append_number(dxf->out, number, decimals);
    g_string_append_c(dxf->out, '\n');
}

static void put_point(Dxf *dxf, Point point) {
    put_number(dxf, " 10\n", (point.x - dxf->page.left) / MM, 4);
    put_number(dxf, " 20\n", (dxf->page.bottom - point.y) / MM, 4);
}

static char *layer_name(Layer layer) {
    return g_ascii_strup(layer_choices((int)layer), -1);
}

/* Neither version has true colours, so this is the nearest standard one. Index 7 is black on paper. */
static int color_index(Color color) {
    static const struct {
        int index;
        uint32_t hex;
    } STANDARD[] = {{1, 0xff0000}, {2, 0xffff00}, {3, 0x00ff00}, {4, 0x00ffff}, {5, 0x0000ff},
                    {6, 0xff00ff}, {7, 0x000000}, {8, 0x808080}, {9, 0xc0c0c0}, {30, 0xff7f00}};
    int best = 0;
    int least_distance = INT32_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(STANDARD); i++) {
        int distance = color_distance(RGB(STANDARD[i].hex), color);
        if (distance < least_distance) {
            best = STANDARD[i].index;
            least_distance = distance;
        }
    }
    return best;
}

static void put_header(Dxf *dxf, unsigned handles) {
    put(dxf, "0 SECTION|2 HEADER|9 $ACADVER|1 %s|9 $DWGCODEPAGE|3 ANSI_1252",
        dxf->is_r2000 ? "AC1015" : "AC1009");
    if (dxf->is_r2000)
        put(dxf, "9 $HANDSEED|5 %X|9 $INSUNITS|70 4|9 $MEASUREMENT|70 1", handles);
    put(dxf, "9 $EXTMIN|10 0|20 0|30 0|9 $EXTMAX");
    put_point(dxf, (Point){dxf->page.right, dxf->page.top});
    put(dxf, "30 0|0 ENDSEC");
    if (dxf->is_r2000)
        put(dxf, "0 SECTION|2 CLASSES|0 ENDSEC");
}

/* Gives the table's handle. */
static unsigned begin_table(Dxf *dxf, const char *name, int count) {
    put(dxf, "0 TABLE|2 %s|5 %X|330 0|100 AcDbSymbolTable|70 %d", name, dxf->next_handle, count);
    return dxf->next_handle++;
}

static void begin_record(Dxf *dxf, const char *kind, const char *subclass, unsigned table, const char *name) {
    put(dxf, "0 %s|5 %X|330 %X|100 AcDbSymbolTableRecord|100 AcDb%sTableRecord|2 %s|70 0", kind,
        dxf->next_handle++, table, subclass, name);
}

static void put_line_types(Dxf *dxf) {
    static const char *const NAMES[] = {"Continuous", "ByBlock", "ByLayer"};
    int count = dxf->is_r2000 ? 3 : 1;
    unsigned table = begin_table(dxf, "LTYPE", count);
    for (int i = 0; i < count; i++) {
        begin_record(dxf, "LTYPE", "Linetype", table, NAMES[i]);
        put(dxf, "3|72 65|73 0|40 0");
    }
    put(dxf, "0 ENDTAB");
}

static void put_layer(Dxf *dxf, unsigned table, const char *name, Color color) {
    begin_record(dxf, "LAYER", "Layer", table, name);
    put(dxf, "62 %d|6 Continuous|370 -3|390 %X", color_index(color), PLOT_STYLE);
}

static void put_layers(Dxf *dxf, unsigned layers, const LaserSpec *spec) {
    unsigned table = begin_table(dxf, "LAYER", 1 + __builtin_popcount(layers));
    put_layer(dxf, table, "0", BLACK); /* every drawing has this one */
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (layers & LAYER_BIT(layer)) {
            g_autofree char *name = layer_name(layer);
            put_layer(dxf, table, name, laser_color(spec, layer));
        }
    put(dxf, "0 ENDTAB");
}

static void put_empty_table(Dxf *dxf, const char *name) {
    begin_table(dxf, name, 0);
    put(dxf, "0 ENDTAB");
}

/* R2000 readers want each of these, even if nothing uses it. */
static void put_standard_tables(Dxf *dxf) {
    unsigned table = begin_table(dxf, "STYLE", 1);
    begin_record(dxf, "STYLE", "TextStyle", table, "Standard");
    put(dxf, "40 0|41 1|50 0|71 0|42 2.5|3 txt|4|0 ENDTAB");
    put_empty_table(dxf, "VPORT");
    put_empty_table(dxf, "VIEW");
    put_empty_table(dxf, "UCS");
    table = begin_table(dxf, "APPID", 1);
    begin_record(dxf, "APPID", "RegApp", table, "ACAD");
    put(dxf, "0 ENDTAB");
    table = begin_table(dxf, "DIMSTYLE", 1);
    put(dxf,
        "100 AcDbDimStyleTable|0 DIMSTYLE|105 %X|330 %X|100 AcDbSymbolTableRecord|"
        "100 AcDbDimStyleTableRecord|2 Standard|70 0|0 ENDTAB",
        dxf->next_handle++, table);
    table = begin_table(dxf, "BLOCK_RECORD", 2);
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE; space++)
        put(dxf, "0 BLOCK_RECORD|5 %X|330 %X|100 AcDbSymbolTableRecord|100 AcDbBlockTableRecord|2 *%s_Space",
            space, table, space == MODEL_SPACE ? "Model" : "Paper");
    put(dxf, "0 ENDTAB");
}

static void put_blocks(Dxf *dxf) {
    put(dxf, "0 SECTION|2 BLOCKS");
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE && dxf->is_r2000; space++) {
        const char *name = space == MODEL_SPACE ? "*Model_Space" : "*Paper_Space";
        put(dxf, "0 BLOCK|5 %X|330 %X|100 AcDbEntity|8 0|100 AcDbBlockBegin|2 %s|70 0|10 0|20 0|30 0|3 %s|1",
            dxf->next_handle++, space, name, name);
        put(dxf, "0 ENDBLK|5 %X|330 %X|100 AcDbEntity|8 0|100 AcDbBlockEnd", dxf->next_handle++, space);
    }
    put(dxf, "0 ENDSEC");
}

static void put_vertex(Dxf *dxf, const Vertex *vertex) {
    put_point(dxf, vertex->point);
    if (vertex->bulge != 0) /* DXF counts a turn anticlockwise */
        put_number(dxf, " 42\n", -vertex->bulge, 7);
}

static void put_circle(Dxf *dxf, Arc circle, const char *layer) {
    put(dxf, "0 CIRCLE|5 %X|330 %X|100 AcDbEntity|8 %s|100 AcDbCircle", dxf->next_handle++, MODEL_SPACE,
        layer);
    put_point(dxf, circle.center);
    put(dxf, "30 0");
    put_number(dxf, " 40\n", circle.radius / MM, 4);
}

static void put_polyline(Dxf *dxf, const Trace *trace, const char *layer) {
    /* A closed polyline has a flag instead of its first vertex again. */
    int flags = trace->closed ? 1 : 0;
    guint count = trace->closed ? trace->vertices->len - 1 : trace->vertices->len;
    if (dxf->is_r2000) {
        put(dxf, "0 LWPOLYLINE|5 %X|330 %X|100 AcDbEntity|8 %s|100 AcDbPolyline|90 %u|70 %d",
            dxf->next_handle++, MODEL_SPACE, layer, count, flags);
        for (guint i = 0; i < count && !cancelled_at(i); i++)
            put_vertex(dxf, trace_vertex(trace, i));
    } else {
        put(dxf, "0 POLYLINE|8 %s|66 1|10 0|20 0|30 0|70 %d", layer, flags);
        for (guint i = 0; i < count && !cancelled_at(i); i++) {
            put(dxf, "0 VERTEX|8 %s", layer);
            put_vertex(dxf, trace_vertex(trace, i));
        }
        put(dxf, "0 SEQEND|8 %s", layer);
    }
}

static void put_trace(Dxf *dxf, const Trace *trace) {
    g_autofree char *layer = layer_name(trace->layer);
    Arc circle;
    if (trace->layer == LAYER_CUT && trace_is_circle(trace, &circle))
        put_circle(dxf, circle, layer);
    else
        put_polyline(dxf, trace, layer);
}

static void put_objects(Dxf *dxf) {
    put(dxf,
        "0 SECTION|2 OBJECTS|0 DICTIONARY|5 %X|330 0|100 AcDbDictionary|281 1|3 ACAD_GROUP|350 %X|"
        "3 ACAD_PLOTSTYLENAME|350 %X",
        ROOT, GROUPS, PLOT_STYLES);
    put(dxf, "0 DICTIONARY|5 %X|330 %X|100 AcDbDictionary|281 1", GROUPS, ROOT);
    put(dxf,
        "0 ACDBDICTIONARYWDFLT|5 %X|330 %X|100 AcDbDictionary|281 1|3 Normal|350 %X|"
        "100 AcDbDictionaryWithDefault|340 %X",
        PLOT_STYLES, ROOT, PLOT_STYLE, PLOT_STYLE);
    put(dxf, "0 ACDBPLACEHOLDER|5 %X|330 %X|0 ENDSEC", PLOT_STYLE, PLOT_STYLES);
}

GBytes *dxf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec,
                   Report *report G_GNUC_UNUSED) {
    enum { HANDLES_IN_TABLES = 64 };
    Dxf dxf = {g_string_new(NULL), cutting->page, spec->dxf_version == DXF_R2000, FIRST_FREE};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (cutting_count(cutting, LAYER_BIT(layer)) == 0)
            layers &= ~LAYER_BIT(layer);
    put_header(&dxf, HANDLES_IN_TABLES + cutting->traces->len);
    put(&dxf, "0 SECTION|2 TABLES");
    put_line_types(&dxf);
    put_layers(&dxf, layers, spec);
    if (dxf.is_r2000)
        put_standard_tables(&dxf);
    put(&dxf, "0 ENDSEC");
    put_blocks(&dxf);
    put(&dxf, "0 SECTION|2 ENTITIES");
    for (guint i = 0; i < cutting->traces->len && !cancelled(); i++)
        if (trace_is_in(cutting_trace(cutting, i), layers))
            put_trace(&dxf, cutting_trace(cutting, i));
    put(&dxf, "0 ENDSEC");
    if (dxf.is_r2000)
        put_objects(&dxf);
    put(&dxf, "0 EOF");
    return g_string_free_to_bytes(dxf.out);
}
