#include "book/printer.h"

#include "base/assets.h"
#include "base/field.h"

#define TRIM_TOLERANCE (0.011 * INCH) /* vendors give sizes to two places */

/* The file as it is written: some keys are read only when the others are known. */
typedef struct {
    Printer printer;
    const Node *transparency, *gutters, *stocks, *trims, *hardcover;
} Written;

#define AT(member) offsetof(Written, printer.member)
#define LENGTH(name, member)                                                                                 \
    { name, &FIELD_LENGTH, AT(member), 0, 10 * INCH }
#define COUNT(name, member)                                                                                  \
    { name, &FIELD_WHOLE, AT(member), 0, 100000 }
#define SWITCH(name, member)                                                                                 \
    { name, &FIELD_SWITCH, AT(member) }
#define DIMENSIONS(name, member)                                                                             \
    { name, &FIELD_DIMENSIONS, AT(member), 0, 200 * INCH }

/* A stock may set any of these again, and so may `hardcover`. */
static const Field FIELDS[] = {
    {"name", &FIELD_TEXT, AT(name)},
    SWITCH("vendor", is_vendor),
    SWITCH("navigation", navigation),
    SWITCH("no-scaling", no_scaling),
    SWITCH("metadata", metadata),
    SWITCH("pdf-x", pdf_x),
    SWITCH("cmyk", cmyk),
    SWITCH("black-ink", black_ink),
    SWITCH("even-pages", even_pages),
    SWITCH("last-page-blank", last_page_blank),
    SWITCH("bleed-at-spine", bleed_at_spine),
    COUNT("least-pages", least_pages),
    COUNT("most-pages", most_pages),
    COUNT("most-blanks", most_blanks),
    COUNT("most-blanks-at-end", most_blanks_at_end),
    COUNT("least-gray", least_gray),
    COUNT("least-dpi", least_dpi),
    COUNT("most-dpi", most_dpi),
    COUNT("spine-text-from", spine_text_from),
    LENGTH("margin", margin),
    LENGTH("margin-with-bleed", margin_with_bleed),
    LENGTH("bleed", bleed),
    LENGTH("least-line", least_line),
    LENGTH("least-type", least_type),
    LENGTH("spine-per-page", spine_per_page),
    LENGTH("spine-extra", spine_extra),
    LENGTH("spine-clearance", spine_clearance),
    LENGTH("narrow-spine", narrow_spine),
    LENGTH("narrow-spine-clearance", narrow_spine_clearance),
    LENGTH("cover-margin", cover_margin),
    LENGTH("barcode-inset", barcode_inset),
    LENGTH("hinge", hinge),
    DIMENSIONS("barcode", barcode),
    DIMENSIONS("cover-overhang", cover_overhang),
    DIMENSIONS("least-trim", least_trim),
    DIMENSIONS("most-trim", most_trim),
    {"only-trims", &FIELD_LIST, AT(only_trims)},
    {"hardcover", &FIELD_NODE, offsetof(Written, hardcover)},
    {"transparency", &FIELD_NODE, offsetof(Written, transparency)},
    {"gutters", &FIELD_NODE, offsetof(Written, gutters)},
    {"stocks", &FIELD_NODE, offsetof(Written, stocks)},
    {"trims", &FIELD_NODE, offsetof(Written, trims)},
    {0},
};

const char *printer_choices(int index) {
    return asset_name("templates/printers", index);
}

static void read_transparency(Printer *printer, const Node *value, Report *report) {
    printer->takes_transparency = !printer->is_vendor && !printer->pdf_x;
    if (!value)
        return;
    field_read(&(Field){"transparency", &FIELD_SWITCH, 0}, value, &printer->takes_transparency, report);
    if (printer->takes_transparency && printer->pdf_x)
        diagnostic_hint(report_error(report, value->place, "PDF/X-1a does not allow transparency"),
                        "remove this, or set pdf-x: false");
}

static void read_gutters(Printer *printer, const Node *map, Report *report) {
    if (!map || !expect_map(map, report))
        return;
    for (guint i = 0; i < MIN(node_count(map), MOST_GUTTERS); i++) {
        field_read(&(Field){"a page count", &FIELD_WHOLE, 0, 1, 100000}, node_key(map, i),
                   &printer->gutters[i].pages, report);
        field_read(&(Field){"a gutter", &FIELD_LENGTH, 0, 0, 10 * INCH}, node_value(map, i),
                   &printer->gutters[i].margin, report);
    }
    if (node_count(map) > MOST_GUTTERS)
        report_error(report, map->place, "this is over the limit of %d gutters", MOST_GUTTERS);
}

static void read_stock(Written *written, const Node *wanted, Report *report) {
    const Node *stocks = written->stocks;
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = stocks && expect_map(stocks, report) ? node_count(stocks) : 0;
    for (guint i = 0; i < count; i++) {
        const char *name = node_key(stocks, i)->text;
        g_string_append_printf(names, "%s%s", i ? ", " : "", name);
        if (wanted && !spelled_as(wanted->text, name))
            continue;
        written->printer.stock = name;
        fields_read(FIELDS, node_value(stocks, i), written, report);
        return;
    }
    if (wanted)
        diagnostic_hint(report_error(report, wanted->place, "%s has no paper named \"%.60s\"",
                                     written->printer.name, wanted->text),
                        "it has %s", names->len ? names->str : "none to choose from");
}

/* A paperback's spine, and the page limits of its sizes, say nothing of a hardcover's. */
static void read_hardcover(Written *written, Report *report) {
    written->printer.spine_per_page = 0;
    written->printer.spine_extra = 0;
    written->printer.hinge = INCH / 2;
    written->trims = NULL;
    if (written->hardcover)
        fields_read(FIELDS, written->hardcover, written, report);
}

static bool lists_trim(const Node *sizes, Size trim, Report *report) {
    bool listed = false;
    for (guint i = 0; i < node_count(sizes); i++) {
        Size size = {0, 0};
        field_read(&(Field){"a size", &FIELD_DIMENSIONS, 0, 0, 200 * INCH}, node_item(sizes, i), &size,
                   report);
        if (fabs(size.width - trim.width) < TRIM_TOLERANCE &&
            fabs(size.height - trim.height) < TRIM_TOLERANCE)
            listed = true;
    }
    return listed;
}

/* A listed size has page limits of its own for each stock. False if the size is not listed. */
static bool read_listed_trim(Printer *printer, const Node *trims, Size trim, Report *report) {
    typedef struct {
        const Node *sizes, *most_pages;
    } Row;
    static const Field ROW[] = {{"sizes", &FIELD_LIST, offsetof(Row, sizes)},
                                {"most-pages", &FIELD_NODE, offsetof(Row, most_pages)},
                                {0}};
    for (guint i = 0; i < node_count(trims); i++) {
        Row row = {0};
        if (!fields_read(ROW, node_item(trims, i), &row, report) || !lists_trim(row.sizes, trim, report))
            continue;
        const Node *most = printer->stock ? node_get(row.most_pages, printer->stock) : NULL;
        if (most)
            field_read(&(Field){"most-pages", &FIELD_WHOLE, 0, 1, 100000}, most, &printer->most_pages,
                       report);
        else if (printer->stock)
            diagnostic_hint(report_blame(report, "paper-stock", "%s does not print this size on %s",
                                         printer->name, printer->stock),
                            "choose another paper-stock or page");
        return true;
    }
    return false;
}

static void check_custom_trim(const Printer *printer, Size trim, Report *report) {
    Size least = printer->least_trim;
    Size most = printer->most_trim;
    bool is_too_small = fmin(trim.width - least.width, trim.height - least.height) < -TRIM_TOLERANCE;
    bool is_too_large = fmax(trim.width - most.width, trim.height - most.height) > TRIM_TOLERANCE;
    if (most.width > 0 && (is_too_small || is_too_large))
        diagnostic_hint(report_blame(report, "page", "%s does not print pages of %.4g x %.4g in",
                                     printer->name, trim.width / INCH, trim.height / INCH),
                        "choose a page from %.4gx%.4gin to %.4gx%.4gin, such as 6x9in", least.width / INCH,
                        least.height / INCH, most.width / INCH, most.height / INCH);
}

Printer *printer_load(const Host *host, const Node *name, const Node *stock, Binding binding, Size trim,
                      Report *report) {
    guint before = report_count(report);
    Document *document =
        document_named(host, "templates/printers", printer_choices, "printer", name, "home", report);
    Written written = {.printer = {.name = "the printer", .barcode_inset = INCH / 4, .document = document}};
    if (document && fields_read(FIELDS, document->root, &written, report)) {
        read_stock(&written, stock, report);
        if (binding == BINDING_HARDCOVER)
            read_hardcover(&written, report);
        read_transparency(&written.printer, written.transparency, report);
        read_gutters(&written.printer, written.gutters, report);
        if (!read_listed_trim(&written.printer, written.trims, trim, report))
            check_custom_trim(&written.printer, trim, report);
    }
    g_autoptr(Printer) printer = g_memdup2(&written.printer, sizeof written.printer);
    return report_count(report) == before ? g_steal_pointer(&printer) : NULL;
}

void printer_check_trim(const Printer *printer, Size trim, Severity severity, Report *report) {
    const Node *sizes = printer->only_trims;
    if (!sizes || lists_trim(sizes, trim, report))
        return;
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < node_count(sizes); i++)
        g_string_append_printf(all, "%s%s", i ? ", " : "", node_item(sizes, i)->text);
    Diagnostic *fault =
        report_blame(report, "page", "%s prints only the sizes on its list, which lacks %.4g x %.4g in",
                     printer->name, trim.width / INCH, trim.height / INCH);
    fault->severity = severity;
    diagnostic_hint(fault, "it has %s", all->str);
}

void printer_free(Printer *printer) {
    if (printer)
        document_free(printer->document);
    g_free(printer);
}

double printer_gutter(const Printer *printer, guint pages) {
    int step = 0;
    while (step + 1 < MOST_GUTTERS && printer->gutters[step + 1].pages &&
           pages > (guint)printer->gutters[step].pages)
        step++;
    return printer->gutters[step].margin;
}
