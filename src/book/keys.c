#include "book/keys.h"

#include "book/cover.h"

static bool has_page(const BookSpec *spec, MatterKind kind) {
    return matter_has(spec->front_matter, kind) || matter_has(spec->back_matter, kind);
}

static bool puzzle_pages_print(const BookUse *use, const char *placeholder) {
    const Template *template = use->design->template;
    if (strstr(use->own_wording, placeholder) || !template)
        return true;
    for (Part part = PART_PUZZLE_PAGE; part <= PART_ANSWER; part++)
        if (element_prints(template->parts[part], placeholder))
            return true;
    return false;
}

static bool has_stars(const Element *element) {
    for (guint i = 0; i < element_child_count(element); i++)
        if (has_stars(element_child(element, i)))
            return true;
    return element->kind == ELEMENT_STARS;
}

static bool shows_levels(const BookUse *use) {
    const Template *template = use->design->template;
    for (Part part = PART_PUZZLE_PAGE; template && part <= PART_ANSWER; part++)
        if (has_stars(template->parts[part]))
            return true;
    return puzzle_pages_print(use, "{level}");
}

/* NULL if nothing is set on the front. A theme makes no difference to what the built-in ones show. */
static const Element *front_of_cover(const BookUse *use) {
    const BookSpec *spec = use->spec;
    if (!use->has_cover || !use->design->template || (spec->cover_art && !spec->cover_text))
        return NULL;
    return use->design->template->parts[cover_front_part(spec, false)];
}

void book_key_readers(const BookUse *use, GArray *readers) {
    static const Printer NO_PRINTER = {0};
    const BookSpec *spec = use->spec;
    const Printer *printer = use->design->printer ? use->design->printer : &NO_PRINTER;
    bool has_art = spec->cover_art || spec->back_art;
    const Element *front = front_of_cover(use);
    bool is_always_duplex = spec->booklet || printer->is_vendor;
    bool answers_share_pages =
        spec->answers == ANSWERS_NEXT_PAGE ? spec->per_page > 1 : spec->answers != ANSWERS_NONE;
    const KeyReader rows[] = {
        {true, "a PDF",
         FIGURE_KEYS
         "|" SCALE_KEYS "|" WORDING_KEYS "|heading|page-before|title|author|page|orientation|per-page|"
         "answers|front-matter|back-matter|printer|"
         "paper-stock|black-ink|margin|gutter|single-sided|booklet|cover|text-as-outlines|least-corridor"},
        {answers_share_pages, "answers that can share a page", "answers-per-page"},
        {has_page(spec, MATTER_TITLE), "a title page", "subtitle"},
        {has_page(spec, MATTER_COPYRIGHT), "copyright in front-matter", "isbn|year"},
        {has_page(spec, MATTER_CONTENTS), "a contents page", "section"},
        {spec->dividers, "dividers", "section"},
        {printer->navigation, "bookmarks", "section"},
        {puzzle_pages_print(use, "{section}"), "a design that prints it", "section"},
        {puzzle_pages_print(use, "{day}"), "a design that prints it", "day"},
        {puzzle_pages_print(use, "{subtitle}"), "a design that prints it", "subtitle"},
        {shows_levels(use), "a design that shows levels", "stars"},
        {use->has_section, "a section", "dividers"},
        {use->has_cover, spec->cover ? "pdf in outputs" : "cover: true",
         "subtitle|cover-art|back-art|spine-width"},
        {use->has_cover && !spec->cover_art, "a cover that has no cover-art", "cover-design"},
        {front || (use->has_cover && !spec->back_art), "a cover that is not all your own art",
         "cover-color|cover-accent"},
        {front && element_count_shows(front, SHOW_PICTURE) > 0, "a cover whose design shows it",
         "cover-picture"},
        {front && element_prints(front, "{volume"), "a cover whose design shows it", "volume"},
        {front && element_prints(front, "{ages"), "a cover whose design shows it", "ages"},
        {use->has_cover && has_art, "a cover that has cover-art or back-art", "cover-text"},
        {use->has_cover && (!spec->back_art || spec->cover_text),
         "a cover that has no back-art, or has cover-text: true", "blurb"},
        {spec->cover && spec->binding == BINDING_HARDCOVER, "cover: true and binding: hardcover",
         "cover-size"},
        {spec->cover || printer->is_vendor, "a cover or a vendor", "binding"},
        {printer->cmyk, "a printer that takes CMYK", "color-profile"},
        {spec->booklet, "booklet: true", "flip"},
        {printer->bleed > 0, "a printer that trims its pages", "bleed"},
        {!is_always_duplex && !printer->navigation, "a printer that leaves it open", "duplex"},
    };
    g_array_append_vals(readers, rows, G_N_ELEMENTS(rows));
}
