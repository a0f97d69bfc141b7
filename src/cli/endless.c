#include "cli/endless.h"

#include "batch/plan.h"
#include "maze/stream.h"
#include "output/text.h"

#include <stdio.h>

static bool print_row(void *buffer, const uint8_t *exits, uint32_t columns, bool is_last) {
    GString *text = g_string_truncate(buffer, 0);
    text_append_row(text, exits, columns, is_last);
    return fwrite(text->str, 1, text->len, stdout) == text->len;
}

bool print_endless(const Config *config, uint64_t seed, Report *report) {
    g_autoptr(Plan) plan = plan_new(config, &(Puzzle){0}, 1, seed);
    Recipe recipe = plan_recipe(plan, 0, 0);
    if (!stream_suits(&recipe) || config->top.id || config->top.avoid)
        return false;
    g_autoptr(GString) buffer = g_string_new(NULL);
    if (recipe.columns > MOST_STREAMED_COLUMNS)
        report_error(report, (Place){0}, "%d columns is over the limit of 1 million for a streamed maze",
                     recipe.columns);
    else
        stream_maze(&recipe, MAX(recipe.rows, config->top.size.rows), print_row, buffer, report);
    return true;
}
