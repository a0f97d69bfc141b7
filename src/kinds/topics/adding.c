/* Adding and subtracting whole numbers. */
#include "kinds/topics/topics.h"

typedef struct {
    int a, b, total;
} Fact;

static Fact pick_fact(Question *question) {
    static const Range RANGES[] = {[LEVEL_BEGINNER] = {1, 10},
                                   [LEVEL_EASY] = {2, 20},
                                   [LEVEL_MEDIUM] = {11, 100},
                                   [LEVEL_HARD] = {51, 999},
                                   [LEVEL_EXPERT] = {501, 9999}};
    const Recipe *recipe = question->recipe;
    Range range = recipe->most ? (Range){recipe->least, recipe->most} : RANGES[question->level];
    /* The larger of two, since a large total has more sums than a small one. */
    int one = question_pick(question, 2 * range.least, range.most);
    int other = question_pick(question, 2 * range.least, range.most);
    int total = MAX(one, other);
    int a = question_pick(question, range.least, total - range.least);
    return (Fact){a, total - a, total};
}

static int column_by_column(int a, int b, bool subtracts) {
    int result = 0;
    for (int place = 1; a || b; place *= 10) {
        result += place * (subtracts ? abs(a % 10 - b % 10) : (a % 10 + b % 10) % 10);
        a /= 10;
        b /= 10;
    }
    return result;
}

static void set_sum(Question *question) {
    Fact fact = pick_fact(question);
    question_ask(question, whole(fact.total), "%d + %d", fact.a, fact.b);
    if (fact.total > 20) {
        question_mistake(question, whole(column_by_column(fact.a, fact.b, false))); /* nothing carried */
        question_mistake(question, whole(fact.total + 10));                         /* carried twice */
        question_mistake(question, whole(fact.total - 10));
    } else {
        question_mistake(question, whole(fact.total - 1));       /* counting on from the number itself */
        question_mistake(question, whole(abs(fact.a - fact.b))); /* the wrong sign */
    }
    question_slips(question, whole(1));
}

static void set_difference(Question *question) {
    Fact fact = pick_fact(question);
    question_ask(question, whole(fact.a), "%d − %d", fact.total, fact.b);
    question_mistake(question, whole(column_by_column(fact.total, fact.b, true))); /* smaller from larger */
    if (fact.total > 20) {
        question_mistake(question, whole(fact.a + 10)); /* borrowed, and not taken off */
        question_mistake(question, whole(fact.a - 10));
    } else {
        question_mistake(question, whole(fact.a + 1));          /* counting back from the number itself */
        question_mistake(question, whole(fact.total + fact.b)); /* the wrong sign */
    }
    question_slips(question, whole(1));
}

const Topic TOPIC_ADD = {"add|addition|plus|+", set_sum};
const Topic TOPIC_SUBTRACT = {"subtract|subtraction|minus|−", set_difference};
