#include "kinds/topics/topics.h"

/* A half goes up. */
static int64_t rounded(int64_t number, int64_t unit) {
    return (number + unit / 2) / unit * unit;
}

static void set(Question *question) {
    /* A number is its digits over `bottom`, and loses up to `most_lost` of them. */
    static const struct {
        Range digits;
        int bottom, most_lost;
    } LEVELS[] = {[LEVEL_BEGINNER] = {{11, 99}, 1, 1},
                  [LEVEL_EASY] = {{101, 949}, 1, 2},
                  [LEVEL_MEDIUM] = {{1001, 9499}, 1, 3},
                  [LEVEL_HARD] = {{101, 999}, 100, 2},
                  [LEVEL_EXPERT] = {{1001, 9499}, 1000, 2}};
    Range range = LEVELS[question->level].digits;
    int bottom = LEVELS[question->level].bottom;
    int digits = question_pick(question, range.least, range.most);
    int64_t unit = 1;
    for (int lost = question_pick(question, 1, LEVELS[question->level].most_lost); lost > 0; lost--)
        unit *= 10;
    if (digits % 10 == 0)
        return;
    for (int64_t place = unit; place < bottom; place *= 10)
        question->places++;

    int64_t answer = rounded(digits, unit);
    int64_t down = digits / unit * unit;
    question_ask(question, (Ratio){answer, bottom}, "%s to the nearest %s",
                 decimal_text((Ratio){digits, bottom}, 0).text, decimal_text((Ratio){unit, bottom}, 0).text);
    question_mistake(question, (Ratio){answer == down ? down + unit : down, bottom}); /* the wrong way */
    if (answer == down) /* to round down is taken for lowering the digit */
        question_mistake(question, (Ratio){down - unit, bottom});
    if (unit > 10) /* at the wrong place */
        question_mistake(question, (Ratio){rounded(digits, unit / 10), bottom});
    if (digits > unit * 10)
        question_mistake(question, (Ratio){rounded(digits, unit * 10), bottom});
    question_slips(question, (Ratio){unit, bottom});
}

const Topic TOPIC_ROUNDING = {"rounding|round", set, .title = "rounding", .rule = "rounding-rule"};
