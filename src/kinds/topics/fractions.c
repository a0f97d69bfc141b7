#include "kinds/topics/topics.h"

static Written write_as_it_stands(const Question *question G_GNUC_UNUSED, Ratio number) {
    Written written = {0};
    if (number.top > 0)
        g_snprintf(written.text, sizeof written.text, "%d/%d", (int)number.top, (int)number.bottom);
    return written;
}

static Written write_simplest(const Question *question, Ratio number) {
    number = ratio_reduced(number);
    if (number.bottom == 1)
        return decimal_text(number, 0);
    if (number.top < number.bottom)
        return write_as_it_stands(question, number);
    Written written;
    g_snprintf(written.text, sizeof written.text, "%d %d/%d", (int)(number.top / number.bottom),
               (int)(number.top % number.bottom), (int)number.bottom);
    return written;
}

/* Under 1, and in its lowest terms. */
static Ratio pick_fraction(Question *question, int bottom) {
    for (;;) {
        Ratio fraction = {question_pick(question, 1, bottom - 1), bottom};
        if (ratio_reduced(fraction).bottom == bottom)
            return fraction;
    }
}

static void ask_of(Question *question, Ratio answer, Ratio a, const char *sign, Ratio b) {
    Written first = question->write(question, a);
    Written second = question->write(question, b);
    question_ask(question, answer, "%s %s %s", first.text, sign, second.text);
}

static void set_share(Question *question) {
    int parts = question_pick(question, 2, 4);
    int share = question_pick(question, 1, parts == 2 ? 10 : 6);
    int total = parts * share;
    question_ask(question, whole(share), "1/%d of %d", parts, total);
    question_mistake(question, whole(total - parts)); /* the denominator is taken away */
    question_mistake(question, (Ratio){total, 2});    /* any fraction is a half */
    question_mistake(question, whole(parts));
    question_slips(question, whole(1));
}

/* Its answer needs no simplifying. */
static void set_like_sum(Question *question) {
    int bottom = question_pick(question, 4, 10);
    int sign = question_toss(question) ? 1 : -1;
    int a = question_pick(question, 1, bottom - 1);
    int b = question_pick(question, 1, bottom - 1);
    Ratio answer = {a + sign * b, bottom};
    if (answer.top <= 0 || answer.top >= bottom || ratio_reduced(answer).bottom != bottom)
        return;
    question->write = write_as_it_stands;
    ask_of(question, answer, (Ratio){a, bottom}, sign > 0 ? "+" : "−", (Ratio){b, bottom});
    if (sign > 0)
        question_mistake(question, (Ratio){answer.top, bottom + bottom}); /* denominators added too */
    question_mistake(question, (Ratio){a - sign * b, bottom});            /* the wrong sign */
    question_slips(question, (Ratio){1, bottom});
}

static Ratio times(Ratio fraction, int factor) {
    return (Ratio){fraction.top * factor, fraction.bottom};
}

/* `wholes` stand before the first fraction, and 1 before the second if there are any. */
static void set_unlike_sum(Question *question, Ratio a, Ratio b, int wholes) {
    int sign = question_toss(question) ? 1 : -1;
    Ratio parts = ratio_plus(a, times(b, sign));
    Ratio of_wholes = whole(wholes ? wholes + sign : 0);
    Ratio answer = ratio_plus(of_wholes, parts);
    int64_t common = a.bottom * ratio_reduced((Ratio){a.bottom, b.bottom}).bottom;
    if (answer.top <= 0 || a.bottom == b.bottom || common > 24)
        return;
    ask_of(question, answer, ratio_plus(whole(wholes), a), sign > 0 ? "+" : "−",
           ratio_plus(whole(wholes > 0), b));
    if (parts.top < 0) /* smaller from larger, in place of borrowing */
        question_mistake(question, ratio_plus(of_wholes, times(parts, -1)));
    int64_t tops = ABS(a.top + sign * b.top);
    /* Along the top and along the bottom; and a common denominator with the numerators as they were. */
    question_mistake(question, ratio_plus(of_wholes, (Ratio){tops, ABS(a.bottom + sign * b.bottom)}));
    question_mistake(question, ratio_plus(of_wholes, (Ratio){tops, common}));
    question_mistake(question, ratio_plus(of_wholes, ratio_plus(a, times(b, -sign)))); /* the wrong sign */
    question_slips(question, (Ratio){1, common});
}

static void set_product(Question *question, Ratio a, Ratio b) {
    ask_of(question, (Ratio){a.top * b.top, a.bottom * b.bottom}, a, "×", b);
    question_mistake(question, (Ratio){a.top * b.bottom, a.bottom * b.top}); /* multiplied crosswise */
    question_mistake(question, (Ratio){a.top * b.top, a.bottom + b.bottom}); /* denominators added */
    question_mistake(question, (Ratio){a.top + b.top, a.bottom * b.bottom}); /* numerators added */
    question_mistake(question, (Ratio){a.top * b.top, MAX(a.bottom, b.bottom)});
    question_slips(question, (Ratio){1, a.bottom * b.bottom});
}

static void set_quotient(Question *question, Ratio a, Ratio b) {
    if (a.bottom == b.bottom)
        return;
    ask_of(question, (Ratio){a.top * b.bottom, a.bottom * b.top}, a, "÷", b);
    question_mistake(question, (Ratio){a.top * b.top, a.bottom * b.bottom}); /* neither turned over */
    question_mistake(question, (Ratio){a.bottom * b.top, a.top * b.bottom}); /* the first turned over */
    question_mistake(question, (Ratio){a.bottom * b.bottom, a.top * b.top}); /* both */
    question_slips(question, (Ratio){1, a.bottom * b.top});
}

static void set_unlike(Question *question) {
    question->write = write_simplest;
    Ratio a = pick_fraction(question, question_pick(question, 2, 6));
    if (question->level == LEVEL_MEDIUM) {
        Ratio finer = pick_fraction(question, (int)a.bottom * question_pick(question, 2, 12 / (int)a.bottom));
        set_unlike_sum(question, a, finer, 0);
        return;
    }
    Ratio b = pick_fraction(question, QUESTION_PICK_OF(question, 3, 4, 5, 6, 8));
    bool is_sum = question_pick(question, 1, 4) > 1;
    if (is_sum && b.bottom % a.bottom)
        set_unlike_sum(question, a, b, question->level == LEVEL_EXPERT ? question_pick(question, 2, 4) : 0);
    else if (!is_sum)
        (question->level == LEVEL_EXPERT ? set_quotient : set_product)(question, a, b);
}

static void set(Question *question) {
    if (question->level == LEVEL_BEGINNER)
        set_share(question);
    else if (question->level == LEVEL_EASY)
        set_like_sum(question);
    else
        set_unlike(question);
}

const Topic TOPIC_FRACTIONS = {"fractions|fraction", set, .title = "fractions", .is_wide = true};
