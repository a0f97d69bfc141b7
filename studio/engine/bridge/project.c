/* A project and its diagnostics, as the JSON that src/engine/types.ts describes. */
#include "bridge.h"

char *EXPORTED(bridge_diagnostics)(const MazepressReport *report) {
    static const char *const SEVERITIES[] = {
        [MAZEPRESS_WARNING] = "warning", [MAZEPRESS_ERROR] = "error", [MAZEPRESS_FAILURE] = "failure"};
    cJSON *diagnostics = cJSON_CreateArray();
    MazepressDiagnostic diagnostic;
    for (size_t i = 0; mazepress_diagnostic(report, i, &diagnostic); i++) {
        cJSON *json = json_append_object(diagnostics);
        json_add_text(json, "severity", SEVERITIES[diagnostic.severity]);
        json_add_text(json, "message", diagnostic.message);
        json_add_text(json, "hint", diagnostic.hint);
        json_add_text(json, "file", diagnostic.file);
        json_add_text(json, "key", diagnostic.key);
        json_add_text(json, "foundOn", diagnostic.found_on);
        cJSON_AddNumberToObject(json, "line", diagnostic.line);
        cJSON_AddNumberToObject(json, "column", diagnostic.column);
        cJSON_AddNumberToObject(json, "length", diagnostic.length);
        cJSON_AddNumberToObject(json, "entry", diagnostic.entry);
        cJSON_AddNumberToObject(json, "page", diagnostic.page);
        cJSON_AddNumberToObject(json, "morePages", diagnostic.more_pages);
    }
    return json_finish(diagnostics);
}

static void add_mazes(cJSON *mazes, const MazepressProject *project) {
    MazepressMaze maze;
    for (size_t i = 0; mazepress_maze(project, i, &maze); i++) {
        cJSON *json = json_append_object(mazes);
        json_add_text(json, "id", maze.id);
        json_add_text(json, "level", maze.level);
        json_add_text(json, "algorithm", maze.algorithm);
        json_add_text(json, "grid", maze.grid);
        json_add_text(json, "pupil", maze.pupil);
        cJSON_AddNumberToObject(json, "score", maze.score);
        cJSON_AddNumberToObject(json, "columns", maze.columns);
        cJSON_AddNumberToObject(json, "rows", maze.rows);
        cJSON_AddNumberToObject(json, "entry", maze.entry);
        cJSON_AddNumberToObject(json, "page", maze.page);
        cJSON_AddNumberToObject(json, "answerPage", maze.answer_page);
        add_pieces_of_maze(json, project, i, &maze);
    }
}

char *EXPORTED(bridge_summary)(const MazepressProject *project) {
    MazepressSummary summary = mazepress_summary(project);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "seed", (double)summary.seed);
    cJSON_AddBoolToObject(json, "isSeedGiven", summary.seed_origin == MAZEPRESS_SEED_GIVEN);
    cJSON_AddNumberToObject(json, "edition", summary.edition);
    cJSON_AddBoolToObject(json, "isBooklet", summary.booklet.sheet_width > 0);
    add_mazes(cJSON_AddArrayToObject(json, "mazes"), project);
    add_sheets(cJSON_AddArrayToObject(json, "cutSheets"), project);

    cJSON *notes = cJSON_AddArrayToObject(json, "notes");
    for (const char *const *note = summary.notes; *note; note++)
        cJSON_AddItemToArray(notes, cJSON_CreateString(*note));
    cJSON *files = cJSON_AddArrayToObject(json, "files");
    for (size_t i = 0; mazepress_file_name(project, i); i++)
        cJSON_AddItemToArray(files, cJSON_CreateString(mazepress_file_name(project, i)));

    cJSON *page_counts = cJSON_AddObjectToObject(json, "pageCounts");
    cJSON_AddNumberToObject(page_counts, "book", (double)mazepress_page_count(project, MAZEPRESS_BOOK));
    cJSON_AddNumberToObject(page_counts, "answers", (double)mazepress_page_count(project, MAZEPRESS_ANSWERS));
    cJSON_AddNumberToObject(page_counts, "cover", (double)mazepress_page_count(project, MAZEPRESS_COVER));
    return json_finish(json);
}

static void add_box(cJSON *page, const char *name, MazepressBox box) {
    cJSON *json = cJSON_AddObjectToObject(page, name);
    cJSON_AddNumberToObject(json, "left", box.left);
    cJSON_AddNumberToObject(json, "top", box.top);
    cJSON_AddNumberToObject(json, "right", box.right);
    cJSON_AddNumberToObject(json, "bottom", box.bottom);
}

static char *page_json(MazepressPage page) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "width", page.width);
    cJSON_AddNumberToObject(json, "height", page.height);
    add_box(json, "trim", page.trim);
    add_box(json, "withinMargins", page.within_margins);
    cJSON_AddBoolToObject(json, "isLeftHand", page.is_left_hand);
    cJSON_AddNumberToObject(json, "firstMaze", (double)page.first_maze);
    cJSON_AddNumberToObject(json, "mazeCount", (double)page.maze_count);
    cJSON_AddBoolToObject(json, "showsAnswers", page.shows_answers);
    return json_finish(json);
}

/* Each is NULL if the page cannot be laid out. */
char *EXPORTED(bridge_page)(MazepressProject *project, MazepressVolume volume, size_t index,
                            MazepressReport *report) {
    MazepressPage page;
    return mazepress_page(project, volume, index, &page, report) ? page_json(page) : NULL;
}

char *EXPORTED(bridge_draft_page)(MazepressProject *project, MazepressVolume volume, size_t index,
                                  MazepressBytes *svg, MazepressReport *report) {
    MazepressPage page;
    return mazepress_draft_page(project, volume, index, &page, svg, report) ? page_json(page) : NULL;
}
