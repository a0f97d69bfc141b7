#pragma once

#include "words/words.h"

/* A topic's label is plain English, the same in every language. This gives it as it is printed: in the
 * language's words, with a currency's sign on its side, with the digit to round at underlined, and in two
 * lines where one would be too long. */
char *topic_label_worded(const char *label, const Words *words);
