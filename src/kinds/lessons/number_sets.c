#include "kinds/lessons/number_sets.h"

#include "kinds/lessons/lesson.h"
#include "puzzle/source.h"

enum { MOST_NUMBERS = 400, NEAR_MISS_COPIES = 5 };

void number_set_read_keys(const PuzzleSource *source, Recipe *recipe, Report *report G_GNUC_UNUSED) {
    recipe->least = source->spec->range.least;
    recipe->most = source->spec->range.most;
}

void number_set_keep(Recipe *recipe, const Recipe *given, const Range *ranges) {
    recipe->topic_level = (int)board_level(given);
    Range range = given->most ? (Range){given->least, given->most} : ranges[recipe->topic_level];
    recipe->least = range.least;
    recipe->most = range.most;
}

void number_set_check(const Recipe *recipe, Report *report) {
    if (lesson_check_size(recipe, report) && recipe->most - recipe->least < 3)
        diagnostic_hint(
            report_blame(report, "range", "%s needs at least four numbers", recipe->kind->description),
            "use a wider range");
}

void number_set_gather(const Recipe *recipe, NumberClass (*classify)(int number), Stones *stones,
                       Random *random) {
    int span = recipe->most - recipe->least + 1;
    for (int i = 0; i < MIN(span, MOST_NUMBERS); i++) {
        int number = recipe->least + (span <= MOST_NUMBERS ? i : (int)random_below(random, (uint32_t)span));
        NumberClass class = classify(number);
        stones_add(class == NUMBER_IS_MEMBER ? stones->members : stones->others, number_label(number),
                   class == NUMBER_IS_NEAR_MISS ? NEAR_MISS_COPIES : 1);
    }
}
