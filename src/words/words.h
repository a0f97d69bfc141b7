/* Every printed word: a language's labels, and the {placeholders} that labels and templates hold. */
#pragma once

#include "base/document.h"

typedef enum {
    VALUE_TITLE,
    VALUE_SUBTITLE,
    VALUE_AUTHOR,
    VALUE_COUNT,
    VALUE_SECTION,
    VALUE_SECTION_NUMBER,
    VALUE_FIRST,
    VALUE_LAST,
    VALUE_NUMBER,
    VALUE_HEADING,
    VALUE_ID,
    VALUE_LEVEL,
    VALUE_SCORE,
    VALUE_PAGE,
    VALUE_PUZZLE_PAGE,
    VALUE_ANSWER_PAGE,
    VALUE_ANSWER_COUNT,
    VALUE_ISBN,
    VALUE_YEAR,
    VALUE_OWNER,
    VALUE_BLURB,
    VALUE_TEXT,
    VALUE_PICTURE,
    VALUE_NAME,
    VALUE_FIRST_NAME,
    VALUE_TOPIC,
    VALUE_LESSON,
    VALUE_INSTRUCTION,
    VALUE_STEP,
    VALUE_FROM,
    VALUE_TO,
    VALUE_EXAMPLES,
    VALUE_LIBRARY,
    VALUE_WHO,
    VALUE_GOAL,
    VALUE_STORY,
    VALUE_VOLUME,
    VALUE_AGES,
    VALUE_DAY,
    VALUE_PUPILS,
    VALUE_KINDS
} Value;

/* What the placeholders stand for at one spot of a book. A copy may borrow from the Values that it was
 * copied from, which must outlive it. */
typedef struct {
    const char *text[VALUE_KINDS];
    char digits[VALUE_KINDS][16];
} Values;

/* 0 stands for "none", as for a page that does not exist. */
void values_set_number(Values *values, Value value, int number);

typedef struct Words Words;

const char *language_choices(int index);
/* `overrides` is a map from labels to the user's own wording, or NULL. */
Words *words_load(const char *language, const Node *overrides, Report *report);
bool language_has_formal_wording(const char *language);
/* Takes that wording, where the language has it, for the labels that are not among the overrides. */
void words_make_formal(Words *words, const char *language, const Node *overrides, Report *report);
void words_free(Words *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Words, words_free)

/* A label with its placeholders unfilled. It must exist. */
const char *words_label(const Words *words, const char *label);
/* Reports unknown placeholders. Without `words`, labels are not allowed among them. */
bool words_check(const Words *words, const Node *pattern, Report *report);
/* Whether a text has placeholders, and all of them are Values. */
bool words_has_values(const char *text);
/* NULL if a placeholder has no value, so that the whole text is left out. Values are never expanded again. */
char *words_fill(const Words *words, const char *pattern, const Values *values);
