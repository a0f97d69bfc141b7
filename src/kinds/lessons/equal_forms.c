#include "kinds/lessons/equal_forms.h"

enum { SUMS_DRAWN = 60, COPIES_OF_A_DECIMAL = 3 };

static bool is_at_least(const Recipe *recipe, Level level) {
    return (recipe->topic_level ? recipe->topic_level : LEVEL_MEDIUM) >= (int)level;
}

static void add_sum(const Recipe *recipe, Stones *stones, int first, const char *sign, int second,
                    int value) {
    if (first > 0 && second > 0 && value >= 0)
        stones_add(value == recipe->number ? stones->members : stones->others,
                   g_strdup_printf("%d %s %d", first, sign, second), 1);
}

/* Each is made right, and also out by one or two, or by a ten that was not carried. */
void gather_equal_sums(const Recipe *recipe, Stones *stones, Random *random) {
    int number = recipe->number;
    const int slips[] = {1, -1, 2, -2, number > 20 ? 10 : 1, number > 20 ? -10 : -1};
    for (int i = 0; i < SUMS_DRAWN; i++) {
        int miss = i % 2 ? slips[random_below(random, G_N_ELEMENTS(slips))] : 0;
        int value = number + miss;
        int part = 1 + (int)random_below(random, (uint32_t)number);
        add_sum(recipe, stones, part, "+", value - part, value);
        if (is_at_least(recipe, LEVEL_EASY) || number < 5) {
            int taken = 1 + (int)random_below(random, is_at_least(recipe, LEVEL_HARD) ? 40 : 9);
            add_sum(recipe, stones, value + taken, "−", taken, value);
        }
        if (!is_at_least(recipe, LEVEL_MEDIUM))
            continue;
        int factor = 2 + (int)random_below(random, is_at_least(recipe, LEVEL_HARD) ? 11 : 4);
        if (value % factor == 0)
            add_sum(recipe, stones, factor, "×", value / factor, value);
        if (number <= 12 || is_at_least(recipe, LEVEL_HARD))
            add_sum(recipe, stones, value * factor, "÷", factor, value);
    }
}

static GPtrArray *list_for(const Recipe *recipe, const Stones *stones, int64_t top, int64_t bottom) {
    return top * recipe->denominator == bottom * recipe->number ? stones->members : stones->others;
}

static void add_fraction(const Recipe *recipe, Stones *stones, int top, int bottom) {
    if (top > 0 && bottom > 1)
        stones_add(list_for(recipe, stones, top, bottom), g_strdup_printf("%d/%d", top, bottom), 1);
}

/* Without zeros at its end. */
static char *decimal_text(int64_t ten_thousandths, const char *unit) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d.%04d", (int)(ten_thousandths / 10000), (int)(ten_thousandths % 10000));
    while (text->str[text->len - 1] == '0')
        g_string_truncate(text, text->len - 1);
    if (text->str[text->len - 1] == '.')
        g_string_truncate(text, text->len - 1);
    return g_string_free(g_string_append(text, unit), FALSE);
}

/* As a decimal and as a percentage. */
static void add_decimal(const Recipe *recipe, Stones *stones, int64_t ten_thousandths) {
    GPtrArray *list = list_for(recipe, stones, ten_thousandths, 10000);
    int copies = list == stones->members ? COPIES_OF_A_DECIMAL : 2;
    stones_add(list, decimal_text(ten_thousandths, ""), copies);
    stones_add(list, decimal_text(ten_thousandths * 100, "%"), copies);
}

/* The mistakes put the point in the wrong place, cut the decimal short, or read 3/4 as 0.34 or 0.4. */
static void add_decimals(const Recipe *recipe, Stones *stones) {
    int top = recipe->number;
    int bottom = recipe->denominator;
    if (top * 1000 % bottom)
        return; /* it has no short decimal, and wrong ones alone would be too easy to rule out */
    int64_t exact = (int64_t)top * 10000 / bottom;
    add_decimal(recipe, stones, exact);
    add_decimal(recipe, stones, exact % 100 ? exact - exact % 1000 : exact / 10);
    add_decimal(recipe, stones, top < 10 && bottom < 10 ? 1000 * top + 100 * bottom : exact + 500);
    add_decimal(recipe, stones, bottom < 10 ? 1000 * bottom : 100 * bottom);
}

/* The mistakes scale only one part rightly, add to both in place of multiplying, or turn it upside down. */
void gather_equal_fractions(const Recipe *recipe, Stones *stones, Random *random G_GNUC_UNUSED) {
    static const int MOST_TIMES[] = {[LEVEL_NONE] = 10, 5, 8, 10, 12, 15};
    int top = recipe->number;
    int bottom = recipe->denominator;
    for (int times = 1; times <= MOST_TIMES[recipe->topic_level]; times++) {
        int nudge = times % 2 ? 1 : -1;
        add_fraction(recipe, stones, top * times, bottom * times);
        add_fraction(recipe, stones, top * times + nudge, bottom * times);
        add_fraction(recipe, stones, top * times, bottom * (times + 1));
        if (times <= 4)
            add_fraction(recipe, stones, top + times, bottom + times);
        if (times == 2 || times == 3)
            add_fraction(recipe, stones, bottom * times, top * times);
    }
    if (is_at_least(recipe, LEVEL_MEDIUM))
        add_decimals(recipe, stones);
}
