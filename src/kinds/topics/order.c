/* The order of operations. The first mistake of each question comes of working from left to right, or of
 * passing over the brackets. */
#include "kinds/topics/topics.h"

typedef struct {
    int a, b, c, d;
} Numbers;

static void ask(Question *question, const char *text, int answer, int in_wrong_order, int other_mistake) {
    if (answer < 0 || answer > 150)
        return;
    question_ask(question, whole(answer), "%s", text);
    question_mistake(question, whole(in_wrong_order));
    question_mistake(question, whole(other_mistake));
    question_slips(question, whole(1));
}

static void add_a_product(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("%d + %d × %d", n.a, n.b, n.c);
    ask(question, text, n.a + n.b * n.c, (n.a + n.b) * n.c, n.a + n.b + n.c);
}

static void subtract_a_product(Question *question, Numbers n) {
    int first = n.b * n.c + n.a;
    g_autofree char *text = g_strdup_printf("%d − %d × %d", first, n.b, n.c);
    ask(question, text, n.a, (first - n.b) * n.c, first - n.b - n.c);
}

static void multiply_a_sum(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("(%d + %d) × %d", n.a, n.b, n.c);
    ask(question, text, (n.a + n.b) * n.c, n.a + n.b * n.c, n.a * n.c + n.b);
}

static void add_a_quotient(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("%d + %d ÷ %d", n.a * n.c, n.b * n.c, n.c);
    ask(question, text, n.a * n.c + n.b, n.a + n.b, n.a + n.b * n.c);
}

/* Here it is from left to right that is right, whatever a mnemonic seems to say. */
static void divide_and_multiply(Question *question, Numbers n) {
    int first = n.a * n.b * n.c;
    g_autofree char *text = g_strdup_printf("%d ÷ %d × %d", first, n.b, n.c);
    if (first < 100)
        ask(question, text, n.a * n.c * n.c, n.a, n.a * n.c + n.c);
}

static void subtract_and_add(Question *question, Numbers n) {
    int first = n.a + n.b + n.c;
    g_autofree char *text = g_strdup_printf("%d − %d + %d", first, n.b, n.c);
    ask(question, text, n.a + 2 * n.c, n.a, first + n.b + n.c);
}

static void two_products(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("%d × %d − %d × %d", n.a, n.b, n.c, n.d);
    ask(question, text, n.a * n.b - n.c * n.d, (n.a * n.b - n.c) * n.d, n.a * (n.b - n.c) * n.d);
}

static void add_a_multiple_of_a_difference(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("%d + %d × (%d − %d)", n.a, n.b, n.c, n.d);
    if (n.c > n.d + 1)
        ask(question, text, n.a + n.b * (n.c - n.d), (n.a + n.b) * (n.c - n.d), n.a + n.b * n.c - n.d);
}

static void add_a_multiple_of_a_square(Question *question, Numbers n) {
    g_autofree char *text = g_strdup_printf("%d + %d × %d^2", n.a, n.b, n.c);
    ask(question, text, n.a + n.b * n.c * n.c, (n.a + n.b) * n.c * n.c, n.a + n.b * n.c * n.b * n.c);
}

static void square_a_difference(Question *question, Numbers n) {
    int gap = n.b - n.c;
    g_autofree char *text = g_strdup_printf("%d × (%d − %d)^2", n.a, n.b, n.c);
    if (gap > 1)
        ask(question, text, n.a * gap * gap, n.a * gap * n.a * gap, n.a * (n.b * n.b - n.c * n.c));
}

static void set(Question *question) {
    static void (*const FORMS[][3])(Question * question, Numbers n) = {
        [LEVEL_BEGINNER] = {add_a_product, add_a_product, subtract_a_product},
        [LEVEL_EASY] = {add_a_product, subtract_a_product, multiply_a_sum},
        [LEVEL_MEDIUM] = {add_a_quotient, divide_and_multiply, subtract_and_add},
        [LEVEL_HARD] = {two_products, add_a_multiple_of_a_difference, add_a_multiple_of_a_difference},
        [LEVEL_EXPERT] = {add_a_multiple_of_a_square, square_a_difference, square_a_difference},
    };
    int most = question->level <= LEVEL_EASY ? 2 * (int)question->level + 2 : 9;
    Numbers n;
    n.a = question_pick(question, 2, most);
    n.b = question_pick(question, 2, most);
    n.c = question_pick(question, 2, most);
    n.d = question_pick(question, 2, most);
    FORMS[question->level][question_pick(question, 0, 2)](question, n);
}

const Topic TOPIC_ORDER = {"order-of-operations|bodmas|bidmas|pemdas", set, .title = "order-of-operations",
                           .is_wide = true};
