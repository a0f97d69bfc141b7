#include "kinds/topics/topics.h"

/* So many tenths or hundredths, with a last digit that is not 0. */
static Ratio pick_decimal(Question *question, int most, int bottom) {
    int top = question_pick(question, 1, most);
    return (Ratio){top % 10 ? top : top - 1, bottom};
}

static void ask_of(Question *question, Ratio answer, Ratio a, const char *sign, Ratio b) {
    question_ask(question, answer, "%s %s %s", decimal_text(a, 0).text, sign, decimal_text(b, 0).text);
}

static void misplace_the_point(Question *question) {
    Ratio answer = question->answer;
    question_mistake(question, (Ratio){answer.top * 10, answer.bottom});
    question_mistake(question, (Ratio){answer.top, answer.bottom * 10});
}

/* `a` is in tenths, and `b` in tenths or hundredths. */
static void set_sum(Question *question, Ratio a, Ratio b) {
    int sign = question_toss(question) ? 1 : -1;
    Ratio answer = ratio_plus(a, (Ratio){sign * b.top, b.bottom});
    if (answer.top <= 0 || (question->level == LEVEL_BEGINNER && answer.top >= answer.bottom))
        return;
    ask_of(question, answer, a, sign > 0 ? "+" : "−", b);
    /* What stands after the point is taken for a whole number of its own, as in 1.4 + 2.8 = 3.12. */
    int64_t wholes = a.top / 10 + sign * (b.top / b.bottom);
    int64_t parts = ABS(a.top % 10 + sign * (b.top % b.bottom));
    question_mistake(question, ratio_plus(whole(wholes), (Ratio){parts, parts < 10 ? b.bottom : 100}));
    question_mistake(question,
                     (Ratio){a.top + sign * b.top, b.bottom}); /* last digits lined up, not points */
    misplace_the_point(question);
    question_slips(question, (Ratio){1, 10});
}

static void set_scaling(Question *question) {
    Ratio a = pick_decimal(question, 99, 10);
    int64_t factor = QUESTION_PICK_OF(question, 10, 100);
    Ratio larger = {a.top * factor, a.bottom};
    Ratio smaller = {a.top, a.bottom * factor};
    bool divides = factor == 10 && question_toss(question);
    ask_of(question, divides ? smaller : larger, a, divides ? "÷" : "×", whole(factor));
    if (!divides) /* a pupil multiplies only the whole part */
        question_mistake(question, ratio_plus(whole(a.top / 10 * factor), (Ratio){a.top % 10, 10}));
    question_mistake(question, divides ? larger : smaller); /* the point moves the wrong way */
    misplace_the_point(question);
    question_mistake(question, a);
}

/* The second number is whole or in tenths, as `bottom` says. */
static void set_product(Question *question, int bottom) {
    Ratio a = pick_decimal(question, 25, 10);
    Ratio b = {question_pick(question, 2, 9), bottom};
    Ratio product = {a.top * b.top, a.bottom * b.bottom};
    if (question_toss(question)) {
        ask_of(question, product, a, "×", b);
    } else if (product.top % product.bottom) {
        ask_of(question, a, product, "÷", b);
    } else {
        return;
    }
    misplace_the_point(question);
    question_slips(question, (Ratio){1, question->answer.bottom});
}

static void set(Question *question) {
    if (question->level >= LEVEL_HARD) {
        set_product(question, question->level == LEVEL_HARD ? 1 : 10);
    } else if (question->level == LEVEL_MEDIUM && question_pick(question, 1, 3) == 1) {
        set_scaling(question);
    } else {
        int most = question->level == LEVEL_BEGINNER ? 9 : 59;
        Ratio a = pick_decimal(question, most, 10);
        Ratio b = question->level == LEVEL_MEDIUM ? pick_decimal(question, 199, 100)
                                                  : pick_decimal(question, most, 10);
        set_sum(question, a, b);
    }
}

const Topic TOPIC_DECIMALS = {"decimals|decimal", set, .title = "decimals", .is_wide = true};
