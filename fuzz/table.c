/* A list as the studio shows it for review, faults and all. */
#include "fuzz.h"

static void assert_is_text(const char *text) {
    g_assert_true(!text || g_utf8_validate(text, -1, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    save_input("list.csv", data, size);
    MazepressHost host = mazepress_system_host();
    MazepressTableOptions options = {&host, "list.csv", .is_questions = size % 2};
    g_auto(Report) report = {0};
    MazepressTable *table = mazepress_table_read(&options, &report);
    MazepressRow row;
    for (size_t i = 0; table && mazepress_table_row(table, i, &row); i++) {
        for (const char *const *cell = row.cells; *cell; cell++)
            assert_is_text(*cell);
        assert_is_text(row.text);
        assert_is_text(row.answer);
        g_assert_true(row.use != MAZEPRESS_ROW_SKIPPED || row.reason);
        g_assert_true(row.use != MAZEPRESS_ROW_UNREAD ||
                      report_failed(&report)); /* none is lost in silence */
    }
    mazepress_table_free(table);
    assert_no_failure(&report);
    return 0;
}
