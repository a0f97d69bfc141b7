/* The library's names, as Choices for reading what the user typed. */
#pragma once

#include "base/report.h"
#include "base/spelling.h"

const char *list_choices(int index);
const char *sample_choices(int index);
const char *format_choices(int index);
const char *built_in_template_choices(int index);
const char *built_in_printer_choices(int index);
const char *built_in_theme_choices(int index);

/* The index of the choice; or -1, with a report that offers the nearest. */
int choose(Choices choices, const char *what, const char *typed, Report *report);
/* The format that a file's name ends with, or NULL. */
const char *format_of_path(const char *path);
