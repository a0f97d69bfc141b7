/* Amounts are in cents, or in whatever stands for them. */
#include "kinds/topics/money.h"

#include "base/key_list.h"
#include "kinds/topics/topics.h"

typedef struct {
    const char *names, *sign;
    const char *languages; /* in which it is the usual one */
    int whole_cent;        /* where prices have no decimals, the amount that takes the place of a cent */
} Currency;

/* IDs hold their numbers. */
static const Currency CURRENCIES[] = {
    {"local"},
    {"dollar|dollars|usd|cad|aud|nzd|peso|pesos|$", "$", "en"},
    {"pound|pounds|gbp|£", "£"},
    {"euro|euros|eur|€", "€", "de|es|fr"},
    {"real|reais|brl|R$", "R$", "pt"},
    {"ruble|rouble|rub|₽", "₽", "ru"},
    {"dong|vnd|₫", "₫", "vi", .whole_cent = 10},
    {"yuan|cny|rmb", "¥", "zh-cn"},
    {"yen|jpy", "¥", .whole_cent = 1},
    {"rupee|rupees|inr|₹", "₹"},
};

const char *currency_choices(int index) {
    return index < (int)G_N_ELEMENTS(CURRENCIES) ? CURRENCIES[index].names : NULL;
}

int currency_of_language(const char *language) {
    for (int i = 1; currency_choices(i); i++)
        if (CURRENCIES[i].languages && key_list_has(CURRENCIES[i].languages, language))
            return i;
    return 1;
}

static Written write_amount(const Question *question, Ratio cents) {
    const Currency *currency = &CURRENCIES[question->recipe->currency];
    Written number = currency->whole_cent ? decimal_text(whole(cents.top * currency->whole_cent), 0)
                                          : decimal_text((Ratio){cents.top, 100}, question->places);
    Written written = {0};
    if (cents.top > 0)
        g_snprintf(written.text, sizeof written.text, "%s%s", currency->sign, number.text);
    return written;
}

static Written amount(const Question *question, int cents) {
    return write_amount(question, whole(cents));
}

static void set_whole_amounts(Question *question) {
    int a = 100 * question_pick(question, 1, 10);
    int b = 100 * question_pick(question, 1, 9);
    int sign = a > b && question_toss(question) ? -1 : 1;
    question_ask(question, whole(a + sign * b), "%s %s %s", amount(question, a).text, sign > 0 ? "+" : "−",
                 amount(question, b).text);
    question_mistake(question, whole(abs(a - sign * b))); /* the wrong sign */
    question_slips(question, whole(100));
}

static void set_total(Question *question) {
    int a = 10 * question_pick(question, 5, 45);
    int b = 10 * question_pick(question, 2, 35);
    question_ask(question, whole(a + b), "%s + %s", amount(question, a).text, amount(question, b).text);
    question_mistake(question, whole(a + b - 100)); /* the cents that make a whole one are lost */
    question_mistake(question, whole(abs(a - b)));
    question_slips(question, whole(10));
}

static void set_change(Question *question) {
    int paid = QUESTION_PICK_OF(question, 200, 500, 1000);
    int price = 5 * question_pick(question, 7, paid / 5 - 1);
    if (price % 100 == 0)
        return;
    int change = paid - price;
    question_ask(question, whole(change), "%s − %s", amount(question, paid).text,
                 amount(question, price).text);
    question_mistake(question, whole(change + 100)); /* borrowed, and not taken off */
    question_mistake(question, whole(paid - price / 100 * 100 + price % 100)); /* smaller from larger */
    question_slips(question, whole(10));
}

static void set_several(Question *question) {
    int count = question_pick(question, 2, 5);
    int price = 5 * question_pick(question, 9, 199 / count);
    int total = count * price;
    question_ask(question, whole(total), "%d × %s", count, amount(question, price).text);
    question_mistake(question, whole(count * (price / 100) * 100 + total % 100)); /* nothing carried */
    question_mistake(question, whole(count * (price / 100) * 100 + price % 100)); /* the cents only once */
    question_mistake(question, whole(total - price));
    question_slips(question, whole(10));
}

static void set_share(Question *question) {
    int count = question_pick(question, 3, 8);
    int share = question_pick(question, 45, 399);
    int total = count * share;
    question_ask(question, whole(share), "%s ÷ %d", amount(question, total).text, count);
    /* What is left over of the whole ones is dropped. */
    question_mistake(question, whole(total / 100 / count * 100 + total % 100 / count));
    question_slips(question, whole(10));
}

static void set(Question *question) {
    static void (*const SET[])(Question * question) = {[LEVEL_BEGINNER] = set_whole_amounts,
                                                       [LEVEL_EASY] = set_total,
                                                       [LEVEL_MEDIUM] = set_change,
                                                       [LEVEL_HARD] = set_several,
                                                       [LEVEL_EXPERT] = set_share};
    question->write = write_amount;
    question->places = question->level == LEVEL_BEGINNER ? 0 : 2;
    SET[question->level](question);
}

const Topic TOPIC_MONEY = {"money", set, .title = "money", .is_wide = true};
