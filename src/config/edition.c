#include "config/edition.h"

#include "base/scan.h"

static const Edition EDITIONS[] = {
    {.number = 1, .revision = 0},
    {.number = 2,
     .revision = 1,
     .lists_run_on = true,
     .finds_figures = true,
     .uses_font_files = true,
     .fits_sizes = true,
     .designs_mazes = true,
     .keeps_to_trims = true,
     .marks_ends = true,
     .staggers_kits = true,
     .later_defaults = "edition-2-defaults"},
};

const Edition *edition_numbered(int number) {
    return number <= (int)G_N_ELEMENTS(EDITIONS) ? &EDITIONS[number - 1] : NULL;
}

const Edition *edition_of_revision(int revision) {
    const Edition *edition = EDITIONS;
    while (edition->revision < revision && edition_numbered(edition->number + 1))
        edition++;
    return edition;
}

DEFINE_CHOICES(edition_choices, "1", "2")

static bool read_edition(const Field *field, const Node *value, void *slot, Report *report) {
    const int latest = G_N_ELEMENTS(EDITIONS);
    const char *text = value->text;
    int64_t number = 0;
    if (!scan_whole(&text, &number) || !scan_end(&text) || number < 1) {
        g_autofree char *wanted = choices_join(edition_choices);
        return field_refuse(field, value, wanted, report);
    }
    if (number > latest) {
        diagnostic_hint(
            report_error(report, value->place, "edition %s needs a later release of Mazepress", value->text),
            "upgrade, or write edition: %d, which is the latest that this release has", latest);
        return false;
    }
    *(const Edition **)slot = &EDITIONS[number - 1];
    return true;
}

const FieldType FIELD_EDITION = {"N", read_edition, false};
