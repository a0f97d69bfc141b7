#pragma once

/* A recipe's `currency` is the number of one of these. The first stands for that of the language. */
const char *currency_choices(int index);
int currency_of_language(const char *language);

/* A regular expression for the sign of any of them. */
#define CURRENCY_SIGN "(?:R\\$|[$£€₽₫¥₹])"
