#include "book/keys.h"

static bool has_page(const BookSpec *spec, MatterKind kind) {
    return matter_has(spec->front_matter, kind) || matter_has(spec->back_matter, kind);
}

static bool puzzle_pages_print(const BookUse *use, const char *placeholder) {
    const Template *template = use->design->template;
    if (use->has_own_wording || !template)
        return true;
    for (Part part = PART_PUZZLE_PAGE; part <= PART_ANSWER; part++)
        if (element_prints(template->parts[part], placeholder))
            return true;
    return false;
}

void book_key_readers(const BookUse *use, GArray *readers) {
    static const Printer NO_PRINTER = {0};
    const BookSpec *spec = use->spec;
    const Printer *printer = use->design->printer ? use->design->printer : &NO_PRINTER;
    bool has_art = spec->cover_art || spec->back_art;
    bool is_always_duplex = spec->booklet || printer->is_vendor;
    bool answers_share_pages =
        spec->answers == ANSWERS_NEXT_PAGE ? spec->per_page > 1 : spec->answers != ANSWERS_NONE;
    const KeyReader rows[] = {
        {true, "a PDF",
         FIGURE_KEYS
         "|" SCALE_KEYS "|" WORDING_KEYS
         "|heading|title|author|page|orientation|per-page|answers|front-matter|back-matter|printer|"
         "paper-stock|black-ink|margin|gutter|single-sided|booklet|cover|text-as-outlines|least-corridor"},
        {answers_share_pages, "answers that can share a page", "answers-per-page"},
        {has_page(spec, MATTER_TITLE), "a title page", "subtitle"},
        {has_page(spec, MATTER_COPYRIGHT), "copyright in front-matter", "isbn|year"},
        {has_page(spec, MATTER_CONTENTS), "a contents page", "section"},
        {spec->dividers, "dividers", "section"},
        {printer->navigation, "bookmarks", "section"},
        {puzzle_pages_print(use, "{section}"), "a design that prints it", "section"},
        {puzzle_pages_print(use, "{subtitle}"), "a design that prints it", "subtitle"},
        {use->has_section, "a section", "dividers"},
        {use->has_cover, "cover: true", "subtitle|cover-art|back-art|spine-width"},
        {use->has_cover && has_art, "a cover that has cover-art or back-art", "cover-text"},
        {use->has_cover && (!spec->back_art || spec->cover_text),
         "a cover that has no back-art, or has cover-text: true", "blurb"},
        {spec->booklet, "booklet: true", "flip"},
        {printer->bleed > 0, "a printer that trims its pages", "bleed"},
        {!is_always_duplex && !printer->navigation, "a printer that leaves it open", "duplex"},
    };
    g_array_append_vals(readers, rows, G_N_ELEMENTS(rows));
}
