#include "config/settings.h"

#include "config/keys.h"

const Node *settings_given(const Settings *settings, const char *key) {
    return settings->given[field_find(KEYS, key) - KEYS];
}

bool settings_is_set(const Settings *settings, const char *key) {
    return settings->is_set[field_find(KEYS, key) - KEYS];
}

char *settings_fill_name(Settings *entry, const Node *pattern, Report *report) {
    Values values = {0};
    values.text[VALUE_NAME] = entry->pupil ? entry->pupil->name : NULL;
    values.text[VALUE_FIRST_NAME] = entry->pupil ? entry->pupil->first_name : NULL;
    g_auto(Report) faults = {0};
    char *words = words_check(NULL, pattern, &faults) ? words_fill(NULL, pattern->text, &values) : NULL;
    bool roster_failed = entry->roster && !entry->pupil; /* which has been told */
    if (!words && !report_failed(&faults) && !roster_failed)
        diagnostic_hint(report_error(&faults, pattern->place, "there are no letters here to use"),
                        "the only placeholders are {name} and {first-name}, which need a roster");
    report_merge(report, &faults);
    entry->faulty |= !words;
    return words;
}

Look settings_look(const Settings *settings, int index) {
    Look look = settings->look;
    look.style = cycle_item(&settings->styles, index);
    for (int end = 0; end < 2; end++)
        if (settings->image_names[end])
            *(end ? &look.finish_image : &look.start_image) =
                settings->images[end][(guint)index % node_count(settings->image_names[end])];
    return look;
}

LaserSpec settings_laser(const Settings *entry, const Settings *top) {
    LaserSpec spec = entry->laser;
    spec.colors[LAYER_SOLUTION] = entry->look.solution_color;
    if (!spec.mode && settings_wants(top, OUTPUT_DXF))
        spec.mode = LASER_LINES;
    return spec;
}
