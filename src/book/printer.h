/* A printer's rules, read from templates/printers or from a user's file. Lengths are in points. */
#pragma once

#include "base/document.h"
#include "base/geometry.h"

enum { MOST_GUTTERS = 12 };

typedef enum { BINDING_PAPERBACK, BINDING_HARDCOVER } Binding;

/* The rules as they stand for one paper, one binding and one trim size. A limit of 0 is no limit. */
typedef struct {
    const char *name;
    bool is_vendor, navigation, no_scaling, metadata, pdf_x, cmyk;
    bool takes_transparency;
    bool even_pages, last_page_blank, bleed_at_spine;
    int least_pages, most_pages, most_blanks, most_blanks_at_end;
    double margin, margin_with_bleed, bleed;
    struct {
        int pages;
        double margin;
    } gutters[MOST_GUTTERS];
    double least_line, least_type;
    int least_gray, least_dpi, most_dpi;
    Size least_trim, most_trim;
    const Node *only_trims; /* or NULL, for any */

    const char *stock;
    bool black_ink;
    double spine_per_page, spine_extra;
    int spine_text_from;
    double spine_clearance, narrow_spine, narrow_spine_clearance, cover_margin;
    Size barcode;
    double barcode_inset;
    Size cover_overhang; /* how far a hardcover's sheet reaches past the trim, at the side and at the top */
    double hinge;        /* a hardcover's groove on each side of the spine */
    Document *document;
} Printer;

const char *printer_choices(int index);
/* A NULL name is `home`, and a NULL stock the printer's first. Reports a trim or a stock that it lacks. */
Printer *printer_load(const Host *host, const Node *name, const Node *stock, Binding binding, Size trim,
                      Report *report);
/* Reports a size that a printer with a list does not have. */
void printer_check_trim(const Printer *printer, Size trim, Severity severity, Report *report);
void printer_free(Printer *printer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Printer, printer_free)

/* The least margin at the spine. */
double printer_gutter(const Printer *printer, guint pages);
