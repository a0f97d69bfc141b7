#include "kinds/topics/topics.h"

static int64_t power(int64_t base, int exponent) {
    return exponent ? base * power(base, exponent - 1) : 1;
}

static void set_power(Question *question, int base, int exponent) {
    question_ask(question, whole(power(base, exponent)), "%d^%d", base, exponent);
    question_mistake(question, whole((int64_t)base * exponent)); /* multiplied by the exponent */
    question_mistake(question, whole(base + exponent));
    question_mistake(question, whole(exponent > 2 ? power(base, exponent - 1) : base * 10 + 2));
    question_mistake(question, whole(power(base, exponent - 1) * (base + 1))); /* a row out in the table */
    question_slips(question, whole(base));
}

static void set_root(Question *question, int root) {
    int square = root * root;
    question_ask(question, whole(root), "sqrt(%d)", square);
    question_mistake(question, whole(square / 2)); /* halved */
    question_mistake(question, whole(root + root));
    question_slips(question, whole(1));
}

static void set_sum_of_powers(Question *question) {
    int a = question_pick(question, 2, 9);
    int b = question_pick(question, 2, 5);
    int form = question_pick(question, 1, 3);
    if (form == 1) {
        question_ask(question, whole(power(a, 2) + power(b, 2)), "%d^2 + %d^2", a, b);
        question_mistake(question, whole(power(a + b, 2))); /* added first */
        question_mistake(question, whole(2 * a + 2 * b));
    } else if (form == 2) {
        question_ask(question, whole(a + power(b, 3)), "sqrt(%d) + %d^3", a * a, b);
        question_mistake(question, whole(a + 3 * b));
        question_mistake(question, whole(a * a / 2 + power(b, 3)));
    } else {
        int gap = question_pick(question, 2, 3);
        question_ask(question, whole(power(b, gap)), "%d^%d ÷ %d^%d", b, a + gap, b, a);
        question_mistake(question, whole(gap)); /* only the exponents are looked at */
        question_mistake(question, whole(1));   /* the bases are divided too */
        question_mistake(question, whole((int64_t)b * gap));
    }
    question_slips(question, whole(1));
}

static Written write_fraction(const Question *question G_GNUC_UNUSED, Ratio number) {
    number = ratio_reduced(number);
    Written written = decimal_text(number, 0);
    if (number.bottom > 1)
        g_snprintf(written.text, sizeof written.text, "%d/%d", (int)number.top, (int)number.bottom);
    return written;
}

static void set_signed_or_fractional_power(Question *question) {
    int base = question_pick(question, 2, 5);
    int exponent = question_pick(question, 2, 3);
    int times_exponent = base * exponent;
    int64_t size = power(base, exponent);
    int form = question_pick(question, 1, 3);
    question->has_negatives = true;
    question->write = write_fraction;
    if (form == 1) {
        question_ask(question, (Ratio){1, size}, "%d^-%d", base, exponent);
        question_mistake(question, whole(-size)); /* a negative exponent makes a negative number */
        question_mistake(question, (Ratio){1, times_exponent});
        question_mistake(question, whole(-times_exponent));
        question_mistake(question, (Ratio){-1, size});
    } else if (form == 2) {
        question_ask(question, whole(power(-base, exponent)), "(-%d)^%d", base, exponent);
        question_mistake(question, whole(-power(-base, exponent)));
        question_mistake(question, whole(-times_exponent));
        question_mistake(question, whole(times_exponent));
        question_mistake(question, (Ratio){1, size});
    } else {
        int top = question_pick(question, 1, exponent - 1);
        question_ask(question, whole(power(base, top)), "%d^(%d/%d)", (int)size, top, exponent);
        question_mistake(question, (Ratio){size * top, exponent}); /* multiplied by the exponent */
        question_mistake(question, (Ratio){1, power(base, top)});
        question_slips(question, whole(1));
    }
}

static void set(Question *question) {
    if (question->level == LEVEL_EXPERT) {
        set_signed_or_fractional_power(question);
    } else if (question->level == LEVEL_HARD) {
        set_sum_of_powers(question);
    } else if (question->level > LEVEL_BEGINNER && question_pick(question, 1, 3) == 1) {
        set_root(question, question->level == LEVEL_EASY ? question_pick(question, 3, 12)
                                                         : question_pick(question, 8, 20));
    } else {
        int exponent = question->level == LEVEL_MEDIUM ? question_pick(question, 3, 6)
                                                       : QUESTION_PICK_OF(question, 2, 2, 3);
        int base = question_pick(question, question->level == LEVEL_BEGINNER ? 1 : 2, 12);
        if (power(base, exponent) <= (question->level == LEVEL_MEDIUM ? 1000 : 144))
            set_power(question, base, exponent);
    }
}

const Topic TOPIC_POWERS = {"powers|exponents|indices|roots", set, .title = "powers", .is_wide = true};
