/* Names as people type them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Gives the name of each choice in turn, then NULL. A name may list its aliases: "backtracker|dfs". */
typedef const char *(*Choices)(int index);

/* Defines a Choices function over a fixed list of names. */
#define DEFINE_CHOICES(function, ...)                                                                        \
    const char *function(int index) {                                                                        \
        static const char *const names[] = {__VA_ARGS__, NULL};                                              \
        return names[index];                                                                                 \
    }

#define DEFINE_LOCAL_CHOICES static DEFINE_CHOICES

/* True if `typed` is the name or one of its aliases, whatever its case and separators, in British or
 * American spelling. */
bool spelled_as(const char *typed, const char *name);
/* The index of the choice, or -1. */
int choice_find(Choices choices, const char *typed);
/* The choice's name without its aliases. The string lives for ever. */
const char *choice_name(Choices choices, int index);
/* "a, b or c" */
char *choices_join(Choices choices);

/* Finds what a misspelled name meant. Set `typed` and offer each name in turn; `best` is then the nearest, or
 * NULL if none is near. */
typedef struct {
    const char *typed, *best;
    int distance;
} Guess;
void guess_offer(Guess *guess, const char *name);
const char *choice_guess(Choices choices, const char *typed);
