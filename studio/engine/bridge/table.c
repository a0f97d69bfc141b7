/* A class list or a list of questions, as the JSON that src/engine/types.ts describes. */
#include "bridge.h"

static void add_row(cJSON *rows, MazepressRow row) {
    static const char *const USES[] = {[MAZEPRESS_ROW_UNREAD] = "unread",
                                       [MAZEPRESS_ROW_USED] = "used",
                                       [MAZEPRESS_ROW_HEADING] = "heading",
                                       [MAZEPRESS_ROW_SKIPPED] = "skipped"};
    cJSON *json = json_append_object(rows);
    cJSON_AddNumberToObject(json, "line", row.line);
    json_add_text(json, "use", USES[row.use]);
    json_add_text(json, "reason", row.reason);
    json_add_text(json, "text", row.text);
    json_add_text(json, "answer", row.answer);
    cJSON *cells = cJSON_AddArrayToObject(json, "cells");
    for (const char *const *cell = row.cells; *cell; cell++)
        cJSON_AddItemToArray(cells, cJSON_CreateString(*cell));
}

char *EXPORTED(bridge_table)(const char *name, bool is_questions, const char *columns, const char *header,
                             const char *footer, const char *encoding, MazepressReport *report) {
    MazepressTableOptions options = {.host = &BROWSER_HOST,
                                     .name = name,
                                     .is_questions = is_questions,
                                     .columns = columns,
                                     .header = header,
                                     .footer = footer,
                                     .encoding = encoding};
    MazepressTable *table = mazepress_table_read(&options, report);
    if (!table)
        return NULL;

    cJSON *json = cJSON_CreateObject();
    cJSON *roles = cJSON_AddArrayToObject(json, "columns");
    for (size_t i = 0; mazepress_table_column(table, i); i++)
        cJSON_AddItemToArray(roles, cJSON_CreateString(mazepress_table_column(table, i)));
    cJSON *rows = cJSON_AddArrayToObject(json, "rows");
    MazepressRow row;
    for (size_t i = 0; mazepress_table_row(table, i, &row); i++)
        add_row(rows, row);
    mazepress_table_free(table);
    return json_finish(json);
}
