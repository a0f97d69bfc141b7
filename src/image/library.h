/* The picture library, whose files the Host supplies one at a time. */
#pragma once

#include "base/document.h"
#include "base/spelling.h"

#define LIBRARY_CREDIT "Noto Emoji © Google, Apache License 2.0"

/* A picture's SVG, or NULL. "noto-" may stand before a name, to tell it from a built-in one. */
GBytes *library_picture(const Host *host, const char *name);
/* False, with a report, if there is no library. */
bool library_check(const Host *host, Place needed_at, Report *report);
/* Says that a name is neither one of `built_in` nor the library's, or that there is no library. */
void library_report_unknown(const Host *host, Choices built_in, const char *what, const Node *name,
                            Report *report);
/* A line for each picture that has all the words: its name, a tab, and its other words. Those that have them
 * in their names come first. NULL, with a report, if there is no library. */
char *library_search(const Host *host, const char *words, Report *report);
