#include "kinds/lessons/question_file.h"

#include "kinds/lessons/label_pictures.h"
#include "lists/questions.h"

enum {
    LEAST_QUESTIONS = 3,
    MOST_BOXES = 20,          /* on a sheet whose size is left to us */
    CHARACTERS_A_SHEET = 800, /* in 10 pt type, shared among the boxes of a whole page */
    ANSWERS_TO_A_BOX = 3,     /* by their room */
};

/* The page is not known yet, so this goes by the usual one. It is here that a row can be named. */
static void warn_of_long_labels(const Reading *reading, guint count) {
    glong room = CHARACTERS_A_SHEET / MIN(count + 1, MOST_BOXES);
    FOR_EACH_ROW (row, reading->table, reading->first_row) {
        bool has_long_question = g_utf8_strlen(row->meaning, -1) > room;
        if (!has_long_question && g_utf8_strlen(row->answer, -1) <= room / ANSWERS_TO_A_BOX)
            continue;
        if (report_count(reading->report) >= MOST_ROW_FAULTS)
            return;
        g_autofree char *message =
            g_strdup_printf("the %s on line %d is long, and may be set in type of under 10 pt",
                            has_long_question ? "question" : "answer", row->line);
        diagnostic_hint(reading_warn(reading, row, message),
                        "shorten it to about %ld characters, or have fewer boxes with size",
                        has_long_question ? room : room / ANSWERS_TO_A_BOX);
    }
}

static Material *material_of(Reading *reading, const PuzzleSpec *spec) {
    g_autoptr(GPtrArray) questions = questions_read(reading);
    if (!questions)
        return NULL;
    if (questions->len < LEAST_QUESTIONS) {
        report_error(reading->report, spec->questions->place, "a lesson needs at least %d questions",
                     LEAST_QUESTIONS);
        return NULL;
    }
    Material *material = material_new();
    material->file = g_strdup(reading->table->source.name);
    material->notes = reading_notes(reading);
    guint index = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        material_add_question(material, g_steal_pointer(&questions->pdata[index++]), row->line);
    guint boxes =
        spec->size.columns ? (guint)MIN(spec->size.columns * spec->size.rows, MOST_BOXES) : MOST_BOXES;
    warn_of_long_labels(reading, MIN(questions->len, boxes));
    return material;
}

/* A file is looked for beside the file of questions. */
static void load_pictures(const PuzzleSource *source, Material *material, const Reading *reading) {
    guint index = 0;
    FOR_EACH_ROW (row, reading->table, reading->first_row)
        for (char **label = material->questions->pdata[index++]; *label; label++)
            if (report_count(reading->report) < MOST_ROW_FAULTS)
                label_load_picture(source, material, *label, row_place(reading->table, row), reading->report);
}

Material *question_file_read(const PuzzleSource *source, Report *report) {
    const PuzzleSpec *spec = source->spec;
    g_autoptr(Table) table = table_load(source->host, spec->questions, source->encoding, report);
    if (!table)
        return NULL;
    g_auto(Report) faults = {0};
    g_auto(Reading) reading = reading_begin(&QUESTIONS, table, spec->question_layout, &faults);
    Material *material = material_of(&reading, spec);
    if (material)
        load_pictures(source, material, &reading);
    report_merge(report, &faults);
    return material;
}
