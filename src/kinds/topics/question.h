/* One question of a topic as it is being set: its text, its answer, and the mistakes that pupils make. */
#pragma once

#include "maze/level.h"

/* An exact number. It is not reduced, since a pupil's wrong answer may not be. */
typedef struct {
    int64_t top, bottom;
} Ratio;

static inline Ratio whole(int64_t number) {
    return (Ratio){number, 1};
}

/* Empty for a number that cannot be written in the way that was asked. */
typedef struct {
    char text[32];
} Written;

enum { MOST_MISTAKES = 10 };

typedef struct Question {
    const Recipe *recipe;
    Level level;
    Random *random;

    char text[64];
    Ratio answer;
    Ratio mistakes[MOST_MISTAKES]; /* the most telling first */
    int mistake_count;
    bool has_negatives; /* without this, a mistake below zero is left out */
    int places;         /* that a decimal has at least */
    Written (*write)(const struct Question *question, Ratio number); /* as a decimal, if it is not set */
} Question;

/* Both ends are included. */
int question_pick(Question *question, int least, int most);
#define QUESTION_PICK_OF(question, ...)                                                                      \
    ((const int[]){__VA_ARGS__}[question_pick(question, 1, sizeof((int[]){__VA_ARGS__}) / sizeof(int)) - 1])
bool question_toss(Question *question);

void question_ask(Question *question, Ratio answer, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* One that equals the answer, or cannot be written as the answer is, does no harm: it is left out. */
void question_mistake(Question *question, Ratio mistake);
/* Slips in counting, by one step and by two. They come last, and make sure of enough wrong answers. */
void question_slips(Question *question, Ratio step);

/* The text, the answer and then the wrong answers, as a file of questions gives them. */
char **question_row(const Question *question);

Ratio ratio_reduced(Ratio ratio);
Ratio ratio_plus(Ratio one, Ratio other);
/* With a point, and with at least so many places. */
Written decimal_text(Ratio number, int places);
