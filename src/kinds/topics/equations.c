#include "kinds/topics/topics.h"

static const char *sign_of(int number) {
    return number < 0 ? "−" : "+";
}

/* x + b = c, where b may be negative. */
static void set_sum(Question *question, const char *unknown, int x, int b) {
    int c = x + b;
    if (c <= 0)
        return;
    question_ask(question, whole(x), "%s %s %d = %d", unknown, sign_of(b), abs(b), c);
    question_mistake(question, whole(c + b)); /* the operation is done again, not undone */
    question_mistake(question, whole(c));     /* the answer is what follows the equals sign */
    question_slips(question, whole(1));
}

static void set_product(Question *question, int a, int x) {
    question_ask(question, whole(x), "%dx = %d", a, a * x);
    question_mistake(question, whole(a * x - a)); /* 3x is taken for 3 + x */
    question_mistake(question, whole((int64_t)a * a * x));
    question_slips(question, whole(1));
}

/* x/a + b = c, where b may be 0. */
static void set_quotient(Question *question, int a, int quotient, int b) {
    int c = quotient + b;
    int x = a * quotient;
    if (b)
        question_ask(question, whole(x), "x/%d %s %d = %d", a, sign_of(b), abs(b), c);
    else
        question_ask(question, whole(x), "x/%d = %d", a, c);
    question_mistake(question, whole(a * c - b));     /* undone in the wrong order */
    question_mistake(question, (Ratio){quotient, a}); /* divided again */
    question_mistake(question, whole((int64_t)a * (c + b)));
    question_mistake(question, whole(b ? quotient : quotient + a));
    question_slips(question, whole(a));
}

static void set_two_steps(Question *question, int a, int x, int b) {
    int c = a * x + b;
    if (c <= 0 && !question->has_negatives)
        return;
    if (a < 0)
        question_ask(question, whole(x), "%d − %dx = %d", b, -a, c);
    else
        question_ask(question, whole(x), "%dx %s %d = %d", a, sign_of(b), abs(b), c);
    if (question->has_negatives)
        question_mistake(question, whole(-x));
    question_mistake(question, (Ratio){c + b, a});     /* the first step is done again, not undone */
    question_mistake(question, (Ratio){c - a * b, a}); /* undone in the wrong order */
    question_mistake(question, whole(c - b));          /* only one step */
    question_mistake(question, whole(c - b - a));
    question_slips(question, whole(1));
}

static void set_brackets(Question *question, int a, int x, int b) {
    int c = a * (x + b);
    if (c <= 0 && !question->has_negatives)
        return;
    question_ask(question, whole(x), "%d(x %s %d) = %d", a, sign_of(b), abs(b), c);
    question_mistake(question, (Ratio){c - b, a}); /* only the x is multiplied */
    question_mistake(question, whole(x + 2 * b));
    question_mistake(question, whole(x + b)); /* only one step */
    question_slips(question, whole(1));
}

static void set(Question *question) {
    Level level = question->level;
    int a = question_pick(question, 2, level == LEVEL_EASY ? 9 : 6);
    int x = question_pick(question, 2, level == LEVEL_BEGINNER ? 9 : 12);
    int b = question_pick(question, 1, level == LEVEL_BEGINNER ? 6 : 9);
    if (question_toss(question))
        b = -b;
    int form = question_pick(question, 1, 3);
    question->has_negatives = level == LEVEL_EXPERT;
    if (level == LEVEL_EXPERT && question_pick(question, 1, 3) > 1)
        x = -x;

    if (level == LEVEL_BEGINNER)
        set_sum(question, "?", x, b);
    else if (level == LEVEL_EASY && form == 1)
        set_sum(question, "x", x, b);
    else if (level == LEVEL_EASY && form == 2)
        set_product(question, a, x);
    else if (level == LEVEL_EASY)
        set_quotient(question, a, x, 0);
    else if (level == LEVEL_MEDIUM || form == 1)
        set_two_steps(question, a, x, b);
    else if (form == 2)
        set_brackets(question, a, x, b);
    else if (level == LEVEL_EXPERT)
        set_two_steps(question, -a, x, abs(b));
    else if (x + b > 0)
        set_quotient(question, a, x, b);
}

const Topic TOPIC_EQUATIONS = {"equations|equation|algebra", set, .title = "equations", .is_wide = true};
