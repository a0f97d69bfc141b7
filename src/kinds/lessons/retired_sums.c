#include "kinds/lessons/retired_sums.h"

#include "kinds/lessons/lesson.h"

/* a + b or a × b, from which a subtraction or a division is made by working backward. */
typedef struct {
    int64_t a, b, total;
} Fact;

static int64_t between(Random *random, int64_t least, int64_t most) {
    return least + random_below(random, (uint32_t)MAX(1, most - least + 1));
}

static SumOperation random_operation(const Recipe *recipe, Random *random) {
    for (;;) {
        SumOperation operation = random_below(random, SUM_COUNT);
        if (recipe->operations & 1 << operation)
            return operation;
    }
}

static Range range_of(const Recipe *recipe, Range usual) {
    return recipe->most ? (Range){recipe->least, recipe->most} : usual;
}

static Fact random_addition(const Recipe *recipe, Random *random) {
    Range range = range_of(recipe, (Range){1, 20});
    int64_t total = between(random, 2 * (int64_t)range.least, range.most);
    int64_t a = between(random, range.least, total - range.least);
    return (Fact){a, total - a, total};
}

static Fact random_product(const Recipe *recipe, Random *random) {
    Range range = range_of(recipe, (Range){2, 10});
    int64_t a = between(random, range.least, range.most);
    int64_t b = recipe->step ? recipe->step : between(random, MAX(1, range.least), range.most);
    return (Fact){a, b, a * b};
}

char **sum_new(const Recipe *recipe, Random *random) {
    static const char *const SIGNS[SUM_COUNT] = {"+", "−", "×", "÷"};
    SumOperation operation = random_operation(recipe, random);
    bool is_product = operation == SUM_MULTIPLY || operation == SUM_DIVIDE;
    bool is_backward = operation == SUM_SUBTRACT || operation == SUM_DIVIDE;
    Fact fact = is_product ? random_product(recipe, random) : random_addition(recipe, random);
    int64_t first = is_backward ? fact.total : fact.a;
    int64_t answer = is_backward ? fact.a : fact.total;

    const int64_t by_wrong_operation[SUM_COUNT] = {[SUM_ADD] = ABS(first - fact.b),
                                                   [SUM_SUBTRACT] = first + fact.b,
                                                   [SUM_MULTIPLY] = first + fact.b,
                                                   [SUM_DIVIDE] = first - fact.b};
    const int64_t mistakes[] = {
        by_wrong_operation[operation],
        answer + 1, /* a slip in counting */
        answer - 1,
        answer + (operation == SUM_MULTIPLY ? fact.b : 2), /* a row out in the times table */
        answer - (operation == SUM_MULTIPLY ? fact.a : 2),
        answer + (answer > 10 ? -10 : 3), /* a slip in carrying */
    };

    GPtrArray *row = g_ptr_array_new();
    g_ptr_array_add(
        row, g_strdup_printf("%" G_GINT64_FORMAT " %s %" G_GINT64_FORMAT, first, SIGNS[operation], fact.b));
    g_ptr_array_add(row, number_label(answer));
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++)
        if (mistakes[i] >= 0 && mistakes[i] != answer)
            g_ptr_array_add(row, number_label(mistakes[i]));
    g_ptr_array_add(row, NULL);
    return (char **)g_ptr_array_free(row, FALSE);
}
