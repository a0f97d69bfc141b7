/* Sums, with the mistakes that pupils really make. */
#include "lesson/makers.h"

static int64_t between(Random *random, int64_t least, int64_t most) {
    return least + random_below(random, (uint32_t)MAX(1, most - least + 1));
}

static int random_operation(const Recipe *recipe, Random *random) {
    for (;;) {
        int operation = (int)random_below(random, SUM_COUNT);
        if (recipe->operations >> operation & 1)
            return operation;
    }
}

char **sum_new(const Recipe *recipe, Random *random) {
    static const char *const SIGNS[SUM_COUNT] = {"+", "−", "×", "÷"};
    int operation = random_operation(recipe, random);
    bool is_product = operation >= SUM_MULTIPLY, is_inverse = operation % 2;
    int64_t least = recipe->most ? recipe->least : 1 + is_product, most = recipe->most ? recipe->most
                                                                          : is_product ? 10
                                                                                       : 20;
    int64_t total = is_product ? 0 : between(random, 2 * least, most);
    int64_t a = between(random, least, is_product ? most : total - least);
    int64_t b = !is_product ? total - a : recipe->step ? recipe->step : between(random, MAX(1, least), most);
    total = is_product ? a * b : total;
    int64_t answer = is_inverse ? a : total;
    /* The wrong operation, a slip in counting, a row out in the table, and a slip in carrying. */
    const int64_t wrong_operations[] = {ABS(a - b), total + b, a + b, total - b};
    const int64_t mistakes[] = {wrong_operations[operation],
                                answer + 1,
                                answer - 1,
                                answer + (operation == SUM_MULTIPLY ? b : 2),
                                answer - (operation == SUM_MULTIPLY ? a : 2),
                                answer + (answer > 10 ? -10 : 3)};
    GPtrArray *row = g_ptr_array_new();
    g_ptr_array_add(row, g_strdup_printf("%" G_GINT64_FORMAT " %s %" G_GINT64_FORMAT, is_inverse ? total : a,
                                         SIGNS[operation], b));
    g_ptr_array_add(row, number_label(answer));
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++)
        if (mistakes[i] >= 0 && mistakes[i] != answer)
            g_ptr_array_add(row, number_label(mistakes[i]));
    g_ptr_array_add(row, NULL);
    return (char **)g_ptr_array_free(row, FALSE);
}
