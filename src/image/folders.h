/* A name that ends in a slash stands for all the pictures in that folder. */
#pragma once

#include "base/document.h"

bool names_a_folder(const Node *name);
/* The list with each folder replaced by its pictures, in the order of their names, or the same list if it has
 * no folder. NULL, with a report, for a folder without pictures or for more than `most` in all. */
const Node *folders_opened(const Host *host, const Node *list, guint most, Report *report);
/* What "art/the-red_fox.svg" shows: "the red fox". */
char *words_of_file_name(const char *path);
