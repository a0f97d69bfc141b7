#include "kinds/topics/topics.h"

#include "base/field.h"
#include "kinds/topics/choices.h"

/* Add to the end only. */
static const Topic *const TOPICS[] = {
    &TOPIC_ADD,       &TOPIC_SUBTRACT, &TOPIC_MULTIPLY,  &TOPIC_DIVIDE, &TOPIC_FRACTIONS,
    &TOPIC_DECIMALS,  &TOPIC_PERCENTS, &TOPIC_NEGATIVES, &TOPIC_ORDER,  &TOPIC_POWERS,
    &TOPIC_EQUATIONS, &TOPIC_ROUNDING, &TOPIC_TIME,      &TOPIC_MONEY,
};
enum { TOPIC_COUNT = G_N_ELEMENTS(TOPICS) };

const char *question_choices(int index) {
    if (index == TOPIC_COUNT)
        return "mixed|all";
    return index < TOPIC_COUNT ? TOPICS[index]->names : NULL;
}

int topics_read(const Node *item, Report *report) {
    if (!expect_text(item, "questions", report))
        return 0;
    /* A loose spelling would pass over a hyphen. */
    int choice = strcmp(item->text, "-") == 0 ? choice_find(question_choices, "subtract")
                                              : choice_read(question_choices, "topic", item, report);
    if (choice == TOPIC_COUNT)
        return TOPICS_OF_SUMS;
    return choice < 0 ? 0 : 1 << choice;
}

int topics_known(int bits) {
    return bits & ((1 << TOPIC_COUNT) - 1);
}

const Topic *recipe_topic(const Recipe *recipe, int index) {
    for (int bit = 0; bit < TOPIC_COUNT; bit++)
        if (recipe->operations & 1 << bit && index-- == 0)
            return TOPICS[bit];
    return NULL;
}

bool recipe_has_topic(const Recipe *recipe, const Topic *topic) {
    for (int i = 0; recipe_topic(recipe, i); i++)
        if (recipe_topic(recipe, i) == topic)
            return true;
    return false;
}

char **topics_ask(const Recipe *recipe, Random *random) {
    uint32_t count = (uint32_t)__builtin_popcount((unsigned)recipe->operations);
    const Topic *topic = recipe_topic(recipe, (int)random_below(random, count));
    for (;;) {
        Question question = {recipe, (Level)recipe->topic_level, random};
        topic->set(&question);
        if (*question.text)
            return question_row(&question);
    }
}
