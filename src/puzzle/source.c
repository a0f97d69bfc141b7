#include "puzzle/source.h"

#include "puzzle/kind.h"
#include "words/words.h"

char *source_fill_name(const PuzzleSource *source, const Node *pattern, Report *report) {
    g_auto(Report) faults = {0}; /* a whole class meets the same fault, which merging tells once */
    char *filled = NULL;
    if (words_check(NULL, pattern, &faults)) {
        Values values = {0};
        if (source->pupil) {
            values.text[VALUE_NAME] = source->pupil->name;
            values.text[VALUE_FIRST_NAME] = source->pupil->first_name;
        }
        filled = words_fill(NULL, pattern->text, &values);
        if (!filled && !source->roster_failed)
            diagnostic_hint(report_error(&faults, pattern->place, "there are no letters here to use"),
                            "the only placeholders are {name} and {first-name}, which need a roster");
    }
    report_merge(report, &faults);
    return filled;
}

void source_lacks(const PuzzleSource *source, const Recipe *recipe, const char *what, Report *report) {
    const Node *id = source->spec->id;
    Place place = id ? id->place : source->spec->lesson_place;
    Diagnostic *error = report_error(report, place, "%s needs %s", recipe->kind->chosen_by, what);
    if (id)
        diagnostic_hint(error, "an ID is too short to hold them: give the same as when the sheet was made");
}
