#include "kinds/topics/topics.h"

static int pick_percent(Question *question) {
    if (question->level == LEVEL_BEGINNER)
        return QUESTION_PICK_OF(question, 50, 10);
    if (question->level == LEVEL_EASY)
        return QUESTION_PICK_OF(question, 20, 25, 75, 10);
    return QUESTION_PICK_OF(question, 5, 15, 20, 25, 30, 35, 40, 45, 60, 70, 75, 80);
}

static void ask_for_part(Question *question, int percent, int total, int part) {
    question_ask(question, whole(part), "%d%% of %d", percent, total);
    question_mistake(question, (Ratio){total, percent}); /* 20% is a twentieth, since 10% is a tenth */
    question_mistake(question, whole(total - part));     /* what is left */
    question_mistake(question, whole(total - percent));
    question_mistake(question, whole(percent));
    question_slips(question, whole(part > 10 && part % 5 == 0 ? 5 : 1));
}

static void ask_for_percent(Question *question, int percent, int total, int part) {
    question_ask(question, whole(percent), "?%% of %d = %d", total, part);
    question_mistake(question, (Ratio){total, part}); /* divided the wrong way round */
    question_mistake(question, whole(part));
    question_mistake(question, whole(100 - percent));
    question_slips(question, whole(5));
}

static void ask_for_total(Question *question, int percent, int total, int part) {
    question_ask(question, whole(total), "%d%% of ? = %d", percent, part);
    question_mistake(question, (Ratio){(int64_t)part * percent, 100});         /* the percent of the part */
    question_mistake(question, (Ratio){(int64_t)part * (200 - percent), 100}); /* the rest, as of the part */
    question_mistake(question, whole(total - part));
    question_mistake(question, whole(part + percent));
    question_slips(question, whole(10));
}

static void set(Question *question) {
    int percent = pick_percent(question);
    int total = 10 * question_pick(question, 1, question->level == LEVEL_BEGINNER ? 10 : 20);
    int part = total * percent / 100;
    if (total * percent % 100 || (total == 100 && question->level > LEVEL_BEGINNER))
        return;
    if (question->level == LEVEL_EXPERT)
        ask_for_total(question, percent, total, part);
    else if (question->level == LEVEL_HARD)
        ask_for_percent(question, percent, total, part);
    else
        ask_for_part(question, percent, total, part);
}

const Topic TOPIC_PERCENTS = {"percents|percent|percentages|percentage", set, .title = "percents",
                              .is_wide = true};
