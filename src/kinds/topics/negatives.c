#include "kinds/topics/topics.h"

static int pick_signed(Question *question, int least, int most) {
    int size = question_pick(question, least, most);
    return question_toss(question) ? size : -size;
}

/* After a sign, a negative number stands in brackets. */
static Written after_a_sign(int number) {
    Written written;
    g_snprintf(written.text, sizeof written.text, number < 0 ? "(%d)" : "%d", number);
    return written;
}

static void set_sum(Question *question) {
    int most = question->level == LEVEL_BEGINNER ? 6 : 15;
    int a = pick_signed(question, 1, most);
    int b = question_pick(question, 1, most) * (question->level == LEVEL_MEDIUM ? -1 : 1);
    int sign = pick_signed(question, 1, 1);
    int answer = a + sign * b;
    if (a > 0 && b > 0 && answer >= 0)
        return;
    question_ask(question, whole(answer), "%d %s %s", a, sign > 0 ? "+" : "−", after_a_sign(b).text);
    question_mistake(question, whole(a - sign * b)); /* the wrong way along the number line */
    question_mistake(question, whole(-answer));      /* the sign is lost, or two minuses make a plus */
    question_mistake(question, whole(sign * b - a)); /* the first sign is overlooked */
    question_slips(question, whole(1));
}

static void set_product(Question *question) {
    int a = pick_signed(question, 2, 10);
    int b = pick_signed(question, 2, 10);
    if (a > 0 && b > 0)
        return;
    bool divides = question_pick(question, 1, 3) == 1;
    int first = divides ? a * b : a;
    int answer = divides ? a : a * b;
    question_ask(question, whole(answer), "%d %s %s", first, divides ? "÷" : "×", after_a_sign(b).text);
    question_mistake(question, whole(-answer));
    question_mistake(question, whole(first + b)); /* the minus is taken for the operation */
    question_slips(question, whole(divides ? 1 : b));
}

static void set_two_steps(Question *question) {
    int a = pick_signed(question, 1, 9);
    int b = question_pick(question, 2, 6);
    int c = -question_pick(question, 2, 9);
    int sign = pick_signed(question, 1, 1);
    question_ask(question, whole(a + sign * b * c), "%d %s %d × (%d)", a, sign > 0 ? "+" : "−", b, c);
    question_mistake(question, whole(a - sign * b * c));            /* the product's sign */
    question_mistake(question, whole((int64_t)(a + sign * b) * c)); /* from left to right */
    question_mistake(question, whole(-a - sign * b * c));
    question_mistake(question, whole(sign * b * c - a));
    question_slips(question, whole(1));
}

static void set(Question *question) {
    question->has_negatives = true;
    if (question->level == LEVEL_EXPERT)
        set_two_steps(question);
    else if (question->level == LEVEL_HARD)
        set_product(question);
    else
        set_sum(question);
}

const Topic TOPIC_NEGATIVES = {"negatives|negative|negative-numbers|integers", set, .title = "negatives",
                               .is_wide = true};
