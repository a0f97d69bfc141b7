#include "output/dxf.h"

#include "base/scan.h"

#include <stdlib.h>

/* The objects that others refer to. Every other handle is counted from FIRST_FREE. */
enum { ROOT = 1, GROUPS, PLOT_STYLES, PLOT_STYLE, MODEL_SPACE, PAPER_SPACE, FIRST_FREE };

typedef struct {
    GString *out;
    Box page;
    bool modern; /* R2000, with its handles and subclass markers, which R12 lacks */
    unsigned next_handle;
} Dxf;

/* Groups are written here as "code value|code value". */
G_GNUC_PRINTF(2, 3) static void put(Dxf *dxf, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) groups = g_strsplit(text, "|", -1);
    for (char **group = groups; *group; group++) {
        char *value;
        long code = strtol(*group, &value, 10);
        if (dxf->modern || (code != 5 && code < 100))
            g_string_append_printf(dxf->out, "%3ld\n%s\n", code, value + (*value == ' '));
    }
}

static void put_number(Dxf *dxf, const char *code, double number, int decimals) {
    append_number(g_string_append(dxf->out, code), number, decimals);
    g_string_append_c(dxf->out, '\n');
}

static void put_point(Dxf *dxf, Point point) {
    put_number(dxf, " 10\n", (point.x - dxf->page.left) / MM, 4);
    put_number(dxf, " 20\n", (dxf->page.bottom - point.y) / MM, 4);
}

static char *layer_name(Layer layer) {
    return g_ascii_strup(layer_choices((int)layer), -1);
}

/* These versions have no true colours, so it is the nearest of the standard ones. Index 7 is black on paper.
 */
static int color_index(Color color) {
    static const struct {
        int index;
        uint32_t hex;
    } STANDARD[] = {{1, 0xff0000}, {2, 0xffff00}, {3, 0x00ff00}, {4, 0x00ffff}, {5, 0x0000ff},
                    {6, 0xff00ff}, {7, 0x000000}, {8, 0x808080}, {9, 0xc0c0c0}, {30, 0xff7f00}};
    int best = 0, least = INT32_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(STANDARD); i++) {
        int apart = color_distance(RGB(STANDARD[i].hex), color);
        best = apart < least ? STANDARD[i].index : best;
        least = MIN(least, apart);
    }
    return best;
}

static void put_header(Dxf *dxf, unsigned handles) {
    put(dxf, "0 SECTION|2 HEADER|9 $ACADVER|1 %s|9 $DWGCODEPAGE|3 ANSI_1252",
        dxf->modern ? "AC1015" : "AC1009");
    if (dxf->modern)
        put(dxf, "9 $HANDSEED|5 %X|9 $INSUNITS|70 4|9 $MEASUREMENT|70 1", handles);
    put(dxf, "9 $EXTMIN|10 0|20 0|30 0|9 $EXTMAX");
    put_point(dxf, (Point){dxf->page.right, dxf->page.top});
    put(dxf, "30 0|0 ENDSEC");
    if (dxf->modern)
        put(dxf, "0 SECTION|2 CLASSES|0 ENDSEC");
}

static unsigned begin_table(Dxf *dxf, const char *name, int count) {
    put(dxf, "0 TABLE|2 %s|5 %X|330 0|100 AcDbSymbolTable|70 %d", name, dxf->next_handle, count);
    return dxf->next_handle++;
}

static void begin_record(Dxf *dxf, const char *kind, const char *subclass, unsigned table, const char *name) {
    put(dxf, "0 %s|5 %X|330 %X|100 AcDbSymbolTableRecord|100 AcDb%sTableRecord|2 %s|70 0", kind,
        dxf->next_handle++, table, subclass, name);
}

static void put_layers(Dxf *dxf, unsigned layers, const LaserSpec *spec) {
    const char *const LINE_TYPES[] = {"Continuous", "ByBlock", "ByLayer"};
    unsigned table = begin_table(dxf, "LTYPE", dxf->modern ? 3 : 1);
    for (int i = 0; i < (dxf->modern ? 3 : 1); i++) {
        begin_record(dxf, "LTYPE", "Linetype", table, LINE_TYPES[i]);
        put(dxf, "3|72 65|73 0|40 0");
    }
    put(dxf, "0 ENDTAB");
    table = begin_table(dxf, "LAYER", 1 + __builtin_popcount(layers));
    for (int layer = -1; layer < LAYER_COUNT; layer++) {
        if (layer >= 0 && !(layers >> layer & 1))
            continue;
        g_autofree char *name = layer < 0 ? g_strdup("0") : layer_name(layer);
        begin_record(dxf, "LAYER", "Layer", table, name);
        put(dxf, "62 %d|6 Continuous|370 -3|390 %X",
            color_index(layer < 0 ? BLACK : laser_color(spec, layer)), PLOT_STYLE);
    }
    put(dxf, "0 ENDTAB");
}

/* R2000 readers want each of these, even if nothing uses it. */
static void put_standard_tables(Dxf *dxf) {
    begin_record(dxf, "STYLE", "TextStyle", begin_table(dxf, "STYLE", 1), "Standard");
    put(dxf, "40 0|41 1|50 0|71 0|42 2.5|3 txt|4|0 ENDTAB");
    for (const char *const *name = (const char *const[]){"VPORT", "VIEW", "UCS", NULL}; *name; name++) {
        begin_table(dxf, *name, 0);
        put(dxf, "0 ENDTAB");
    }
    begin_record(dxf, "APPID", "RegApp", begin_table(dxf, "APPID", 1), "ACAD");
    put(dxf, "0 ENDTAB");
    unsigned table = begin_table(dxf, "DIMSTYLE", 1);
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
    for (unsigned space = MODEL_SPACE; space <= PAPER_SPACE && dxf->modern; space++) {
        const char *name = space == MODEL_SPACE ? "*Model_Space" : "*Paper_Space";
        put(dxf, "0 BLOCK|5 %X|330 %X|100 AcDbEntity|8 0|100 AcDbBlockBegin|2 %s|70 0|10 0|20 0|30 0|3 %s|1",
            dxf->next_handle++, space, name, name);
        put(dxf, "0 ENDBLK|5 %X|330 %X|100 AcDbEntity|8 0|100 AcDbBlockEnd", dxf->next_handle++, space);
    }
    put(dxf, "0 ENDSEC");
}

static void put_trace(Dxf *dxf, const Trace *trace) {
    g_autofree char *layer = layer_name(trace->layer);
    guint count = trace->vertices->len - trace->closed;
    if (dxf->modern)
        put(dxf, "0 LWPOLYLINE|5 %X|330 %X|100 AcDbEntity|8 %s|100 AcDbPolyline|90 %u|70 %d",
            dxf->next_handle++, MODEL_SPACE, layer, count, trace->closed);
    else
        put(dxf, "0 POLYLINE|8 %s|66 1|10 0|20 0|30 0|70 %d", layer, trace->closed);
    for (guint i = 0; i < count; i++) {
        if (!dxf->modern)
            put(dxf, "0 VERTEX|8 %s", layer);
        put_point(dxf, trace_vertex(trace, i)->point);
        if (trace_vertex(trace, i)->bulge != 0) /* DXF counts a turn anticlockwise */
            put_number(dxf, " 42\n", -trace_vertex(trace, i)->bulge, 7);
    }
    if (!dxf->modern)
        put(dxf, "0 SEQEND|8 %s", layer);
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

GBytes *dxf_encode(const Cutting *cutting, unsigned layers, const LaserSpec *spec) {
    enum { HANDLES_IN_TABLES = 64 };
    Dxf dxf = {g_string_new(NULL), cutting->page, spec->dxf_version == DXF_R2000, FIRST_FREE};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        layers &= cutting_count(cutting, 1U << layer) ? ALL_LAYERS : ~(1U << layer);
    put_header(&dxf, HANDLES_IN_TABLES + cutting->traces->len);
    put(&dxf, "0 SECTION|2 TABLES");
    put_layers(&dxf, layers, spec);
    if (dxf.modern)
        put_standard_tables(&dxf);
    put(&dxf, "0 ENDSEC");
    put_blocks(&dxf);
    put(&dxf, "0 SECTION|2 ENTITIES");
    for (guint i = 0; i < cutting->traces->len; i++)
        if (layers >> cutting_trace(cutting, i)->layer & 1)
            put_trace(&dxf, cutting_trace(cutting, i));
    put(&dxf, "0 ENDSEC");
    if (dxf.modern)
        put_objects(&dxf);
    put(&dxf, "0 EOF");
    return g_string_free_to_bytes(dxf.out);
}
