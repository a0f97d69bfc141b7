#include "kinds/topics/question.h"

enum { MOST_PLACES = 4 };

int question_pick(Question *question, int least, int most) {
    return least + (int)random_below(question->random, (uint32_t)MAX(1, most - least + 1));
}

bool question_toss(Question *question) {
    return random_chance(question->random, 50);
}

void question_ask(Question *question, Ratio answer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(question->text, sizeof question->text, format, arguments);
    va_end(arguments);
    question->answer = answer;
}

void question_mistake(Question *question, Ratio mistake) {
    if (mistake.bottom < 0)
        mistake = (Ratio){-mistake.top, -mistake.bottom};
    if (mistake.bottom && question->mistake_count < MOST_MISTAKES)
        question->mistakes[question->mistake_count++] = mistake;
}

void question_slips(Question *question, Ratio step) {
    static const int STEPS[] = {1, -1, 2, -2};
    for (size_t i = 0; i < G_N_ELEMENTS(STEPS); i++)
        question_mistake(question, ratio_plus(question->answer, (Ratio){STEPS[i] * step.top, step.bottom}));
}

Ratio ratio_reduced(Ratio ratio) {
    int64_t divisor = ratio.bottom;
    for (int64_t rest = ABS(ratio.top); rest;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (Ratio){ratio.top / divisor, ratio.bottom / divisor};
}

Ratio ratio_plus(Ratio one, Ratio other) {
    if (one.bottom == other.bottom)
        return (Ratio){one.top + other.top, one.bottom};
    return (Ratio){one.top * other.bottom + other.top * one.bottom, one.bottom * other.bottom};
}

Written decimal_text(Ratio number, int places) {
    Written written = {0};
    int64_t scale = 1;
    int used = 0;
    for (; used < places || number.top * scale % number.bottom; used++) {
        if (used == MOST_PLACES)
            return written;
        scale *= 10;
    }
    int64_t digits = ABS(number.top) * scale / number.bottom;
    const char *sign = number.top < 0 ? "-" : "";
    if (used)
        g_snprintf(written.text, sizeof written.text, "%s%" G_GINT64_FORMAT ".%0*d", sign, digits / scale,
                   used, (int)(digits % scale));
    else
        g_snprintf(written.text, sizeof written.text, "%s%" G_GINT64_FORMAT, sign, digits);
    return written;
}

static Written written_as_asked(const Question *question, Ratio number) {
    return question->write ? question->write(question, number) : decimal_text(number, question->places);
}

static bool is_whole(Ratio number) {
    return number.top % number.bottom == 0;
}

/* A wrong answer that looks unlike the right one would be ruled out at a glance. */
static bool could_pass(const Question *question, Ratio mistake, const char *text, const char *answer) {
    bool is_right = mistake.top * question->answer.bottom == question->answer.top * mistake.bottom;
    bool is_stray_decimal = !strchr(question->text, '.') && !is_whole(mistake);
    bool stands_out = !question->write && (is_stray_decimal || strlen(text) > strlen(answer) + 2);
    return *text && !is_right && !stands_out && (mistake.top >= 0 || question->has_negatives);
}

char **question_row(const Question *question) {
    GPtrArray *row = g_ptr_array_new();
    Written answer = written_as_asked(question, question->answer);
    g_ptr_array_add(row, g_strdup(question->text));
    g_ptr_array_add(row, g_strdup(answer.text));
    for (int i = 0; i < question->mistake_count; i++) {
        Written wrong = written_as_asked(question, question->mistakes[i]);
        if (could_pass(question, question->mistakes[i], wrong.text, answer.text) &&
            !g_ptr_array_find_with_equal_func(row, wrong.text, g_str_equal, NULL))
            g_ptr_array_add(row, g_strdup(wrong.text));
    }
    g_ptr_array_add(row, NULL);
    return (char **)g_ptr_array_free(row, FALSE);
}
