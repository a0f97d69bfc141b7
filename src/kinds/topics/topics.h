/* The topics that `questions` can set. Each is a file that ends with its Topic, and a row in topics.c. */
#pragma once

#include "base/document.h"
#include "kinds/topics/question.h"

typedef struct {
    const char *names; /* as choices */
    /* Asks a question of its level, from LEVEL_BEGINNER to LEVEL_EXPERT. One that is left unasked, because
     * its numbers came out badly, is drawn again. */
    void (*set)(Question *question);
    const char *title; /* the label that heads its sheet, or NULL */
    const char *rule;  /* the label of a sentence that the instruction needs, or NULL */
    bool is_wide;      /* so that a sheet has fewer and larger boxes */
} Topic;

/* A recipe's `operations` has a bit for each topic, by its place in the table. IDs hold them. */
enum {
    TOPICS_THAT_ADD = 3,
    TOPICS_THAT_MULTIPLY = 12,
    TOPICS_OF_SUMS = TOPICS_THAT_ADD | TOPICS_THAT_MULTIPLY,
};

extern const Topic TOPIC_ADD, TOPIC_SUBTRACT, TOPIC_MULTIPLY, TOPIC_DIVIDE, TOPIC_FRACTIONS, TOPIC_DECIMALS,
    TOPIC_PERCENTS, TOPIC_NEGATIVES, TOPIC_ORDER, TOPIC_POWERS, TOPIC_EQUATIONS, TOPIC_ROUNDING, TOPIC_TIME,
    TOPIC_MONEY;

/* The bits for one item of `questions`; none, with a report, if it is no topic. */
int topics_read(const Node *item, Report *report);
/* Without bits that stand for no topic. */
int topics_known(int bits);
bool recipe_has_topic(const Recipe *recipe, const Topic *topic);
/* Those of the recipe's topics, counted from 0, and then NULL. */
const Topic *recipe_topic(const Recipe *recipe, int index);

/* A question of one of the recipe's topics, as question_row gives it. */
char **topics_ask(const Recipe *recipe, Random *random);
