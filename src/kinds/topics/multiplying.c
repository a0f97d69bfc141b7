/* Multiplying and dividing whole numbers. */
#include "kinds/topics/topics.h"

/* `table` is the number that is multiplied or divided by. */
typedef struct {
    int times, table;
} Fact;

static Fact pick_fact(Question *question) {
    static const struct {
        Range times, table;
    } LEVELS[] = {[LEVEL_BEGINNER] = {{1, 10}, {2, 10}},
                  [LEVEL_EASY] = {{2, 10}, {2, 10}},
                  [LEVEL_MEDIUM] = {{4, 12}, {6, 12}},
                  [LEVEL_HARD] = {{13, 49}, {3, 9}},
                  [LEVEL_EXPERT] = {{21, 99}, {12, 25}}};
    const Recipe *recipe = question->recipe;
    Range times = LEVELS[question->level].times;
    Range table = LEVELS[question->level].table;
    if (recipe->most) {
        times = (Range){recipe->least, recipe->most};
        table = (Range){MAX(1, recipe->least), recipe->most};
    } else if (recipe->step && question->level <= LEVEL_MEDIUM) {
        times = (Range){1, question->level == LEVEL_BEGINNER ? 10 : 12};
    }
    Fact fact = {question_pick(question, times.least, times.most), recipe->step};
    if (!fact.table && !recipe->most && question->level == LEVEL_BEGINNER)
        fact.table = QUESTION_PICK_OF(question, 2, 5, 10);
    if (!fact.table)
        fact.table = question_pick(question, table.least, table.most);
    return fact;
}

static void set_product(Question *question) {
    Fact fact = pick_fact(question);
    int64_t a = fact.times, b = fact.table;
    bool is_turned = question_toss(question);
    question_ask(question, whole(a * b), "%d × %d", is_turned ? fact.table : fact.times,
                 is_turned ? fact.times : fact.table);
    if (a > 12 && b > 10) {
        question_mistake(question, whole(a / 10 * (b / 10) * 100 + a % 10 * (b % 10))); /* only like places */
        question_mistake(question, whole(a * (b / 10) + a * (b % 10))); /* no zero in the second row */
    } else if (a > 12) {
        question_mistake(question, whole(a / 10 * b * 10 + a % 10 * b % 10)); /* nothing carried */
    } else {
        question_mistake(question, whole(a + b)); /* the wrong sign */
    }
    question_mistake(question, whole(a * b + b)); /* a row out in the table */
    question_mistake(question, whole(a * b - b));
    question_mistake(question, whole(a * b - a));
    question_slips(question, whole(a > 12 ? 10 : 1));
}

static void set_quotient(Question *question) {
    Fact fact = pick_fact(question);
    int64_t total = (int64_t)fact.times * fact.table;
    question_ask(question, whole(fact.times), "%" G_GINT64_FORMAT " ÷ %d", total, fact.table);
    if (fact.times > 12) /* the remainder of the tens is dropped */
        question_mistake(question, whole(total / 10 / fact.table * 10 + total % 10 / fact.table));
    else
        question_mistake(question, whole(total - fact.table)); /* the wrong sign */
    question_slips(question, whole(1));
}

const Topic TOPIC_MULTIPLY = {"multiply|multiplication|times|x|×|*", set_product};
const Topic TOPIC_DIVIDE = {"divide|division|/|÷|:", set_quotient};
