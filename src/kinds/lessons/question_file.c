#include "kinds/lessons/question_file.h"

#include "lists/table.h"
#include "lists/vocabulary.h"

enum { LONGEST_LABEL = 200, LEAST_QUESTIONS = 3 };

static bool is_a_question(const Row *row) {
    for (guint i = 0; i < row->count; i++)
        if (g_utf8_strlen(row->cells[i], -1) > LONGEST_LABEL)
            return false;
    return *row_cell(row, 0) && *row_cell(row, 1);
}

static void add_question(Material *material, const Table *table, const Row *row, Report *report) {
    if (!is_a_question(row)) {
        diagnostic_hint(report_error(report, row_place(table, row),
                                     "this line needs a question and its answer, of %d characters at most",
                                     LONGEST_LABEL),
                        "the columns are the question, the answer, and then any wrong answers");
        return;
    }
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    for (guint i = 0; i < row->count; i++)
        if (*row->cells[i])
            g_strv_builder_add(cells, row->cells[i]);
    material_add_question(material, g_strv_builder_end(cells));
}

Material *question_file_read(const PuzzleSource *source, Report *report) {
    const Node *name = source->spec->questions;
    g_autoptr(Table) table = table_load(source->host, name, source->encoding, report);
    if (!table)
        return NULL;
    g_auto(Vocabulary) vocabulary = vocabulary_load();
    guint first = vocabulary_has(&vocabulary, "question", table_row(table, 0)->cells[0]) ? 1 : 0;

    Material *material = material_new();
    guint before = report_count(report);
    for (guint i = first; i < table->rows->len; i++)
        add_question(material, table, table_row(table, i), report);
    if (report_count(report) == before && material->questions->len < LEAST_QUESTIONS)
        report_error(report, name->place, "a lesson needs at least %d questions", LEAST_QUESTIONS);
    return material;
}
