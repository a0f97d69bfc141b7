/* Names as people type them. */
#pragma once

#include <stdbool.h>

/* Gives the name of each choice in turn, then NULL. A name may list its aliases: "backtracker|dfs". */
typedef const char *(*Choices)(int index);

/* Defines a Choices function over a fixed list of names. */
#define DEFINE_CHOICES(function, ...)                                                                        \
    const char *function(int index) {                                                                        \
        static const char *const names[] = {__VA_ARGS__, NULL};                                              \
        return names[index];                                                                                 \
    }

#define DEFINE_LOCAL_CHOICES static DEFINE_CHOICES

/* True if `typed` is the name or one of its aliases, whatever its case, separators and dialect. */
bool spelled_as(const char *typed, const char *name);
/* The index of the choice, or -1. */
int choice_find(Choices choices, const char *typed);
/* The choice's name without its aliases. The string lives for ever. */
const char *choice_name(Choices choices, int index);
/* "a, b or c" */
char *choices_join(Choices choices);

/* Offer each candidate in turn; `best` ends as the likeliest thing meant, or NULL. */
typedef struct {
    const char *typed, *best;
    int distance;
} Guess;
void guess_offer(Guess *guess, const char *name);
const char *choice_guess(Choices choices, const char *typed);
